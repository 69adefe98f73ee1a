package together

import (
	"math"
	"slices"

	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

const (
	// A stick holds a direction once its finger is leastTilt from its middle. Beyond fullTilt the
	// middle is pulled along, so that turning back is always a short move.
	leastTilt = 7
	fullTilt  = 20
)

// stickKeys are those that a stick holds down, in the order of the directions.
var stickKeys = []ui.Key{"TouchUp", "TouchRight", "TouchDown", "TouchLeft"}

// stick is one seat's finger, which has its middle wherever it came down.
type stick struct {
	isHeld         bool
	pointer        int
	middle, finger ui.Point
	// down has one for each of stickKeys.
	down [4]bool
}

// handleTouch reports whether a pointer event belongs to a seat's panel.
func (v *view) handleTouch(e ui.Event) bool {
	if e.Kind == ui.PointerDown {
		return v.touchPanel(e)
	}
	i := slices.IndexFunc(v.sticks[:], func(s stick) bool { return s.isHeld && s.pointer == e.Pointer })
	if i < 0 {
		return false
	}
	s := &v.sticks[i]
	switch e.Kind {
	case ui.PointerMove:
		s.follow(e.At)
	case ui.PointerUp, ui.PointerCancel:
		s.isHeld = false
		s.finger = s.middle
	default:
		return false
	}
	v.pressStickKeys(sim.Seat(i))
	return true
}

// touchPanel lets any person play by touch from then on, whatever they took their seat with. The
// latest finger has the stick, so one that rests on the panel is never in the way.
func (v *view) touchPanel(e ui.Event) bool {
	panels := layOut(v.play.Area(), v.seats).panels
	i := slices.IndexFunc(panels, func(p panel) bool { return p.box.Contains(e.At) })
	if i < 0 || v.seats[i].Robot != sim.Person {
		return i >= 0
	}
	v.seats[i].Touch = true
	if v.round.game.Match.Controls == game.Stick {
		v.sticks[i] = stick{isHeld: true, pointer: e.Pointer, middle: e.At, finger: e.At, down: v.sticks[i].down}
		v.pressStickKeys(sim.Seat(i))
	}
	return true
}

func (s *stick) follow(finger ui.Point) {
	s.finger = finger
	tilt := finger.Sub(s.middle).Length()
	if tilt > fullTilt {
		s.middle = finger.Towards(s.middle, fullTilt/tilt)
	}
}

// pressStickKeys tells the round's view of each direction that a seat's stick has taken up or let go.
func (v *view) pressStickKeys(seat sim.Seat) {
	// This share of the tilt gives eight sectors of equal size.
	const leastShare = 0.383
	s := &v.sticks[seat]
	tilt := s.finger.Sub(s.middle)
	for i, key := range stickKeys {
		action := ui.Up + ui.Action(i)
		along := tilt.X*action.Offset().X + tilt.Y*action.Offset().Y
		isDown := tilt.Length() >= leastTilt && along > leastShare*tilt.Length()
		if isDown == s.down[i] {
			continue
		}
		s.down[i] = isDown
		e := ui.Event{Kind: ui.KeyUp, Seat: seat, Key: key, Action: action}
		if isDown {
			e.Kind = ui.KeyDown
		}
		v.passKey(e)
	}
}

// drawControls draws a seat's touch controls in a part of its upright panel.
func (v *view) drawControls(c *ui.Canvas, seat sim.Seat, p panel, box ui.Rect) {
	if v.round.game.Match.Controls == game.Stick {
		v.drawStick(c, seat, p, box)
		return
	}
	left := turnButton{msg.New("together.left", "Left"), ui.TurnLeftIcon, game.TurnLeftKey}
	right := turnButton{msg.New("together.right", "Right"), ui.TurnRightIcon, game.TurnRightKey}
	v.drawTurnButton(c, seat, p, box.Column(0, 2, edge), left)
	v.drawTurnButton(c, seat, p, box.Column(1, 2, edge), right)
}

type turnButton struct {
	name msg.Message
	icon *ui.Sprite
	key  ui.Key
}

func (v *view) drawTurnButton(c *ui.Canvas, seat sim.Seat, p panel, box ui.Rect, button turnButton) {
	const lip = 4
	s := v.seats[seat]
	control := ui.Control{
		ID:    button.name.ID() + " " + msg.Number(int(seat)),
		Role:  ui.ButtonRole,
		Name:  button.name.String(),
		Value: s.Label,
		Box:   p.place(box),
	}
	press := func() {
		v.round.view.Handle(ui.Event{Kind: ui.KeyDown, Seat: seat, Key: button.key})
		v.round.view.Handle(ui.Event{Kind: ui.KeyUp, Seat: seat, Key: button.key})
	}
	feel := c.Control(control, ui.Behaviour{Do: press, Instant: true, Sound: sound.Silence})
	box.H -= lip
	c.Box(box.Shift(0, lip), 11, s.Color.Mix(ui.Backdrop, 0.45))
	face := box.Shift(0, feel.Pressed*(lip-1))
	c.Box(face, 11, feel.Tint(s.Color))
	c.Sprite(button.icon, ui.Pose{At: face.Center(), Scale: min(face.W, face.H, 70) / 34, Tint: ui.Dark})
	c.FocusRing(box, 11, feel)
}

func (v *view) drawStick(c *ui.Canvas, seat sim.Seat, p panel, box ui.Rect) {
	s := v.seats[seat]
	radius := min(box.W, box.H)/2 - 1
	middle := box.Center()
	c.Describe(ui.ImageRole, msg.Text("together.stick", "{player}: drag here to move", s.Label), p.place(box))
	c.Box(box, 11, s.Color.Fade(0.12))
	c.Ring(middle, radius, 2, s.Color.Fade(0.6))
	for quarter := range 4 {
		angle := float64(quarter) * math.Pi / 2
		at := middle.Add(ui.Polar(radius*0.74, angle))
		c.Sprite(ui.NextIcon, ui.Pose{At: at, Scale: radius / 70, Angle: angle, Tint: s.Color})
	}
	held := v.sticks[seat]
	tilt := held.finger.Sub(held.middle).Rotated(-p.angle).Times(radius * 0.6 / fullTilt)
	c.Disc(middle.Add(tilt), radius*0.44, s.Color)
}
