package together

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// nobody is the seat of the keys and gamepads that no player has.
const nobody sim.Seat = sim.MaxSeats

// holders keeps each person's keys or gamepad tied to their seat during a match. A seat whose
// gamepad has gone can be taken over by any keys or gamepad that are free.
type holders struct {
	host game.Host // nil in a replay
	// seats is shared with the view.
	seats    []game.Seat
	bindings ui.Bindings
	// hadGamepad says which seats had a working gamepad on the last frame.
	hadGamepad [sim.MaxSeats]bool
}

func newHolders(host game.Host, seats []game.Seat) holders {
	return holders{host: host, seats: seats, bindings: playBindings()}
}

func (h *holders) of(seat sim.Seat) holder { return holder(h.seats[seat].Holder) }

func (h *holders) hasGamepad(seat sim.Seat) bool {
	return h.of(seat).isGamepad() && h.host.Seating().HasGamepad(h.of(seat).gamepad())
}

// update tells the stage who has what, and pauses the match if a gamepad has just dropped out. In a
// turn-based round the keys keep their usual meanings, for typing and for moving the focus.
func (h *holders) update(isRealTime bool) {
	seating := h.host.Seating()
	seating.Reset()
	seating.AssignRest(nobody)
	if isRealTime {
		seating.Rebind(h.bindings)
	}
	for seat := range sim.Seat(len(h.seats)) {
		seating.AssignKeys(h.of(seat).keys(), seat)
		if h.of(seat).isGamepad() {
			seating.AssignDevice(h.of(seat).gamepad(), seat)
		}
		hasGamepad := h.hasGamepad(seat)
		if h.hadGamepad[seat] && !hasGamepad {
			h.host.Pause(msg.Text(
				"together.gamepad-gone",
				"{player} has no gamepad. Plug it back in, or play on with free keys or by touch.",
				h.seats[seat].Label,
			))
		}
		h.hadGamepad[seat] = hasGamepad
	}
}

// seatOf returns the seat that a key event is for. A press that is nobody's goes to the first seat
// that has lost its gamepad, which then keeps those keys or that gamepad.
func (h *holders) seatOf(e ui.Event) (seat sim.Seat, isTakeover bool) {
	presser, found := holderOf(e)
	if e.Seat != nobody || e.Kind != ui.KeyDown || !found {
		return e.Seat, false
	}
	for seat := range sim.Seat(len(h.seats)) {
		if h.of(seat).isGamepad() && !h.hasGamepad(seat) {
			h.seats[seat].Holder = int(presser)
			return seat, true
		}
	}
	return nobody, false
}

// keycap implements [keycaps].
func (h *holders) keycap(key ui.Key) string {
	if h.host == nil {
		return ""
	}
	return h.host.Keycap(key)
}
