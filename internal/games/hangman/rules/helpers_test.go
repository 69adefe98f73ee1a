//go:build !lean

package rules_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/games/hangman/rules/solver"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

const byFrequency = "esiarntolcdugpmhbyfvkwzxjq"

func shippedList(t testing.TB) *rules.List { return must.Get(rules.OpenList(sim.Setup{}))(t) }

func shippedWords(t testing.TB, length int) []string {
	return must.Get(must.Get(lexicon.Open(rules.ShippedAsset("en")))(t).Group(length))(t).Words
}

func evil(length, misses int) rules.Settings {
	return rules.Settings{Length: length, Misses: misses, Evil: true}
}

// header sets a run up on some words or, with none, on the shipped list.
func header(seed uint64, settings rules.Settings, words ...string) run.Header {
	h := run.Header{Origin: run.Chosen, ChosenSeed: seed, Options: settings.Options()}
	if len(words) > 0 {
		spelt := make([]lexicon.Word, len(words))
		for i, word := range words {
			spelt[i], _ = lexicon.Spell(word)
		}
		h.Asset = lexicon.Pack(spelt)
		h.Content = lexicon.Hash(h.Asset)
	}
	return h
}

// game is a session and its state.
type game struct {
	*run.Session
	state *rules.State
	t     testing.TB
}

func start(t testing.TB, h run.Header) game {
	t.Helper()
	session := must.Get(run.Start(rules.Versions[0], h))(t)
	return game{session, session.State().(*rules.State), t}
}

// guess plays letters until they or the game end.
func (g game) guess(letters string) game {
	g.t.Helper()
	for i := 0; i < len(letters) && !g.Status().Over; i++ {
		if err := g.Apply(rules.Guess(letters[i])); err != nil {
			g.t.Fatal(err)
		}
	}
	return g
}

// command guesses as a script does.
func (g game) command(text string) error {
	in, err := rules.Versions[0].ParseCommand("guess", []string{text})
	if err != nil {
		return err
	}
	return g.Apply(in)
}

// position is what a player knows.
type position struct {
	words      []string
	guessed    string
	missesLeft int
}

// after returns the position that the game's last turn led to.
func (p position) after(g game) position {
	turn := g.state.Turns()[len(g.state.Turns())-1]
	words := slices.DeleteFunc(slices.Clone(p.words), func(word string) bool {
		return solver.PlacesOf(byte(turn.Letter), word) != turn.Places
	})
	return position{words, g.state.Guessed(), g.state.MissesLeft()}
}

// ranked returns the letters worth guessing, with the lowest cost first.
func (p position) ranked(cost func(families []solver.Family) int) []byte {
	var letters []byte
	costs := map[byte]int{}
	for _, letter := range []byte(byFrequency) {
		if strings.IndexByte(p.guessed, letter) >= 0 {
			continue
		}
		if families := solver.Split(p.words, letter); len(families) > 1 || families[0].Places != 0 {
			letters, costs[letter] = append(letters, letter), cost(families)
		}
	}
	slices.SortStableFunc(letters, func(a, b byte) int { return costs[a] - costs[b] })
	return letters
}

func wordsMissed(families []solver.Family) int {
	if i := slices.IndexFunc(families, func(f solver.Family) bool { return f.Places == 0 }); i >= 0 {
		return len(families[i].Members)
	}
	return 0
}

func largest(families []solver.Family) solver.Family {
	return slices.MaxFunc(families, func(a, b solver.Family) int { return len(a.Members) - len(b.Members) })
}

type player func(position) byte

func frequencyPlayer(p position) byte { return p.ranked(wordsMissed)[0] }

func bestSplitPlayer(p position) byte {
	return p.ranked(func(families []solver.Family) int { return len(largest(families).Members) })[0]
}

func randomPlayer(seed uint64) player {
	random := rand.New(rand.NewPCG(seed, 1))
	return func(p position) byte {
		letters := slices.DeleteFunc(
			[]byte(byFrequency),
			func(letter byte) bool { return strings.IndexByte(p.guessed, letter) >= 0 },
		)
		return letters[random.IntN(len(letters))]
	}
}

// guidedPlayer makes a guess that no answer defeats, if there is one.
func guidedPlayer(p position) byte {
	letters := p.ranked(wordsMissed)
	for _, letter := range letters {
		if !slices.ContainsFunc(solver.Split(p.words, letter), func(f solver.Family) bool {
			if f.Places == 0 {
				return solver.Forces(f.Words(p.words), p.missesLeft-1, nil)
			}
			return solver.Forces(f.Words(p.words), p.missesLeft, nil)
		}) {
			return letter
		}
	}
	return letters[0]
}

// finish has a player play a new game to its end.
func (g game) finish(words []string, choose player) game {
	for p := (position{words, "", g.state.MissesLeft()}); !g.Status().Over; p = p.after(g) {
		g.guess(string(choose(p)))
	}
	return g
}

// randomWords returns different words of one length, in order.
func randomWords(random *rand.Rand, tries, length, letters int) []string {
	words := make([]string, tries)
	for i := range words {
		word := make([]byte, length)
		for j := range word {
			word[j] = 'a' + byte(random.IntN(letters))
		}
		words[i] = string(word)
	}
	slices.Sort(words)
	return slices.Compact(words)
}
