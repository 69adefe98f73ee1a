package rules

import (
	"testing"

	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

// That one more miss than evil forces is enough to win is shown in perfect_test.go.
func TestTheDailySettingsOfTenYearsCanAllBeWon(t *testing.T) {
	for _, language := range Versions[0].Languages() {
		lengths := map[int]bool{}
		for day := range uint64(3653) {
			seed := run.Header{Game: "hangman", Origin: run.Daily, ChosenSeed: 20_800 + day}.Seed()
			settings := SettingsOf(Versions[0].Daily(new(sim.NewRand(^seed)), language))
			lengths[settings.Length] = true
			if settings.Misses <= ShippedIn(language).Odds(settings.Length).Forced || !settings.Evil {
				t.Fatalf("%s: day %d has %+v", language, day, settings)
			}
		}
		if len(lengths) < 3 {
			t.Errorf("%s: the lengths are only %v", language, lengths)
		}
	}
}
