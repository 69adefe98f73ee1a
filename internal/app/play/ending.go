package play

import (
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

const (
	// lingerSeconds lets the player see what ended the run, before anything covers it.
	lingerSeconds = 0.7

	// BriefVerdict is how long a verdict stays if results follow, in seconds.
	BriefVerdict = 1.4
	// FullVerdict is how long it stays if it is all there is.
	FullVerdict = 3
)

// end hands a run that is over to the game's flow, unless it was launched for another purpose.
func (s *Screen) end() {
	s.hasEnded = true
	ending := shell.Ending{
		Env:        s.env,
		Launch:     s.launch,
		Outcome:    *s.run.saving.outcome,
		State:      s.run.session.State(),
		LastMoment: lastMoment{s},
	}
	switch {
	case s.launch.Trial:
		ShowVerdict(ending, 0, s.env.Stage.Pop)
	case s.launch.Once != nil:
		ShowVerdict(ending, FullVerdict, func() {
			s.launch.Once(ending.Outcome.Score)
			s.env.Stage.Close()
		})
	default:
		ending.Finish()
	}
}

// lastMoment is a run's screen once another lies over it.
type lastMoment struct{ screen *Screen }

// Handle keeps a key of play that comes late from working the top bar.
func (m lastMoment) Handle(e ui.Event) bool { return e.Action.IsDirection() }

func (m lastMoment) Update(now ui.Time) {
	if m.screen.phase != stopped {
		m.screen.enter(stopped)
	}
	m.screen.Update(now)
}

func (m lastMoment) Draw(c *ui.Canvas) { m.screen.Draw(c) }

// ShowVerdict lingers on a run's last moment, says over it whether the run was won, and calls then
// some seconds later.
func ShowVerdict(ending shell.Ending, seconds ui.Time, then func()) {
	env := ending.Env
	v := &verdict{ending: ending, began: env.Now(), seconds: seconds, then: then}
	env.Stage.Swap(v)
	v.Update(env.Now())
}

type verdict struct {
	ending  shell.Ending
	seconds ui.Time
	then    func() // nil once it has been called
	// began is when the run ended. shown is when the card appeared, and 0 until it has.
	began, shown ui.Time
}

func (v *verdict) Handle(e ui.Event) bool {
	if e.Kind != ui.BackRequested {
		return v.ending.LastMoment.Handle(e)
	}
	launch := v.ending.Launch
	if launch.ShowOnMain != nil && launch.Once == nil {
		launch.ShowOnMain(v.ending.Outcome)
		return false
	}
	v.moveOn()
	return true
}

func (v *verdict) Update(now ui.Time) {
	v.ending.LastMoment.Update(now)
	switch {
	case v.ending.Env.Stage.Top() != v:
		// Another window had played the run on, so this was not its end after all.
	case now-v.began < lingerSeconds:
	case v.shown == 0 && v.seconds > 0:
		v.shown = now
		v.announce()
	case now-v.shown >= v.seconds:
		v.moveOn()
	}
}

func (v *verdict) moveOn() {
	then := v.then
	v.then = nil
	if then != nil {
		then()
	}
}

// isCelebrating is true for a new best that no later screen will show.
func (v *verdict) isCelebrating() bool {
	return v.ending.Launch.Once != nil && v.ending.Outcome.NewBest
}

func (v *verdict) words() string {
	own := v.ending.Env.Game.Text.GameOver
	switch {
	case v.ending.Outcome.Won:
		return msg.Text("verdict.won", "You Win")
	case !own.IsZero():
		return own.String()
	default:
		return msg.Text("verdict.lost", "Game Over")
	}
}

func (v *verdict) announce() {
	env, outcome := v.ending.Env, v.ending.Outcome
	env.Announce(v.words())
	env.Announce(msg.Score(outcome.Score).String())
	switch {
	case v.isCelebrating():
		env.Celebrate(outcome)
	case outcome.Won:
		env.Sound(sound.Win)
	default:
		env.Sound(sound.GameOver)
	}
}

func (v *verdict) Draw(c *ui.Canvas) {
	v.ending.LastMoment.Draw(c)
	if v.shown == 0 {
		return
	}
	env := v.ending.Env
	accent := env.Game.Info.Accent
	env.Page(c, v.words())
	card := ui.Around(c.Bounds().At(0.5, 0.44), 250, 120)
	if v.isCelebrating() {
		card.H += 30
	}
	drawCard(c, card, v.shown, 0.7, accent, func() {
		rest := card.Inset(16, 16)
		c.Heading(v.words(), rest.CutTop(56), ui.Style{Size: 40, Color: ui.Light})
		c.Label(msg.Points(v.ending.Outcome.Score).String(), rest.CutTop(32), ui.Style{Size: 20, Color: accent})
		if v.isCelebrating() {
			c.Label(shell.NewHighScore.String(), rest, ui.Style{Size: 20, Color: ui.Yellow})
		}
	})
	if v.isCelebrating() {
		c.Confetti(v.shown)
	}
	c.Button(backBox, ui.BackButton(env.Back))
}

// drawCard dims the stage, and has a card spring up since a moment. face draws what is on it.
func drawCard(c *ui.Canvas, card ui.Rect, since ui.Time, dimming float64, accent ui.Color, face func()) {
	t := c.Flourish(since, 0.45)
	c.Modal(dimming * ui.EaseInOut(t))
	c.Group(ui.Look{Pivot: card.Center(), Grow: 0.4 * (ui.Overshoot(t) - 1), Fade: 0.8 - ui.Span(t, 0, 0.5)}, func() {
		c.Box(card, 22, ui.Dark)
		c.Outline(card, 22, 3, accent)
		face()
	})
}
