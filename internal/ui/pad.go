package ui

import "math"

// padKeys names a gamepad's buttons as keys, by their place in the standard
// layout that both front ends report. The stick's directions follow them.
var padKeys = [...]Key{
	0: "PadA", 1: "PadB", 2: "PadX", 3: "PadY", 4: "PadL", 5: "PadR", 8: "PadSelect", 9: "PadStart",
	12: "PadUp", 13: "PadDown", 14: "PadLeft", 15: "PadRight",
	PadButtons: "StickUp", "StickRight", "StickDown", "StickLeft",
}

// PadButtons is how many buttons a PadChanged event reports.
const PadButtons = 16

// pad turns the state of the gamepads into keys going down and up.
type pad struct{ down int }

func (p *pad) keys(e Event) []Event {
	now := e.Buttons & (1<<PadButtons - 1)
	for direction := Up; direction <= Left; direction++ {
		bit := 1 << (PadButtons + int(direction-Up))
		// Letting go takes less than pushing, or a stick on the edge would chatter.
		least, share := 0.5, 0.45
		if p.down&bit != 0 {
			least, share = 0.35, 0.3
		}
		offset := direction.Offset()
		if tilt := math.Min(e.At.Length(), 1); tilt > least && e.At.X*offset.X+e.At.Y*offset.Y > share*tilt {
			now |= bit
		}
	}
	var events []Event
	for _, kind := range []EventKind{KeyUp, KeyDown} {
		changed := p.down &^ now
		if kind == KeyDown {
			changed = now &^ p.down
		}
		for i, key := range padKeys {
			if key != "" && changed&(1<<i) != 0 {
				events = append(events, Event{Kind: kind, Key: key})
			}
		}
	}
	p.down = now
	return events
}
