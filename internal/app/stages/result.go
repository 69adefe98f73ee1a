package stages

import (
	"pocketarcade/internal/app/play"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

// Question is the strip under a result that asks whether a server may keep the player's games.
type Question interface {
	// Cut takes its room, which may be none, from the bottom of a box.
	Cut(from *ui.Rect) ui.Rect
	Draw(c *ui.Canvas, box ui.Rect)
}

// Finish lingers on a stage's last moment, and then shows its result.
func Finish(ending shell.Ending, question Question) {
	play.ShowVerdict(ending, 0, func() { showResult(ending, question) })
}

// result shows the stars that a run earned, and which goals they were for.
type result struct {
	ui.Passive
	env      shell.Env
	outcome  shell.Outcome
	stage    int
	goals    sim.Goals
	stars    shell.Stars
	bests    shell.StageBests
	question Question
}

func showResult(ending shell.Ending, question Question) {
	env := ending.Env
	r := &result{
		env:      env,
		outcome:  ending.Outcome,
		stage:    ending.Outcome.Run.Options.Int(sim.StageKey),
		goals:    ending.State.(sim.Stage).Goals(),
		bests:    env.StageBests(env.Me(), env.Game),
		question: question,
	}
	r.stars = shell.Stars{Earned: r.goals.Stars(), Since: env.Now()}
	env.Stage.Replace(r)
	env.Announce(r.verdict())
	env.Announce(shell.StarCount(r.stars.Earned, sim.MostStars).String())
	if r.stars.Earned == 0 {
		env.Sound(sound.GameOver)
	}
}

func (r *result) Update(ui.Time) { r.stars.Update(r.env.Stage) }

// endsWorld reports whether the run cleared the last stage of a world.
func (r *result) endsWorld() bool {
	series := r.env.Game.Stages
	return r.stars.Earned > 0 && series.FirstOf(series.IndexOf(r.stage)+1) == r.stage+1
}

func (r *result) verdict() string {
	switch {
	case r.stars.Earned == 0:
		return msg.Text("stages.lost", "Not this time")
	case r.endsWorld():
		return msg.Text("stages.world-cleared", "World cleared!")
	case r.stars.Earned == sim.MostStars:
		return msg.Text("stages.perfect", "Perfect!")
	default:
		return msg.Text("stages.cleared", "Stage cleared!")
	}
}

func (r *result) Draw(c *ui.Canvas) {
	rest := drawPage(r.env, c, r.stage)
	strip := r.question.Cut(&rest)
	s := layOutSheet(c, rest, 112)
	if c.IsWide() {
		c.Box(s.picture, ui.Corner, ui.Backdrop.Fade(0.35))
	}
	r.drawStars(c, s.picture)
	r.drawScore(c, s.line)
	drawGoals(r.env, c, s.goals, r.stage, func(i int, at ui.Point) string { return r.drawMark(c, i, at) })
	r.drawButtons(c, s.buttons)
	r.question.Draw(c, strip)
	if r.stars.Earned == sim.MostStars || r.endsWorld() {
		c.Confetti(r.stars.Landing(r.stars.Earned - 1))
	}
}

func (r *result) drawStars(c *ui.Canvas, box ui.Rect) {
	box = ui.Around(box.Center(), min(box.W-2*ui.Gap, 380), min(box.H, 200))
	color := ui.Yellow
	if r.stars.Earned == 0 {
		color = ui.Light
	}
	heading := box.CutBottom(min(56, box.H*0.32))
	r.stars.Draw(c, box)
	c.Heading(r.verdict(), heading, ui.Style{Size: min(34, heading.H*0.75), Color: color})
}

// drawScore draws the points of a cleared stage, and the best beside them.
func (r *result) drawScore(c *ui.Canvas, box ui.Rect) {
	if r.stars.Earned > 0 {
		points := msg.Points(sim.PointsOf(r.outcome.Score)).String()
		c.Label(points, box.Column(0, 2, ui.Gap), ui.Style{Size: 17, Color: ui.Light})
		box = box.Column(1, 2, ui.Gap)
	}
	switch {
	case r.bests.StarsOf(r.stage) == 0:
	case r.stars.Earned > 0 && r.outcome.NewBest:
		c.Label(shell.NewHighScore.String(), box, ui.Style{Size: 17, Color: ui.Yellow})
	default:
		r.drawBest(c, box)
	}
}

// drawBest draws its stars too. They count before points, so the best may have fewer points than this run.
func (r *result) drawBest(c *ui.Canvas, box ui.Rect) {
	const size, starWidth = 17, 15
	best := bestOf(r.bests, r.stage)
	stars := r.bests.StarsOf(r.stage)
	starsWidth := float64(stars) * starWidth
	box = box.Narrowed(ui.TextWidth(best, size) + ui.Gap + starsWidth)
	row := box.CutRight(starsWidth)
	c.Label(best, box, ui.Style{Size: size, Color: ui.Light})
	for i := range stars {
		c.Sprite(ui.StarIcon, ui.Pose{At: row.Column(i, stars, 0).Center(), Scale: 0.6, Tint: ui.Yellow})
	}
}

// drawMark ticks a goal as its star lands, or crosses it.
func (r *result) drawMark(c *ui.Canvas, i int, at ui.Point) (said string) {
	c.Disc(at, 12, ui.Edge)
	if !r.goals[0] || !r.goals[i] {
		c.Sprite(ui.CloseIcon, ui.Pose{At: at, Scale: 0.7, Tint: ui.Quiet})
		return msg.Text("stages.goal-missed", "Missed")
	}
	star := min(i, r.stars.Earned-1)
	t := c.Flourish(r.stars.Landing(star), 0.3)
	c.Group(ui.Look{Pivot: at, Grow: ui.Overshoot(t) - 1}, func() {
		c.Disc(at, 13, ui.Green)
		c.Sprite(ui.CheckIcon, ui.Pose{At: at, Scale: 0.85, Tint: ui.Dark})
	})
	return msg.Text("stages.goal-met", "Done")
}

// drawButtons stresses Next after a stage is cleared, and otherwise Try again.
func (r *result) drawButtons(c *ui.Canvas, box ui.Rect) {
	again := ui.Button{Name: shell.TryAgain, Icon: ui.UndoIcon, Do: func() { playInstead(r.env, r.stage) }}
	toMap := ui.Button{Name: msg.New("stages.map", "Map"), Sound: sound.Back, Do: r.env.Back}
	watch := ui.Button{Name: shell.Watch, Icon: ui.WatchIcon, Size: 16}
	watch.Do = func() { play.WatchFile(r.env.Arcade, ui.File{Data: r.outcome.File}) }

	first, second := again, toMap
	switch {
	case r.stars.Earned == 0:
	case r.stage == len(r.bests):
		first, second = toMap, again
	default:
		next := ui.Button{Name: msg.New("stages.next", "Next"), Icon: ui.NextIcon, IconAfter: true}
		next.Do = func() { playInstead(r.env, r.stage+1) }
		first, second = next, again
	}
	first.Color = r.env.Game.Stages.WorldOf(r.stage).Accent
	first.Default = true
	second.Size = 16
	lesser := box.CutBottom(48)
	box.CutBottom(ui.Gap)
	c.Button(box, first)
	shell.DrawButtons(c, lesser, second, watch)
}
