package app_test

import (
	"image"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/games"
	"pocketarcade/internal/games/gameboi/gameboitest"
	"pocketarcade/internal/games/snake"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/server/servertest"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/raster"
)

// continueRun opens a game at a run, as if that had been saved.
func continueRun(a *apptest.Arcade, g *shell.Game, r run.Run) {
	a.Keep(g, must.Get(g.Rules.Resume(r))(a.T))
	a.Step(ui.Event{Kind: ui.RouteRequested, Target: g.ID()})
	for _, name := range []string{"Continue", a.Data.Profile().Name, "Done"} {
		if a.Step(); a.Has(name) {
			a.Tap(name)
		}
	}
}

// playLikeABot goes through a whole run and its ending, calling watch on each frame.
func playLikeABot(a *apptest.Arcade, g *shell.Game, watch func()) {
	whole := servertest.Play(a.T, g.ID(), a.Data.FreshHeader()).Run()
	continueRun(a, g, run.Run{Header: whole.Header})
	a.Rate = 61 // so that no frame has two ticks
	wait := func(frames int) {
		for range frames {
			a.Step()
			watch()
		}
	}
	for _, move := range whole.Moves {
		for a.Ticks() < move.Tick || !a.Play.Live() {
			wait(1)
		}
		if err := a.Play.Send(move.Input); err != nil {
			a.T.Fatal(err)
		}
		for seconds := 0; whole.Ticks == 0 && (seconds == 0 || a.Play.Waiting()); seconds++ {
			wait(30)
		}
	}
	for !a.Status().Over {
		wait(1)
	}
	for range 12 {
		if wait(60); slices.ContainsFunc(a.Names(), gameboitest.LeadsOn) {
			a.Tap(a.Names()[slices.IndexFunc(a.Names(), gameboitest.LeadsOn)])
		}
	}
}

// flashes counts, as WCAG does, the swings of a tenth in the brightness of each ninth
// of the screen. Two swings are a flash.
type flashes struct {
	extreme, rising [9]float64
	swings          [9][]float64 // the times of those in the last second
	most, total     int
}

func (f *flashes) see(picture *image.RGBA, seconds float64) {
	var brightness [9]float64
	size := picture.Rect.Size()
	for i := range size.X * size.Y {
		for channel, weight := range []float64{0.2126, 0.7152, 0.0722} {
			level := math.Pow(float64(picture.Pix[4*i+channel])/255, 2.2)
			brightness[i/size.X*3/size.Y*3+i%size.X*3/size.X] += 9 * weight * level / float64(size.X*size.Y)
		}
	}
	for i, now := range brightness {
		switch change := now - f.extreme[i]; {
		case change*f.rising[i] > 0:
			f.extreme[i] = now
		case math.Abs(change) >= 0.1:
			f.extreme[i], f.rising[i] = now, change
			f.swings[i] = append(
				slices.DeleteFunc(f.swings[i], func(at float64) bool { return at <= seconds-1 }),
				seconds,
			)
			f.most, f.total = max(f.most, len(f.swings[i])), f.total+1
		}
	}
}

func TestNothingFlashesMoreThanThreeTimesASecondAndResultsAreAnnounced(t *testing.T) {
	for _, g := range games.All {
		t.Run(g.ID(), func(t *testing.T) {
			t.Parallel()
			a, frame := apptest.Open(t, games.All...), 0
			var seen flashes
			playLikeABot(a, g, func() {
				if frame++; frame%3 == 0 {
					small := ui.Scene{
						Viewport: ui.Fit(24, 36),
						Shapes: slices.DeleteFunc(
							slices.Clone(a.Scene.Shapes),
							func(s ui.Shape) bool { return s.Size.Y < 30 && s.Kind == ui.TextShape },
						),
					}
					seen.see(raster.Scene(&small, 24, 36), a.Frame.Seconds)
				}
			})
			if seen.most > 6 || seen.total == 0 {
				t.Errorf("brightness swung %d times, and %d in one second", seen.total, seen.most)
			}
			wanted := []string{"New High Score"}
			if a.Ticks() > 0 {
				wanted = append(wanted, " Score "+msg.Number(a.Status().Score))
			}
			if a.Ticks() > 0 && g.Info.Hearts {
				wanted = append(wanted, "2 lives left", "1 life left")
			}
			for _, news := range wanted {
				if said := strings.Join(a.Announced, "\n"); !strings.Contains(said, news) {
					t.Errorf("%q is not in:\n%s", news, said)
				}
			}
		})
	}
}

func TestAScreenReaderIsToldOfEachNewScreenAndDialog(t *testing.T) {
	a := apptest.Open(t, games.All...)
	a.Tap("Settings", "Keys", "Up", "Cancel", "Back", "Back")
	if got := strings.Join(a.Announced, "|"); got != "Settings|Keys|Up. Press the key to use.|Settings|Pocket Arcade" {
		t.Errorf("it was told %s", got)
	}
}

func TestTheScreenIsKeptAwakeOnlyInPlayAndAHiddenGameStandsStill(t *testing.T) {
	a := apptest.Open(t, games.All...)
	atHome := a.Scene.Awake
	a.Begin(snake.Game)
	a.Wait(1)
	inPlay, ticks := a.Scene.Awake, a.Ticks()
	a.Step(ui.Event{Kind: ui.FocusLost})
	a.Frame.Seconds += 10
	a.Step(ui.Event{Kind: ui.FocusGained})
	if a.Expect("Resume"); atHome || !inPlay || a.Scene.Awake || a.Ticks() != ticks {
		t.Errorf("awake is %v, %v and %v; tick %d became %d", atHome, inPlay, a.Scene.Awake, ticks, a.Ticks())
	}
}

func TestASavedRunKeepsItsRulesUnderANewerBuild(t *testing.T) {
	old := apptest.Open(t, snake.Game)
	old.Begin(snake.Game)
	old.Wait(2.6)
	old.Tap("Back")
	want := old.Saved().State().Visible()

	faster, newer := *snake.Game.Rules.Current(), *snake.Game
	faster.Version++
	faster.New = func(setup sim.Setup) (sim.State, error) {
		setup.Options = sim.Settings{{Key: "speed", Value: "300"}}
		return snake.Game.Rules.Current().New(setup)
	}
	newer.Rules.Versions = append(slices.Clone(newer.Rules.Versions), &faster)
	a := old.Update(&newer)
	a.Tap("Snake", "Continue")
	if got := a.Play.State().Visible(); !reflect.DeepEqual(got, want) {
		t.Errorf("it resumed as %v, want %v", got, want)
	}
	a.Tap("Back", "Start Game")
	if got := a.Saved().Rules().Version; got != faster.Version {
		t.Errorf("a new run has rules %d", got)
	}
}
