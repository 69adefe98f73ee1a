//go:build !js

package hangman_test

import (
	"bytes"
	"errors"
	"sync/atomic"
	"testing"
	"time"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/hangman"
	"pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/games/thinkers"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/think"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/worker"
)

// slowGuesses are slow to answer with every miss allowed.
const slowGuesses = "zqxe"

// heldThinker is the real thinker, with a hand on each of its jobs.
type heldThinker struct {
	jobs atomic.Int32
	// before is called as a job begins. It may block, or fail the job.
	before func() error
}

func (h *heldThinker) job() worker.Job {
	inner := thinkers.NewJob()
	return worker.Job{Name: think.JobName, Do: func(input []byte) ([]byte, error) {
		h.jobs.Add(1)
		if h.before != nil {
			if err := h.before(); err != nil {
				return nil, err
			}
		}
		return inner.Do(input)
	}}
}

// untilTheEnd holds every job until the test is over.
func untilTheEnd(t *testing.T) func() error {
	return func() error {
		<-t.Context().Done()
		return t.Context().Err()
	}
}

func beginSlowGame(t *testing.T, thinker worker.Job) *apptest.Arcade {
	a := apptest.Open(t, hangman.Game)
	a.App.Platform.Thinker = thinker
	a.Begin(hangman.Game, rules.OptionMisses, "26")
	return a
}

// framesToAnswer makes a guess, and counts the frames until its answer is shown.
func framesToAnswer(a *apptest.Arcade, letter string) (frames int) {
	a.Tap(letter, "Guess")
	for ; a.Play.Waiting(); frames++ {
		a.Step()
	}
	return frames
}

func TestTheSameRunIsStoredWhateverBecomesOfTheThinker(t *testing.T) {
	plain := beginSlowGame(t, worker.Job{})
	guess(plain, slowGuesses)
	want := plain.Stored().Saves[0]
	for name, before := range map[string]func() error{
		"working": nil,
		"failing": func() error { return errors.New("there is no network") },
		"silent":  untilTheEnd(t),
	} {
		thinker := &heldThinker{before: before}
		a := beginSlowGame(t, thinker.job())
		guess(a, slowGuesses)
		got := a.Stored().Saves[0]
		if !bytes.Equal(got.File, want.File) || !bytes.Equal(got.Snapshot, want.Snapshot) {
			t.Errorf("with a %s thinker it stored %q, want %q", name, got.Snapshot, want.Snapshot)
		}
		if thinker.jobs.Load() == 0 {
			t.Errorf("the %s thinker was never asked", name)
		}
	}
}

func TestFramesLeaveASlowAnswerToTheThinker(t *testing.T) {
	release := make(chan struct{})
	thinker := &heldThinker{before: func() error {
		<-release
		return nil
	}}
	a := beginSlowGame(t, thinker.job())
	inSlices := framesToAnswer(beginSlowGame(t, worker.Job{}), "Z")
	a.Tap("Z", "Guess")
	for range 2 * inSlices {
		a.Step()
	}
	if !a.Play.Waiting() {
		t.Fatalf("the frames found the answer themselves, which takes them %d", inSlices)
	}
	// A kill now loses only the guess, of which nothing has been shown.
	if saves := a.Stored().Saves; len(saves) > 0 && len(a.Saved().Run().Moves) > 0 {
		t.Error("the guess was stored before it was answered")
	}
	close(release)
	if settle(a); state(a).Guessed() != "z" {
		t.Errorf("guessed %q", state(a).Guessed())
	}
}

func TestAThinkerThatHasYetToArriveIsNotWaitedFor(t *testing.T) {
	wait := untilTheEnd(t)
	worker.Connect(func(string, []byte) ([]byte, error) { return nil, wait() })
	got := framesToAnswer(beginSlowGame(t, worker.Job{Name: think.JobName}), "Z")
	if want := framesToAnswer(beginSlowGame(t, worker.Job{}), "Z"); got > want+1 {
		t.Errorf("the answer took %d frames, and takes %d with no thinker", got, want)
	}
}

func TestAQuickAnswerIsNotSentToTheThinker(t *testing.T) {
	thinker := &heldThinker{}
	a := apptest.Open(t, hangman.Game)
	a.App.Platform.Thinker = thinker.job()
	// The clock gains a tenth of a millisecond at each reading, so a frame has time for twenty slices.
	start := a.Data.Now()
	var readings atomic.Int64
	a.Clock.Store(new(func() time.Time { return start.Add(time.Duration(readings.Add(1)) * 100 * time.Microsecond) }))
	a.Begin(hangman.Game, rules.OptionLength, "16")
	if guess(a, "eia"); thinker.jobs.Load() != 0 || state(a).Guessed() != "eia" {
		t.Errorf("%d jobs were sent for %q", thinker.jobs.Load(), state(a).Guessed())
	}
}

func TestTheThinkerAnswersOnAPlayersOwnList(t *testing.T) {
	list := ui.File{Name: "own.txt", Data: []byte("bat\ncat\nhat\nmat\ntoe\ntie\n")}
	own := must.Get(hangman.Game.Files.Read([]ui.File{list}))(t)
	header := run.Header{Content: own.Data, Asset: own.Asset}
	session := must.Get(run.Start(hangman.Game.Rules.Current(), header))(t)
	must.Do(t, session.Apply(rules.Guess('a')))
	if got := must.Get(think.Snapshot(thinkers.NewJob(), session.Run()))(t); got != session.Snapshot() {
		t.Errorf("the snapshot is %q, want %q", got, session.Snapshot())
	}
}

func TestAReplayIsThoughtThroughBeforeItOpens(t *testing.T) {
	played := beginSlowGame(t, worker.Job{})
	guess(played, slowGuesses)
	release := make(chan struct{})
	thinker := &heldThinker{before: func() error {
		<-release
		return nil
	}}
	a := apptest.Open(t, hangman.Game)
	a.App.Platform.Thinker = thinker.job()
	a.App.Watch(played.Stored().Saves[0].File, game.Content{})
	a.Wait(1)
	a.Expect("Loading…")
	close(release)
	for !a.Has("Position") {
		a.Step()
	}
	slide(a, "Position", len(slowGuesses))
	if a.Step(); state(a).Snapshot() != state(played).Snapshot() || thinker.jobs.Load() != 1 {
		t.Errorf("after %d jobs it shows %+v", thinker.jobs.Load(), state(a).Visible())
	}
}
