package userdata

import (
	"strconv"
	"testing"

	"pocketarcade/internal/decency"
)

func TestAServerTakesEveryFriendlyName(t *testing.T) {
	for _, name := range friendlyNames {
		forms := []string{name}
		for number := 2; number < 100; number++ {
			forms = append(forms, name+" "+strconv.Itoa(number))
		}
		for _, form := range forms {
			if !decency.FitName(form) {
				t.Errorf("%q is refused", form)
			}
		}
	}
}
