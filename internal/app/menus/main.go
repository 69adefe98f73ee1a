// Package menus holds the stock screens around a run: a game's main screen or sign-in, its results,
// challenges, and the frame of its editor. A game composes its own [shell.Flow] from their parts.
package menus

import (
	"slices"

	"pocketarcade/internal/app/play"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/app/stages"
	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// Open is the stock [shell.Flow.Open]. Under the game's poster it has the high score, any options
// that are chosen there, and the buttons. A mode of stages opens on its map instead.
func Open(env shell.Env, launch shell.Launch) ui.Screen {
	if env.Game.Stages != nil {
		return stages.Open(env)
	}
	m := NewMain(env, launch)
	m.Rows = slices.Concat(
		[]Row{m.HighScoreRow()},
		m.OptionRows(),
		[]Row{m.StartRow(msg.New("main.start", "Start Game"))},
		m.ModeRows(),
		[]Row{m.ExtrasRow()},
	)
	return m
}

// Main is a game's main screen: its poster, or the outcome of the run just played, over some rows.
type Main struct {
	// Rows are in order from the top. The poster has whatever room they leave.
	Rows []Row

	env    shell.Env
	dialog shell.Dialog
	own    game.Content
	opened ui.Time // 0 until its next frame on top
	// outcome is that of the run just played, if no other screen showed it.
	outcome *shell.Outcome
	sharing *Sharing
}

// Row is one strip of a main screen.
type Row struct {
	// Short is its height on the shortest stage, and Tall on the tallest.
	Short, Tall float64
	Draw        func(*ui.Canvas, ui.Rect)
}

// NewMain returns a main screen that needs its Rows set.
func NewMain(env shell.Env, launch shell.Launch) *Main { return &Main{env: env, own: launch.Own} }

// Show puts a run's outcome in place of the poster.
func (m *Main) Show(outcome shell.Outcome) {
	m.outcome = &outcome
	m.sharing = NewSharing(m.env, outcome)
}

func (m *Main) launch() shell.Launch { return shell.Launch{Own: m.own, ShowOnMain: m.Show} }

func (m *Main) start() {
	play.StartOver(m.env, &m.dialog, func() { m.enter(play.New(m.env, m.launch())) })
}

func (m *Main) resume() { m.enter(play.ResumeOrNew(m.env, m.launch())) }

func (m *Main) enter(screen *play.Screen, err error) {
	if err != nil {
		m.dialog.Tell(m.env.Now(), shell.CannotPlay.String(), msg.Sentence(err))
		return
	}
	m.outcome = nil
	m.opened = 0
	m.env.Push(screen)
}

// Handle implements [ui.Screen].
func (m *Main) Handle(e ui.Event) bool { return m.dialog.Handle(e) }

// Update implements [ui.Screen].
func (m *Main) Update(now ui.Time) {
	m.sharing.Update()
	if m.opened != 0 {
		return
	}
	m.opened = now
	m.env.Stage.ResetFocus()
	if m.outcome != nil {
		m.env.Celebrate(*m.outcome)
	}
}

// Draw implements [ui.Screen].
func (m *Main) Draw(c *ui.Canvas) {
	rest := shell.Padded(m.env.GameBar(c, ""))
	tall := ui.Span(rest.H, 420, 620)
	var picture ui.Rect
	if c.IsWide() {
		picture = shell.CutPicture(&rest)
		tall = 1
	}
	boxes := make([]ui.Rect, len(m.Rows))
	for i, row := range slices.Backward(m.Rows) {
		boxes[i] = rest.CutBottom(ui.Lerp(row.Short, row.Tall, tall))
		rest.CutBottom(ui.Gap + 2)
	}
	if c.IsWide() {
		drawTagline(m.env, c, rest)
	} else {
		picture = rest
	}

	if m.outcome == nil {
		m.env.Game.DrawPoster(c, picture, m.opened)
	} else {
		strip := m.sharing.Cut(&picture)
		DrawOutcome(m.env, c, picture, *m.outcome, m.opened)
		m.sharing.Draw(c, strip)
	}
	for i, row := range m.Rows {
		row.Draw(c, boxes[i])
	}
	if m.outcome != nil && m.outcome.Triumph {
		c.Confetti(m.opened)
	}
	m.dialog.Draw(c)
}

// drawTagline fills the room over a wide screen's buttons, with the game's icon too if that fits.
func drawTagline(env shell.Env, c *ui.Canvas, box ui.Rect) {
	const lineHeight, smallestIcon = 40, 56
	info := env.Game.Info
	if box.H < lineHeight {
		return
	}
	if box.H >= lineHeight+smallestIcon {
		shell.DrawEmblem(c, box.CutTop(box.H-lineHeight), info.Icon, 48, info.Accent)
	}
	c.Label(info.Tagline.String(), box, ui.Style{Size: 22, Color: info.Accent})
}
