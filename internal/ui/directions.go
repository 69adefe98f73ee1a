package ui

import "slices"

// Directions follows which direction keys, d-pad buttons and stick tilts are
// held.
type Directions struct{ held []Event }

// Read takes in an event, and reports whether it was about a direction.
// FocusLost lets go of them all.
func (d *Directions) Read(e Event) bool {
	if e.Kind == FocusLost {
		d.held = nil
		return true
	}
	if e.Kind != KeyDown && e.Kind != KeyUp || !e.Action.IsDirection() {
		return false
	}
	d.held = slices.DeleteFunc(d.held, func(down Event) bool { return down.Key == e.Key })
	if e.Kind == KeyDown {
		d.held = append(d.held, e)
	}
	return true
}

// Held returns -1, 0 or 1 for each axis. Of two opposite keys, the later wins.
func (d *Directions) Held() (dx, dy int) {
	for _, down := range d.held {
		offset := down.Action.Offset()
		if offset.X != 0 {
			dx = int(offset.X)
		} else {
			dy = int(offset.Y)
		}
	}
	return dx, dy
}
