package ui

import "math"

// swipeLength is how far a finger travels before it has a direction.
const swipeLength = 18

// Swipes turns pointer events into directions. A finger gives one as soon as it
// has moved far enough, and another each time that it changes course.
type Swipes struct {
	fingers map[int]stroke
}

type stroke struct {
	from Point
	last Action
}

// Read returns the direction that e completes, or NoAction.
func (s *Swipes) Read(e Event) Action {
	if s.fingers == nil {
		s.fingers = map[int]stroke{}
	}
	switch e.Kind {
	case PointerDown:
		s.fingers[e.Pointer] = stroke{from: e.At}
	case FocusLost: // A finger may be lifted unseen from here on.
		clear(s.fingers)
	case PointerCancel:
		delete(s.fingers, e.Pointer)
	case PointerMove:
		return s.follow(e)
	case PointerUp:
		direction := s.follow(e)
		delete(s.fingers, e.Pointer)
		return direction
	default:
	}
	return NoAction
}

// follow moves a finger, and returns its direction if that is a new one.
func (s *Swipes) follow(e Event) Action {
	finger, isDown := s.fingers[e.Pointer]
	direction := directionOf(e.At.Sub(finger.from))
	if !isDown || direction == NoAction {
		return NoAction
	}
	s.fingers[e.Pointer] = stroke{from: e.At, last: direction}
	if direction == finger.last {
		return NoAction
	}
	return direction
}

func directionOf(offset Point) Action {
	across, down := math.Abs(offset.X), math.Abs(offset.Y)
	switch {
	case max(across, down) < swipeLength:
		return NoAction
	case across > down && offset.X > 0:
		return Right
	case across > down:
		return Left
	case offset.Y > 0:
		return Down
	default:
		return Up
	}
}
