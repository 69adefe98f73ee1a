package together

import (
	"slices"

	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// Handle implements [game.View].
func (v *view) Handle(e ui.Event) bool {
	switch e.Kind {
	case ui.FocusLost:
		v.letGo()
		return v.round.view.Handle(e)
	case ui.BackRequested:
		return !v.round.isOver() && v.round.view.Handle(e)
	case ui.KeyDown, ui.KeyUp:
		return v.handleKey(e)
	default:
		return v.handlePointer(e)
	}
}

// handleKey keeps the stage from moving the focus, except in a turn. Otherwise a stray press would put
// it on Back, and the next action of any player would leave the match.
func (v *view) handleKey(e ui.Event) bool {
	seat, isTakeover := v.holders.seatOf(e)
	e.Seat = seat
	if v.TakingTurns() {
		return v.handleTurn(e)
	}
	if seat == nobody || v.round.isTurnBased() {
		return true
	}
	v.passKey(e)
	if isTakeover {
		// The real release will be nobody's, as the press was.
		e.Kind = ui.KeyUp
		v.passKey(e)
	}
	return true
}

// passKey gives a seat's key to a real-time round, unless that is over.
func (v *view) passKey(e ui.Event) {
	v.held = slices.DeleteFunc(v.held, func(press ui.Event) bool { return press.Seat == e.Seat && press.Key == e.Key })
	if e.Kind == ui.KeyDown && e.Action.IsDirection() {
		v.held = append(v.held, e)
	}
	if !v.round.isOver() {
		v.round.view.Handle(e)
	}
}

func (v *view) letGo() {
	v.held = nil
	v.sticks = [sim.MaxSeats]stick{}
}

// handleTurn lets anything be passed to the player whose turn it is, but for a gamepad when they
// have their own.
func (v *view) handleTurn(e ui.Event) bool {
	turn, _ := v.state.Turn()
	isRivalsGamepad := e.Device != ui.MainDevice && e.Seat != turn && v.holders.hasGamepad(turn)
	if isRivalsGamepad {
		return true
	}
	e.Seat = turn
	return v.round.view.Handle(e)
}

func (v *view) handlePointer(e ui.Event) bool {
	if v.round.isTurnBased() {
		return v.TakingTurns() && v.handleTurn(e)
	}
	return v.handleTouch(e) || !v.round.isOver() && v.round.view.Handle(e)
}
