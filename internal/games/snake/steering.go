package snake

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// steering turns the buttons, keys and swipes into inputs.
type steering struct {
	play   game.Play
	state  interface{ Course() sim.Direction }
	swipes ui.Swipes
	// litLeft and litRight are when each button last lit up, for a turn made by a key or a swipe.
	litLeft, litRight ui.Time
	// reversedAt is when the player last asked to go straight back, which is ignored.
	reversedAt ui.Time
}

func (s *steering) handle(e ui.Event) bool {
	action := s.swipes.Read(e)
	if e.Kind == ui.KeyDown {
		action = e.Action
	}
	if action.IsDirection() {
		s.steer(sim.Direction(action - ui.Up))
	}
	return action.IsDirection()
}

func (s *steering) steer(want sim.Direction) {
	now := s.play.Now()
	course := s.state.Course()
	switch want {
	case course:
		return
	case course.Turned(2):
		s.reversedAt = now
		return
	case course.Turned(-1):
		s.litLeft = now
		s.play.Sound(leftSound)
	default:
		s.litRight = now
		s.play.Sound(rightSound)
	}
	s.send(rules.Steer(want))
	// The two keys of a quick U-turn may arrive within one frame, and in the wrong order.
	// If the key for going back came first and was ignored, it can be obeyed after this turn.
	if s.reversedAt == now {
		s.reversedAt = 0
		s.send(rules.Steer(course.Turned(2)))
	}
}

// send ignores a refusal. The player can already see the reason: a countdown, or turns that are waiting.
func (s *steering) send(in sim.Input) { _ = s.play.Send(in) }

func (s *steering) draw(c *ui.Canvas, left, right ui.Rect) {
	c.Button(left, ui.Button{
		Name:    msg.New("snake.turn-left", "Left"),
		Color:   ui.Green,
		Size:    22,
		Icon:    ui.TurnLeftIcon,
		Lit:     s.litLeft,
		Sound:   leftSound,
		Instant: true,
		Do:      func() { s.send(rules.TurnLeft()) },
	})
	c.Button(right, ui.Button{
		Name:      msg.New("snake.turn-right", "Right"),
		Color:     ui.Green,
		Size:      22,
		Icon:      ui.TurnRightIcon,
		IconAfter: true,
		Lit:       s.litRight,
		Sound:     rightSound,
		Instant:   true,
		Do:        func() { s.send(rules.TurnRight()) },
	})
}

func hintAtTurning(c *ui.Canvas, buttons ui.Rect) {
	c.Hint(msg.Text("snake.hint.turn", "Turn with these, swipes or arrow keys"), buttons.At(0.5, 0).Shift(0, 4))
}
