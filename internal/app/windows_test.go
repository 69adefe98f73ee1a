package app_test

import (
	"errors"
	"fmt"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/games"
	"pocketarcade/internal/games/snake"
	"pocketarcade/internal/must"
	"pocketarcade/internal/store"
	"pocketarcade/internal/store/export"
	"pocketarcade/internal/ui"
)

// turnOnce gives a run of Snake some progress.
func turnOnce(a *apptest.Arcade) {
	for a.Status().Countdown {
		a.Step()
	}
	a.Tap("Left")
}

// pausedInTwoWindows returns two windows on one device. The first has a run paused, which
// the second has played further and then paused.
func pausedInTwoWindows(t *testing.T) (first, second *apptest.Arcade) {
	first = apptest.Open(t, games.All...)
	first.Begin(snake.Game)
	turnOnce(first)
	first.Tap("Pause")
	second = first.Relaunch()
	second.Tap("Snake", "Continue")
	second.Wait(2.5)
	second.Tap("Pause")
	return first, second
}

func TestAPausedRunCatchesUpWithAnotherWindow(t *testing.T) {
	first, second := pausedInTwoWindows(t)
	first.Tap("Resume")
	first.Until("Resume")
	if first.Ticks() != second.Ticks() || first.Saved().Run().Ticks != second.Ticks() {
		t.Errorf("the windows are at ticks %d and %d", first.Ticks(), second.Ticks())
	}
}

func TestARunFinishedInAnotherWindowIsNotFinishedAgain(t *testing.T) {
	first, second := pausedInTwoWindows(t)
	second.Tap("Resume")
	second.Until("Start Game")
	first.Step(ui.Event{Kind: ui.FocusGained})
	first.Until("Start Game")
	first.Wait(1)
	first.Inspect()
	if all := must.Get(first.Disk.Dump())(t); len(all.Results) != 1 || len(all.Saves) != 0 {
		t.Errorf("there are %d results and %d saves", len(all.Results), len(all.Saves))
	}
}

func TestStartingOverInOneWindowSparesWhatAnotherHasPlayedSince(t *testing.T) {
	first := apptest.Open(t, games.All...)
	stale := first.Relaunch()
	first.Begin(snake.Game)
	turnOnce(first)
	first.Tap("Pause")
	stale.Tap("Snake", "Start Game")
	if saves := stale.Stored().Saves; len(saves) != 2 {
		t.Errorf("%d runs are saved", len(saves))
	}
}

func TestALostConnectionReloadsThePageOnceAndCarriesWhatIsUnsaved(t *testing.T) {
	a := apptest.Open(t, games.All...)
	var carried [][]byte
	a.App.Platform.Reload = func(carry []byte) error {
		carried = append(carried, carry)
		return nil
	}
	a.Disk.Fail(fmt.Errorf("%w (UnknownError)", store.ErrDisconnected))
	a.Begin(snake.Game)
	a.Wait(5)
	if len(carried) > 0 {
		t.Fatal("it reloaded in the middle of play")
	}
	a.Until("Start Game")
	a.Wait(5)
	if len(carried) != 1 || len(must.Get(export.Decode(carried[0]))(t).Results) != 1 {
		t.Errorf("it reloaded %d times, or without the result", len(carried))
	}
}

func TestALostConnectionIsExplainedIfThePageCannotReload(t *testing.T) {
	a := apptest.Open(t, games.All...)
	a.App.Platform.Reload = func([]byte) error { return errors.New("no room") }
	a.Disk.Fail(store.ErrDisconnected)
	a.Begin(snake.Game)
	a.Tap("Pause")
	a.Until("Not saving")
	a.Wait(1)
	a.Inspect()
}
