package rules

import (
	"slices"

	"pocketarcade/internal/sim"
)

// Attempt is one try at one level.
type Attempt struct {
	Level  *Level
	Number int // from 1, and rising when the levels come round again
	// Field is the level as it now stands, without its bats.
	Field   Grid
	Trail   []sim.Point // from the entrance to the head
	Heading sim.Direction
	Gems    int
	Crashed bool
}

// Begin returns an attempt whose snake is in the entrance.
func (l *Level) Begin() *Attempt {
	a := &Attempt{Level: l, Field: l.clone(), Trail: []sim.Point{l.Entrance}, Heading: sim.Right}
	for _, bat := range l.Bats {
		a.Field.set(bat.start, Free)
	}
	a.Field.set(l.Entrance, Head)
	return a
}

// Head returns the cell that the head is in.
func (a *Attempt) Head() sim.Point { return a.Trail[len(a.Trail)-1] }

// Steps returns how many steps the snake has taken.
func (a *Attempt) Steps() int { return len(a.Trail) - 1 }

// IsOut reports whether the head has reached the exit.
func (a *Attempt) IsOut() bool { return a.Head() == a.Level.Exit }

// farEnd returns where the head will come out, if it has just gone into a portal.
func (a *Attempt) farEnd() (end sim.Point, isInPortal bool) {
	end, found := a.Level.Twin(a.Head())
	return end, found && a.Field.At(end) != Tail
}

// canTurn is false on a bridge, and on the way through a portal.
func (a *Attempt) canTurn() bool {
	_, isInPortal := a.farEnd()
	return !isInPortal && a.Level.At(a.Head()) != Bridge
}

// Ahead returns the cell that a step in a heading leads to, and whether the snake would crash there.
func (a *Attempt) Ahead(heading sim.Direction) (next sim.Point, crashes bool) {
	next, isInPortal := a.farEnd()
	if !isInPortal {
		next = a.Head().Add(heading.Step())
	}
	return next, a.Field.At(next).blocks() || a.Level.HasBat(next, a.Steps()+1)
}

// enter moves the head into a cell, and returns what was there.
func (a *Attempt) enter(next sim.Point) Cell {
	left := Tail
	if a.Level.At(a.Head()) == Bridge {
		left = Bridge // The tail at its two ends is what stops a second crossing the same way.
	}
	found := a.Field.At(next)
	a.Field.set(a.Head(), left)
	a.Field.set(next, Head)
	a.Trail = append(a.Trail, next)
	if found == Gem {
		a.Gems++
	}
	if found.Is(Key) {
		a.unlock(found)
	}
	return found
}

// unlock takes away a key's doors, and any spare keys for them.
func (a *Attempt) unlock(key Cell) {
	for i, cell := range a.Field.cells {
		if cell == key || cell == doorOf(key) {
			a.Field.cells[i] = Free
		}
	}
}

// copied returns an attempt that can go on by itself.
func (a *Attempt) copied() *Attempt {
	twin := *a
	twin.Field = a.Field.clone()
	twin.Trail = slices.Clip(a.Trail)
	return &twin
}

// board returns the field with the bats on it.
func (a *Attempt) board() Grid {
	board := a.Field.clone()
	for _, bat := range a.Level.Bats {
		cells, heading := bat.After(a.Steps())
		board.set(cells[0], BatMarks[heading])
		board.set(cells[1], BatMarks[heading])
	}
	return board
}
