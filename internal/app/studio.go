package app

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/link"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/ui"
)

// workshop is a game's workshop, with the shell's dialog over it.
type workshop struct {
	ui.Screen
	dialog dialog
}

func newWorkshop(a *App, g *game.Game) *workshop {
	w := &workshop{}
	w.Screen = g.Workshop(studio{venue{a, g}, &w.dialog})
	return w
}

func (w *workshop) Handle(e ui.Event) bool {
	if w.dialog.since != 0 && e.Kind != ui.FocusLost {
		return w.dialog.Handle(e)
	}
	return w.Screen.Handle(e)
}

func (w *workshop) Draw(c *ui.Canvas) {
	w.Screen.Draw(c)
	w.dialog.drawDialog(c)
}

// studio is the [game.Studio] of a game's workshop.
type studio struct {
	venue
	dialog *dialog
}

func (s studio) Ask(title, text, yes string, do func()) {
	s.dialog.open(s.Now(), title, text,
		ui.Button{Name: msg.Verbatim("Keep it"), Color: s.game.Accent, Default: true},
		ui.Button{Name: msg.Verbatim(yes), Do: do},
	)
}

// SetPref keeps a player's work, and so must not overwrite another window's.
func (s studio) SetPref(key, value string) { s.app.library.EditPref(s.game.ID()+"."+key, value) }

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

func (s studio) SaveFile(name string, data []byte) { s.app.saveFile("Your file", name, data) }

// saveFile is for a small one, which is written at once.
func (a *App) saveFile(title, name string, data []byte) {
	if where, err := a.Platform.SaveFile(name, data); err != nil {
		a.tell("Not saved", sentence(err)+".")
	} else {
		a.tell(title, where)
	}
}
