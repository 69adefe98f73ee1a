// Package gametest is the suite that every game passes. It needs nothing from a
// game but its entry in the registry and its golden runs.
package gametest

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"strconv"
	"testing"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound/soundtest"
)

// randomRuns is how many seeded runs each property is tried on.
const randomRuns = 40

// Conform tests a game, whose golden runs are in a folder.
func Conform(t *testing.T, g *shell.Game, goldenFolder string) {
	checkDescription(t, g)
	runs := goldenRuns(t, g, goldenFolder)
	for _, rules := range g.Rules.Versions {
		daily := must.Get(run.Start(rules, run.Header{Origin: run.Daily, ChosenSeed: 22_000}))(t)
		runs = append(runs, playOn(t, daily, 0).Run())
		for seed := range uint64(randomRuns) {
			runs = append(runs, playAtRandom(t, rules, seed).Run())
		}
	}
	t.Run("a real-time game has a tune", func(t *testing.T) {
		if g.Info.Music != nil {
			soundtest.Check(t, g.Info.Music)
		} else if Start(t, g.Rules.Current(), 0).RealTime() {
			t.Error("it has none")
		}
	})
	for name, property := range map[string]func(*testing.T, *shell.Game, run.Run, *rand.Rand){
		"the same run twice is identical": sameRunTwice,
		"resuming equals unbroken play":   resumingEqualsUnbrokenPlay,
		"seeking equals playing that far": seekingEqualsPlaying,
		"a refused input changes nothing": refusalChangesNothing,
		"drawing changes nothing":         drawingChangesNothing,
		"its captions can be stored":      captionsCanBeStored,
	} {
		t.Run(name, func(t *testing.T) {
			for i, r := range runs {
				property(t, g, r, newRandom(uint64(i)))
			}
		})
	}
}

func newRandom(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// Start begins a run on a chosen seed. options are keys and values in turn.
func Start(t testing.TB, rules *sim.Rules, seed uint64, options ...string) *run.Session {
	t.Helper()
	header := run.Header{Origin: run.Chosen, ChosenSeed: seed}
	for i := 0; i < len(options); i += 2 {
		header.Options = append(header.Options, sim.Setting{Key: options[i], Value: options[i+1]})
	}
	return must.Get(run.Start(rules, header))(t)
}

// playAtRandom also shows that random inputs never panic.
func playAtRandom(t *testing.T, rules *sim.Rules, seed uint64) *run.Session {
	random := newRandom(seed)
	var options []string
	for _, option := range rules.Options {
		// Small values are the likelier, as they are in play.
		value := strconv.Itoa(option.Min + int(math.Pow(random.Float64(), 6)*float64(option.Max-option.Min+1)))
		if len(option.Choices) > 0 {
			value = option.Choices[random.IntN(len(option.Choices))]
		}
		if seed%2 == 1 {
			options = append(options, option.Key, value)
		}
	}
	return playOn(t, Start(t, rules, seed, options...), seed)
}

func playOn(t *testing.T, session *run.Session, seed uint64) *run.Session {
	rules, random := session.Rules(), newRandom(^seed)
	for step := 0; step < 600 && !session.Status().Over; step++ {
		_ = session.Apply(randomInput(rules, random))
		for range random.IntN(12) {
			session.Tick()
		}
		status := session.Status()
		if status.Score < 0 || status.Lives < 0 || status.Won && !status.Over {
			t.Fatalf("seed %d reached an impossible status: %+v", seed, status)
		}
	}
	if session.Status().Over && session.Tick() {
		t.Fatalf("seed %d ended on a tick that emitted no cue", seed)
	}
	return session
}

// Stumble plays any game to its end at random, again and again until it scores.
func Stumble(t testing.TB, rules *sim.Rules, header run.Header) *run.Session {
	for seed := range uint64(1000) {
		session, random := must.Get(run.Start(rules, header))(t), newRandom(seed)
		for step := 0; step < run.MaxTicks && !session.Status().Over; step++ {
			_ = session.Apply(randomInput(rules, random))
			session.Tick()
		}
		if session.Status().Over && session.Status().Score > 0 {
			return session
		}
	}
	t.Fatalf("random play never scores in %s; give it a player in servertest.Play", rules.Game)
	return nil
}

func randomInput(rules *sim.Rules, random *rand.Rand) sim.Input {
	argument := func() int32 {
		return [...]int32{
			0, 0, 0, random.Int32N(3) - 1, random.Int32N(6), random.Int32N(130), random.Int32N(6000),
			int32(random.Uint32()), math.MinInt32, math.MaxInt32,
		}[random.IntN(10)]
	}
	return sim.Input{Op: uint8(random.IntN(len(rules.Commands) + 1)), A: argument(), B: argument()}
}

// replay plays a run from the start. Before each move and each tick it passes
// the session to visit, and goes on with the one that visit returns.
func replay(t *testing.T, g *shell.Game, r run.Run, visit func(*run.Session) *run.Session) *run.Session {
	t.Helper()
	session := must.Get(g.Rules.Resume(run.Run{Header: r.Header}))(t)
	for moves, tick := r.Moves, 0; len(moves) > 0 || tick < r.Ticks; {
		session = visit(session)
		if len(moves) == 0 || moves[0].Tick > tick {
			session.Tick()
			tick++
			continue
		}
		if err := session.Apply(moves[0].Input); err != nil {
			t.Fatalf("%s: a recorded move was refused: %v", describe(r), err)
		}
		moves = moves[1:]
	}
	return session
}

func unbroken(t *testing.T, g *shell.Game, r run.Run) *run.Session {
	return replay(t, g, r, func(s *run.Session) *run.Session { return s })
}

func expectSame(t *testing.T, got, want *run.Session) {
	t.Helper()
	if !reflect.DeepEqual(got.State(), want.State()) || string(got.Run().Encode()) != string(want.Run().Encode()) {
		t.Fatalf("%s:\n got %+v\nwant %+v", describe(want.Run()), got.State().Visible(), want.State().Visible())
	}
}

func describe(r run.Run) string {
	return fmt.Sprintf("%s v%d, seed %d, %v", r.Game, r.Rules, r.Seed(), r.Options)
}

// oneIn returns a test that is true about n times in the course of a run.
func oneIn(r run.Run, n int, random *rand.Rand) func() bool {
	return func() bool { return random.IntN(r.Ticks+len(r.Moves)+1) < n }
}

func sameRunTwice(t *testing.T, g *shell.Game, r run.Run, _ *rand.Rand) {
	first, second := unbroken(t, g, r), unbroken(t, g, r)
	expectSame(t, second, first)
	if !reflect.DeepEqual(first.TakeCues(), second.TakeCues()) {
		t.Fatalf("%s: the cues differ", describe(r))
	}
}

func resumingEqualsUnbrokenPlay(t *testing.T, g *shell.Game, r run.Run, random *rand.Rand) {
	now := oneIn(r, 4, random)
	broken := replay(t, g, r, func(s *run.Session) *run.Session {
		if !now() {
			return s
		}
		return must.Get(shell.Registry{g}.Rulebook().Replay(s.Run().Encode()))(t)
	})
	expectSame(t, broken, unbroken(t, g, r))
}

// refusalChangesNothing tries inputs on a twin, and gives the session those
// that the twin refused.
func refusalChangesNothing(t *testing.T, g *shell.Game, r run.Run, random *rand.Rand) {
	now := oneIn(r, 6, random)
	pestered := replay(t, g, r, func(s *run.Session) *run.Session {
		if !now() {
			return s
		}
		twin := must.Get(g.Rules.Resume(s.Run()))(t)
		s.TakeCues()
		in := sim.Input{Op: math.MaxUint8}
		for ; twin.Apply(in) != nil && random.IntN(50) > 0; in = randomInput(s.Rules(), random) {
			if s.Apply(in) == nil || len(s.TakeCues()) > 0 {
				t.Fatalf("%s: refusing %+v was not silent", describe(r), in)
			}
		}
		return s
	})
	expectSame(t, pestered, unbroken(t, g, r))
}

func seekingEqualsPlaying(t *testing.T, g *shell.Game, r run.Run, random *rand.Rand) {
	tape := must.Get(run.NewTape(must.Get(g.Rules.Version(r.Rules))(t), r))(t)
	for _, position := range []int{tape.Length(), random.IntN(tape.Length() + 1)} {
		sought := tape.At(position)
		played := must.Get(g.Rules.Resume(sought.Run()))(t)
		if sought.Position() != position || !reflect.DeepEqual(sought.State().Visible(), played.State().Visible()) {
			t.Fatalf("%s: position %d differs", describe(r), position)
		}
		for sought.Step() {
		}
		if sought.Status() != tape.End.Status() {
			t.Fatalf("%s: from position %d it ends with %+v", describe(r), position, sought.Status())
		}
	}
}
