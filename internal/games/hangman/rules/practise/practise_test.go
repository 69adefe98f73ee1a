package practise_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/games/hangman/packer"
	"pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/games/hangman/rules/practise"
	"pocketarcade/internal/games/hangman/rules/puzzle"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

var week = []string{"a", "ice cream", "through", "don't", "plate", "ship", "moon", "tree", "castle", "apple"}

type player struct {
	*run.Session
	t *testing.T
}

func start(t *testing.T, words []string, seed uint64, options ...sim.Setting) player {
	header := run.Header{Origin: run.Chosen, ChosenSeed: seed, Options: options}
	if words != nil {
		var entries []lexicon.Entry
		for _, word := range words {
			entries = append(entries, lexicon.Entry{Word: word})
		}
		list := must.Get(packer.Pack(entries, ""))(t)
		header.Content = list.Hash
		header.Asset = list.Packed
	}
	return player{must.Get(run.Start(rules.PractiseVersions[0], header))(t), t}
}

func (p player) state() *practise.State { return p.State().(*practise.State) }

// answer spells the word that is being asked, after some misses. It returns the word.
func (p player) answer(misses int) string {
	current := p.state().Puzzle()
	word := current.Entry().Word
	for _, letter := range "zqxjkvwfybgmn" {
		if misses > 0 && !strings.ContainsRune(word, letter) {
			must.Do(p.t, p.Apply(puzzle.Guess(letter)))
			misses--
			_, _ = current.Guess(puzzle.Guess(letter)) // This copy only counts the misses.
			if current.Board().Misses() == p.state().Allowed() {
				return word
			}
		}
	}
	for _, letter := range word {
		if _, err := current.Guess(puzzle.Guess(letter)); err == nil {
			must.Do(p.t, p.Apply(puzzle.Guess(letter)))
		}
	}
	return word
}

func TestEveryWordIsAskedOnceInAnOrderThatVariesWithTheSeed(t *testing.T) {
	firsts := map[string]int{}
	for seed := range uint64(300) {
		p := start(t, week, seed)
		var asked []string
		for !p.Status().Over {
			asked = append(asked, p.answer(0))
		}
		firsts[asked[0]]++
		slices.Sort(asked)
		if !slices.Equal(asked, slices.Sorted(slices.Values(week))) || !p.Status().Won || p.Status().Score != 1099 {
			t.Fatalf("seed %d asked %q and ended as %+v", seed, asked, p.Status())
		}
	}
	for _, word := range week {
		if firsts[word] < 15 {
			t.Errorf("%q came first %d times in 300", word, firsts[word])
		}
	}
}

func TestAMissedWordComesBackALittleLaterAndAtMostTwice(t *testing.T) {
	p := start(t, week, 1)
	var asked []string
	for !p.Status().Over {
		current := p.state().Puzzle()
		if len(asked) == 0 || current.Entry().Word == asked[0] {
			asked = append(asked, p.answer(6))
		} else {
			asked = append(asked, p.answer(0))
		}
	}
	missed := p.state().Missed()
	if len(asked) != 12 || asked[4] != asked[0] || asked[8] != asked[0] || len(missed) != 1 ||
		missed[0].Word != asked[0] {
		t.Errorf("it asked %q, and lists %v as missed", asked, missed)
	}
}

func TestOneMoreRightWordOutscoresAnyNumberOfSavedMisses(t *testing.T) {
	careful := start(t, week, 1)
	careless := start(t, week, 1)
	careful.answer(6)
	for !careful.Status().Over {
		careful.answer(0)
	}
	for !careless.Status().Over {
		careless.answer(5)
	}
	if careful.Status().Score >= careless.Status().Score {
		t.Errorf("nine right score %d, and ten %d", careful.Status().Score, careless.Status().Score)
	}
}

func TestTheWordStaysHiddenUntilItHasBeenAsked(t *testing.T) {
	p := start(t, []string{"through", "castle"}, 1)
	first := p.answer(6)
	current := p.state().Puzzle()
	shown := fmt.Sprint(p.State().Visible())
	if !strings.Contains(shown, first) || strings.Contains(shown, current.Entry().Word) {
		t.Errorf("after %q it shows %s", first, shown)
	}
}

func TestOnlyARunThatSaysSoTakesPicksAndOnlyAtItsStart(t *testing.T) {
	if start(t, week, 1).Apply(practise.Pick(0)) == nil {
		t.Error("an ordinary run took a pick")
	}
	p := start(t, week, 1, sim.Setting{Key: practise.OptionWords, Value: practise.PickedWords})
	must.Do(t, p.Apply(practise.Pick(0)), p.Apply(practise.Pick(8)))
	for _, bad := range []int{-1, 0, 8, 10} {
		if p.Apply(practise.Pick(bad)) == nil {
			t.Errorf("it took %d", bad)
		}
	}
	first := p.answer(0)
	if p.Apply(practise.Pick(9)) == nil {
		t.Error("it took a pick after a guess")
	}
	if both := first + p.answer(0); both != "athrough" && both != "througha" || !p.Status().Won {
		t.Errorf("it asked %q", both)
	}
}

func TestTheShippedListGivesTenWordsAndARunCanBeFinishedEarly(t *testing.T) {
	p := start(t, nil, 1)
	p.answer(0)
	must.Do(t, p.Apply(practise.Finish()))
	if s := p.state(); s.Total() != 10 || len(s.Questions()) != 1 || !p.Status().Over || p.Status().Won {
		t.Errorf("it has %d words, and ends as %+v", s.Total(), p.Status())
	}
}

func TestFiveThousandWordsAllMissedThriceFitARun(t *testing.T) {
	var words []string
	for i := range 5000 {
		words = append(
			words,
			strings.Map(func(digit rune) rune { return rune("aeioursthl"[digit-'0']) }, fmt.Sprint(i)),
		)
	}
	p := start(t, words, 1)
	for !p.Status().Over {
		p.answer(6)
	}
	replayed := must.Get(run.Resume(p.Rules(), p.Run()))(t)
	if !replayed.Status().Won || len(p.state().Missed()) != 5000 || len(p.Run().Encode()) > run.MaxSize/2 {
		t.Errorf("it ends as %+v, in %d bytes", replayed.Status(), len(p.Run().Encode()))
	}
}

func TestAListOfPlainWordsHasTheLanguageOfItsAccents(t *testing.T) {
	for words, want := range map[string]string{"apple don't": "en", "crème pêche": "fr", "größe käse": "de", "año": "es", "猫": ""} {
		if got := start(t, strings.Fields(words), 1).state().Language(); got != want {
			t.Errorf("%q is in %q, want %q", words, got, want)
		}
	}
}
