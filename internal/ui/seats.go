package ui

import "pocketarcade/internal/sim"

// Device tells apart the things that players hold.
type Device int

// MainDevice is the keyboard, the mouse and the touch screen together.
const MainDevice Device = 0

// Gamepad returns the device of the gamepad that the platform gives an index, from 0.
func Gamepad(index int) Device { return Device(index + 1) }

// Seating says which player each device and each key of the keyboard belongs to.
// Whatever has not been assigned belongs to seat 0, the solo player. The stage resets it
// whenever another screen is shown.
type Seating struct {
	devices map[Device]sim.Seat
	keys    map[Key]sim.Seat
	rest    sim.Seat
	// actions override the stage's bindings.
	actions Bindings

	// pressedBy holds the seat of each key's latest press. Its release goes to the same
	// seat, even if the key has been assigned to another in between.
	pressedBy map[Key]sim.Seat
	// lastPressedBy is the seat of the latest press of all, which a typed character follows.
	lastPressedBy sim.Seat
	pads          gamepads
}

func newSeating() *Seating {
	return &Seating{
		devices:   map[Device]sim.Seat{},
		keys:      map[Key]sim.Seat{},
		pressedBy: map[Key]sim.Seat{},
	}
}

// AssignDevice gives a device to a seat. Gamepads that share a seat act as one.
func (s *Seating) AssignDevice(device Device, seat sim.Seat) { s.devices[device] = seat }

// AssignKeys gives a set of the keyboard's keys to a seat, whoever has the rest of it.
func (s *Seating) AssignKeys(keys []Key, seat sim.Seat) {
	for _, key := range keys {
		s.keys[key] = seat
	}
}

// AssignRest gives a seat every device that has not been assigned.
func (s *Seating) AssignRest(seat sim.Seat) { s.rest = seat }

// Rebind gives some keys a meaning in place of the one that the profile has for them.
func (s *Seating) Rebind(actions Bindings) { s.actions = actions }

// HasGamepad reports whether a gamepad has been heard from, and has not gone since.
func (s *Seating) HasGamepad(device Device) bool { return s.pads.has(device) }

// Reset gives everything back to seat 0.
func (s *Seating) Reset() {
	clear(s.devices)
	clear(s.keys)
	s.rest = 0
	s.actions = nil
}

// appendSeated appends what a front end's event becomes for the screens: the same
// event with its seat or, for a gamepad, the keys that went down and up.
func (s *Seating) appendSeated(events []Event, e Event) []Event {
	switch e.Kind {
	case PadChanged, PadGone:
		return s.pads.appendKeys(events, e, s.seatOf)
	case KeyDown:
		e.Seat = s.seatOfKey(e)
		s.pressedBy[e.Key] = e.Seat
		s.lastPressedBy = e.Seat
	case KeyUp:
		e.Seat = s.pressedBy[e.Key]
	case Typed:
		e.Seat = s.lastPressedBy
	default:
		e.Seat = s.seatOf(e.Device)
	}
	return append(events, e)
}

func (s *Seating) seatOfKey(e Event) sim.Seat {
	if seat, isAssigned := s.keys[e.Key]; isAssigned {
		return seat
	}
	return s.seatOf(e.Device)
}

func (s *Seating) seatOf(device Device) sim.Seat {
	if seat, isAssigned := s.devices[device]; isAssigned {
		return seat
	}
	return s.rest
}

func (s *Seating) actionOf(key Key, usual Bindings) Action {
	if action, isRebound := s.actions[key]; isRebound {
		return action
	}
	return usual[key]
}
