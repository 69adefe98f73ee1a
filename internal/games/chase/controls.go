package chase

import (
	"math"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

const (
	// turnBack is how far a finger goes back on itself before it means it.
	turnBack = 5
	// A drag is recorded again once its bearing has changed by this many
	// radians, or the player is within some units of the last place sent.
	newBearing, nearlyThere = 0.1, 3
	// dragTicks is the least time between two inputs of a drag.
	dragTicks = 2
	// takeOver is how far a finger must move to take charge from another, or from the keys.
	takeOver = 12
)

// controls turns keys and drags into inputs. Whichever was used last is in
// charge, but a touch that hardly moves takes charge from nothing.
type controls struct {
	play  game.Play
	state *rules.State
	field field

	keys ui.Directions
	drag *drag
	// resting holds where each finger is that is down and not in charge.
	resting map[int]ui.Point
	// used is true once an input has been sent.
	continued, used bool
}

// drag moves the player as far as the finger moves, from wherever it went down.
type drag struct {
	pointer int
	finger  ui.Point
	// aim is where the player's corner should get to, in the rules' units.
	aim ui.Point
	// back is how far the finger has just gone against the way to aim.
	back float64
	// rest is the ticks to go before another input.
	rest int
}

func (k *controls) handle(e ui.Event) bool {
	if k.resting == nil {
		k.resting = map[int]ui.Point{}
	}
	switch {
	case k.keys.Read(e):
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
		k.follow(e.At)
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
	k.drag = &drag{pointer: pointer, finger: from, aim: game.PointOf(k.state.Player.Goal)}
}

func (k *controls) holdKeys() {
	if dx, dy := k.keys.Held(); k.state.Player.Held != (sim.Point{X: dx, Y: dy}) {
		k.send(rules.Move(dx, dy))
	}
}

// letGo ends the drag, if there is one. Its finger can take charge again by moving.
func (k *controls) letGo() {
	if k.drag == nil {
		return
	}
	if k.state.Player.Goal != k.state.Player.Corner() {
		k.send(rules.Move(0, 0))
	}
	k.resting[k.drag.pointer] = k.drag.finger
	k.drag = nil
}

// follow lets a finger get ahead of the player, but forgets that lead when it
// turns back, so that a dodge is never late.
func (k *controls) follow(finger ui.Point) {
	d, player := k.drag, game.PointOf(k.state.Player.Corner())
	stroke, lead := finger.Sub(d.finger), d.aim.Sub(player)
	along := (stroke.X*lead.X + stroke.Y*lead.Y) / max(lead.Length(), 1)
	d.finger, d.back = finger, max(0, d.back-along)
	if d.back > turnBack {
		d.aim, d.back = player, 0
	}
	aim, arena := d.aim.Add(stroke.Times(1/k.field.unit)), k.state.Arena
	d.aim = ui.Pt(min(max(aim.X, 0), float64(arena.W-rules.Size)), min(max(aim.Y, 0), float64(arena.H-rules.Size)))
}

// beforeTick sends a drag's aim only when the last one would no longer do.
func (k *controls) beforeTick() {
	if k.continued && !k.used { // it may have been saved on the move
		k.send(rules.Move(0, 0))
	}
	d, player := k.drag, &k.state.Player
	if d == nil {
		return
	}
	d.rest--
	aim := sim.Point{X: int(math.Round(d.aim.X)), Y: int(math.Round(d.aim.Y))}
	sent, wanted := game.PointOf(player.Goal.Sub(player.Corner())), game.PointOf(aim.Sub(player.Corner()))
	stillGood := sent.Length() > nearlyThere && wanted.Length() >= sent.Length() &&
		math.Cos(sent.Angle()-wanted.Angle()) > math.Cos(newBearing)
	if aim != player.Goal && !stillGood && d.rest <= 0 {
		d.rest = dragTicks
		k.send(rules.HeadFor(aim))
	}
}

// send drops a refusal, which can only mean that the run is over.
func (k *controls) send(in sim.Input) {
	k.used = true
	_ = k.play.Send(in)
}

// drawDrag shows the finger that is in charge, and the way that it has asked for.
func (k *controls) drawDrag(c *ui.Canvas, player ui.Point) {
	const dotGap = 9
	if k.drag == nil {
		return
	}
	c.Ring(k.drag.finger, 26, 2, ui.Blue.Fade(0.4))
	aim := k.field.middleOf(k.drag.aim)
	if way := player.Sub(aim).Length(); way > k.field.side() {
		c.Ring(aim, 5, 1.5, ui.Blue.Fade(0.8))
		for along := float64(dotGap); along < way-k.field.side()/2; along += dotGap {
			c.Disc(aim.Towards(player, along/way), 1.2, ui.Blue.Fade(0.55))
		}
	}
}
