package chase

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// takeOver is how far a finger must move to take charge from another finger, or from the keys.
const takeOver = 12

// controls turns keys and drags into inputs. Whichever was used last is in charge.
// A touch that hardly moves never takes charge from a key or from another finger.
type controls struct {
	play   game.Play
	player *rules.Player
	field  field

	keys ui.Directions
	drag *drag // nil unless a finger is in charge
	// resting holds the place of each finger that is down but not in charge.
	resting map[int]ui.Point
	// continued is true if the run was loaded from a save.
	continued bool
	// used is true once an input has been sent.
	used bool
}

func (k *controls) handle(e ui.Event) bool {
	if k.resting == nil {
		k.resting = map[int]ui.Point{}
	}
	switch {
	case k.keys.Read(e):
		k.keysChanged(e)
	case e.Kind == ui.PointerDown:
		k.touch(e)
	case e.Kind == ui.PointerMove:
		k.move(e)
	case e.Kind == ui.PointerUp, e.Kind == ui.PointerCancel:
		k.lift(e.Pointer)
	default:
		return false
	}
	return true
}

// keysChanged follows a direction key going down or up, or the window losing the focus.
func (k *controls) keysChanged(e ui.Event) {
	if e.Kind != ui.KeyUp {
		k.letGo()
	}
	if e.Kind == ui.FocusLost {
		clear(k.resting)
	}
	if e.Kind == ui.KeyDown {
		k.play.Sound(stepSound)
	}
	k.holdKeys()
}

func (k *controls) isInCharge(pointer int) bool { return k.drag != nil && k.drag.pointer == pointer }

func (k *controls) touch(e ui.Event) {
	k.lift(e.Pointer) // Its release may have gone unseen.
	k.play.Sound(stepSound)
	dx, dy := k.keys.Held()
	if k.drag != nil || dx != 0 || dy != 0 {
		k.resting[e.Pointer] = e.At
		return
	}
	k.takeCharge(e.Pointer, e.At)
}

func (k *controls) move(e ui.Event) {
	from, isResting := k.resting[e.Pointer]
	if isResting && e.At.Sub(from).Length() >= takeOver {
		k.takeCharge(e.Pointer, from)
	}
	if k.isInCharge(e.Pointer) {
		k.drag.follow(e.At, k.player, k.field)
	}
}

func (k *controls) lift(pointer int) {
	if k.isInCharge(pointer) {
		k.letGo()
	}
	delete(k.resting, pointer)
}

// takeCharge begins a drag from a place.
func (k *controls) takeCharge(pointer int, from ui.Point) {
	k.letGo()
	k.keys = ui.Directions{}
	k.holdKeys()
	delete(k.resting, pointer)
	k.drag = &drag{pointer: pointer, finger: from, aim: game.PointOf(k.player.Goal)}
}

// holdKeys tells the rules which direction the keys hold, if that has changed.
func (k *controls) holdKeys() {
	dx, dy := k.keys.Held()
	held := sim.Point{X: dx, Y: dy}
	if held != k.player.Held {
		k.send(rules.Move(dx, dy))
	}
}

// letGo ends the drag, if there is one. Its finger can take charge again by moving.
func (k *controls) letGo() {
	if k.drag == nil {
		return
	}
	if k.player.Goal != k.player.Corner() {
		k.send(rules.Move(0, 0))
	}
	k.resting[k.drag.pointer] = k.drag.finger
	k.drag = nil
}

// beforeTick sends the aim of a drag, if the rules need to hear it.
func (k *controls) beforeTick() {
	if k.continued && !k.used { // The run may have been saved while the player was moving.
		k.send(rules.Move(0, 0))
	}
	if k.drag == nil {
		return
	}
	k.drag.ticksToWait--
	if k.drag.ticksToWait <= 0 && k.drag.needsNewGoal(k.player) {
		k.drag.ticksToWait = dragTicks
		k.send(rules.HeadFor(k.drag.goal()))
	}
}

// send ignores a refusal, which can only mean that the run is over.
func (k *controls) send(in sim.Input) {
	k.used = true
	_ = k.play.Send(in)
}
