package smash

import (
	"testing"

	"pocketarcade/internal/games/smash/rules"
	"pocketarcade/internal/ui"
)

func TestTheSpiderFillsItsKillZoneThroughoutItsStride(t *testing.T) {
	zone := ui.Around(ui.Point{}, rules.SpiderWidth, rules.SpiderHeight)
	for frame, legs := range legSprites {
		art := ui.NewSprite(legs.Layers[0], bodySprite.Layers[0], bodySprite.Layers[1]).Bounds
		for _, gap := range []float64{art.X - zone.X, art.Y - zone.Y, zone.Right() - art.Right(), zone.Bottom() - art.Bottom()} {
			if gap < -0.01 || gap > 1 {
				t.Errorf("frame %d covers %v of %v", frame, art, zone)
			}
		}
	}
}
