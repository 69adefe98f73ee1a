package smash

import (
	"strconv"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games/smash/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

var roundSounds = map[string]*sound.Sound{
	rules.CueGolden: sound.Effect(0.5, sound.Run(sound.Bell, 0.05, 0.2, "a5 d6 f#6 a6")...),
	rules.CueChew:   sound.Effect(0.5, sound.Run(sound.Reed, 0.1, 0.07, "a5 d#5 a5 d#5")...),
}

// roundView shows a round of a match, and takes every seat's presses. It works in the arena's units.
type roundView struct {
	play     game.MatchPlay
	round    *rules.Round
	seats    []game.Seat
	steering game.Steering
	zones    []zone
	table    *ui.Sprite
	// aims is true for each seat whose crosshair is shown.
	aims [sim.MaxSeats]bool

	// splats lie under the spiders, and effects over them.
	splats, effects ui.Effects
	swattedAt       [sim.MaxSeats]ui.Time
	scatteredAt     ui.Time
	kills           int
	squisher        squisher
}

func newRoundView(play game.MatchPlay) game.View {
	round := play.State().(*rules.Round)
	held := func(seat sim.Seat) sim.Point { return round.Smashers[seat].Held }
	zones := zonesOf(play.Seats())
	v := &roundView{
		play:     play,
		round:    round,
		seats:    play.Seats(),
		steering: game.Steering{Play: play, Held: held, Move: rules.Move},
		zones:    zones,
		table:    newTable(play.Seats(), zones),
	}
	for i, seat := range v.seats {
		v.aims[i] = !seat.Touch
	}
	return v
}

// Step cuts the table anew when somebody takes to touch, as after losing a gamepad.
func (v *roundView) Step() {
	v.seats = v.play.Seats()
	zones := zonesOf(v.seats)
	if len(zones) != len(v.zones) {
		v.zones = zones
		v.table = newTable(v.seats, zones)
	}
}

func roundFieldIn(area ui.Rect) ui.Playfield {
	return ui.PlacePlayfield(area, ui.Pt(rules.RoundSide, rules.RoundSide))
}

func (v *roundView) BeforeTick() { v.steering.Update() }

func (v *roundView) Handle(e ui.Event) bool {
	if e.Kind == ui.KeyDown {
		v.aims[e.Seat] = true
	}
	switch {
	case e.Kind == ui.PointerDown:
		field := roundFieldIn(v.play.Area())
		if len(v.zones) > 0 && field.Box.Contains(e.At) {
			at := field.ToField(e.At)
			seat := ownerOf(v.zones, at)
			v.aims[seat] = false
			v.press(seat, rules.Tap(unitAt(at)), at)
		}
	case e.Pressed(ui.Confirm):
		v.press(e.Seat, rules.Swat(), inUnits(v.round.Smashers[e.Seat].At))
	default:
		return v.steering.Read(e)
	}
	return true
}

// press sends a tap or a swat. One that comes too early still shows whose it was.
func (v *roundView) press(seat sim.Seat, in sim.Input, at ui.Point) {
	in.Seat = seat
	if err := v.play.Send(in); err != nil {
		v.play.Sound(idleSound)
		addRipple(&v.effects, v.play.Now(), at, v.seats[seat].Color)
	}
}

func (v *roundView) Cue(cue sim.Cue) {
	now := v.play.Now()
	at := game.PointOf(cue.At)
	seat := v.seats[cue.Seat]
	isRobotsMiss := cue.Name == rules.CueMiss && seat.Robot != sim.Person
	if !isRobotsMiss {
		playCue(v.play, cue.Name)
	}
	v.play.Sound(roundSounds[cue.Name])
	switch cue.Name {
	case rules.CueReady:
		v.play.Announce(getReady.String())
	case rules.CueSwat:
		v.aims[cue.Seat] = true
		v.swattedAt[cue.Seat] = now
	case rules.CueSquish:
		v.squish(seat, at, cue.N)
	case rules.CueMiss:
		addRipple(&v.effects, now, at, seat.Color)
	case rules.CueBlocked:
		addRipple(&v.effects, now, at, ui.Quiet)
	case rules.CueStun:
		v.play.Announce(msg.Text("smash.match.stun-news", "{player} is stunned", seat.Label))
	case rules.CueGolden:
		v.effects.Burst(now, at, 40, ui.Yellow)
	case rules.CueBite:
		v.scatteredAt = now
		v.effects.Shake(now)
		v.effects.Burst(now, game.PointOf(rules.DishAt(cue.N)), 70, dishes[cue.N].crumbColor)
		v.play.Announce(dishes[cue.N].eatenNews.String())
	case rules.CueDecided:
		v.scatteredAt = now
		v.play.Announce(v.verdict())
	}
}

// verdict says what became of the feast.
func (v *roundView) verdict() string {
	if v.round.Dishes() == 0 {
		return msg.Text("smash.match.feast-eaten", "All eaten!")
	}
	return msg.Text("smash.match.feast-saved", "Feast saved!")
}

// squish leaves a splat in the seat's colour. Its shape and the points rise from it.
func (v *roundView) squish(seat game.Seat, at ui.Point, points int) {
	now := v.play.Now()
	v.kills++
	v.play.Sound(v.squisher.next(v.kills, now))
	if points >= rules.GoldenPoints {
		v.play.Sound(sound.Gem)
		v.effects.Burst(now, at, 60, ui.Yellow)
	}
	sprite := paintSprites[v.kills%len(paintSprites)]
	pose := ui.Pose{At: at, Tint: seat.Color}
	v.splats.Add(now, 1.2, func(c *ui.Canvas, t float64) {
		look := ui.Look{Pivot: at, Fade: ui.Lerp(0.1, 1, ui.EaseInOut(ui.Span(t, 0.15, 1)))}
		if !c.ReducedMotion() {
			look.Grow = 0.6 * (ui.Overshoot(ui.Span(t, 0, 0.14)) - 1)
		}
		c.Group(look, func() { c.Sprite(sprite, pose) })
	})
	text := "+" + strconv.Itoa(points)
	// The points drift away from the seat's corner, since that side of its crosshair has its shape.
	way := ui.Gaze(game.PointOf(seat.Corner).Times(rules.RoundSide), at)
	v.effects.Add(now, 0.7, func(c *ui.Canvas, t float64) {
		middle := at.Add(way.Times(ui.Lerp(16, 58, ui.EaseOut(t))))
		middle.X = min(max(middle.X, 27), rules.RoundSide-27)
		middle.Y = min(max(middle.Y, 13), rules.RoundSide-13)
		c.Group(ui.Look{Fade: ui.Span(t, 0.6, 1)}, func() {
			c.Box(ui.Around(middle, 54, 26), 13, ui.Dark.Fade(0.8))
			seat.DrawBadge(c, middle.Shift(-14, 0), 15)
			c.Text(text, ui.Around(middle.Shift(9, 0), 30, 22), ui.Style{Size: 20, Color: seat.Color})
		})
	})
}
