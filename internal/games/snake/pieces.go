package snake

import (
	"math"
	"slices"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// moment is an attempt as it is drawn.
type moment struct {
	*rules.Attempt
	snake figure
	// steps says where the bats are. It may be between two whole steps.
	steps   float64
	seconds float64
}

// drawMoment draws the maze and all that is in it. ghosts, if set, draws just under the snake.
func (m maze) drawMoment(c *ui.Canvas, g grid, now moment, ghosts func()) {
	if c.ReducedMotion() {
		now.seconds = 0
	}
	m.drawGround(c, g, now.Attempt, now.seconds)
	if ghosts != nil {
		ghosts()
	}
	now.snake.drawBody(c, g, tailEnd(g, m.level.Entrance))
	m.drawOverBody(c, g, now.snake)
	now.snake.drawHead(c, g.cell)
	m.drawBats(c, g, now.steps, now.seconds)
}

// drawStart draws a level before it is played.
func (m maze) drawStart(c *ui.Canvas, g grid) {
	m.drawGround(c, g, m.level.Begin(), 0)
	m.drawBats(c, g, 0, 0)
	figure{head: g.at(m.level.Entrance), gaze: ui.Pt(1, 0)}.drawHead(c, g.cell*0.8)
}

// drawGround draws the maze with the gems and the pieces that lie in it.
func (m maze) drawGround(c *ui.Canvas, g grid, attempt *rules.Attempt, seconds float64) {
	m.draw(c, g, nil, seconds)
	for _, p := range m.pieces {
		piece := m.level.At(p)
		isFixed := piece == rules.Bridge || piece.Is(rules.Portal)
		if isFixed || attempt.Field.At(p) == piece {
			drawPiece(c, piece, g.at(p), g.cell, seconds)
		}
	}
	drawGems(c, g, attempt.Field.Find(rules.Gem), seconds)
}

// drawOverBody puts the snake's body into the portals that it has used, and under the bridges that it has left.
// Where it has come back to a bridge, it lies on top.
func (m maze) drawOverBody(c *ui.Canvas, g grid, snake figure) {
	for i, p := range snake.trail {
		piece := m.level.At(p)
		if piece.Is(rules.Portal) {
			c.Sprite(portalSprites[piece-rules.Portal], ui.Pose{At: g.at(p), Scale: g.cell * 1.15})
		}
		if piece != rules.Bridge {
			continue
		}
		along := game.PointOf(p.Sub(snake.trail[i-1]))
		switch {
		case slices.Contains(snake.trail[:i], p):
			snake.drawAcross(c, g.at(p), g.cell, along.Angle())
		case i < len(snake.trail)-1:
			c.Sprite(deckSprite, ui.Pose{At: g.at(p), Scale: g.cell, Angle: along.Angle() + math.Pi/2})
		}
	}
}

func (m maze) drawBats(c *ui.Canvas, g grid, steps, seconds float64) {
	whole, fraction := math.Modf(max(steps, 0))
	for _, bat := range m.level.Bats {
		from, heading := bat.After(int(whole))
		to, _ := bat.After(int(whole) + 1)
		drawBat(c, g.between(from).Towards(g.between(to), fraction), g.cell, seconds, heading)
	}
}

func (g grid) between(cells [2]sim.Point) ui.Point {
	return g.at(cells[0]).Towards(g.at(cells[1]), 0.5)
}

// drawBat draws a bat that looks where it is going.
func drawBat(c *ui.Canvas, at ui.Point, cell, seconds float64, heading sim.Direction) {
	lift := 0.25 + 0.4*ui.Wave(seconds, 3)
	c.Sprite(batWing, ui.Pose{At: at.Shift(0.1*cell, 0), Scale: cell, Angle: -lift})
	c.Sprite(batWing, ui.Pose{At: at.Shift(-0.1*cell, 0), Scale: cell, Angle: math.Pi + lift})
	c.Sprite(batBody, ui.Pose{At: at, Scale: cell})
	for _, side := range []float64{-0.13, 0.13} {
		c.Eye(at.Shift(side*cell, -0.04*cell), 0.135*cell, game.PointOf(heading.Step()))
	}
}

// guides returns dotted lines along each bat's track, and between the ends of each portal.
func guides(level *rules.Level, pieces []sim.Point) []ui.Layer {
	var layers []ui.Layer
	for _, bat := range level.Bats {
		layers = append(layers, ui.Fill(batColor.Fade(0.45), dotted(bat.From, bat.To)))
	}
	for _, p := range pieces {
		twin, found := level.Twin(p)
		isFirstEnd := p.Y < twin.Y || p.Y == twin.Y && p.X < twin.X
		if found && isFirstEnd {
			layers = append(layers, ui.Fill(portalColors[level.At(p)-rules.Portal].Fade(0.3), dotted(p, twin)))
		}
	}
	return layers
}

func dotted(from, to sim.Point) ui.Path {
	gaps := max(1, math.Round(2*game.PointOf(to.Sub(from)).Length()))
	var dots ui.Path
	for i := range int(gaps) + 1 {
		at := game.PointOf(from).Towards(game.PointOf(to), float64(i)/gaps)
		dots = append(dots, ui.Circle(at.X, at.Y, 0.06)...)
	}
	return dots
}

// showUnlocking sends a spark from a key to each of its doors, which bursts as the spark arrives.
func (v *view) showUnlocking(g grid, key sim.Point, color int) {
	const mostSparks = 40
	doors := v.maze.level.Find(rules.Door + rules.Cell(color))
	v.effects.Burst(v.play.Now(), g.at(key), g.cell, keyColors[color])
	v.effects.Add(v.play.Now(), 0.5, func(c *ui.Canvas, t float64) {
		flight, opening := ui.Span(t, 0, 0.4), ui.Span(t, 0.3, 1)
		for _, door := range doors[:min(len(doors), mostSparks)] {
			look := ui.Look{Pivot: g.at(door), Grow: -opening, Fade: opening}
			c.Group(look, func() { c.Sprite(doorSprites[color], ui.Pose{At: g.at(door), Scale: g.cell}) })
			c.Disc(g.at(key).Towards(g.at(door), flight), g.cell*0.14, ui.White.Fade(1-opening))
		}
	})
}
