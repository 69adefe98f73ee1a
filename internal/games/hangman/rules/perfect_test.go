//go:build !lean

package rules_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/games/hangman/rules/puzzle"
	"pocketarcade/internal/games/hangman/rules/solver"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/tooltest"
)

// everyValue visits each length of the shipped list with the misses it forces.
func everyValue(t *testing.T, visit func(length, value int, words []string)) {
	list := shippedList(t)
	for _, length := range list.Lengths() {
		visit(length, list.Odds(length).Forced, shippedWords(t, length))
	}
}

// dear reports whether a length takes about a second to solve with no book.
// Quick runs of the tests leave those out where they would solve it.
func dear(length int) bool { return !tooltest.Soak && (length == 3 || length == 5 || length == 6) }

func TestTheTableOfValuesIsWhatTheSolverFinds(t *testing.T) {
	everyValue(t, func(length, value int, words []string) {
		if !dear(length) && solver.Value(words) != value {
			t.Errorf("length %d does not force %d misses", length, value)
		}
	})
}

func TestNoPlayerWinsWithOnlyTheMissesThatEvilForces(t *testing.T) {
	everyValue(t, func(length, value int, words []string) {
		for seed := range min(uint64(value), 1) * tooltest.Rounds[uint64](1, 12) {
			for name, p := range map[string]player{"frequency": frequencyPlayer, "best-split": bestSplitPlayer, "random": randomPlayer(seed)} {
				if g := start(t, header(seed, evil(length, value))).finish(words, p); g.Status().Won {
					t.Errorf("the %s player won at length %d, seed %d, with %s", name, length, seed, g.state.Guessed())
				}
			}
		}
	})
}

// searchForWin is a player who knows the seed and takes guesses back. It tries
// the likeliest guesses, and may pass over so many of them on the way.
func searchForWin(g game, p position, detours int) (win string) {
	if g.Status().Won {
		return g.state.Guessed()
	}
	if g.Status().Over {
		return ""
	}
	saved, letters := g.Run(), p.ranked(wordsMissed)
	saved.Snapshot = g.state.Snapshot()
	for i := 0; i <= detours && i < len(letters) && win == ""; i++ {
		next := resume(g.t, saved).guess(string(letters[i]))
		win = searchForWin(next, p.after(next), detours-i)
	}
	return win
}

func resume(t testing.TB, saved run.Run) game {
	session := must.Get(run.Resume(rules.Versions[0], saved))(t)
	return game{session, session.State().(*rules.State), t}
}

func TestASearchingPlayerNeverWinsWithOnlyTheMissesThatEvilForces(t *testing.T) {
	everyValue(t, func(length, value int, words []string) {
		if value == 0 {
			return
		}
		win := searchForWin(
			start(t, header(1, evil(length, value))),
			position{words, "", value},
			int(tooltest.Rounds[uint64](1, 2)),
		)
		if win != "" {
			t.Errorf("%s wins at length %d", win, length)
		}
	})
}

func TestNoSequenceOfGuessesBeatsEvilOnSmallLists(t *testing.T) {
	for seed := range tooltest.Rounds[uint64](40, 1000) {
		words := randomWords(rand.New(rand.NewPCG(seed, 2)), 12, 3, 6)
		value := solver.Value(words)
		for misses := max(value, 1); misses <= value+1; misses++ {
			win := searchForWin(start(t, header(seed, evil(3, misses), words...)), position{words, "", misses}, 99)
			if (win != "") != (misses > value) {
				t.Errorf("%v force %d misses, but with %d allowed the win found is %q", words, value, misses, win)
			}
		}
	}
}

func TestAGuidedPlayerWinsWithOneMoreMissAndNeedsAllTheRest(t *testing.T) {
	everyValue(t, func(length, value int, words []string) {
		if dear(length) {
			return
		}
		for seed := range tooltest.Rounds[uint64](1, 2) {
			g := start(t, header(seed, evil(length, value+1))).finish(words, guidedPlayer)
			if !g.Status().Won || g.state.MissesMade() != value {
				t.Errorf("length %d, seed %d: %+v", length, seed, g.state.Visible())
			}
		}
	})
}

func TestEvilForcesAllThatItCanEvenWhenItCannotWin(t *testing.T) {
	words := strings.Fields("best bill fill gilt hill kill mill pill room week wore zeta")
	for seed := range uint64(20) {
		if g := start(t, header(seed, evil(4, 26), words...)).finish(words, bestSplitPlayer); g.state.MissesMade() < 5 {
			t.Errorf("seed %d: %s made only %d misses", seed, g.state.Guessed(), g.state.MissesMade())
		}
	}
}

func TestTheGuessesThatBeatTheLargestFamilyLose(t *testing.T) {
	for seed := range uint64(10) {
		if status := start(t, header(seed, evil(7, 6))).guess("eiasoucrnbdw").Status(); status.Won {
			t.Errorf("seed %d: %+v", seed, status)
		}
	}
}

func TestNoAnswerIsEverALie(t *testing.T) {
	lengths := shippedList(t).Lengths()
	for seed := range tooltest.Rounds[uint64](80, 3000) {
		random := rand.New(rand.NewPCG(seed, 3))
		settings := rules.Settings{
			Length: lengths[random.IntN(len(lengths))],
			Misses: 1 + random.IntN(26),
			Evil:   seed%4 > 0,
		}
		words := shippedWords(t, settings.Length)
		g, choose := start(t, header(seed, settings)), randomPlayer(seed)
		patterns := []string{g.state.Pattern()}
		for !g.Status().Over {
			g.guess(string(choose(position{guessed: g.state.Guessed()})))
			patterns = append(patterns, g.state.Pattern())
			words = slices.DeleteFunc(
				words,
				func(word string) bool { return show(word, g.state.Guessed()) != patterns[len(patterns)-1] },
			)
			if counted := g.state.Turns()[len(patterns)-2].Possible; len(words) == 0 || counted != len(words) {
				t.Fatalf("seed %d: %d words fit %+v, and it counted %d", seed, len(words), g.state.Visible(), counted)
			}
		}
		word, guessed := g.state.Word(), g.state.Guessed()
		for i, pattern := range patterns {
			if !slices.Contains(words, word) || show(word, guessed[:i]) != pattern {
				t.Fatalf("seed %d: %q does not fit %s after %q", seed, word, pattern, guessed[:i])
			}
		}
	}
}

func show(word, guessed string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(guessed, r) {
			return r
		}
		return puzzle.Hidden
	}, word)
}

func TestGamesVaryWithTheSeed(t *testing.T) {
	for _, isEvil := range []bool{true, false} {
		patterns := map[string]bool{}
		for seed := range uint64(30) {
			patterns[start(t, header(seed, rules.Settings{Length: 7, Misses: 6, Evil: isEvil})).guess(byFrequency).state.Pattern()] = true
		}
		if len(patterns) < 8 {
			t.Errorf("evil %v: the same guesses gave only %v", isEvil, patterns)
		}
	}
}
