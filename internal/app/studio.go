package app

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/link"
	"pocketarcade/internal/run"
	"pocketarcade/internal/ui"
)

// studio is the [game.Studio] of a game's workshop.
type studio struct{ venue }

func (s studio) Focused() string         { return s.app.stage.Focused() }
func (s studio) Tell(title, text string) { s.app.tell(title, text) }

func (s studio) TitleBar(c *ui.Canvas, name string) ui.Rect {
	page(c, s.game, name)
	return c.TitleBar(name, s.app.stage.Back)
}

func (s studio) Try(own game.Content) {
	if screen, err := s.app.newRun(Launch{Game: s.game, Own: own, trial: true}); err != nil {
		s.Tell(cannotPlay, sentence(err)+".")
	} else {
		s.app.stage.Push(screen)
	}
}

func (s studio) Share(own game.Content) {
	session, err := run.Start(s.game.Rules(), run.Header{Origin: run.Chosen, Content: own.Data})
	if err != nil {
		s.Tell(cannotShare, sentence(err)+".")
		return
	}
	s.app.share(s.game, link.Challenge{Name: s.app.library.Profile().Name, Score: link.NoScore, Run: session.Run()})
}

func (s studio) SaveFile(name string, data []byte) { s.app.saveFile("Saved", name, data) }

// saveFile is for a small one, which is written at once.
func (a *App) saveFile(title, name string, data []byte) {
	if where, err := a.Platform.SaveFile(name, data); err != nil {
		a.tell("Not saved", sentence(err)+".")
	} else {
		a.tell(title, where)
	}
}
