package rules

import (
	"testing"

	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

// That one more miss than evil forces is enough to win is shown in perfect_test.go.
func TestTheDailySettingsOfTenYearsCanAllBeWon(t *testing.T) {
	lengths := map[int]bool{}
	for day := range uint64(3653) {
		settings := SettingsOf(
			Versions[0].Daily(
				new(sim.NewRand(^run.Header{Game: "hangman", Origin: run.Daily, ChosenSeed: 20_800 + day}.Seed())),
			),
		)
		if lengths[settings.Length] = true; settings.Misses <= valuesV1[settings.Length] || !settings.Evil {
			t.Fatalf("day %d has %+v", day, settings)
		}
	}
	if len(lengths) < 3 {
		t.Errorf("the lengths are only %v", lengths)
	}
}
