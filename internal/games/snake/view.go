package snake

import (
	"fmt"
	"strconv"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// view draws the snake one step behind the rules. It glides into the cell where the rules already have it,
// so a turn that is made on the way is taken in that cell.
type view struct {
	play     game.Play
	state    *rules.State
	steering steering
	// world is nil outside the Journey.
	world *world

	maze, previousMaze maze
	effects            ui.Effects
	crashedAt          ui.Time
	// stoppedAt is when the run stopped at an exit, or 0 if it has not.
	stoppedAt ui.Time
}

func newView(play game.Play) game.View {
	v := &view{play: play, state: rules.StateOf(play.State())}
	_, isJourney := play.State().(*rules.Journey)
	if isJourney {
		v.world = worldOf(v.state.Number)
	}
	v.steering = steering{play: play, state: v.state}
	v.loadMazes()
	return v
}

func (v *view) loadMazes() {
	if v.state.Previous.Level != nil {
		v.previousMaze = v.mazeOf(&v.state.Previous)
	}
	v.maze = v.mazeOf(&v.state.Attempt)
}

// mazeOf returns the maze of an attempt. It reuses the current one if it can, since a new one is costly to draw.
func (v *view) mazeOf(attempt *rules.Attempt) maze {
	if v.world != nil {
		return stageMazes[attempt.Number-1]()
	}
	level, _ := place(v.state, attempt)
	colors := paletteOf(level)
	if attempt.Level == v.maze.level && colors == v.maze.palette {
		return v.maze
	}
	return newMaze(attempt.Level, colors)
}

func (v *view) Handle(e ui.Event) bool { return v.steering.handle(e) }

// Cue plays the sound and the effect of a cue. An effect's height is measured from the middle of the field,
// since only Draw knows where the field is.
func (v *view) Cue(cue sim.Cue) {
	now := v.play.Now()
	field := fieldAround(ui.Pt(ui.Width/2, 0))
	g := v.maze.fit(field)
	at := g.at(cue.At)
	v.play.Sound(cueSounds[cue.Name])
	switch cue.Name {
	case rules.CueGem:
		v.effects.Burst(now, at, 22, ui.Yellow)
		v.showPoints(at, cue.N, ui.Yellow)
	case rules.CueKey:
		v.showUnlocking(g, cue.At, cue.N)
	case rules.CuePortal:
		v.effects.Burst(now, at, 1.6*g.cell, portalColors[cue.N])
	case rules.CueCrash:
		v.crashedAt = now
		v.effects.Shake(now)
		v.effects.Burst(now, at, 34, ui.Danger)
		if cue.N > 0 {
			v.effects.Float(now, at, fmt.Sprintf("−%d", cue.N), ui.Danger)
		}
		v.loadMazes()
	case rules.CueClear:
		v.effects.Burst(now, at, 44, ui.Green)
		v.showPoints(at, cue.N, ui.Green)
		v.loadMazes()
		v.reportClear()
	}
}

// showPoints floats any points that were won. The Journey gives none until its end.
func (v *view) showPoints(at ui.Point, points int, color ui.Color) {
	if points > 0 {
		v.effects.Float(v.play.Now(), at, fmt.Sprintf("+%d", points), color)
	}
}

// reportClear announces the next level. If the run has just been through all of a player's own levels,
// the shell may stop it instead. A stage of the Journey has no next level.
func (v *view) reportClear() {
	if v.world != nil {
		v.stoppedAt = v.play.Now()
		return
	}
	if hasJustGoneRound(v.state) && !game.Watched(v.play) && v.play.Host().Cleared(clearedVerdict.String()) {
		v.stoppedAt = v.play.Now()
		return
	}
	score := strconv.Itoa(v.state.Status().Score)
	v.play.Announce(msg.Text("snake.cleared-news", "Cleared. {level}. Score {score}", caption(v.state), score))
}

func (v *view) Draw(c *ui.Canvas, area ui.Rect) { layOut(c, area, v.play, v) }

func (v *view) drawButtons(c *ui.Canvas, left, right ui.Rect) { v.steering.draw(c, left, right) }

// drawMaze draws the field with its effects.
func (v *view) drawMaze(c *ui.Canvas, field ui.Rect) {
	if v.world != nil && !c.IsWide() { // A wide stage has the world's scenery instead.
		v.world.drawSurround(c, field, v.maze.fit(field).cell*float64(v.state.Level.Height))
	}
	v.effects.Shaken(c, func() { v.drawField(c, field) })
	c.Describe(ui.ImageRole, msg.Text("snake.maze", "Maze"), field)
	c.Group(ui.Look{Shift: ui.Point{Y: field.Center().Y}}, func() { v.effects.Draw(c) })
}

// drawBanner shows the level's name and its gems: side by side or, in a side panel, one over the other.
// A short upright screen has no room for it.
func (v *view) drawBanner(c *ui.Canvas, box ui.Rect) {
	c.Box(box, 12, ui.Panel)
	attempt := &v.state.Attempt
	if v.stoppedAt != 0 {
		attempt = &v.state.Previous
	}
	name := levelName(v.state, attempt).String()
	if v.world != nil {
		name = v.world.Name.String()
	}
	gems := fmt.Sprintf("%d/%d", attempt.Gems, len(attempt.Level.Find(rules.Gem)))
	gemsWidth := ui.TextWidth(gems, 16) + 23

	var tally ui.Rect
	style := ui.Style{Size: 16, Color: ui.Light}
	if box.H > bannerHeight {
		box = box.Inset(4, 3)
		tally = box.CutBottom(21).Narrowed(gemsWidth)
	} else {
		box = box.Inset(ui.Margin, 0)
		tally = box.CutRight(gemsWidth)
		style.Align = ui.AlignLeft
	}
	c.Sprite(ui.GemSprite, ui.Pose{At: tally.CutLeft(22).Center()})
	c.Text(gems, tally, ui.Style{Size: 16, Color: ui.Yellow})
	c.Words(name, box, style)
	c.Describe(ui.LabelRole, name, box)
}

// isPrompting is false while play is stopped, and while the end of the last attempt is shown.
func (v *view) isPrompting() bool { return v.play.Live() && v.state.Countdown <= v.state.CountFrom }

func (v *view) isHinting() bool {
	return v.isPrompting() && v.play.FirstPlay() && v.state.Number == 1 && len(v.state.Trail) < 6
}

// drawPrompts shows the countdown and, on a first play, the way out.
func (v *view) drawPrompts(c *ui.Canvas, field ui.Rect) {
	s := v.state
	if v.isPrompting() && s.Countdown > 0 {
		drawCountdown(c, v.play, field, s.Countdown)
	}
	if v.isHinting() {
		exit := v.maze.fit(field).at(s.Level.Exit)
		c.Hint(msg.Text("snake.hint.exit", "Get out here"), exit.Shift(-10, -12))
	}
}

func (v *view) drawTurnHint(c *ui.Canvas, buttons ui.Rect) {
	if v.isHinting() {
		hintAtTurning(c, buttons)
	}
}

func drawCountdown(c *ui.Canvas, play game.Play, field ui.Rect, ticksLeft int) {
	number, t := game.Beat(play, ticksLeft, rules.BeatTicks)
	c.Countdown(field.Center(), number, t, ui.Green)
}
