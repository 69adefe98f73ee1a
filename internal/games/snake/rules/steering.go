package rules

import (
	"errors"

	"pocketarcade/internal/sim"
)

const maxQueuedTurns = 4

var errQueueFull = errors.New("four turns are already waiting")

// Steering holds the turns that a snake has yet to take.
type Steering struct {
	// Turns are the headings waiting to be taken, one a step.
	Turns []sim.Direction
}

func (s *Steering) courseFrom(heading sim.Direction) sim.Direction {
	if len(s.Turns) > 0 {
		return s.Turns[len(s.Turns)-1]
	}
	return heading
}

func (s *Steering) queue(heading sim.Direction) error {
	if len(s.Turns) == maxQueuedTurns {
		return errQueueFull
	}
	s.Turns = append(s.Turns, heading)
	return nil
}

// turnOf returns the heading that an input asks for. Steering along the course or against it is no turn.
func turnOf(in sim.Input, course sim.Direction) (want sim.Direction, isTurn bool, err error) {
	in.Seat = 0
	switch in {
	case TurnLeft(), TurnRight():
		want = course.Turned(int(in.A))
	case Steer(sim.Up), Steer(sim.Right), Steer(sim.Down), Steer(sim.Left):
		want = sim.Direction(in.A)
	default:
		return 0, false, sim.ErrUnknownInput
	}
	return want, want != course && want != course.Turned(2), nil
}
