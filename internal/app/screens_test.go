package app_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/games"
	"pocketarcade/internal/games/example"
	"pocketarcade/internal/must"
	"pocketarcade/internal/sound/soundtest"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/uitest"
)

var everyGame = append(slices.Clone(games.All), example.Game)

// tourist visits the shell's screens, and checks each once it is at rest.
type tourist struct {
	*apptest.Arcade
	operate func(name string)
	check   func(still bool)
}

// Wait lets time pass at ten frames a second, which is the fewest at which games keep their speed. Making frames is
// most of the tour's cost.
func (t tourist) Wait(seconds float64) {
	usualRate := t.Rate
	t.Rate = 10
	t.Arcade.Wait(seconds)
	t.Rate = usualRate
}

func (t tourist) visit(names ...string) {
	for _, name := range names {
		t.operate(name)
		t.Wait(4)
		t.check(true)
	}
}

func (t tourist) enterPlay(name string) {
	t.operate(name)
	t.Wait(0.4)
	t.check(false)
}

func (t tourist) tourArcade() {
	t.Wait(2)
	t.check(true)
	t.visit("Medals", "Evil Hangman", "Outfoxed", "Arcade", "Looks", "Crown", "Icons", "Colours", "Back", "Back")
	t.visit("Learn", "Own words", "New list", "Back", "Usual words", "Practise", "Back", "Back", "Back", "Back")
	t.visit("Daily", "Calendar", "Month before", "Month after", "Back", "Back")
	t.visit("Daily", "Day before", "Snake", "Board", "Back", "Back", "Day after", "Evil Hangman", "Back", "Back")
	t.visit(
		"Scores",
		"Statistics",
		"Back",
		"Back",
		"Settings",
		"Keys",
		"Pause",
		"Cancel",
		"Back",
		"Data",
		"Import",
		"OK",
		"Export",
		"OK",
		"Import",
		"Import it",
		"OK",
		"Back",
		"Back",
	)
	for _, name := range []string{strings.Repeat("W", 16), "Ann", "Bob"} {
		t.visit("Players")
		if t.Has("Later players") {
			t.visit("Later players")
		}
		t.visit("New player", "Done")
		t.Edit("Name", name)
		t.visit("Robot", "Plum", "Hard", "Done", "Scores", "Back")
	}
	t.visit("Players", "Earlier players", "Edit Ann", "Delete", "Delete for good", "Back")
}

// tourFamily visits the screens of a Little player, and those of the lock.
func (t tourist) tourFamily() {
	t.Wait(2)
	t.visit("Players", "Edit "+t.Data.Profile().Name, "Little", "Done", "Back")
	t.visit("GameBoi", "Back", "Evil Hangman", "Back", "Grown-ups", "Lock", "Set a PIN")
	t.Type(thePIN + thePIN)
	t.visit("Remove the lock", "5", "Erase", "Forgot it", "Back", "Back", "Back")
}

// tourGame leaves a game's own screens to its own tests.
func (t tourist) tourGame(g *shell.Game) {
	t.visit(g.Info.Title.English())
	if g.Info.OwnBar {
		t.visit("Back")
		return
	}
	for _, name := range []string{"High Score", "Leaderboard", "Editor"} {
		if t.Has(name) {
			t.visit(name, "Back")
		}
	}
	for _, mode := range g.MainModes() {
		t.tourMode(mode)
	}
	if t.Has("Who's playing?") {
		t.visit("How to play", "Back", t.Data.Profile().Name)
		t.enterPlay("Done")
		t.visit("Back", "Back")
		return
	}
	start := "Start Game"
	if t.Has("Play Game") {
		start = "Play Game"
	}
	t.visit("How to play", "Back")
	t.enterPlay(start)
	realTime := t.Has("Pause")
	if realTime {
		t.visit("Pause", "Settings", "Back")
	}
	t.visit("Back")
	t.enterPlay("Continue")
	for !t.Status().Over {
		t.Wait(0.1)
		if !realTime && !t.Status().Over {
			t.Press("Enter")
		}
	}
	t.Wait(1.5)
	t.check(false)
	t.Wait(7)
	t.check(true)
	if !t.Has("Watch") { // a game's own ending need not offer it
		return
	}
	t.enterPlay("Watch")
	t.visit("Challenge", "Play it", "Back", "Back")
	t.visit("Back")
}

// tourMode leaves a stage's result to the tests of package stages.
func (t tourist) tourMode(mode *shell.Game) {
	t.visit(mode.Info.Title.English())
	if mode.Stages != nil {
		t.visit("Stage 1", "Back")
	}
	t.visit("Back")
}

// tours runs a test on the arcade's own screens, and on those around each game.
func tours(t *testing.T, name string, prepare func(*apptest.Arcade) tourist) {
	t.Run(name+"/arcade", func(t *testing.T) { prepare(apptest.Open(t, games.All...)).tourArcade() })
	t.Run(name+"/family", func(t *testing.T) { prepare(apptest.Open(t, games.All...)).tourFamily() })
	for _, g := range everyGame {
		t.Run(name+"/"+g.ID(), func(t *testing.T) { prepare(apptest.Open(t, g)).tourGame(g) })
	}
}

func TestEveryScreenFitsAndComesToRest(t *testing.T) {
	phones := []image.Point{uitest.SmallPhone, {X: 375, Y: 667}, uitest.TallPhone}
	for _, size := range slices.Concat(phones, uitest.WideWindows) {
		tours(t, fmt.Sprint(size), func(a *apptest.Arcade) tourist {
			a.Rate = 10 // The checks are of screens at rest, which few frames reach as well as many.
			a.Resize(size)
			return tourist{a, func(name string) { a.Tap(name) }, func(still bool) {
				a.Inspect()
				if still && (a.Scene.Moving || a.Scene.Repaint) {
					a.T.Errorf("%s is still being redrawn", a.Scene.Title)
				}
			}}
		})
	}
}

func TestEveryScreenWorksByKeyboardOrGamepadWithAVisibleFocus(t *testing.T) {
	t.Run("upright", func(t *testing.T) { tourWithoutTouch(t, uitest.SmallPhone) })
	t.Run("wide", func(t *testing.T) { tourWithoutTouch(t, uitest.Laptop) })
}

func tourWithoutTouch(t *testing.T, window image.Point) {
	for device, operate := range map[string]func(*uitest.Driver, string){"keyboard": (*uitest.Driver).Choose, "gamepad": (*uitest.Driver).Steer} {
		tours(t, device, func(a *apptest.Arcade) tourist {
			a.Rate = 10
			a.Resize(window)
			a.Press("ArrowUp")
			return tourist{a, func(name string) {
				switch {
				case device == "gamepad" && name == "Pause" && !a.Has("Reset keys"): // in play the d-pad is the game's
					a.Pad(9)
				case device == "gamepad" && name == "Back":
					a.Pad(1)
				default:
					operate(a.Driver, name)
				}
			}, func(still bool) {
				ringed := slices.ContainsFunc(
					a.Scene.Shapes,
					func(s ui.Shape) bool { return s.Stroke > 0 && s.Color == ui.Light },
				)
				if still && !ringed {
					a.T.Errorf("%s shows no focus", a.Scene.Title)
				}
			}}
		})
	}
}

func TestEveryPressOfTheShellIsHeard(t *testing.T) {
	tours(t, "touch", func(a *apptest.Arcade) tourist {
		return tourist{a, func(name string) {
			if a.Tap(name); len(a.Scene.Audio.Start) == 0 {
				a.T.Errorf("%s made no sound", name)
			}
		}, func(bool) {
			for _, heard := range a.Heard {
				soundtest.Check(a.T, heard)
			}
			a.Heard = nil
		}}
	})
}

func TestRandomEventsBreakNothing(t *testing.T) {
	keys := []ui.Key{
		"ArrowUp",
		"ArrowDown",
		"ArrowLeft",
		"ArrowRight",
		"Enter",
		"Enter",
		"Tab",
		"KeyP",
		"KeyZ",
		"Escape",
	}
	for seed := range uint64(4) {
		a, random := apptest.Open(t, everyGame...), rand.New(rand.NewPCG(seed, 0))
		a.Frame.Viewport = ui.Fit(ui.Width, ui.MaxHeight)
		for range 1500 {
			var events []ui.Event
			for range random.IntN(4) {
				at := ui.Pt(random.Float64()*340-10, random.Float64()*740-10)
				target := a.Scene.Controls[random.IntN(len(a.Scene.Controls))].ID
				e := ui.Event{
					Kind: ui.EventKind(random.IntN(int(ui.BackRequested))), Pointer: random.IntN(3),
					At: at, Key: keys[random.IntN(len(keys))], Target: target,
				}
				events = append(events, [][]ui.Event{{e}, {e}, {e}, uitest.Touch(at)}[random.IntN(4)]...)
			}
			a.Step(events...)
			a.Wait(random.Float64() * 0.1)
			if faults := a.LayoutFaults(); len(faults) > 0 {
				t.Fatalf("seed %d, %s: %q", seed, a.Scene.Title, faults)
			}
		}
		stored := must.Get(a.Disk.Dump())(t)
		var ownLists []game.Content
		for _, asset := range stored.Assets {
			ownLists = append(ownLists, game.Content{Data: asset.Name, Asset: string(asset.Data)})
		}
		for _, save := range stored.Saves {
			if _, err := a.App.Playable.Rulebook().Replay(save.File, ownLists...); err != nil {
				t.Errorf("seed %d left a save that does not replay: %v", seed, err)
			}
		}
	}
}
