package gameboi

import (
	"math"

	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// The hands shake this often before they show their signs.
const (
	shakes       = 3
	shakeSeconds = 0.34
)

// chant holds what the presenter says at each shake.
var chant = [shakes]msg.Message{
	msg.New("gameboi.chant.rock", "Rock…"),
	msg.New("gameboi.chant.paper", "Paper…"),
	msg.New("gameboi.chant.scissors", "Scissors…"),
}

// shake is the shaking of fists that ends with the signs being shown.
type shake struct {
	// beganAt is zero unless the fists are shaking.
	beganAt    ui.Time
	started    int
	revealedAt ui.Time
}

func (k *shake) begin(now ui.Time) {
	k.beganAt = now
	k.started = 0
}

// advance has the presenter chant each shake, and reports whether the hands have just opened.
func (k *shake) advance(s *show) (opened bool) {
	number := int(s.secondsSince(k.beganAt) / shakeSeconds)
	if number >= shakes {
		k.beganAt = 0
		k.revealedAt = s.play.Now()
		return true
	}
	if number >= k.started {
		k.started = number + 1
		// The chant goes in the bubble, but is not announced to a screen reader.
		s.presenter.mood = neutral
		s.presenter.words = chant[number]
		s.play.Sound(shakeSounds[number])
	}
	return false
}

// duellist is one of the hands in the arena.
type duellist struct {
	sign        rules.Sign
	wins, loses bool
	at          ui.Point
	// facing is 1 for a hand that points right, and -1 for one that points left.
	facing    float64
	cuffColor ui.Color
	// winColor lights the disc behind the hand when it wins.
	winColor ui.Color
	// leastScale, if set, keeps the hand large even where its disc is small.
	leastScale float64
}

// drawHand draws a hand on a disc. The winner of a round lunges, and the loser shrinks.
func (k *shake) drawHand(c *ui.Canvas, side duellist, radius float64, named bool) {
	discColor := ui.Panel
	look := ui.Look{Pivot: side.at, Grow: 0.2 * ui.Bump(c.Flourish(k.revealedAt, 0.25))}
	lift := 0.0
	switch {
	case k.beganAt != 0:
		side.sign = rules.Rock // A shaking hand is a fist.
		lift = math.Abs(math.Sin(shakes * math.Pi * c.Flourish(k.beganAt, shakes*shakeSeconds)))
	case side.wins:
		discColor = discColor.Mix(side.winColor, 0.4)
		look.Shift.X = side.facing * 16 * ui.Bump(c.Flourish(k.revealedAt+0.2, 0.3))
	case side.loses:
		look.Grow -= 0.18 * ui.EaseOut(c.Flourish(k.revealedAt+0.3, 0.3))
	}
	sprite := hands[side.sign].right
	if side.facing < 0 {
		sprite = hands[side.sign].mirrored
	}

	c.Disc(side.at, radius, discColor)
	c.Group(look, func() {
		c.Sprite(sprite, ui.Pose{
			At:    side.at.Shift(0, -0.3*radius*lift),
			Scale: max(radius/46, side.leastScale),
			Angle: side.facing * (math.Pi/2 - 0.45*lift),
			Tint:  side.cuffColor,
		})
	})
	if named {
		nameBox := ui.Around(side.at.Shift(0, radius+14), 120, 20)
		c.Text(signNames[side.sign].String(), nameBox, ui.Style{Size: 17, Color: ui.Light})
	}
}
