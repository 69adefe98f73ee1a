package rules

import (
	"slices"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
)

// Keys, doors and portals each come in Colors kinds. The marks of the other kinds follow these, as in a, b and c.
const (
	// Key opens every door of its letter.
	Key  Cell = 'a'
	Door Cell = 'A'
	// Portal takes the snake to the other portal of its number, which takes one step.
	Portal Cell = '1'
	// Bridge can be crossed once each way. The snake cannot turn on it.
	Bridge Cell = '+'

	Colors = 3
)

// Is reports whether a cell is a Key, a Door or a Portal of any colour.
func (c Cell) Is(piece Cell) bool { return c >= piece && c < piece+Colors }

// IsPiece reports whether a cell is a key, a door, a portal, a bridge or a bat.
func (c Cell) IsPiece() bool {
	return c.Is(Key) || c.Is(Door) || c.Is(Portal) || c == Bridge || c.IsBat()
}

// blocks reports whether the snake crashes on entering a cell.
func (c Cell) blocks() bool { return c == Wall || c == Tail || c.Is(Door) }

// doorOf returns the door that a key opens.
func doorOf(key Cell) Cell { return key - Key + Door }

// findPieces notes where a new level's portals and bats are.
func (l *Level) findPieces() {
	l.hasPieces = slices.ContainsFunc(l.cells, Cell.IsPiece)
	if !l.hasPieces {
		return
	}
	for color := range l.portals {
		l.portals[color] = l.Find(Portal + Cell(color))
	}
	for heading, mark := range BatMarks {
		for _, p := range l.Find(mark) {
			l.Bats = append(l.Bats, newBat(l.Grid, p, sim.Direction(heading)))
		}
	}
}

// Twin returns the other end of the portal at p, if there is such a portal and it has one other end.
func (l *Level) Twin(p sim.Point) (twin sim.Point, found bool) {
	if !l.At(p).Is(Portal) {
		return p, false
	}
	ends := l.portals[l.At(p)-Portal]
	if len(ends) != 2 {
		return p, false
	}
	if ends[0] == p {
		return ends[1], true
	}
	return ends[0], true
}

// FaultyPiece returns a piece that cannot work, and why. The message is zero if there is none.
func (l *Level) FaultyPiece() (at sim.Point, problem msg.Message) {
	if !l.hasPieces {
		return at, problem
	}
	for color, ends := range l.portals {
		if len(ends) > 0 && len(ends) != 2 {
			return ends[min(2, len(ends)-1)], msg.New("snake.level.unpaired-portal",
				"portal {number} needs exactly two ends", color+1)
		}
		key := Key + Cell(color)
		doors := l.Find(doorOf(key))
		if len(doors) > 0 && len(l.Find(key)) == 0 {
			return doors[0], msg.New("snake.level.no-key", "door {letter} has no key", string(rune(doorOf(key))))
		}
	}
	if len(l.Bats) > maxBats {
		return l.Bats[maxBats].start, msg.New(
			"snake.level.too-many-bats",
			"too many bats: the limit is {limit}",
			maxBats,
		)
	}
	return at, problem
}
