package gameboi_test

import (
	"testing"

	"pocketarcade/internal/app/apptest"
)

func TestEveryLevelAndTheWheelAreInTheCatalogue(t *testing.T) {
	apptest.UsePseudoLanguage(t)
	for _, difficulty := range difficulties {
		for _, slip := range []bool{false, true} {
			p := begin(t, "difficulty", difficulty, "lives", "5")
			p.Rate = 20
			p.playTo(theEnd, slip)
		}
	}
}
