package picture_test

import (
	"slices"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/front/picture"
	"pocketarcade/internal/games/chase"
	"pocketarcade/internal/games/smash"
	"pocketarcade/internal/games/snake"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/raster"
)

func TestAWideStagesSceneryIsNotRepainted(t *testing.T) {
	const width, frames = 853, 60
	for name, c := range map[string]struct {
		game    *shell.Game
		options []string
		// seconds are played before the frames, of which most is the share that may be repainted.
		seconds, most float64
	}{
		"snake":   {snake.Game, nil, 3, 0.1},
		"smash":   {smash.Game, nil, 6, 0.1},
		"chase":   {chase.Game, nil, 3, 0.1},
		"a crowd": {chase.Game, []string{"enemies", "1000"}, 1.6, 0.45},
	} {
		a := apptest.Open(t, c.game)
		a.Frame.Viewport = ui.Fit(width, ui.MinHeight)
		a.Begin(c.game, c.options...)
		a.Rate = 10
		a.Wait(c.seconds)
		a.Rate = 120
		var damage picture.Damage
		areas := damage.Find(a.Scene)
		var before ui.Scene
		damaged := 0.0
		for range frames {
			before = ui.Scene{Viewport: a.Scene.Viewport, Shapes: slices.Clone(a.Scene.Shapes)}
			a.Step()
			areas = damage.Find(a.Scene)
			for _, area := range areas {
				damaged += area.W * area.H / (width * ui.MinHeight * frames)
			}
		}
		t.Logf("%s: %.2f", name, damaged)
		if damaged == 0 || damaged > c.most {
			t.Errorf("%s repaints %.2f of the stage on each frame", name, damaged)
		}
		was := raster.Scene(&before, width, ui.MinHeight)
		is := raster.Scene(a.Scene, width, ui.MinHeight)
		for i := range is.Pix {
			at := ui.Pt(float64(i/4%width)+0.5, float64(i/4/width)+0.5)
			if was.Pix[i] != is.Pix[i] && !slices.ContainsFunc(areas, func(r ui.Rect) bool { return r.Contains(at) }) {
				t.Fatalf("%s: %v changed, outside %v", name, at, areas)
			}
		}
	}
}
