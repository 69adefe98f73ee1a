package rules

import (
	"slices"

	"pocketarcade/internal/sim"
)

// comfort is the gap, in units, that a Dodger likes to keep from enemies and walls.
const comfort = 12

// future is a state that a Dodger imagines. Its places are in fine parts.
type future struct {
	arena Sprite
	gems  []Sprite
	// stride is how far the player goes in a moment.
	stride  int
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
	step := Stride(sim.Point{X: direction.X * f.stride, Y: direction.Y * f.stride}, f.stride)
	right := (f.arena.W - Size) * Fine
	bottom := (f.arena.H - Size) * Fine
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
		e.at = e.at.Add(Stride(f.player.Sub(e.at), e.stride))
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
	room := min(at, end-at) / Fine
	return max(comfort-room, 0)
}

// seekGem counts the distance to the nearest gem as a cost, until a gem is reached.
func (f *future) seekGem() {
	nearest := f.arena.W + f.arena.H
	for _, gem := range f.gems {
		nearest = min(nearest, gap(toFine(gem.Corner()), f.player))
	}
	if nearest < 0 {
		f.hasGem = true
	}
	if !f.hasGem {
		f.worth -= f.greed * (nearest + Size)
	}
}

// gap returns the units between two sprites, given their corners. It is below 0 if they overlap.
func gap(a, b sim.Point) int { return max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y)/Fine - Size }
