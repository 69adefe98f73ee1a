package smash

import (
	"math"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games/smash/rules"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// arena is the playing area, with its top left corner at zero. Its units are as large as the stage's.
var arena = ui.Rect{W: rules.Width, H: rules.Height}

// originIn returns where the arena's top left corner goes in an area.
func originIn(area ui.Rect) ui.Point {
	return ui.Pt(area.X, math.Round(area.Y+(area.H-arena.H)*0.48))
}

// placeIn returns where the arena is in an area: at its own size on the upright stage, and larger on the wide one.
func placeIn(area ui.Rect) ui.Playfield {
	if area.IsWide() {
		return game.SidesOf(area, arena.At(1, 1)).Showing(arena)
	}
	origin := originIn(area)
	return ui.Playfield{Box: arena.Shift(origin.X, origin.Y), Scale: 1}
}

// roomIn returns all that a view fills of an area, in the arena's units. On a tall phone it is more than the arena.
func roomIn(area ui.Rect) ui.Rect {
	if area.IsWide() {
		return arena
	}
	origin := originIn(area)
	return area.Shift(-origin.X, -origin.Y)
}

// unitAt returns the point of the rules that a point of the arena lies in.
func unitAt(p ui.Point) sim.Point { return sim.Point{X: int(math.Floor(p.X)), Y: int(math.Floor(p.Y))} }

// inUnits converts a position or a step from the rules' fine parts to the arena's units.
func inUnits(p sim.Point) ui.Point { return game.PointOf(p).Times(1.0 / rules.Fine) }

// centerOf returns where a spider's centre will be a fraction of a tick from now.
// Spiders are drawn ahead of the rules rather than behind, which favours a finger that comes a little late.
func centerOf(s rules.Spider, fraction float64) ui.Point {
	corner := inUnits(s.At).Add(inUnits(s.Step).Times(fraction))
	return corner.Shift(float64(s.Box().W)/2, float64(s.Box().H)/2)
}
