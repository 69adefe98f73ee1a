package app_test

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/games"
	"pocketarcade/internal/games/example"
	"pocketarcade/internal/games/snake"
	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/uitest"
)

func playSnake(t *testing.T) *apptest.Arcade {
	a := apptest.Open(t, snake.Game)
	a.Tap("Snake", "Start Game")
	return a
}

// playExample leaves out the example's own ending, so that the stock results are tested.
func playExample(t *testing.T) *apptest.Arcade {
	stock := *example.Game
	stock.Flow = shell.Flow{}
	a := apptest.Open(t, &stock)
	a.Tap("Higher or Lower", "Start Game")
	return a
}

func hasPrefix(names []string, prefix string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return strings.HasPrefix(name, prefix) })
}

// eventually is for what the background writer does in its own time.
func eventually(a *apptest.Arcade, what string, done func() bool) {
	a.T.Helper()
	for deadline := time.Now().Add(20 * time.Second); !done(); time.Sleep(5 * time.Millisecond) {
		if a.Step(); time.Now().After(deadline) {
			a.T.Fatalf("never: %s", what)
		}
	}
}

func TestTheFirstLaunchMakesAProfileAndAsksNothing(t *testing.T) {
	a := apptest.Open(t, games.All...)
	profiles := a.Stored().Profiles
	if len(profiles) != 1 || profiles[0].Name == "" || profiles[0].ID != profiles[0].Secret.ID() {
		t.Fatalf("stored %+v", profiles)
	}
	for _, g := range games.All {
		a.Expect(g.Info.Title.String())
	}
	a.ExpectNo(example.Game.Info.Title.String())
	if again := a.Relaunch().Stored().Profiles; !slices.Equal(again, profiles) {
		t.Errorf("the second launch has %+v", again)
	}
}

func TestBackGoesUpOneScreenAndKeepsTheRun(t *testing.T) {
	for name, back := range map[string]func(*apptest.Arcade){
		"on screen":      func(a *apptest.Arcade) { a.Tap("Back") },
		"Esc":            func(a *apptest.Arcade) { a.Press("Escape") },
		"the platform's": func(a *apptest.Arcade) { a.Step(ui.Event{Kind: ui.BackRequested}) },
	} {
		t.Run(name, func(t *testing.T) {
			a := playSnake(t)
			a.Wait(2.7)
			ticks := a.Ticks()
			back(a)
			a.Expect("Continue")
			back(a)
			if got := a.Find("Snake").Value; got != "Paused: Level 1" {
				t.Errorf("Home says %q", got)
			}
			a.Tap("Snake", "Continue")
			if a.Ticks() != ticks {
				t.Errorf("left at tick %d and continued at %d", ticks, a.Ticks())
			}
		})
	}
}

func TestPauseStopsTheGameAndResumeCountsDown(t *testing.T) {
	for name, pause := range map[string]func(*apptest.Arcade){
		"the button":   func(a *apptest.Arcade) { a.Tap("Pause") },
		"P":            func(a *apptest.Arcade) { a.Press("KeyP") },
		"losing focus": func(a *apptest.Arcade) { a.Step(ui.Event{Kind: ui.FocusLost}) },
	} {
		t.Run(name, func(t *testing.T) {
			a := playSnake(t)
			a.Wait(2.2)
			ticks := a.Ticks()
			pause(a)
			a.Wait(10)
			if a.Scene.Moving || a.Saved().Run().Ticks != ticks {
				t.Errorf("paused at tick %d: moving %v, saved at %d", ticks, a.Scene.Moving, a.Saved().Run().Ticks)
			}
			a.Tap("Resume")
			for _, number := range []string{"3", "2", "1"} {
				a.Until(number)
			}
			if a.Ticks() != ticks {
				t.Errorf("paused at tick %d, but counting down at %d", ticks, a.Ticks())
			}
			if a.Wait(1); a.Ticks() <= ticks {
				t.Error("play did not go on")
			}
		})
	}
}

func TestADirectionHeldThroughTheResumeCountdownIsTaken(t *testing.T) {
	a := playSnake(t)
	a.Wait(2.3)
	a.Tap("Pause", "Resume")
	a.Press("ArrowDown")
	a.Step(ui.Event{Kind: ui.KeyDown, Key: "ArrowUp"})
	a.Wait(2)
	if moves := a.Saved().Run().Moves; len(moves) != 1 || moves[0].Input != rules.Steer(sim.Up) {
		t.Errorf("the moves are %+v", moves)
	}
}

func TestEveryFrameRateRunsTheSameTicks(t *testing.T) {
	for _, rate := range []float64{30, 60, 144} {
		a := playSnake(t)
		a.Rate = rate
		if a.Wait(10); math.Abs(float64(a.Ticks()-600)) > 1 {
			t.Errorf("10 s at %v Hz ran %d ticks", rate, a.Ticks())
		}
	}
}

func TestAStalledFrameDoesNotPlayOnUnseen(t *testing.T) {
	a := playSnake(t)
	a.Frame.Seconds += 10
	if a.Step(); a.Ticks() > 6 {
		t.Errorf("it ran %d ticks", a.Ticks())
	}
}

func TestAKillLosesUnderASecondAndGivesBackNoLife(t *testing.T) {
	a := playSnake(t)
	for a.Status().Lives > 1 {
		a.Step()
		saved := a.Saved()
		if behind := a.Ticks() - saved.Run().Ticks; behind > 30 || saved.Status().Lives != a.Status().Lives {
			t.Fatalf("at tick %d the save is %d ticks behind, with %+v", a.Ticks(), behind, saved.Status())
		}
	}
	a = a.Relaunch()
	a.Tap("Snake", "Continue")
	a.Expect("1 life")
}

func TestAFinishedRunIsStoredBeforeGameOverEnds(t *testing.T) {
	a := playExample(t)
	for !a.Status().Over {
		a.Tap("Higher")
		a.Step()
	}
	stored := a.Stored()
	if len(stored.Saves) > 0 || len(stored.Bests) != 1 || stored.Bests[0].Score != a.Status().Score {
		t.Errorf("stored %+v", stored)
	}
	a.Press("Escape")
	a.Expect("New High Score", "Start Game")
}

// finishExample calls every card higher, and waits for the screen that follows.
func finishExample(a *apptest.Arcade) (score int) {
	for !a.Status().Over {
		a.Tap("Higher")
		a.Step()
	}
	a.Until("Play again")
	a.Wait(0.1)
	return a.Status().Score
}

func TestOnlyBeatingTheBestIsANewHighScore(t *testing.T) {
	a, best, records := playExample(t), 0, 0
	for range 12 {
		a.Heard = nil
		score := finishExample(a)
		beaten := score > best
		if a.Has("New High Score") != beaten || slices.Contains(a.Heard, sound.Fanfare) != beaten {
			t.Fatalf("%d after a best of %d shows %q", score, best, a.Names())
		} else if beaten {
			best, records = score, records+1
		}
		a.Expect(fmt.Sprintf("1. %s: %d", a.Data.Profile().Name, best))
		a.Tap("Play again")
		a.Expect("Call 0/10")
	}
	if records == 0 || records == 12 {
		t.Errorf("%d records prove nothing", records)
	}
}

func TestARunStartedOnceReportsItsScoreAndCloses(t *testing.T) {
	a, scores := apptest.Open(t, snake.Game), []int{}
	err := a.App.Start(snake.Game, shell.Launch{Once: func(score int) { scores = append(scores, score) }})
	if err != nil {
		t.Fatal(err)
	}
	if a.Until("Game Over"); a.Scene.Closed {
		t.Error("it closed before the result was shown")
	}
	if a.Wait(4); !a.Scene.Closed || !slices.Equal(scores, []int{0}) {
		t.Errorf("closed %v, having reported %v", a.Scene.Closed, scores)
	}
}

func TestARunStartedOnceSparesAnUnfinishedOne(t *testing.T) {
	a := playSnake(t)
	turnOnce(a)
	a.Tap("Back")
	before := a.Stored().Saves
	must.Do(t, a.App.Start(snake.Game, shell.Launch{Once: func(int) {}}))
	a.Wait(1)
	if saves := a.Stored().Saves; len(saves) != 2 {
		t.Errorf("%d of the two runs are saved", len(saves))
	}
	a.Until("Game Over")
	_, found := a.Data.Saved(a.Data.Profile().ID, snake.Game.ID())
	if !found || !reflect.DeepEqual(a.Stored().Saves, before) || len(a.Stored().Bests) != 1 {
		t.Errorf("the store has %+v", a.Stored())
	}
}

func TestATurnIsShownOnlyOnceItIsSaved(t *testing.T) {
	a := playExample(t)
	a.Disk.Stall()
	a.Tap("Higher")
	if !a.Scene.Repaint {
		t.Error("the press had no answer")
	}
	a.Wait(1)
	a.Expect("Call 0/10")
	a.Disk.Mend()
	eventually(a, "the turn is shown", func() bool { return a.Has("Call 1/10") })

	a = a.Relaunch()
	a.Tap("Higher or Lower", "Continue")
	a.Expect("Call 1/10")
}

func TestAStalledDiskStallsNoFrame(t *testing.T) {
	a := playSnake(t)
	a.Disk.Stall()
	if a.Wait(3); a.Ticks() < 179 {
		t.Errorf("only %d ticks ran", a.Ticks())
	}
}

func TestFailingWritesAreShownAndCaughtUp(t *testing.T) {
	a := playExample(t)
	a.Disk.Fail(errors.New("disk full"))
	a.Tap("Higher")
	a.Step()
	a.Expect("Not saving: disk full", "Call 1/10")
	a.Disk.Mend()
	eventually(a, "the warning goes", func() bool { return !hasPrefix(a.Names(), "Not saving") })
	if moves := len(a.Saved().Run().Moves); moves != 1 {
		t.Errorf("%d moves were saved", moves)
	}
}

func TestScoresCanBeReadWhileWritesFail(t *testing.T) {
	a := playExample(t)
	best := finishExample(a)
	a.Disk.Fail(errors.New("disk full"))
	a.Tap("Play again", "Back", "Back", "Scores")
	a.Step()
	a.Expect(fmt.Sprintf("1. %s: %d", a.Data.Profile().Name, best))
}

func TestAWindowTakesUpAnothersPlayWhenItComesToTheFront(t *testing.T) {
	first := playExample(t)
	second := first.Relaunch()
	first.Tap("Higher", "Lower")
	second.Step(ui.Event{Kind: ui.FocusGained})
	second.Tap("Higher or Lower", "Continue")
	second.Expect("Call 2/10")
}

func TestAResultThatWasShownIsNotShownAgain(t *testing.T) {
	a := playExample(t)
	for !a.Status().Over {
		a.Tap("Higher")
		a.Step()
	}
	a.Step(ui.Event{Kind: ui.FocusLost})
	a.Until("Play again")
	a.Tap("Back")
	a.ExpectNo("New High Score", "Your score")
}

func TestStartingOverAsksBeforeLosingPoints(t *testing.T) {
	a := playExample(t)
	for a.Status().Score == 0 {
		a.Tap("Lower")
		a.Step()
	}
	id := a.Saved().Run().ID()
	a.Tap("Back", "Start Game", "Keep it", "Start Game")
	a.Press("Escape")
	if a.Expect("Continue"); a.Saved().Run().ID() != id {
		t.Error("the run was replaced")
	}
	if a.Tap("Start Game", "Start over"); a.Saved().Run().ID() == id {
		t.Error("the run was kept")
	}
}

func TestASaveThatCannotBeContinuedIsExplainedAndLeftAlone(t *testing.T) {
	a := playSnake(t)
	a.Press("Escape")
	save := a.Stored().Saves[0]
	newer := a.Saved().Run()
	newer.Rules = 99
	save.File = newer.Encode()
	if err := a.Disk.PutSave(save); err != nil {
		t.Fatal(err)
	}
	a = a.Relaunch()
	a.Tap("Snake", "Continue")
	if !hasPrefix(a.Names(), "Made by a newer version") {
		t.Errorf("the screen has %q", a.Names())
	}
	if kept, _ := run.Decode(a.Stored().Saves[0].File); kept.Rules != 99 {
		t.Error("the save was changed")
	}
}

func TestATapThatOpensAScreenPressesNothingOnIt(t *testing.T) {
	a := apptest.Open(t, snake.Game)
	a.Tap("Snake")
	at := a.Find("Start Game").Box.At(0.2, 0.99)
	a.Step(uitest.Touch(at)...)
	a.Tap("Pause")
	a.Step(ui.Event{Kind: ui.PointerUp, At: a.Find("Resume").Box.Center()})
	a.Expect("Paused")
}

func TestARouteOpensItsGameOrSaysWhyNot(t *testing.T) {
	a := apptest.Open(t, games.All...)
	a.Step(ui.Event{Kind: ui.RouteRequested, Target: "snake"})
	if a.Expect("Start Game"); a.Scene.Route != "snake" || a.Scene.Depth != 1 {
		t.Errorf("at %q, depth %d", a.Scene.Route, a.Scene.Depth)
	}
	a.Step(ui.Event{Kind: ui.RouteRequested, Target: "pong"})
	if a.Scene.Depth != 0 || !hasPrefix(a.Names(), `No game is called "pong"`) {
		t.Errorf("the screen has %q", a.Names())
	}
}
