package chasetest

import (
	"math"
	"slices"

	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/sim"
)

// comfort is the gap, in units, that a person likes to keep from enemies and walls.
const comfort = 12

// future is a state that a person imagines. Its places are in fine parts.
type future struct {
	state   *rules.State
	player  sim.Point
	enemies []pursuer
	greed   int
	// worth says how good the way here was. It starts at 0, and everything unwelcome takes from it.
	worth          int
	hasGem, caught bool
}

// pursuer is an imagined enemy. Its stride is for a whole moment.
type pursuer struct {
	at     sim.Point
	stride int
}

// after returns the future that comes of holding a direction for some moments.
func (f future) after(direction sim.Point, moments int) future {
	const stride = momentTicks * rules.Fine
	step := rules.Stride(sim.Point{X: direction.X * stride, Y: direction.Y * stride}, stride)
	right := (f.state.Arena.W - rules.Size) * rules.Fine
	bottom := (f.state.Arena.H - rules.Size) * rules.Fine
	f.enemies = slices.Clone(f.enemies)
	for range moments {
		f.player.X = min(max(f.player.X+step.X, 0), right)
		f.player.Y = min(max(f.player.Y+step.Y, 0), bottom)
		f.moveEnemies()
		if f.caught {
			f.worth -= 10000
		}
		cornered := wallUnease(f.player.X, right) + wallUnease(f.player.Y, bottom)
		f.worth -= cornered * cornered
		f.seekGem()
	}
	return f
}

// moveEnemies moves each enemy for a moment, and counts the cost of those that are too close.
func (f *future) moveEnemies() {
	for i := range f.enemies {
		e := &f.enemies[i]
		e.at = e.at.Add(rules.Stride(f.player.Sub(e.at), e.stride))
		room := gap(e.at, f.player)
		unease := max(comfort-room, 0)
		f.worth -= 3 * unease * unease
		if room < 1 {
			f.caught = true
		}
	}
}

// wallUnease returns by how many units a place on an axis from 0 to end is too close to either wall.
func wallUnease(at, end int) int {
	room := min(at, end-at) / rules.Fine
	return max(comfort-room, 0)
}

// seekGem counts the distance to the nearest gem as a cost, until a gem is reached.
func (f *future) seekGem() {
	nearest := math.MaxInt
	for _, gem := range f.state.Gems {
		at := sim.Point{X: gem.X * rules.Fine, Y: gem.Y * rules.Fine}
		nearest = min(nearest, gap(at, f.player))
	}
	if nearest < 0 {
		f.hasGem = true
	}
	if !f.hasGem {
		f.worth -= f.greed * (nearest + rules.Size)
	}
}

// gap returns the units between two sprites, given their corners. It is below 0 if they overlap.
func gap(a, b sim.Point) int { return max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y)/rules.Fine - rules.Size }
