package play

import (
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

// stopIfCleared stops a run if clearing its content was all that it was for: a test from an editor,
// or a friend's content with no score to beat. It reports whether it did.
func (s *Screen) stopIfCleared(verdict string) bool {
	isShared := s.launch.Course != nil && s.run.rival == nil
	if !s.launch.Trial && !isShared {
		return false
	}
	s.run.finish()
	s.hasEnded = true
	s.enter(stopped)
	s.env.Stage.Swap(&cleared{screen: s, verdict: verdict})
	return true
}

// cleared shows the last moment of such a run, and then a card over it.
type cleared struct {
	screen  *Screen
	verdict string
	// shown is when the card appeared, and 0 until it has.
	shown ui.Time
}

// Handle keeps a key of play that comes late from working the top bar.
func (s *cleared) Handle(e ui.Event) bool { return s.shown == 0 && e.Action.IsDirection() }

func (s *cleared) score() int { return s.screen.run.session.Status().Score }

func (s *cleared) Update(now ui.Time) {
	if s.shown != 0 || now-s.screen.since < lingerSeconds {
		return
	}
	s.shown = now
	env := s.screen.env
	env.Stage.ResetFocus()
	env.Sound(sound.Win)
	env.Announce(s.verdict)
	env.Announce(msg.Score(s.score()).String())
}

func (s *cleared) Draw(c *ui.Canvas) {
	env, played := s.screen.env, s.screen.run
	env.Page(c, s.verdict)
	bar := s.screen.bar
	bar.caption = "" // the rules have gone on to a round that is not played
	s.screen.panels.draw(c, &bar, true)
	area := played.Area()
	c.Clip(area, func() {
		c.Inert(func() { played.view.Draw(c, area) })
	})
	if s.shown == 0 {
		c.KeepMoving()
		return
	}
	card := ui.Around(c.Bounds().Center(), 264, 300)
	drawCard(c, card, s.shown, 0.8, env.Game.Info.Accent, func() { s.drawFace(c, card.Inset(18, 18)) })
	c.Confetti(s.shown)
}

func (s *cleared) drawFace(c *ui.Canvas, rest ui.Rect) {
	env := s.screen.env
	accent := env.Game.Info.Accent
	badge := rest.CutTop(68).Center()
	c.Disc(badge, 31, accent)
	c.Sprite(ui.CheckIcon, ui.Pose{At: badge, Scale: 2.2, Tint: accent.Ink()})
	c.Heading(s.verdict, rest.CutTop(46), ui.Style{Size: 32, Color: ui.Light})
	c.Label(msg.Points(s.score()).String(), rest.CutTop(28), ui.Style{Size: 20, Color: accent})
	back := rest.CutBottom(48)
	rest.CutBottom(ui.Gap)
	c.Button(rest.CutBottom(54), AgainButton(env, s.screen.launch))
	c.Button(back, ui.Button{Name: ui.BackName, Icon: ui.BackIcon, Size: 16, Sound: sound.Back, Do: env.Back})
}
