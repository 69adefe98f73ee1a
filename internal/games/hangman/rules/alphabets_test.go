//go:build !lean

package rules_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/games/hangman/packer"
	"pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/games/hangman/rules/puzzle"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/tooltest"
)

// listHeader sets a run up on entries that are written as "word" or "word=hint".
func listHeader(t testing.TB, seed uint64, settings rules.Settings, written ...string) run.Header {
	var entries []lexicon.Entry
	for _, text := range written {
		word, hint, _ := strings.Cut(text, "=")
		entries = append(entries, lexicon.Entry{Word: word, Hint: hint})
	}
	list := must.Get(packer.Pack(entries, ""))(t)
	h := header(seed, settings)
	h.Content = list.Hash
	h.Asset = list.Packed
	return h
}

func (g game) commands(letters string) game {
	g.t.Helper()
	for _, letter := range letters {
		must.Do(g.t, g.command(string(letter)))
	}
	return g
}

// manyLetters returns letters of no known language, so that a list's alphabet is just those it uses.
func manyLetters(count int) []rune {
	letters := make([]rune, count)
	for i := range letters {
		letters[i] = '一' + rune(i)
	}
	return letters
}

// exhaustive is the definition of the misses that phrases force. It shares no code with the rules.
type exhaustive map[string]int

// families groups phrases by what they show once some letters have been guessed.
func families(phrases []string, guessed string) map[string][]string {
	grouped := map[string][]string{}
	for _, phrase := range phrases {
		shown := strings.Map(func(r rune) rune {
			if r == ' ' || strings.ContainsRune(guessed, r) {
				return r
			}
			return puzzle.Hidden
		}, phrase)
		grouped[shown] = append(grouped[shown], phrase)
	}
	return grouped
}

func (known exhaustive) value(phrases []string) int {
	key := strings.Join(phrases, ",")
	value, found := known[key]
	if found || len(phrases) == 1 {
		return value
	}
	best := len(phrases)
	for _, letter := range slices.Compact(slices.Sorted(slices.Values([]rune(key)))) {
		if len(families(phrases, string(letter))) > 1 {
			best = min(best, known.worthOfBest(phrases, letter))
		}
	}
	known[key] = best
	return best
}

// worthOfBest returns the misses that follow the best answer to a guess, that guess included.
func (known exhaustive) worthOfBest(phrases []string, letter rune) int {
	worst := 0
	for shown, family := range families(phrases, string(letter)) {
		worth := known.value(family)
		if !strings.ContainsRune(shown, letter) {
			worth++
		}
		worst = max(worst, worth)
	}
	return worst
}

// randomPhrases returns phrases of one length, in up to three shapes, that are often one letter apart.
func randomPhrases(random *rand.Rand, letters []rune, length int) []string {
	word := slices.Repeat(letters[:1], length)
	var phrases []string
	for range 2 + random.IntN(10) {
		for range 1 + random.IntN(2)*random.IntN(2*length) {
			word[random.IntN(length)] = letters[random.IntN(len(letters))]
		}
		space := random.IntN(min(3, length))
		phrases = append(phrases, strings.TrimSpace(string(word[:space])+" "+string(word[space:])))
	}
	slices.Sort(phrases)
	return slices.Compact(phrases)
}

func TestEvilPlayEqualsBruteForceInAnyAlphabetWithPhrases(t *testing.T) {
	lists := uint64(400)
	if tooltest.Soak {
		lists = 20_000
	}
	for seed := range lists {
		random := rand.New(rand.NewPCG(seed, 7))
		all := manyLetters([]int{3, 27, 33, 48, 64}[seed%5])
		// Two long entries put every letter in the alphabet. The short ones use a few from anywhere in it.
		padding := string(all[:len(all)/2]) + strings.Repeat(string(all[0]), 5)
		morePadding := string(all[len(all)/2:]) + strings.Repeat(string(all[0]), 5)
		random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
		used := all[:min(len(all), 2+random.IntN(14))]
		length := 1 + random.IntN(4)
		phrases := randomPhrases(random, used, length)
		h := listHeader(t, seed, evil(length, 1+random.IntN(8)), append([]string{padding, morePadding}, phrases...)...)
		checkPerfect(t, start(t, h), phrases, used)
	}
}

func checkPerfect(t *testing.T, g game, phrases []string, guesses []rune) {
	known := exhaustive{}
	forced := 0
	for _, shape := range families(phrases, "") {
		forced = max(forced, known.value(shape))
	}
	if odds := g.state.List().Odds(g.state.Settings().Length); odds != (rules.Odds{Forced: forced, Solved: true}) {
		t.Fatalf("%q: the odds are %+v, but they force %d", phrases, odds, forced)
	}
	possible := families(phrases, "")[g.state.Pattern()]
	if left := g.state.MissesLeft(); min(left, known.value(possible)) != min(left, forced) {
		t.Fatalf("%q: it starts with the shape %q", phrases, g.state.Pattern())
	}
	for _, letter := range guesses {
		if g.Status().Over {
			return
		}
		left := g.state.MissesLeft()
		want := min(left, known.worthOfBest(possible, letter))
		g.commands(string(letter))
		possible = families(possible, g.state.Guessed())[g.state.Pattern()]
		if len(possible) == 0 || min(left, left-g.state.MissesLeft()+known.value(possible)) != want {
			t.Fatalf(
				"%q: after %q it shows %q, which does not force %d",
				phrases,
				g.state.Guessed(),
				g.state.Pattern(),
				want,
			)
		}
	}
}

func TestSixtyFourLettersArePlayedAndSixtyFiveAreNot(t *testing.T) {
	h := listHeader(t, 1, evil(1, 26), strings.Split(string(manyLetters(64)), "")...)
	g := start(t, h)
	if odds := g.state.List().Odds(1); odds.Forced != 63 || odds.NearestWinnable(evil(1, 6)).Evil {
		t.Errorf("the odds are %+v", odds)
	}
	// These guesses have the codes that would be spaces, if a snapshot held them as text.
	g.commands(string(manyLetters(64)[36]) + string(manyLetters(64)[63]))
	saved := g.Run()
	saved.Snapshot = g.state.Snapshot()
	resumed := must.Get(run.Resume(rules.Versions[0], saved))(t).State().(*rules.State)
	if resumed.Snapshot() != saved.Snapshot || resumed.MissesLeft() != 24 {
		t.Errorf("it resumed as %q", resumed.Snapshot())
	}

	h = listHeader(t, 1, evil(1, 26), strings.Split(string(manyLetters(65)), "")...)
	if _, err := run.Start(rules.Versions[0], h); !errors.Is(err, lexicon.ErrTooManyLetters) {
		t.Error(err)
	}
}

func TestHintsChangeNoGame(t *testing.T) {
	words := append(slices.Clone(shippedWords(t, 5)[:300]), "Crème", "crêpe", "CREME", "Große")
	hinted := make([]string, len(words))
	for i, word := range words {
		hinted[i] = word + "=" + word
	}
	for seed := range uint64(10) {
		settings := rules.Settings{Length: 5, Misses: 9, Evil: seed%2 == 0}
		plain := start(t, header(seed, settings, words...)).guess(byFrequency).state
		other := start(t, listHeader(t, seed, settings, hinted...)).guess(byFrequency).state
		if !slices.Equal(plain.Turns(), other.Turns()) || plain.Word() != other.Word() {
			t.Errorf("seed %d ends in %q, or with hints in %q", seed, plain.Word(), other.Word())
		}
	}
}

func TestEvilShowsOnlyAHintThatIsTrueOfEveryPossibleWord(t *testing.T) {
	g := start(t, listHeader(t, 1, evil(3, 6), "cat=an animal", "bat=an animal", "rat=an animal", "hat=clothing"))
	if hint := g.commands("a").state.Board().Hint; hint != "" {
		t.Errorf("with a hat possible, the hint is %q", hint)
	}
	if got := visible(g.commands("h")); got != `{"pattern":"-a-","misses_left":5,"guessed":"ah","hint":"an animal"}` {
		t.Error(got)
	}
}

func TestAPatternTellsAHyphenFromAHiddenLetter(t *testing.T) {
	g := start(t, listHeader(t, 1, evil(5, 6), "X–ray’s 2"))
	if got := g.commands("X").state.Pattern(); got != "x\u2010---'- 2" {
		t.Errorf("%+q", got)
	}
	if got := g.commands("rays").state.Pattern(); got != "x-ray's 2" || g.state.Word() != got || !g.Status().Won {
		t.Errorf("%+q", got)
	}
}
