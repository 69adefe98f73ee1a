//go:build !lean

package rules_test

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

func ownList(t *testing.T, words ...string) *rules.List {
	h := header(0, evil(1, 1), words...)
	return must.Get(rules.OpenList(sim.Setup{Content: h.Content, Asset: h.Asset}))(t)
}

func TestARunPlaysOnlyWithTheListThatItNames(t *testing.T) {
	cats, dogs := header(1, evil(3, 6), "cat"), header(1, evil(3, 6), "dog")
	for name, c := range map[string]struct {
		content, asset string
		want           error
	}{
		"no list":                {cats.Content, "", rules.ErrListMissing},
		"another list":           {cats.Content, dogs.Asset, rules.ErrWrongList},
		"own for shipped":        {"", cats.Asset, rules.ErrWrongList},
		"shipped for own":        {cats.Content, rules.ShippedAsset("en"), rules.ErrWrongList},
		"a download cut short":   {"", rules.ShippedAsset("en")[:9999], rules.ErrWrongList},
		"not a list, by its own": {lexicon.Hash("cat"), "cat", lexicon.ErrDamaged},
	} {
		_, err := run.Start(rules.Versions[0], run.Header{Content: c.content, Asset: c.asset})
		if !errors.Is(err, c.want) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestTheShippedListPlaysTheSameEmbeddedOrSupplied(t *testing.T) {
	supplied := header(3, evil(7, 6))
	supplied.Asset = rules.ShippedAsset("en")
	if !reflect.DeepEqual(start(t, supplied).guess("eas").state, start(t, header(3, evil(7, 6))).guess("eas").state) {
		t.Error("the games differ")
	}
}

func TestALengthWithNoWordBecomesTheNearest(t *testing.T) {
	words := []string{"cat", "apple", "elephants"}
	list := ownList(t, words...)
	if lengths := list.Lengths(); !slices.Equal(lengths, []int{3, 5, 9}) {
		t.Errorf("lengths %v", lengths)
	}
	for wanted, want := range map[int]int{1: 3, 4: 3, 5: 5, 7: 5, 8: 9, 45: 9} {
		state := start(t, header(1, evil(wanted, 6), words...)).state
		if list.NearestLength(wanted) != want || state.Settings().Length != want || len(state.Pattern()) != want {
			t.Errorf("length %d gives %s, want %d letters", wanted, state.Pattern(), want)
		}
	}
}

func TestOddsSayWhatCanBeWonAndTheNearestThatCan(t *testing.T) {
	for value, odds := range map[int]rules.Odds{
		10: shippedList(t).Odds(7),
		3:  ownList(t, strings.Fields("bat cat hat mat rot tow ups zoo")...).Odds(7),
	} {
		lost, won, normal := evil(7, value), evil(7, value+1), rules.Settings{Length: 7, Misses: 1}
		if odds.Verdict(lost) != rules.Unwinnable || odds.Verdict(won) != rules.Winnable ||
			odds.Verdict(normal) != rules.Winnable {
			t.Errorf("%+v gives wrong verdicts around %d", odds, value)
		}
		if odds.NearestWinnable(evil(7, 1)) != won || odds.NearestWinnable(evil(7, 20)) != evil(7, 20) {
			t.Errorf("%+v gives the wrong nearest settings", odds)
		}
	}
}

// hardWords is a list that the solver cannot finish.
func hardWords() []string { return randomWords(rand.New(rand.NewPCG(1, 4)), 1200, 3, 26) }

func TestAListOutOfReachIsNotCalledUnbeatable(t *testing.T) {
	odds := ownList(t, hardWords()...).Odds(3)
	doubtful := evil(3, 6)
	if odds.Verdict(doubtful) != rules.Unknown || odds.Verdict(odds.NearestWinnable(doubtful)) != rules.Winnable {
		t.Errorf("%+v", odds)
	}
}
