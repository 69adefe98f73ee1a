package app

import (
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

// Cleared implements [game.Host]. A run stops if clearing its content was all that it was for: a test from a
// workshop, or a friend's content with no score to beat.
func (h host) Cleared(verdict string) (stopped bool) {
	p := h.play
	isShared := p.course != nil && p.table.rival == nil
	if !p.trial && !isShared {
		return false
	}
	p.table.outcome = new(outcome) // The table saves nothing more once it has one.
	if !p.trial {
		h.app.library.Finish(h.game, p.table.session)
	}
	p.enter(ended)
	h.app.stage.Swap(&cleared{play: p, verdict: verdict})
	return true
}

// cleared is the screen of a run that stopped once its content was cleared. It shows the run's last moment, and then
// a card over it.
type cleared struct {
	dialog
	play    *play
	verdict string
	// shown is when the card appeared, and 0 until it has.
	shown ui.Time
}

// Handle keeps a late key of play from working the top bar.
func (s *cleared) Handle(e ui.Event) bool {
	return s.dialog.Handle(e) || s.shown == 0 && e.Action.IsDirection()
}

func (s *cleared) score() int { return s.play.table.session.Status().Score }

func (s *cleared) Update(now ui.Time) {
	if s.shown != 0 || now-s.play.since < lingerSeconds {
		return
	}
	s.shown = now
	stage := s.play.app.stage
	stage.ResetFocus()
	stage.Sound(sound.Win)
	stage.Announce(s.verdict + ". Score " + msg.Number(s.score()))
}

func (s *cleared) Draw(c *ui.Canvas) {
	p := s.play
	page(c, p.Game, s.verdict)
	area := p.table.Area()
	bar := p.bar
	bar.caption = "" // The rules have gone on to a round that is not played.
	bar.draw(c, ui.Rect{W: area.W, H: area.Y}, p.app.stage.Back, func(ui.Rect) {})
	c.Clip(area, func() { c.Inert(func() { p.table.view.Draw(c, area) }) })
	if s.shown == 0 {
		c.KeepMoving()
		return
	}
	s.drawCard(c)
	c.Confetti(s.shown)
	s.drawDialog(c)
}

func (s *cleared) drawCard(c *ui.Canvas) {
	p := s.play
	t := c.Flourish(s.shown, 0.45)
	c.Modal(0.8 * ui.EaseInOut(t))
	card := ui.Around(c.Bounds().Center(), 264, 300)
	c.Group(ui.Look{Pivot: card.Center(), Grow: 0.4 * (ui.Overshoot(t) - 1), Fade: 0.8 - ui.Span(t, 0, 0.5)}, func() {
		c.Box(card, 22, ui.Dark)
		c.Outline(card, 22, 3, p.Game.Accent)
		rest := card.Inset(18, 18)
		badge := rest.CutTop(68).Center()
		c.Disc(badge, 31, p.Game.Accent)
		c.Sprite(ui.CheckIcon, ui.Pose{At: badge, Scale: 2.2, Tint: p.Game.Accent.Ink()})
		c.Heading(s.verdict, rest.CutTop(46), ui.Style{Size: 32, Color: ui.Light})
		c.Label(ui.Count(s.score(), "point", "points"), rest.CutTop(28), ui.Style{Size: 20, Color: p.Game.Accent})
		back := rest.CutBottom(48)
		rest.CutBottom(ui.Gap)
		p.app.drawPlayAgain(c, rest.CutBottom(54), p.Launch)
		c.Button(back, ui.Button{Name: msg.Verbatim("Back"), Icon: ui.BackIcon, Size: 16, Sound: sound.Back, Do: p.app.stage.Back})
	})
}
