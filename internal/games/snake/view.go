package snake

import (
	"fmt"
	"math"
	"strings"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// view draws the snake one step behind the rules: it glides into the cell that
// the rules already have it in, so a turn made on the way is taken there.
type view struct {
	play     game.Play
	state    *rules.State
	steering steering

	maze, previousMaze maze
	effects            ui.Effects
	crashed            ui.Time
	// stopped is when the shell stopped the run at an exit, if it has.
	stopped ui.Time
}

func newView(play game.Play) game.View {
	v := &view{play: play, state: play.State().(*rules.State)}
	v.steering = steering{play: play, state: v.state}
	v.loadMazes()
	return v
}

func (v *view) loadMazes() {
	load := func(a *rules.Attempt) maze {
		level, _ := place(v.state, a)
		colors := paletteOf(level)
		if a.Level != v.maze.level || colors != v.maze.palette {
			return newMaze(a.Level, colors)
		}
		return v.maze
	}
	if v.state.Previous.Level != nil {
		v.previousMaze = load(&v.state.Previous)
	}
	v.maze = load(&v.state.Attempt)
}

func (v *view) Handle(e ui.Event) bool { return v.steering.handle(e) }

// Cue places effects relative to the field's centre, which Draw supplies.
func (v *view) Cue(cue sim.Cue) {
	now, at := v.play.Now(), v.maze.fit(fieldAround(ui.Pt(ui.Width/2, 0))).at(cue.At)
	v.play.Sound(cueSounds[cue.Name])
	switch cue.Name {
	case rules.CueGem:
		v.effects.Burst(now, at, 22, ui.Yellow)
		v.effects.Float(now, at, fmt.Sprintf("+%d", cue.N), ui.Yellow)
	case rules.CueCrash:
		v.crashed = now
		v.effects.Shake(now)
		v.effects.Burst(now, at, 34, ui.Danger)
		if cue.N > 0 {
			v.effects.Float(now, at, fmt.Sprintf("−%d", cue.N), ui.Danger)
		}
		v.loadMazes()
	case rules.CueClear:
		v.effects.Burst(now, at, 44, ui.Green)
		v.effects.Float(now, at, fmt.Sprintf("+%d", cue.N), ui.Green)
		v.loadMazes()
		v.reportClear()
	}
}

// reportClear lets the shell stop a run that has been through its own levels, and otherwise says what comes next.
func (v *view) reportClear() {
	if hasJustGoneRound(v.state) && !game.Watched(v.play) && v.play.Host().Cleared(clearedVerdict) {
		v.stopped = v.play.Now()
		return
	}
	v.play.Announce(fmt.Sprintf("Cleared. %s. Score %d", caption(v.state), v.state.Status().Score))
}

func fieldAround(center ui.Point) ui.Rect { return ui.Around(center, ui.Width-2*ui.Gap, 336) }

func (v *view) Draw(c *ui.Canvas, area ui.Rect) {
	const bannerHeight = 44
	rest := area.Inset(ui.Gap, 0)
	rest.CutBottom(ui.Gap)
	spare := rest.H - 420
	var buttons ui.Rect
	if !game.Watched(v.play) {
		buttons = rest.CutBottom(74 + min(spare*0.4, 80))
		rest.CutBottom(ui.Gap)
	}
	field := fieldAround(rest.Center())
	if rest.H >= field.H+bannerHeight {
		field = field.Shift(0, bannerHeight/2)
		v.drawBanner(c, ui.Rect{X: field.X, Y: field.Y - bannerHeight, W: field.W, H: bannerHeight - 6})
	}

	v.effects.Shaken(c, func() { v.drawField(c, field) })
	c.Describe(ui.ImageRole, "Maze", field)
	c.Group(ui.Look{Shift: ui.Point{Y: field.Center().Y}}, func() { v.effects.Draw(c) })
	if buttons.H > 0 {
		v.steering.draw(c, buttons)
	}
	if v.play.Live() && v.state.Countdown <= rules.CountTicks {
		v.drawPrompts(c, field, buttons)
	}
}

// drawBanner uses a tall screen's spare room for the level's name and gems.
func (v *view) drawBanner(c *ui.Canvas, box ui.Rect) {
	c.Box(box, 12, ui.Panel)
	box = box.Inset(ui.Margin, 0)
	attempt := &v.state.Attempt
	if v.stopped != 0 {
		attempt = &v.state.Previous
	}
	gems := fmt.Sprintf("%d/%d", attempt.Gems, len(attempt.Level.Find(rules.Gem)))
	c.Text(gems, box.CutRight(ui.TextWidth(gems, 16)+1), ui.Style{Size: 16, Color: ui.Yellow})
	c.Sprite(ui.GemSprite, ui.Pose{At: box.CutRight(22).Center()})
	c.Label(levelName(v.state, attempt), box, ui.Style{Size: 16, Color: ui.Light, Align: ui.AlignLeft})
}

func (v *view) drawField(c *ui.Canvas, field ui.Rect) {
	_, fraction := v.play.Ticks()
	outro := 1 - (float64(v.state.Countdown-rules.CountTicks)-fraction)/rules.OutroTicks
	previous := &v.state.Previous
	switch {
	case v.stopped != 0:
		v.drawExit(c, field, c.Progress(v.stopped, float64(rules.OutroTicks)/sim.TicksPerSecond))
	case v.state.Crashed:
		v.drawCrash(c, v.maze, field, &v.state.Attempt, c.Progress(v.crashed, 0.7))
	case v.state.Countdown <= rules.CountTicks:
		v.drawLive(c, field, fraction)
	case previous.Crashed:
		v.drawCrash(c, v.previousMaze, field, previous, outro)
	default:
		// The next maze slides in as the snake leaves the last.
		slide := ui.EaseInOut(ui.Span(outro, 0.4, 1))
		if c.Calm() {
			slide = math.Round(slide)
		}
		c.Group(ui.Look{Shift: ui.Point{X: -ui.Width * slide}}, func() { v.drawExit(c, field, outro) })
		c.Group(ui.Look{Shift: ui.Point{X: ui.Width * (1 - slide)}}, func() { v.drawLive(c, field, 0) })
	}
}

func (v *view) drawLive(c *ui.Canvas, field ui.Rect, fraction float64) {
	s, g, seconds := v.state, v.maze.fit(field), game.Seconds(v.play)
	v.maze.draw(c, g, s.Field.Find(rules.Gem), seconds)
	v.drawGhost(c, g, fraction)
	figureOf(s, g, fraction, seconds).draw(c, g, s.Level.Entrance)
}

// drawGhost shows the other snake while it is on this level, and else where it is.
func (v *view) drawGhost(c *ui.Canvas, g grid, fraction float64) {
	ghost, racing := v.play.Ghost().(*rules.State)
	if !racing {
		return
	}
	tag := ui.Around(g.origin.Shift(g.cell*float64(v.state.Level.Width-1)/2, 0), 124, 18)
	if ghost.Number != v.state.Number {
		whereabouts := "Ghost on " + strings.ToLower(caption(ghost))
		tag = ui.Around(tag.Center(), max(tag.W, ui.TextWidth(whereabouts, 12)+16), tag.H)
		c.Box(tag, 9, ui.Dark)
		c.Label(whereabouts, tag, ui.Style{Size: 12, Color: ui.Light})
		return
	}
	c.Group(ui.Look{Fade: game.GhostFade}, func() { figureOf(ghost, g, fraction, 0).drawGhost(c, g, ghost.Level.Entrance) })
	c.Describe(ui.ImageRole, "Ghost", tag)
}

func figureOf(s *rules.State, g grid, fraction, seconds float64) figure {
	glide := 0.0
	if s.Countdown == 0 {
		glide = ui.Clamp((float64(s.Progress) + float64(s.Pace)*fraction) / rules.StepLength)
	}
	behind := s.Trail[:len(s.Trail)-1]
	from, heading := g.at(s.Head()).Shift(-g.cell*0.2, 0), game.PointOf(s.Heading.Step())
	facing := heading
	if n := len(behind); n > 0 {
		from = g.at(behind[n-1])
		if n > 1 { // swing round from the last step's heading
			facing = game.PointOf(behind[n-1].Sub(behind[n-2])).Towards(heading, ui.Lerp(0.4, 1, ui.Span(glide, 0, 0.5)))
		}
	}
	f := figure{trail: behind, head: from.Towards(g.at(s.Head()), glide), gaze: heading, tongue: max(0, 3*ui.Wave(seconds, 0.8)-2)}
	for _, gem := range s.Field.Find(rules.Gem) {
		if g.at(gem).Sub(f.head).Length() < 4*g.cell {
			f.gaze = ui.Gaze(f.head, g.at(gem))
		}
	}
	if len(s.Turns) > 0 { // answer the press at once, though the turn comes at the next cell
		f.gaze = game.PointOf(s.Turns[0].Step())
		facing = facing.Towards(f.gaze, 0.4)
	}
	f.angle = facing.Angle()
	return f
}

func (v *view) drawCrash(c *ui.Canvas, m maze, field ui.Rect, a *rules.Attempt, t float64) {
	g, heading := m.fit(field), game.PointOf(a.Heading.Step())
	m.draw(c, g, a.Field.Find(rules.Gem), game.Seconds(v.play))
	recoil := heading.Times(g.cell * 0.3 * ui.Bump(ui.Span(t, 0, 0.25)))
	figure{
		trail: a.Trail, head: g.at(a.Head()).Add(recoil), angle: heading.Angle(), hurt: ui.Lerp(0.3, 1, ui.Span(t, 0, 0.3)),
	}.draw(c, g, a.Level.Entrance)
}

func (v *view) drawExit(c *ui.Canvas, field ui.Rect, t float64) {
	a, g := &v.state.Previous, v.previousMaze.fit(field)
	v.previousMaze.draw(c, g, a.Field.Find(rules.Gem), game.Seconds(v.play))
	head := g.at(a.Head()).Shift(g.cell*ui.Lerp(-1, 0.8, ui.Span(t, 0, 0.4)), 0)
	figure{trail: a.Trail[:len(a.Trail)-1], head: head, gaze: ui.Pt(1, 0), tongue: 1}.draw(c, g, a.Level.Entrance)
}

func (v *view) drawPrompts(c *ui.Canvas, field, buttons ui.Rect) {
	s := v.state
	if s.Countdown > 0 {
		_, fraction := v.play.Ticks()
		number := (s.Countdown-1)/rules.BeatTicks + 1
		t := (float64(number*rules.BeatTicks-s.Countdown) + fraction) / rules.BeatTicks
		c.Countdown(field.At(0.5, 0.5), number, t, ui.Green)
	}
	if v.play.FirstPlay() && s.Number == 1 && len(s.Trail) < 6 {
		c.Hint("Get out here", v.maze.fit(field).at(s.Level.Exit).Shift(-10, -12))
		c.Hint("Turn with these, swipes or arrow keys", buttons.At(0.5, 0).Shift(0, 4))
	}
}
