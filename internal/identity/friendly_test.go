package identity

import (
	"testing"

	"pocketarcade/internal/decency"
)

func TestThereAreManyFriendlyNamesAndAServerTakesThemAll(t *testing.T) {
	names := map[string]bool{}
	for pick := range len(nameAdjectives) * len(nameNouns) {
		name := FriendlyName(pick)
		names[name] = true
		clean, err := CleanName(name)
		if err != nil || clean != name || !decency.FitName(name) {
			t.Errorf("%q is refused", name)
		}
	}
	if len(names) <= 10_000 {
		t.Errorf("there are only %d", len(names))
	}
}
