//go:build !lean

package rules_test

import (
	"flag"
	"slices"
	"testing"
	"time"

	"pocketarcade/internal/games/hangman/hangmantest"
	"pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/games/hangman/rules/solver"
	"pocketarcade/internal/memo"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

var firstSeed = flag.Uint64("seed", 0, "where the benchmarks' seeds begin")

type timings []time.Duration

func (t *timings) add(work func()) {
	began := time.Now()
	work()
	*t = append(*t, time.Since(began))
}

func (t timings) report(b *testing.B, what string) {
	slices.Sort(t)
	for name, percent := range map[string]int{"p50": 50, "p99": 99, "worst": 100} {
		b.ReportMetric(t[(len(t)-1)*percent/100].Seconds()*1000, name+"-ms/"+what)
	}
}

// everyGame visits each length and limit of the shipped list, with a careful
// player and a random one.
func everyGame(b *testing.B, play func(seed uint64, settings rules.Settings, words []string, choose player)) {
	for seed := *firstSeed; b.Loop(); {
		for _, length := range shippedList(b).Lengths() {
			words := shippedWords(b, length)
			for misses := 1; misses <= rules.MaxMisses; misses++ {
				seed += 2
				play(seed, evil(length, misses), words, frequencyPlayer)
				play(seed+1, evil(length, misses), words, randomPlayer(seed))
			}
		}
	}
}

// BenchmarkPerfectAnswer times the answers as the thinker gives them, at its slowest: each game starts with an empty
// memory.
func BenchmarkPerfectAnswer(b *testing.B) {
	timeAnswers(b, func() sim.Memory { return memo.NewMemory(memoryBytes) })
}

// BenchmarkAnswerInSlices times the answers as they are given between frames, while there is no thinker.
func BenchmarkAnswerInSlices(b *testing.B) {
	timeAnswers(b, func() sim.Memory { return nil })
}

func timeAnswers(b *testing.B, newMemory func() sim.Memory) {
	var guesses, thoughts timings
	mostSlices := 0
	everyGame(b, func(seed uint64, settings rules.Settings, words []string, choose player) {
		h := header(seed, settings)
		h.Memory = newMemory()
		g := start(b, h)
		for p := (position{words, "", settings.Misses}); !g.Status().Over; p = p.after(g) {
			letter, before := choose(p), len(thoughts)
			guesses.add(func() {
				for done := false; !done; {
					thoughts.add(func() { done = g.state.Think(rules.Guess(letter)) })
				}
				g.guess(string(letter))
			})
			mostSlices = max(mostSlices, len(thoughts)-before)
		}
	})
	guesses.report(b, "guess")
	thoughts.report(b, "slice")
	b.ReportMetric(float64(mostSlices), "worst-slices/guess") // the same on any machine
}

// BenchmarkVerifyVariedGames replays different games as a server does. It reports the time for each with no memory,
// and with a memory that has met so many games before.
func BenchmarkVerifyVariedGames(b *testing.B) {
	const batch = 400
	// The games are played with a memory of their own, only so that making them is quick.
	players := run.Header{Memory: memo.NewMemory(memoryBytes)}
	verify := func(memory sim.Memory) (milliseconds float64) {
		var spent time.Duration
		for range batch {
			players.Nonce++
			played := hangmantest.Win(b, players).Run()
			played.Memory = memory
			began := time.Now()
			must.Get(run.Resume(rules.Versions[0], played))(b)
			spent += time.Since(began)
		}
		return spent.Seconds() * 1000 / batch
	}
	for b.Loop() {
		b.ReportMetric(verify(nil), "ms/no-memory")
		memory := memo.NewMemory(memoryBytes)
		b.ReportMetric(verify(memory), "ms/after-0")
		for range 4 {
			verify(memory)
		}
		b.ReportMetric(verify(memory), "ms/after-2000")
	}
}

// BenchmarkLargestFamilyAnswer is the baseline: the usual evil hangman.
func BenchmarkLargestFamilyAnswer(b *testing.B) {
	var guesses timings
	everyGame(b, func(_ uint64, settings rules.Settings, words []string, choose player) {
		for p, hidden := (position{words, "", settings.Misses}), settings.Length; p.missesLeft > 0 && hidden > 0; {
			letter := choose(p)
			guesses.add(func() {
				family := largest(solver.Split(p.words, letter))
				p.words, p.guessed, hidden = family.Words(
					p.words,
				), p.guessed+string(
					letter,
				), hidden-family.Places.Count()
				if family.Places == 0 {
					p.missesLeft--
				}
			})
		}
	})
	guesses.report(b, "guess")
}

func BenchmarkStart(b *testing.B) {
	h := header(1, evil(7, 26))
	h.Asset = rules.ShippedAsset("en") // as in a browser, which has its hash to check
	for b.Loop() {
		start(b, h)
	}
}

func BenchmarkResume(b *testing.B) {
	g := start(b, header(1, evil(7, 26))).guess(byFrequency[:12])
	saved := g.Run()
	saved.Asset, saved.Snapshot = rules.ShippedAsset("en"), g.state.Snapshot()
	for b.Loop() {
		must.Get(run.Resume(rules.Versions[0], saved))(b)
	}
}
