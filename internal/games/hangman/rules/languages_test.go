//go:build !lean

package rules_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/games/hangman/rules/puzzle"
	"pocketarcade/internal/games/hangman/rules/solver"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/tooltest"
)

func language(code string) sim.Settings { return sim.Settings{{Key: sim.LanguageKey, Value: code}} }

func headerIn(code string, seed uint64, settings rules.Settings) run.Header {
	h := header(seed, settings)
	h.Options = append(h.Options, language(code)...)
	return h
}

func lexiconOf(t testing.TB, code string) *lexicon.Lexicon {
	return must.Get(lexicon.Open(rules.ShippedAsset(code)))(t)
}

// otherLanguages leaves out English, which has tests of its own.
func otherLanguages() []string {
	return slices.DeleteFunc(
		slices.Clone(rules.Versions[0].Languages()),
		func(code string) bool { return code == "en" },
	)
}

func TestEachListHasTheHashAndTheLengthsOfItsFacts(t *testing.T) {
	for _, code := range rules.Versions[0].Languages() {
		list := must.Get(rules.OpenList(sim.Setup{Options: language(code), Asset: rules.ShippedAsset(code)}))(t)
		if !slices.Equal(list.Lengths(), rules.ShippedIn(code).Lengths()) {
			t.Errorf("%s has the lengths %v", code, list.Lengths())
		}
	}
	_, err := rules.OpenList(sim.Setup{Options: language("es"), Asset: rules.ShippedAsset("pt")})
	if !errors.Is(err, rules.ErrWrongList) {
		t.Errorf("with another language's list: %v", err)
	}
}

func TestEnglishIsLeftOutOfARunAndOfItsBoard(t *testing.T) {
	for code, want := range map[string][2]string{
		"en": {"length=7/misses=6/mode=evil", "hangman/1"},
		"tr": {"length=7/misses=6/mode=evil/language=tr", "hangman/1/language=tr"},
	} {
		g := start(t, run.Header{Options: language(code)})
		if got := [2]string{g.Run().Options.String(), string(g.Board())}; got != want {
			t.Errorf("%s: %q", code, got)
		}
	}
}

func TestEachLanguageHasItsOwnDailyChallengeWhichCanBeWon(t *testing.T) {
	ids := map[string]bool{}
	for _, code := range otherLanguages() {
		g := start(t, run.Header{Origin: run.Daily, ChosenSeed: 22_000, Options: language(code)})
		ids[g.Run().ID()] = true
		settings := g.state.Settings()
		if want := "hangman/1/language=" + code + "/daily=2030-03-27"; string(g.Board()) != want {
			t.Errorf("the board is %s, not %s", g.Board(), want)
		}
		if g.state.List().Odds(settings.Length).Verdict(settings) != rules.Winnable {
			t.Errorf("%s: %+v cannot be won", code, settings)
		}
	}
	if len(ids) != len(otherLanguages()) {
		t.Errorf("the attempts have only %d ids", len(ids))
	}
}

func TestEachLanguagesValuesAreWhatTheSolverFinds(t *testing.T) {
	for _, code := range otherLanguages() {
		list := lexiconOf(t, code)
		for _, length := range list.Lengths() {
			isQuick := length < 3 || length > 13
			if !isQuick && !tooltest.Soak {
				continue
			}
			value := solver.Value(must.Get(list.Group(length))(t).Words)
			if value != rules.ShippedIn(code).Odds(length).Forced {
				t.Errorf("%s: length %d forces %d misses", code, length, value)
			}
		}
	}
}

// commonestLetter is a careful player of any alphabet.
func commonestLetter(words []string, letters []rune, guessed string) (commonest rune) {
	most := -1
	for i, letter := range letters {
		count := 0
		for _, word := range words {
			count += min(1, solver.PlacesOf('a'+byte(i), word).Count())
		}
		if count > most && !strings.ContainsRune(guessed, letter) {
			commonest = letter
			most = count
		}
	}
	return commonest
}

// playOut guesses to the end of a game, carefully or at random. It gives each guess to a function to make.
func playOut(g game, words []string, random *rand.Rand, guess func(rune)) {
	alphabet := g.state.List().Alphabet()
	letters := slices.Clone(alphabet.Letters())
	if random != nil {
		random.Shuffle(len(letters), func(i, j int) { letters[i], letters[j] = letters[j], letters[i] })
	}
	words = slices.Clone(words)
	for turn := 0; !g.Status().Over; turn++ {
		letter := letters[turn]
		if random == nil {
			letter = commonestLetter(words, letters, g.state.Guessed())
		}
		guess(letter)
		words = slices.DeleteFunc(words, func(word string) bool {
			return solver.PlacesOf(alphabet.Code(letter), word) != g.state.Turns()[turn].Places
		})
	}
}

func TestACarefulPlayerLosesInEachLanguageWithOnlyTheMissesThatEvilForces(t *testing.T) {
	for i, code := range otherLanguages() {
		for length := 2; length <= 12; length++ {
			if !tooltest.Soak && length != 2+i {
				continue
			}
			g := start(t, headerIn(code, 1, evil(length, rules.ShippedIn(code).Odds(length).Forced)))
			words := must.Get(lexiconOf(t, code).Group(length))(t).Words
			playOut(g, words, nil, func(letter rune) { must.Do(t, g.Apply(puzzle.Guess(letter))) })
			if g.Status().Won {
				t.Errorf("%s: %s wins at length %d", code, g.state.Guessed(), length)
			}
		}
	}
}

// forcedMisses tries every guess and every answer. It shares no code with the solver.
func forcedMisses(words []string, known map[string]int) int {
	key := strings.Join(words, " ")
	if least, isKnown := known[key]; isKnown || len(words) == 1 {
		return least
	}
	least := len(words)
	for _, letter := range slices.Compact(slices.Sorted(slices.Values([]byte(strings.Join(words, ""))))) {
		families := familiesOf(words, letter)
		if len(families) == 1 {
			continue
		}
		worst := 0
		for _, family := range families {
			worst = max(worst, worthOf(family, letter, known))
		}
		least = min(least, worst)
	}
	known[key] = least
	return least
}

func familiesOf(words []string, letter byte) map[uint64][]string {
	families := map[uint64][]string{}
	for _, word := range words {
		var places uint64
		for i := range len(word) {
			if word[i] == letter {
				places |= 1 << i
			}
		}
		families[places] = append(families[places], word)
	}
	return families
}

func worthOf(family []string, letter byte, known map[string]int) int {
	if strings.IndexByte(family[0], letter) < 0 {
		return 1 + forcedMisses(family, known)
	}
	return forcedMisses(family, known)
}

// Whole games are played on the shipped lists. Each answer is checked once few enough words are left.
func TestEachLanguagesAnswersAreAsGoodAsBruteForceFinds(t *testing.T) {
	const mostWords = 14
	for _, code := range otherLanguages() {
		list := lexiconOf(t, code)
		checked := 0
		for seed := range tooltest.Rounds[uint64](1, 27) {
			length := []int{10, 4, 2, 3, 5, 6, 7, 8, 9}[seed%9]
			g := start(t, headerIn(code, seed, evil(length, rules.MaxMisses)))
			words := must.Get(list.Group(length))(t).Words
			known := map[string]int{}
			playOut(g, words, rand.New(rand.NewPCG(seed, 4)), func(letter rune) {
				left := g.state.MissesLeft()
				must.Do(t, g.Apply(puzzle.Guess(letter)))
				guess := list.Alphabet().Code(letter)
				families := familiesOf(words, guess)
				answer := families[uint64(g.state.Turns()[len(g.state.Turns())-1].Places)]
				for _, other := range families {
					if len(words) > mostWords {
						break
					}
					checked++
					if min(left, worthOf(other, guess, known)) > worthOf(answer, guess, known) {
						t.Errorf(
							"%s, seed %d: there was a better answer to the last of %s",
							code,
							seed,
							g.state.Guessed(),
						)
					}
				}
				words = answer
			})
		}
		if checked == 0 {
			t.Errorf("%s: no answer was compared", code)
		}
	}
}

func TestTheSolverAgreesWithBruteForceOnPartsOfEachList(t *testing.T) {
	partSize := tooltest.Rounds[int](10, 14)
	for _, code := range otherLanguages() {
		list := lexiconOf(t, code)
		random := rand.New(rand.NewPCG(1, 5))
		for part := range tooltest.Rounds[int](2, 60) {
			// Neighbours in a list are much alike, which makes a hard part.
			words := must.Get(list.Group(3 + part%6))(t).Words
			words = words[random.IntN(len(words)-partSize):][:partSize]
			if got, want := solver.Value(words), forcedMisses(words, map[string]int{}); got != want {
				t.Errorf("%s, part %d: the solver finds %d misses, and brute force %d", code, part, got, want)
			}
		}
	}
}

func TestEachLanguagesBookChangesNoAnswer(t *testing.T) {
	for _, code := range otherLanguages() {
		list := lexiconOf(t, code)
		letters := list.Alphabet().Letters()
		for round := range tooltest.Rounds[int](1, 12) {
			length := []int{4, 3, 5, 6, 7, 8}[round%6]
			words := must.Get(list.Group(length))(t).Words
			book := must.Get(solver.ReadBook(list.Appendix, length, letters))(t)
			families := solver.Split(words, list.Alphabet().Code(letters[round*5%len(letters)]))
			with := solver.Choose(words, families, rules.MaxMisses, solver.NoLimit, book)
			without := solver.Choose(words, families, rules.MaxMisses, solver.NoLimit, nil)
			with.Advance(solver.NoLimit)
			without.Advance(solver.NoLimit)
			if with.Best().Places != without.Best().Places {
				t.Errorf("%s: the book changes an answer at length %d", code, length)
			}
		}
	}
}

// BenchmarkOtherLanguages plays the slow lengths, with a careful player and a random one.
func BenchmarkOtherLanguages(b *testing.B) {
	for _, code := range otherLanguages() {
		b.Run(code, func(b *testing.B) {
			var guesses timings
			mostSlices := 0
			for seed := *firstSeed; b.Loop(); {
				for length := 3; length <= 9; length++ {
					words := must.Get(lexiconOf(b, code).Group(length))(b).Words
					for misses := 2; misses <= rules.MaxMisses; misses += 2 {
						seed++
						for _, random := range []*rand.Rand{nil, rand.New(rand.NewPCG(seed, 1))} {
							g := start(b, headerIn(code, seed, evil(length, misses)))
							playOut(g, words, random, func(letter rune) {
								guesses.add(func() { mostSlices = max(mostSlices, answerInSlices(g, letter)) })
							})
						}
					}
				}
			}
			guesses.report(b, "guess")
			b.ReportMetric(float64(mostSlices), "worst-slices/guess")
		})
	}
}

func answerInSlices(g game, letter rune) (count int) {
	for count = 1; !g.state.Think(puzzle.Guess(letter)); {
		count++
	}
	must.Do(g.t, g.Apply(puzzle.Guess(letter)))
	return count
}
