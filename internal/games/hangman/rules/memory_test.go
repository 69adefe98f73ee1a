//go:build !lean

package rules_test

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"sync"
	"testing"

	"pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/games/hangman/rules/puzzle"
	"pocketarcade/internal/memo"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/tooltest"
)

const memoryBytes = 32 << 20

// stumble plays a game with no memory, on settings and with guesses that its seed decides. One in four is not English.
func stumble(t *testing.T, seed uint64) game {
	random := rand.New(rand.NewPCG(seed, 5))
	settings := evil(2+random.IntN(9), 1+random.IntN(rules.MaxMisses))
	h := header(seed, settings)
	if seed%4 == 3 {
		h = headerIn([]string{"ru", "es"}[random.IntN(2)], seed, settings)
	}
	g := start(t, h)
	letters := g.state.List().Alphabet().Letters()
	for _, i := range random.Perm(len(letters)) {
		if !g.Status().Over {
			must.Do(t, g.Apply(puzzle.Guess(letters[i])))
		}
	}
	return g
}

// checkWithMemory replays a game with a memory, and expects the same game.
func checkWithMemory(t *testing.T, want game, memory sim.Memory) {
	played := want.Run()
	played.Memory = memory
	session, err := run.Resume(rules.Versions[0], played)
	if err != nil {
		t.Errorf("seed %d: %v", played.Seed(), err)
		return
	}
	got := session.State().(*rules.State)
	isSame := reflect.DeepEqual(got.Turns(), want.state.Turns()) && got.Word() == want.state.Word()
	if !isSame || got.Status() != want.Status() {
		t.Errorf("seed %d: %+v with a memory, and %+v without", played.Seed(), got.Turns(), want.state.Turns())
	}
}

func TestAMemoryChangesNoAnswer(t *testing.T) {
	// The second is so small that it forgets all the time.
	memories := []sim.Memory{memo.NewMemory(memoryBytes), memo.NewMemory(50_000)}
	for seed := range tooltest.Rounds[uint64](12, 2000) {
		want := stumble(t, seed)
		var replays sync.WaitGroup
		for _, memory := range memories {
			replays.Go(func() { checkWithMemory(t, want, memory) })
		}
		replays.Go(func() { checkWithMemory(t, want, memories[0]) })
		replays.Wait()
	}
}

func TestAMemorySparesALaterGameTheSameThought(t *testing.T) {
	h := header(2, evil(7, 20))
	h.Memory = memo.NewMemory(memoryBytes)
	slicesOfAGame := func() (slices int) {
		g := start(t, h)
		for _, letter := range []byte("tcioga") {
			slices += g.think(letter)
			g.guess(string(letter))
		}
		return slices
	}
	first, second := slicesOfAGame(), slicesOfAGame()
	if second*2 > first {
		t.Errorf("the first game took %d slices, and the second %d", first, second)
	}
}

// forbidden is a memory that must not be used.
type forbidden struct{ *testing.T }

func (f forbidden) Recall(key string) any {
	f.Errorf("%q was recalled", key)
	return nil
}

func (f forbidden) Keep(key string, _ any, _ int) { f.Errorf("%q was kept", key) }

func TestAGameOnAPlayersOwnListNeverUsesTheMemory(t *testing.T) {
	h := header(1, evil(4, 8), shippedWords(t, 4)[:300]...)
	h.Memory = forbidden{t}
	if g := start(t, h).guess(byFrequency); !g.Status().Over {
		t.Error("the game did not end")
	}
}

func TestAMemoryDoesNotLetTheWrongListThrough(t *testing.T) {
	h := header(1, evil(7, 6))
	h.Memory = memo.NewMemory(memoryBytes)
	start(t, h)
	h.Asset = rules.ShippedAsset("es")
	if _, err := run.Start(rules.Versions[0], h); !errors.Is(err, rules.ErrWrongList) {
		t.Errorf("starting gave %v", err)
	}
}
