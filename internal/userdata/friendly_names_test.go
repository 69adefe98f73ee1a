package userdata

import (
	"testing"

	"pocketarcade/internal/decency"
	"pocketarcade/internal/identity"
)

func TestThereAreManyFriendlyNamesAndAServerTakesThemAll(t *testing.T) {
	names := map[string]bool{}
	for _, adjective := range nameAdjectives {
		for _, noun := range nameNouns {
			name := adjective + " " + noun
			names[name] = true
			clean, err := identity.CleanName(name)
			if err != nil || clean != name || !decency.FitName(name) {
				t.Errorf("%q is refused", name)
			}
		}
	}
	if len(names) <= 10_000 {
		t.Errorf("there are only %d", len(names))
	}
}
