package app_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/game"
	"pocketarcade/internal/games"
	"pocketarcade/internal/games/example"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/uitest"
)

var everyGame = append(slices.Clone(games.All), example.Game)

// tour visits each of the shell's screens for a game, and calls check on each
// once it is at rest.
func tour(a *apptest.Arcade, g *game.Game, operate func(name string), check func(still bool)) {
	visit := func(name string, still bool) {
		operate(name)
		a.Wait(0.4)
		if still {
			a.Wait(4)
		}
		check(still)
	}
	a.Wait(2)
	check(true)
	visit(g.Title, true)
	visit("How to play", true)
	visit("Back", true)
	visit("Start Game", false)
	if a.Has("Pause") {
		visit("Pause", true)
	}
	visit("Back", true)
	visit("Continue", false)
	for !a.Status().Over {
		if a.Step(); !a.Has("Pause") && !a.Status().Over {
			a.Press("Enter")
		}
	}
	a.Wait(1)
	check(false)
	a.Wait(6)
	check(true)
	visit("Back", true)
}

func TestEveryScreenFitsAndComesToRest(t *testing.T) {
	for _, g := range everyGame {
		for _, size := range []ui.Point{{X: 320, Y: 480}, {X: 375, Y: 667}, {X: 1170, Y: 2532}, {X: 1280, Y: 720}} {
			t.Run(fmt.Sprint(g.ID(), size), func(t *testing.T) {
				a := apptest.Open(t, g)
				a.Frame.Viewport = ui.Fit(size.X, size.Y)
				tour(a, g, func(name string) { a.Tap(name) }, func(still bool) {
					for _, fault := range append(a.LayoutFaults(), a.TextFaults()...) {
						t.Errorf("%s: %s", a.Scene.Title, fault)
					}
					if still && (a.Scene.Moving || a.Scene.Repaint) {
						t.Errorf("%s is still being redrawn", a.Scene.Title)
					}
					if a.Scene.Depth > 0 {
						a.Expect("Back")
					}
				})
			})
		}
	}
}

func TestEveryScreenWorksByKeyboardWithAVisibleFocus(t *testing.T) {
	for _, g := range everyGame {
		t.Run(g.ID(), func(t *testing.T) {
			a := apptest.Open(t, g)
			a.Press("Tab")
			tour(a, g, a.Choose, func(still bool) {
				ringed := slices.ContainsFunc(a.Scene.Shapes, func(s ui.Shape) bool { return s.Stroke > 0 && s.Color == ui.Light })
				if still && !ringed {
					t.Errorf("%s shows no focus", a.Scene.Title)
				}
			})
		})
	}
}

func TestRandomEventsBreakNothing(t *testing.T) {
	keys := []ui.Key{"ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Enter", "Enter", "Tab", "KeyP", "KeyZ", "Escape"}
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
		for _, save := range a.Stored().Saves {
			if _, err := everyGame.Replay(save.File); err != nil {
				t.Errorf("seed %d left a save that does not replay: %v", seed, err)
			}
		}
	}
}
