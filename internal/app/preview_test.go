package app_test

import (
	"slices"
	"testing"

	"pocketarcade/internal/app"
	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/games"
	"pocketarcade/internal/ui"
)

func TestAPreviewHasTheSpritesOfTheFirstFrameAndLeavesItAsItWas(t *testing.T) {
	frame := ui.Frame{Viewport: ui.Fit(1280, 720), ReducedMotion: true}
	for _, isLittle := range []bool{false, true} {
		a := apptest.Open(t, games.All...)
		setLittle(a, isLittle)
		usual := app.New(games.All, a.Data).Frame(frame)

		arcade := app.New(games.All, a.Data)
		preview := arcade.Stage.Preview(frame.Viewport)
		first := arcade.Frame(frame)
		if !first.Afresh || !slices.Equal(first.Shapes, usual.Shapes) {
			t.Errorf("little %v: the preview changed the first frame", isLittle)
		}
		for _, shape := range first.Shapes {
			isSame := func(other ui.Shape) bool { return other.Sprite == shape.Sprite && other.Scale == shape.Scale }
			if shape.Kind == ui.SpriteShape && !slices.ContainsFunc(preview, isSame) {
				t.Errorf("little %v: the preview lacks the sprite at %v", isLittle, shape.At)
			}
		}
	}
}
