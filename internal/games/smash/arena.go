package smash

import (
	"math"

	"pocketarcade/internal/games/smash/rules"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// arena is in its own units, which are the size of the stage's.
var arena = ui.Rect{W: rules.Width, H: rules.Height}

// originIn returns where the arena's top left corner goes in an area.
func originIn(area ui.Rect) ui.Point {
	return ui.Pt(area.X, math.Round(area.Y+(area.H-arena.H)*0.48))
}

// unitAt returns the point of the rules that a point of the arena lies in.
func unitAt(p ui.Point) sim.Point { return sim.Point{X: int(math.Floor(p.X)), Y: int(math.Floor(p.Y))} }

func pointOf(p sim.Point) ui.Point { return ui.Pt(float64(p.X), float64(p.Y)) }

func fine(p sim.Point) ui.Point { return pointOf(p).Times(1.0 / rules.Fine) }

// centerOf returns where a spider is a fraction of a tick from now. Drawing
// ahead, not behind, favours a finger that comes a little late.
func centerOf(s rules.Spider, fraction float64) ui.Point {
	return fine(s.At).Add(fine(s.Step).Times(fraction)).Shift(rules.SpiderWidth/2, rules.SpiderHeight/2)
}
