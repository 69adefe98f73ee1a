package snake

import (
	"math"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// drawField draws the maze and the snake. After a crash or an exit comes the outro, which shows how the last
// attempt ended.
func (v *view) drawField(c *ui.Canvas, field ui.Rect) {
	const outroSeconds = float64(rules.OutroTicks) / sim.TicksPerSecond
	_, fraction := v.play.Ticks()
	outroTicksLeft := float64(v.state.Countdown-v.state.CountFrom) - fraction
	outro := 1 - outroTicksLeft/rules.OutroTicks
	switch {
	case v.stoppedAt != 0:
		v.drawExit(c, field, c.Progress(v.stoppedAt, outroSeconds))
	case v.state.Crashed: // The last life is lost.
		v.drawCrash(c, v.maze, field, &v.state.Attempt, c.Progress(v.crashedAt, 0.7))
	case v.state.Countdown <= v.state.CountFrom:
		v.drawLive(c, field, fraction)
	case v.state.Previous.Crashed:
		v.drawCrash(c, v.previousMaze, field, &v.state.Previous, outro)
	default:
		v.drawLevelChange(c, field, outro)
	}
}

// drawLevelChange slides the next maze in as the snake leaves the last one. t runs from 0 to 1.
func (v *view) drawLevelChange(c *ui.Canvas, field ui.Rect, t float64) {
	slide := ui.EaseInOut(ui.Span(t, 0.4, 1))
	if c.ReducedMotion() {
		slide = math.Round(slide)
	}
	c.Group(ui.Look{Shift: ui.Point{X: -ui.Width * slide}}, func() { v.drawExit(c, field, t) })
	c.Group(ui.Look{Shift: ui.Point{X: ui.Width * (1 - slide)}}, func() { v.drawLive(c, field, 0) })
}

// drawLive draws the current attempt, a fraction of a tick after the last tick.
func (v *view) drawLive(c *ui.Canvas, field ui.Rect, fraction float64) {
	g := v.maze.fit(field)
	seconds := game.Seconds(v.play)
	now := moment{Attempt: &v.state.Attempt, snake: figureOf(v.state, g, fraction, seconds), seconds: seconds}
	now.steps = float64(v.state.Steps()-1) + glideOf(v.state.Progress, v.state.Pace, fraction)
	v.maze.drawMoment(c, g, now, func() {
		for i, ghost := range v.play.Ghosts() {
			v.drawGhost(c, g, fraction, rules.StateOf(ghost), i)
		}
	})
	now.snake.drawHat(c, g.cell, v.play)
}

// drawGhost draws the ghost's snake while it is on this level. Otherwise a tag says which level it is on.
func (v *view) drawGhost(c *ui.Canvas, g grid, fraction float64, ghost *rules.State, index int) {
	topMiddle := g.origin.Shift(g.cell*float64(v.state.Level.Width-1)/2, 0)
	tag := ui.Around(topMiddle, 124, 18)
	if ghost.Number != v.state.Number {
		if index > 0 {
			return // There is room for one tag.
		}
		text := ghostWhereabouts(ghost)
		tag = ui.Around(tag.Center(), max(tag.W, ui.TextWidth(text, 12)+16), tag.H)
		c.Box(tag, 9, ui.Dark)
		c.Label(text, tag, ui.Style{Size: 12, Color: ui.Light})
		return
	}
	c.Group(ui.Look{Fade: game.GhostFade}, func() {
		figureOf(ghost, g, fraction, 0).drawGhost(c, g, ghost.Level.Entrance)
	})
	c.Describe(ui.ImageRole, msg.Text("snake.ghost", "Ghost"), tag)
}

func ghostWhereabouts(ghost *rules.State) string {
	level, round := place(ghost, &ghost.Attempt)
	switch {
	case round == 1:
		return msg.Text("snake.ghost.level", "Ghost on level {level}", level)
	case ghost.OwnLevels == 1:
		return msg.Text("snake.ghost.round", "Ghost on round {round}", round)
	default:
		return msg.Text("snake.ghost.level-and-round", "Ghost on level {level}, round {round}", level, round)
	}
}

// figureOf poses the snake of a solo run.
func figureOf(s *rules.State, g grid, fraction, seconds float64) figure {
	m := motion{trail: s.Trail, heading: s.Heading, turns: s.Turns}
	if s.Countdown == 0 {
		m.glide = glideOf(s.Progress, s.Pace, fraction)
	}
	return m.figure(g, s.Field.Find(rules.Gem), seconds)
}

// motion is a snake that is part of the way from its last cell to the one where the rules have its head.
type motion struct {
	trail   []sim.Point
	heading sim.Direction
	turns   []sim.Direction
	glide   float64
}

// glideOf returns how far through a step a snake is, a fraction of a tick after the last tick.
func glideOf(progress, pace int, fraction float64) float64 {
	return ui.Clamp((float64(progress) + float64(pace)*fraction) / rules.StepLength)
}

// figure has the snake look at any gem that is near.
func (m motion) figure(g grid, gems []sim.Point, seconds float64) figure {
	tail := m.trail[:len(m.trail)-1]
	last := len(tail) - 1

	heading := game.PointOf(m.heading.Step())
	to := g.at(m.trail[len(tail)])
	from := to.Sub(heading.Times(g.cell * 0.2)) // At the start there is no cell to come from.
	if len(tail) > 0 {
		from = g.at(tail[last])
	}
	head := from.Towards(to, m.glide)

	facing := heading
	if len(tail) > 1 &&
		areNeighbours(tail[last-1], tail[last]) { // The head swings round from the heading of the step before.
		oldHeading := game.PointOf(tail[last].Sub(tail[last-1]))
		facing = oldHeading.Towards(heading, ui.Lerp(0.4, 1, ui.Span(m.glide, 0, 0.5)))
	}

	gaze := heading
	for _, gem := range gems {
		if g.at(gem).Sub(head).Length() < 4*g.cell {
			gaze = ui.Gaze(head, g.at(gem))
		}
	}
	if len(m.turns) > 0 { // The head answers a press at once, though the turn comes at the next cell.
		gaze = game.PointOf(m.turns[0].Step())
		facing = facing.Towards(gaze, 0.4)
	}
	return figure{
		trail:      tail,
		isInPortal: len(tail) > 0 && !areNeighbours(tail[last], m.trail[len(tail)]),
		head:       head,
		angle:      facing.Angle(),
		gaze:       gaze,
		tongue:     max(0, 3*ui.Wave(seconds, 0.8)-2),
	}
}

// drawCrash shows the snake bumping its head and turning red. t runs from 0 to 1.
func (v *view) drawCrash(c *ui.Canvas, m maze, field ui.Rect, attempt *rules.Attempt, t float64) {
	g := m.fit(field)
	heading := game.PointOf(attempt.Heading.Step())
	bump := heading.Times(g.cell * 0.3 * ui.Bump(ui.Span(t, 0, 0.25)))
	snake := figure{
		trail: attempt.Trail,
		head:  g.at(attempt.Head()).Add(bump),
		angle: heading.Angle(),
		hurt:  ui.Lerp(0.3, 1, ui.Span(t, 0, 0.3)),
	}
	steps := float64(attempt.Steps()) + ui.Span(t, 0, 0.12) // A bat flies on to where it was hit.
	m.drawMoment(c, g, moment{Attempt: attempt, snake: snake, steps: steps, seconds: game.Seconds(v.play)}, nil)
}

// drawExit shows the snake leaving the maze that it has just cleared. t runs from 0 to 1.
func (v *view) drawExit(c *ui.Canvas, field ui.Rect, t float64) {
	attempt := &v.state.Previous
	g := v.previousMaze.fit(field)
	cellsPastExit := ui.Lerp(-1, 0.8, ui.Span(t, 0, 0.4))
	snake := figure{
		trail:  attempt.Trail[:len(attempt.Trail)-1],
		head:   g.at(attempt.Head()).Shift(g.cell*cellsPastExit, 0),
		gaze:   ui.Pt(1, 0),
		tongue: 1,
	}
	now := moment{Attempt: attempt, snake: snake, steps: float64(attempt.Steps() - 1), seconds: game.Seconds(v.play)}
	v.previousMaze.drawMoment(c, g, now, nil)
}
