package rules

import (
	"slices"

	"pocketarcade/internal/sim"
)

const maxBats = 40

// BatMarks are the marks of a bat that is flying in each direction.
var BatMarks = [...]Cell{sim.Up: '^', sim.Right: '>', sim.Down: 'v', sim.Left: '<'}

// IsBat reports whether a cell is one of the BatMarks.
func (c Cell) IsBat() bool { return slices.Contains(BatMarks[:], c) }

// BatHeading returns the direction that a bat's mark stands for.
func (c Cell) BatHeading() sim.Direction { return sim.Direction(slices.Index(BatMarks[:], c)) }

// Bat flies to and fro along a straight track, by half a cell for each step of the snake. It passes over
// the tail, so where it is depends only on the count of steps.
type Bat struct {
	// From and To are the ends of the track. The bat sets off towards To.
	From, To sim.Point

	start   sim.Point
	heading sim.Direction
	// length is that of the track, and offset is how far along it the bat starts. Both are in half cells.
	length, offset int
}

func newBat(g Grid, start sim.Point, heading sim.Direction) Bat {
	from, behind := trackEnd(g, start, heading.Turned(2))
	to, ahead := trackEnd(g, start, heading)
	return Bat{From: from, To: to, start: start, heading: heading, length: 2 * (behind + ahead), offset: 2 * behind}
}

// trackEnd returns the last cell before a wall, a door or a gap in the outer wall, and how far away it is.
func trackEnd(g Grid, from sim.Point, heading sim.Direction) (end sim.Point, distance int) {
	end = from
	for {
		next := end.Add(heading.Step())
		if g.At(next).blocks() || next.X == 0 || next.X == g.Width-1 {
			return end, distance
		}
		end = next
		distance++
	}
}

// After returns the two cells that the bat is between after some steps, and where it is heading.
// They are the same cell on every second step.
func (b Bat) After(steps int) (cells [2]sim.Point, heading sim.Direction) {
	heading = b.heading
	along := (b.offset + steps) % max(1, 2*b.length)
	if along >= b.length {
		along = 2*b.length - along
		heading = heading.Turned(2)
	}
	step := b.heading.Step()
	for i := range cells {
		distance := (along + i) / 2
		cells[i] = b.From.Add(sim.Point{X: step.X * distance, Y: step.Y * distance})
	}
	return cells, heading
}

// HasBat reports whether any part of a bat is over a cell after some steps.
func (l *Level) HasBat(p sim.Point, steps int) bool {
	for _, bat := range l.Bats {
		cells, _ := bat.After(steps)
		if cells[0] == p || cells[1] == p {
			return true
		}
	}
	return false
}
