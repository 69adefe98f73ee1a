package ui

import (
	"math"
	"slices"

	"pocketarcade/internal/sound"
)

// settleFocus moves the focus to the default control if its own has gone, and
// reports whether it moved.
func (k *controls) settleFocus() bool {
	if k.find(k.focus) >= 0 {
		return false
	}
	before := k.focus
	k.focus = ""
	i := slices.IndexFunc(k.behaviours, func(b Behaviour) bool { return b.Default })
	if i >= 0 {
		k.focus = k.list[i].ID
	}
	return k.focus != before
}

// press handles a key that the screen did not want.
func (k *controls) press(action Action) {
	before := k.focus
	i := k.find(k.focus)
	switch {
	case action == Confirm:
		k.push(k.focus)
	case i >= 0 && k.list[i].Role == SliderRole && action.Offset().X != 0:
		k.slide(i, k.list[i].Step+int(action.Offset().X))
	case action == NextControl:
		k.cycle(1)
	case action == PreviousControl:
		k.cycle(-1)
	case action.IsDirection() && k.focus == "":
		k.cycle(1)
	case action.IsDirection():
		k.move(action.Offset())
	default:
		return
	}
	if action != Confirm && k.focus != before {
		k.stage.Sound(sound.Tick)
	}
	k.focusVisible = true
	k.hover = ""
}

// cycle moves the focus through the controls in reading order.
func (k *controls) cycle(step int) {
	n := len(k.list)
	i := k.find(k.focus)
	if i < 0 && step < 0 {
		i = 0
	}
	for range n {
		i = (i + step + n) % n
		if k.list[i].Role.Interactive() {
			k.focus = k.list[i].ID
			return
		}
	}
}

// move takes the focus to the nearest control in a direction, favouring those
// in line with the one that has it.
func (k *controls) move(direction Point) {
	from := k.list[k.find(k.focus)].Box
	leastCost := math.Inf(1)
	for _, control := range k.list {
		cost, isAhead := costOfMove(from, control.Box, direction)
		if control.Role.Interactive() && isAhead && cost < leastCost {
			leastCost = cost
			k.focus = control.ID
		}
	}
}

// costOfMove says how far a box is from another in a direction, and whether it lies that
// way at all. Distance to the side counts three times, and that between centres breaks ties.
func costOfMove(from, to Rect, direction Point) (cost float64, isAhead bool) {
	offset := to.Center().Sub(from.Center())
	gapX := math.Abs(offset.X) - (to.W+from.W)/2
	gapY := math.Abs(offset.Y) - (to.H+from.H)/2
	gapAhead, gapAside := gapX, gapY
	if direction.Y != 0 {
		gapAhead, gapAside = gapY, gapX
	}
	isAhead = offset.X*direction.X+offset.Y*direction.Y > 0 && gapAhead > -1
	return gapAhead + 3*max(gapAside, 0) + offset.Length()/100, isAhead
}

// Focused returns the ID of the control that has the focus.
func (s *Stage) Focused() string { return s.top().controls.focus }

// Pointed returns the ID of the control that is under the mouse or shows the focus, or "".
func (s *Stage) Pointed() string {
	k := s.top().controls
	if k.hover == "" && k.focusVisible {
		return k.focus
	}
	return k.hover
}

// Focus gives one of the top screen's controls the focus.
func (s *Stage) Focus(id string) { s.top().controls.focus = id }

// ResetFocus returns the focus to the top screen's default control.
func (s *Stage) ResetFocus() { s.top().controls.focus = "" }
