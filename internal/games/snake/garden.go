package snake

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

const appleColor ui.Color = 0xff5a52ff

var (
	gardenPalette = palette{floor: 0x17402cff, wall: 0xb9824aff}

	// appleSprite is measured in cells.
	appleSprite = newApple(1)
	appleIcon   = newApple(42)

	applesEaten = msg.Storable(msg.Plural("snake.apples", "{count} apple", "{count} apples"))
)

func newApple(size float64) *ui.Sprite {
	sized := func(path ui.Path) ui.Path { return path.Map(func(p ui.Point) ui.Point { return p.Times(size) }) }
	leaf := ui.From(0, -0.36).Curve(0.08, -0.6, 0.3, -0.6, 0.38, -0.54).Curve(0.3, -0.36, 0.14, -0.3, 0, -0.36)
	return ui.NewSprite(
		ui.Stroke(0x8a5a2bff, 0.09*size, sized(ui.Polyline(0, -0.2, -0.05, -0.5))),
		ui.Fill(ui.Green, sized(leaf)),
		ui.Fill(appleColor, sized(ui.Ellipse(-0.14, 0.08, 0.32, 0.38)), sized(ui.Ellipse(0.14, 0.08, 0.32, 0.38))),
		ui.Fill(ui.White.Fade(0.55), sized(ui.Ellipse(-0.22, -0.06, 0.07, 0.11))),
	)
}

func describeApples(state sim.State) msg.Message {
	return applesEaten.With(state.(*rules.Garden).Eaten)
}

// gardenView is what the views of Classic and Little share. Like the maze's view, it draws the snake one step
// behind the rules.
type gardenView struct {
	play     game.Play
	state    *rules.Garden
	steering steering

	maze      maze
	effects   ui.Effects
	crashedAt ui.Time
	// appleAt is when the apple appeared.
	appleAt ui.Time
}

func newGardenView(play game.Play) gardenView {
	state := play.State().(*rules.Garden)
	return gardenView{
		play:     play,
		state:    state,
		steering: steering{play: play, state: state},
		maze:     newMaze(state.Level, gardenPalette),
	}
}

// Cue plays the sound and the effect of a cue. An effect's height is measured from the middle of the field.
func (v *gardenView) Cue(cue sim.Cue) {
	now := v.play.Now()
	g := v.maze.fit(fieldAround(ui.Pt(ui.Width/2, 0)))
	at := g.at(cue.At)
	v.play.Sound(cueSounds[cue.Name])
	switch cue.Name {
	case rules.CueApple:
		v.appleAt = now
		v.effects.Burst(now, at, 1.3*g.cell, appleColor)
		v.effects.Float(now, at, msg.Number(cue.N), ui.Yellow)
	case rules.CueCrash:
		v.crashedAt = now
		v.effects.Shake(now)
		v.effects.Burst(now, at, 34, ui.Danger)
	case rules.CueClear:
		v.effects.Burst(now, at, 60, ui.Yellow)
	}
}

func (v *gardenView) drawMaze(c *ui.Canvas, field ui.Rect) {
	g := v.maze.fit(field)
	v.effects.Shaken(c, func() {
		c.Sprite(v.maze.sprite, ui.Pose{At: g.origin, Scale: g.cell})
		v.drawApple(c, g)
		for _, ghost := range v.play.Ghosts() {
			c.Group(ui.Look{Fade: game.GhostFade}, func() { drawGardenGhost(c, g, ghost.(*rules.Garden)) })
		}
		v.drawSnake(c, g)
	})
	c.Describe(ui.ImageRole, msg.Text("snake.garden", "Garden"), field)
	c.Group(ui.Look{Shift: ui.Point{Y: field.Center().Y}}, func() { v.effects.Draw(c) })
}

func (v *gardenView) drawApple(c *ui.Canvas, g grid) {
	if v.state.Won {
		return
	}
	at := g.at(v.state.Apple)
	c.Sprite(gemGlow, ui.Pose{At: at, Scale: 1.2 * g.cell})
	c.Group(ui.Look{Pivot: at, Grow: ui.Overshoot(c.Flourish(v.appleAt, 0.3)) - 1}, func() {
		c.Sprite(appleSprite, ui.Pose{At: at, Scale: 1.15 * g.cell})
	})
}

func drawGardenGhost(c *ui.Canvas, g grid, ghost *rules.Garden) {
	head := g.at(ghost.Head())
	c.Line(g.cell*0.25, ui.Light, figure{trail: ghost.Body, head: head}.spine(g, g.at(ghost.Body[0]))...)
	c.Disc(head, g.cell*0.5, ui.Light)
}

func (v *gardenView) drawSnake(c *ui.Canvas, g grid) {
	s := v.state
	m := motion{trail: s.Body, heading: s.Heading, turns: s.Turns, glide: 1}
	if s.IsMoving && !s.Won {
		_, fraction := v.play.Ticks()
		m.glide = glideOf(s.Progress, s.Pace, fraction)
	}
	snake := m.figure(g, []sim.Point{s.Apple}, game.Seconds(v.play))
	if s.Crashed {
		snake.hurt = ui.Lerp(0.3, 1, c.Progress(v.crashedAt, 0.2))
		snake.tongue = 0
	}
	snake.drawBody(c, g, g.at(s.Behind).Towards(g.at(s.Body[0]), m.glide))
	snake.drawHead(c, g.cell)
	snake.drawHat(c, g.cell, v.play)
}

func (v *gardenView) drawPrompts(c *ui.Canvas, field ui.Rect) {
	if v.play.Live() && v.state.Countdown > 0 {
		drawCountdown(c, v.play, field, v.state.Countdown)
	}
}

// drawGardenPoster shows a snake that winds its way towards an apple. t runs from 0 to 1.
func drawGardenPoster(c *ui.Canvas, box ui.Rect, t, hurt float64) {
	const columns, rows, length = 9, 6, 9
	c.Box(box, min(ui.Corner, box.H/6), gardenPalette.floor)
	c.Clip(box, func() {
		c.Sprite(plantGrowingDown, ui.Pose{At: box.At(0.25, 0), Scale: box.H / 520})
		c.Sprite(plantGrowingUp, ui.Pose{At: box.At(0.7, 1), Scale: box.H / 520})
	})
	cell := min(box.W/columns, box.H/rows)
	g := grid{origin: box.Center().Shift(-cell*(columns-1)/2, -cell*(rows-1)/2), cell: cell}
	for _, apple := range []sim.Point{{X: 7, Y: 1}, {X: 7, Y: 4}} {
		c.Sprite(appleSprite, ui.Pose{At: g.at(apple).Shift(0.3*cell, 0), Scale: 1.2 * cell})
	}
	way := walk(sim.Point{X: 1, Y: 1}, "dddrrruluurrr")
	along := t * float64(len(way)-1-length)
	tip := min(int(along), len(way)-2-length)
	body := way[tip+1 : tip+length+2]
	m := motion{trail: body, heading: sim.Heading(body[length-1], body[length]), glide: along - float64(tip)}
	snake := m.figure(g, nil, 0)
	snake.hurt = hurt
	snake.drawBody(c, g, g.at(way[tip]).Towards(g.at(way[tip+1]), m.glide))
	snake.drawHead(c, cell)
}

func animateGardenPoster(c *ui.Canvas, box ui.Rect, opened ui.Time) {
	drawGardenPoster(c, box, ui.EaseInOut(c.Flourish(opened, 1.4)), 0)
}
