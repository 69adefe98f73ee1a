package picture_test

import (
	"slices"
	"testing"

	"pocketarcade/internal/front/picture"
	"pocketarcade/internal/games"
	"pocketarcade/internal/games/gametest"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/server/servertest"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/raster"
)

func TestNothingChangesOutsideTheDamageAndLittleIsDamaged(t *testing.T) {
	for _, g := range games.All {
		tape := must.Get(run.NewTape(g.Rules.Current(), servertest.Play(t, g.ID(), run.Header{}).Run()))(t)
		deck, damaged, frames := tape.At(0), 0.0, 0.0
		spectator, viewport := gametest.Watch(g, deck.Session), ui.Fit(ui.Width, ui.MinHeight)
		var damage picture.Damage
		var before ui.Scene
		for deck.Step() {
			scene := spectator.Frame(viewport)
			areas := damage.Find(scene)
			for _, area := range areas {
				damaged += area.W * area.H / (ui.Width * ui.MinHeight)
			}
			if frames++; deck.Position()%(tape.Length()/12+1) == 0 {
				was, is := raster.Scene(&before, ui.Width, ui.MinHeight), raster.Scene(scene, ui.Width, ui.MinHeight)
				for i := range is.Pix {
					at := ui.Pt(float64(i/4%ui.Width)+0.5, float64(i/4/ui.Width)+0.5)
					if was.Pix[i] != is.Pix[i] &&
						!slices.ContainsFunc(areas, func(r ui.Rect) bool { return r.Contains(at) }) {
						t.Fatalf("%s at %d: %v changed, outside %v", g.ID(), deck.Position(), at, areas)
					}
				}
			}
			before = ui.Scene{Viewport: viewport, Shapes: slices.Clone(scene.Shapes)}
		}
		if t.Logf("%s: %.2f", g.ID(), damaged/frames); deck.RealTime() && damaged/frames > 0.35 {
			t.Errorf("%s repaints %.2f of the stage on each frame", g.ID(), damaged/frames)
		}
	}
}
