package rules_test

import (
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/match"
	"pocketarcade/internal/match/matchtest"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

var shortList = []string{"bat", "cat", "hat", "pear", "plum", "necessary"}

func withShown(h run.Header, shown []string) run.Header {
	if len(shown) > 0 {
		h.Options = append(h.Options, sim.Setting{Key: sim.ShownKey, Value: sim.JoinShown(shown)})
	}
	return h
}

func TestAShownWordComesBackOnlyWhenTheListIsUsedUp(t *testing.T) {
	for _, isEvil := range []bool{false, true} {
		var shown []string
		for seed := range uint64(2 * len(shortList)) {
			h := header(seed, rules.Settings{Length: 7, Misses: 1, Evil: isEvil}, shortList...)
			g := start(t, withShown(h, shown)).guess("z")
			decoded := must.Get(run.Decode(g.Run().Encode()))(t)
			if !slices.Equal(decoded.Options.Shown(), shown) {
				t.Errorf("the run's file has the options %v", decoded.Options)
			}
			shown = append(shown, g.state.Word())
		}
		first, second := shown[:len(shortList)], shown[len(shortList):]
		if len(slices.Compact(slices.Sorted(slices.Values(first)))) != len(shortList) || !slices.Equal(first, second) {
			t.Errorf("the words were %q", shown)
		}
	}
}

func TestNoWordCanBeLeftOutOfAShippedList(t *testing.T) {
	_, err := run.Start(rules.Versions[0], withShown(header(1, evil(7, 6)), []string{"rubdown"}))
	if err == nil {
		t.Error("the run began")
	}
}

func TestTheLatestShownWordsAreKeptWhenThereAreTooMany(t *testing.T) {
	value := sim.JoinShown(append(slices.Repeat([]string{"necessary"}, 1000), "cat"))
	if len(value) > sim.MaxValueSize || !strings.HasPrefix(value, "necessary;") || !strings.HasSuffix(value, ";cat") {
		t.Errorf("the value is %q", value)
	}
}

func TestAMatchRepeatsNoWordOfAShortList(t *testing.T) {
	for _, way := range ways {
		for seed := range uint64(5) {
			h := header(seed, rules.Settings{}, shortList...)
			h.Options = sim.Settings{{Key: rules.OptionWord, Value: way}, {Key: match.OptionRounds, Value: "3"}}
			h.Players = matchtest.Robots(sim.Easy, sim.Hard)
			session := must.Get(run.Start(match.Of("hangman-match", matchRules), h))(t)
			matchtest.Finish(t, session, nil)
			words := map[string]bool{}
			for number := range 3 {
				round, _ := matchtest.StateOf(session).Round(number)
				for _, board := range round.(*rules.Round).Finished() {
					words[board.Answer] = true
				}
			}
			if len(words) != len(shortList) {
				t.Errorf("with the %s word, seed %d has only %v", way, seed, words)
			}
		}
	}
}
