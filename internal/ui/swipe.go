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
	finger, down := s.fingers[e.Pointer]
	switch e.Kind {
	case PointerDown:
		s.fingers[e.Pointer] = stroke{from: e.At}
	case FocusLost: // A finger may be lifted unseen from here on.
		clear(s.fingers)
	case PointerCancel:
		delete(s.fingers, e.Pointer)
	case PointerMove, PointerUp:
		if e.Kind == PointerUp {
			defer delete(s.fingers, e.Pointer)
		}
		if direction := directionOf(e.At.Sub(finger.from)); down && direction != NoAction {
			s.fingers[e.Pointer] = stroke{e.At, direction}
			if direction != finger.last {
				return direction
			}
		}
	default:
	}
	return NoAction
}

func directionOf(offset Point) Action {
	switch across, down := math.Abs(offset.X), math.Abs(offset.Y); {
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
