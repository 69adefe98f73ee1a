package ui

import (
	"slices"

	"pocketarcade/internal/sim"
)

// padKeys names a gamepad's buttons as keys, by their place in the standard
// layout that both front ends report. The stick's directions follow them.
var padKeys = [...]Key{
	0: "PadA", 1: "PadB", 2: "PadX", 3: "PadY", 4: "PadL", 5: "PadR", 8: "PadSelect", 9: "PadStart",
	12: "PadUp", 13: "PadDown", 14: "PadLeft", 15: "PadRight",
	PadButtons: "StickUp", "StickRight", "StickDown", "StickLeft",
}

// PadButtons is how many buttons a PadChanged event reports.
const PadButtons = 16

// gamepads turns the states of the gamepads into keys going down and up.
type gamepads struct {
	// latest holds the last PadChanged event of each device.
	latest []Event
	// down holds, for each seat, one bit for each of padKeys that is down.
	down []int
}

func (g *gamepads) has(device Device) bool {
	return slices.ContainsFunc(g.latest, func(e Event) bool { return e.Device == device })
}

// appendKeys takes a PadChanged or PadGone event and appends the key events that it causes. It
// looks at every seat, so that a gamepad that has changed seats leaves no key held.
func (g *gamepads) appendKeys(events []Event, changed Event, seatOf func(Device) sim.Seat) []Event {
	g.latest = slices.DeleteFunc(g.latest, func(e Event) bool { return e.Device == changed.Device })
	if changed.Kind != PadGone {
		g.latest = append(g.latest, changed)
	}
	for len(g.down) <= int(seatOf(changed.Device)) {
		g.down = append(g.down, 0)
	}
	for i, before := range g.down {
		seat := sim.Seat(i)
		buttons, stick := g.stateOf(seat, seatOf)
		now := buttons | stickKeys(stick, before)
		events = appendPadKeys(events, Event{Kind: KeyUp, Device: changed.Device, Seat: seat}, before&^now)
		events = appendPadKeys(events, Event{Kind: KeyDown, Device: changed.Device, Seat: seat}, now&^before)
		g.down[i] = now
	}
	return events
}

// stateOf returns the buttons held on any of a seat's gamepads, and the stick that is tilted furthest.
func (g *gamepads) stateOf(seat sim.Seat, seatOf func(Device) sim.Seat) (buttons int, stick Point) {
	const allButtons = 1<<PadButtons - 1
	for _, pad := range g.latest {
		if seatOf(pad.Device) != seat {
			continue
		}
		buttons |= pad.Buttons & allButtons
		if pad.At.Length() > stick.Length() {
			stick = pad.At
		}
	}
	return buttons, stick
}

// stickKeys returns the bits of the directions that a stick holds, given the bits that were down before.
func stickKeys(stick Point, before int) (bits int) {
	tilt := min(stick.Length(), 1)
	for direction := Up; direction <= Left; direction++ {
		bit := 1 << (PadButtons + int(direction-Up))
		// Staying down takes less than going down, or a stick on the edge would chatter.
		leastTilt, leastShare := 0.5, 0.45
		if before&bit != 0 {
			leastTilt, leastShare = 0.35, 0.3
		}
		offset := direction.Offset()
		along := stick.X*offset.X + stick.Y*offset.Y
		if tilt > leastTilt && along > leastShare*tilt {
			bits |= bit
		}
	}
	return bits
}

// appendPadKeys appends a copy of an event for each of padKeys whose bit is set.
func appendPadKeys(events []Event, e Event, bits int) []Event {
	for i, key := range padKeys {
		if key != "" && bits&(1<<i) != 0 {
			e.Key = key
			events = append(events, e)
		}
	}
	return events
}
