//go:build !lean

package rules_test

import (
	"reflect"
	"strings"
	"sync"
	"testing"

	"pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/run"
	"pocketarcade/internal/tooltest"
)

// think returns how many slices a guess takes.
func (g game) think(letter byte) (slices int) {
	for done := false; !done; slices++ {
		done = g.state.Think(rules.Guess(letter))
	}
	return slices
}

func TestThinkingChangesNoOutcome(t *testing.T) {
	h := header(2, evil(7, 12))
	plain, thoughtful, slices := start(t, h), start(t, h), 0
	for i, letter := range []byte("eaiorst") {
		thoughtful.state.Think(rules.Guess('z')) // abandoned
		if i%2 == 0 {
			slices += thoughtful.think(letter)
		} else {
			thoughtful.state.Think(rules.Guess(letter)) // left for Apply to finish
		}
		if !reflect.DeepEqual(thoughtful.guess(string(letter)).state, plain.guess(string(letter)).state) {
			t.Fatalf("after %c: %s, want %s", letter, visible(thoughtful), visible(plain))
		}
	}
	if slices <= 4 {
		t.Errorf("four guesses took %d slices, so none was divided", slices)
	}
}

func TestASnapshotReplaysTheSameGameWithNoThought(t *testing.T) {
	h := header(2, evil(7, 12))
	played := start(t, h).guess("eaio")
	h.Snapshot = played.state.Snapshot()
	resumed := start(t, h)
	for _, letter := range []byte("eaio") {
		if slices := resumed.think(letter); slices > 1 {
			t.Errorf("%c took %d slices", letter, slices)
		}
		resumed.guess(string(letter))
	}
	if !reflect.DeepEqual(resumed.state, played.state) {
		t.Errorf("%s, want %s", visible(resumed), visible(played))
	}
}

func TestASnapshotThatDoesNotFitChangesNothing(t *testing.T) {
	snapshot := func(h run.Header, letters string) string { return start(t, h).guess(letters).state.Snapshot() }
	h := header(2, evil(8, 9))
	want, good := start(t, h).guess("eais"), snapshot(h, "eais")
	for name, snapshot := range map[string]string{
		"nonsense":         "\xff e ? 1",
		"older":            snapshot(h, "ea"),
		"of other guesses": snapshot(h, "eois"),
		"of another seed":  snapshot(header(3, evil(8, 9)), "eais"),
		"of normal play":   snapshot(header(2, rules.Settings{Length: 8, Misses: 9}), "eais"),
		"altered":          good[:strings.LastIndex(good, "s")] + "s1",
	} {
		h.Snapshot = snapshot
		if got := start(t, h).guess("eais"); !reflect.DeepEqual(got.state, want.state) {
			t.Errorf("%s: %s, want %s", name, visible(got), visible(want))
		}
	}
}

func TestOnlyASnapshotThatGoesOnFromTheSameGuessesIsLearnt(t *testing.T) {
	h := header(2, evil(7, 12))
	want := start(t, h).guess("eai")
	for snapshot, isLearnt := range map[string]bool{
		want.state.Snapshot():                                          true,
		start(t, h).guess("ea").state.Snapshot():                       false,
		start(t, h).guess("eoi").state.Snapshot():                      false,
		start(t, header(3, evil(7, 12))).guess("eai").state.Snapshot(): false,
	} {
		g := start(t, h).guess("ea")
		g.state.Think(rules.Guess('i')) // It has begun by itself.
		g.state.Learn(snapshot)
		if slices := g.think('i'); (slices == 1) != isLearnt {
			t.Errorf("after learning %q it took %d slices", snapshot, slices)
		}
		if !reflect.DeepEqual(g.guess("i").state, want.state) {
			t.Errorf("after learning %q: %s, want %s", snapshot, visible(g), visible(want))
		}
	}
}

func TestAnAnswerOutOfReachComesAfterFixedWorkAndIsOwnedUpTo(t *testing.T) {
	h := header(1, evil(3, 26), hardWords()...)
	g := start(t, h)
	g.think('e')
	if !g.guess("e").state.Hasty() || start(t, header(1, evil(7, 6))).guess("e").state.Hasty() {
		t.Fatal("only the hard list should be out of reach")
	}
	saved := g.Run()
	if !tooltest.Soak {
		saved.Snapshot = g.state.Snapshot()
	}
	if !reflect.DeepEqual(resume(t, saved).state, g.state) {
		t.Error("it resumes differently")
	}
}

func TestRunsReplayAtTheSameTime(t *testing.T) {
	played := start(t, header(4, evil(7, 9))).guess(byFrequency)
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			session, err := run.Resume(rules.Versions[0], played.Run())
			if err != nil || !reflect.DeepEqual(session.State(), played.State()) {
				t.Errorf("a replay differs: %v", err)
			}
		})
	}
	group.Wait()
}
