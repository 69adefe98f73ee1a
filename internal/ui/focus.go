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
	if i := slices.IndexFunc(k.behaviours, func(b Behaviour) bool { return b.Default }); i >= 0 {
		k.focus = k.list[i].ID
	}
	return k.focus != before
}

// press handles a key that the screen did not want.
func (k *controls) press(action Action) {
	before, i := k.focus, k.find(k.focus)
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
	k.focusVisible, k.hover = true, ""
}

// cycle moves the focus through the controls in reading order.
func (k *controls) cycle(step int) {
	n, i := len(k.list), k.find(k.focus)
	if i < 0 && step < 0 {
		i = 0
	}
	for range n {
		if i = (i + step + n) % n; k.list[i].Role.Interactive() {
			k.focus = k.list[i].ID
			return
		}
	}
}

// move takes the focus to the nearest control in a direction, favouring those
// in line with the one that has it.
func (k *controls) move(direction Point) {
	from, best := k.list[k.find(k.focus)].Box, math.Inf(1)
	for _, control := range k.list {
		box := control.Box
		offset := box.Center().Sub(from.Center())
		apart := Point{math.Abs(offset.X) - (box.W+from.W)/2, math.Abs(offset.Y) - (box.H+from.H)/2}
		ahead, gap, aside := offset.X*direction.X, apart.X, apart.Y
		if direction.Y != 0 {
			ahead, gap, aside = offset.Y*direction.Y, apart.Y, apart.X
		}
		cost := gap + 3*max(aside, 0) + offset.Length()/100
		if control.Role.Interactive() && ahead > 0 && gap > -1 && cost < best {
			best, k.focus = cost, control.ID
		}
	}
}
