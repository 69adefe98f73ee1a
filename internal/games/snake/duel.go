package snake

import (
	"math"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

var duelMatch = &game.Match{
	Versions: rules.DuelVersions,
	Goal:     msg.New("snake.duel.goal", "Grab gems, and score when a rival crashes. Every tail is a wall!"),
	Help:     msg.New("snake.duel.help", "the snake dodges walls by itself"),
	Controls: game.TurnButtons,
	NewView:  newDuelView,
}

var dodgeSound = sound.Effect(0.4, sound.Tone{Timbre: sound.Pure, Length: 0.14, Pitch: 300, To: 700})

// duelView shows a round of several snakes.
type duelView struct {
	play    game.MatchPlay
	duel    *rules.Duel
	maze    maze
	effects ui.Effects
}

func newDuelView(play game.MatchPlay) game.View {
	duel := play.State().(*rules.Duel)
	return &duelView{play: play, duel: duel, maze: newMaze(duel.Arena, palettes[duel.Number%len(palettes)])}
}

func (v *duelView) Handle(e ui.Event) bool {
	if e.Kind != ui.KeyDown {
		return false
	}
	var in sim.Input
	switch {
	case e.Key == game.TurnLeftKey:
		in = rules.TurnLeft()
	case e.Key == game.TurnRightKey:
		in = rules.TurnRight()
	case e.Action.IsDirection():
		in = rules.Steer(sim.Direction(e.Action - ui.Up))
	default:
		return false
	}
	in.Seat = e.Seat
	rival := &v.duel.Rivals[e.Seat]
	before := rival.Course()
	_ = v.play.Send(in) // The player can see why a turn is refused: their snake is waiting.
	switch rival.Course() {
	case before:
		v.play.Sound(sound.Tick)
	case before.Turned(-1):
		v.play.Sound(leftSound)
	default:
		v.play.Sound(rightSound)
	}
	return true
}

func (v *duelView) Cue(cue sim.Cue) {
	now := v.play.Now()
	at := v.maze.fit(v.play.Area()).at(cue.At)
	seat := v.play.Seats()[cue.Seat]
	v.play.Sound(cueSounds[cue.Name])
	switch cue.Name {
	case rules.CueGem:
		v.effects.Burst(now, at, 20, ui.Yellow)
		v.effects.Float(now, at, "+"+msg.Number(cue.N), seat.Color)
	case rules.CueOutlast:
		v.effects.Float(now, at, "+"+msg.Number(cue.N), seat.Color)
	case rules.CueDodge:
		v.play.Sound(dodgeSound)
		v.effects.Burst(now, at, 14, ui.Light)
	case rules.CueCrash:
		v.effects.Shake(now)
		v.effects.Burst(now, at, 34, seat.Color)
		v.play.Announce(msg.Text("snake.duel.crashed", "{player} crashed", seat.Label))
	case rules.CueTimeUp:
		v.play.Sound(sound.Go)
	}
}

func (v *duelView) Draw(c *ui.Canvas, area ui.Rect) {
	g := v.maze.fit(area)
	gems := v.duel.Field.Find(rules.Gem)
	seconds := game.Seconds(v.play)
	if c.ReducedMotion() {
		seconds = 0
	}
	v.effects.Shaken(c, func() {
		c.Sprite(v.maze.sprite, ui.Pose{At: g.origin, Scale: g.cell})
		drawGems(c, g, gems, seconds)
		for seat := range v.duel.Rivals {
			v.drawWreck(c, g, seat)
		}
		for seat := range v.duel.Rivals {
			v.drawRival(c, g, seat, gems, seconds)
		}
		v.drawClock(c, g)
	})
	c.Describe(ui.ImageRole, msg.Text("snake.duel.arena", "Arena"), area)
	v.effects.Draw(c)
	if v.duel.Countdown > 0 && v.duel.Countdown <= rules.CountTicks {
		drawCountdown(c, v.play, area, v.duel.Countdown)
	}
}

func (v *duelView) drawRival(c *ui.Canvas, g grid, i int, gems []sim.Point, seconds float64) {
	rival := &v.duel.Rivals[i]
	seat := v.play.Seats()[i]
	m := motion{trail: rival.Trail, heading: rival.Heading, turns: rival.Turns, glide: 1}
	if len(rival.Trail) > 1 {
		_, fraction := v.play.Ticks()
		m.glide = glideOf(v.duel.Progress, v.duel.Pace, fraction)
	}
	snake := m.figure(g, gems, seconds)
	snake.color = seat.Color
	start := g.at(rival.Trail[0])
	if len(rival.Trail) == 1 {
		v.drawBeacon(c, g, seat, rival, seconds)
	}
	snake.drawBody(c, g, start)
	// The seat's shape is stamped along the body, so that colour is not all that tells the snakes apart.
	const stampEvery = 4
	for cell := 0; cell < len(rival.Trail)-2; cell += stampEvery {
		c.Sprite(seat.Shape, ui.Pose{At: g.at(rival.Trail[cell]), Scale: g.cell / 40, Tint: ui.Light})
	}
	snake.drawHead(c, g.cell)
}

// drawBeacon shows whose snake is about to set off, and which way.
func (v *duelView) drawBeacon(c *ui.Canvas, g grid, seat game.Seat, rival *rules.Rival, seconds float64) {
	at := g.at(rival.Head())
	ahead := game.PointOf(rival.Heading.Step()).Times(g.cell)
	pulse := math.Mod(seconds*1.5, 1)
	c.Disc(at, g.cell*1.7, seat.Color.Fade(0.18))
	c.Ring(at, g.cell*ui.Lerp(3.4, 1.7, pulse), 2, seat.Color.Fade(pulse))
	seat.DrawBadge(c, at.Sub(ahead.Times(1.5)), g.cell*1.3)
	for _, distance := range []float64{1.5, 2.3} {
		arrow := ui.Pose{At: at.Add(ahead.Times(distance)), Scale: g.cell / 20, Angle: ahead.Angle(), Tint: seat.Color}
		c.Sprite(ui.NextIcon, arrow)
	}
}

// drawWreck has a crashed snake fade away in the first part of its wait.
func (v *duelView) drawWreck(c *ui.Canvas, g grid, i int) {
	const fadeTicks = 36
	rival := &v.duel.Rivals[i]
	t := float64(rules.ComebackTicks-rival.Waiting) / fadeTicks
	if t >= 1 {
		return
	}
	wreck := motion{trail: rival.Wreck, glide: 1}.figure(g, nil, 0)
	wreck.color = v.play.Seats()[i].Color
	c.Group(ui.Look{Fade: ui.Lerp(0.5, 1, t)}, func() {
		c.Line(g.cell*0.7*(1-t), wreck.color, wreck.spine(g, g.at(rival.Wreck[0]))...)
	})
}

// drawClock burns a fuse down along the top and bottom walls, so that it reads from either side.
func (v *duelView) drawClock(c *ui.Canvas, g grid) {
	const lastTicks = 5 * sim.TicksPerSecond
	color := ui.Light
	if v.duel.TicksLeft <= lastTicks {
		color = ui.Yellow
	}
	length := math.Ceil(g.cell * (rules.ArenaSize - 2) * float64(v.duel.TicksLeft) / rules.DuelTicks)
	for _, y := range []int{0, rules.ArenaSize - 1} {
		middle := g.at(sim.Point{X: rules.ArenaSize / 2, Y: y})
		c.Box(ui.Around(middle, length, g.cell*0.3), g.cell*0.15, color)
	}
}
