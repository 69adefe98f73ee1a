// Package app is the shell around the games: Home, each game's main screen,
// pausing, saving and results. It knows games only by their descriptions.
package app

import (
	"cmp"
	"errors"

	"pocketarcade/internal/game"
	"pocketarcade/internal/identity"
	"pocketarcade/internal/library"
	"pocketarcade/internal/run"
	"pocketarcade/internal/ui"
)

const title = "Pocket Arcade"

// App is the whole arcade, short of a window. It is for one goroutine.
type App struct {
	Platform Platform

	games   game.Registry
	assets  map[string]string // by file name or by the content that names them
	library *library.Library
	stage   *ui.Stage
	notices notices

	linkRoute   string // of the challenge or replay that the open screens came from, or ""
	askedToKeep bool   // whether Platform.KeepData has been called
	// disconnected is when the store stopped answering, or 0 while it does.
	disconnected ui.Time
	triedReload  bool
}

// New returns the arcade, showing Home. The front end must ask for a frame
// whenever the library reports a write.
func New(games game.Registry, lib *library.Library) *App {
	a := &App{games: games, assets: map[string]string{}, library: lib, stage: ui.NewStage()}
	a.notices.stage = a.stage
	a.stage.Overlay = a.drawOverlay
	a.stage.Unhandled = a.handle
	a.stage.Push(&home{app: a})
	a.applySettings()
	return a
}

// Frame handles a frame's events, lets time pass and returns what to show.
func (a *App) Frame(frame ui.Frame) *ui.Scene {
	if a.library.Poll() {
		a.applySettings()
	}
	a.Tell("Saved data", a.library.TakeNotice())
	a.notices.setSaveWarning(a.saveWarning())
	scene := a.stage.Frame(frame)
	a.forgetLinkAtHome()
	a.askToKeepData(scene)
	a.reloadIfDisconnected(scene)
	return scene
}

func (a *App) drawOverlay(c *ui.Canvas) {
	a.drawAddress(c)
	a.notices.draw(c)
}

// Tell shows news about the saved data, if there is any, until the player has read it.
func (a *App) Tell(title, text string) {
	if text != "" {
		a.stage.Push(&bulletin{app: a, title: title, text: text, lasting: true})
	}
}

func (a *App) tell(title, text string) { a.stage.Push(&bulletin{app: a, title: title, text: text}) }

// Leave saves the run being played, as the arcade is about to close.
func (a *App) Leave() { a.stage.PopAll() }

func (a *App) handle(e ui.Event) {
	switch e.Kind {
	case ui.FocusGained:
		a.library.Resume()
	case ui.FilesChosen:
		if _, err := run.Decode(e.Files[0].Data); !errors.Is(err, run.ErrNotARun) {
			a.watchFiles(e.Files)
			return
		}
		a.notices.show("Drop levels on a game's main screen, words on its menu, and an export on Settings, Data")
	default:
		a.followAddress(e.Target)
	}
}

// me returns the id of the profile that is playing.
func (a *App) me() identity.ID { return a.library.Profile().ID }

// board returns the board that a profile's next run of a game would be on.
func (a *App) board(profile identity.ID, g *game.Game) run.Board {
	return run.BoardOf(g.Rules(), a.library.Options(profile, g.Rules()))
}

// page names a screen of a game or, if g is nil, of the arcade.
func page(c *ui.Canvas, g *game.Game, name string) {
	prefix := ""
	if name != "" {
		prefix = name + " – "
	}
	if g == nil {
		c.Page(prefix+title, "")
		c.NameScreen(cmp.Or(name, title))
		return
	}
	c.Page(prefix+g.Title+" – "+title, g.ID())
	c.NameScreen(cmp.Or(name, g.Title))
}
