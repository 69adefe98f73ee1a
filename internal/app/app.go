// Package app is the whole arcade, short of a window. It wires the packages beneath it together,
// follows addresses, and has Home. It knows games only by their descriptions.
package app

import (
	"errors"
	"slices"

	"pocketarcade/internal/app/menus"
	"pocketarcade/internal/app/play"
	"pocketarcade/internal/app/settings"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/app/together"
	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/userdata"
)

// Version is the release.
const Version = "0.1.0"

// App is what a front end shows. It is for one goroutine.
type App struct {
	*shell.Arcade

	// linkRoute is that of the challenge or replay that the open screens came from, or "".
	linkRoute string
	// wasAwayFromHome is true if the last frame was of another screen.
	wasAwayFromHome bool
	// askedToKeep is true once Platform.KeepData has been called.
	askedToKeep bool
	// disconnected is when the store stopped answering, or 0 while it does.
	disconnected ui.Time
	triedReload  bool
	moving       moving
}

// New returns the arcade, showing Home. The front end must ask for a frame whenever the data
// reports a write.
func New(games shell.Registry, data *userdata.Data) *App {
	stock := shell.Stock{Open: menus.Open, Finish: menus.Finish, Share: menus.Share, Little: littleFlow}
	stock.Medals = slices.Concat(menus.DailyMedals, together.Medals)
	a := &App{Arcade: shell.NewArcade(games, together.Playable(games), data, stock)}
	a.Stage.Overlay = a.drawOverlay
	a.Stage.Unhandled = a.handle
	a.Push(newFirstScreen(a.For(nil), &home{env: a.For(nil)}))
	return a
}

// Frame handles a frame's events, lets time pass and returns what to show.
func (a *App) Frame(frame ui.Frame) *ui.Scene {
	a.Poll()
	a.TellAboutData(a.Data.TakeNotice())
	a.Warn(a.saveWarning())
	scene := a.Stage.Frame(frame)
	a.forgetLinkAtHome()
	a.fetchRecordings()
	a.askToKeepData(scene)
	a.reloadIfDisconnected(scene)
	a.moveWhenQuiet(frame.Events, scene)
	return scene
}

func (a *App) drawOverlay(c *ui.Canvas) {
	a.drawAddress(c)
	a.DrawHeldAddress(c)
	a.DrawNotices(c)
}

func (a *App) handle(e ui.Event) {
	switch e.Kind {
	case ui.FocusGained:
		a.Data.Resume()
	case ui.PasteRequested:
		a.Paste()
	case ui.FilesChosen:
		a.takeStrayFile(e.Files[0])
	default:
		a.followAddress(e.Target)
	}
}

// takeStrayFile is for a file that was dropped on a screen that takes none.
func (a *App) takeStrayFile(file ui.File) {
	_, err := run.Decode(file.Data)
	if errors.Is(err, run.ErrNotARun) {
		a.Notify(msg.Text("files.stray",
			"Drop levels on a game's main screen, words on its menu, and an export on Settings, Data"))
		return
	}
	play.WatchFile(a.Arcade, file)
}

// Start opens a game and begins a new run of it at once.
func (a *App) Start(g *shell.Game, launch shell.Launch) error {
	env := a.For(g)
	env.Open(launch)
	opening := a.Stage.Top()
	if main, isMain := opening.(*menus.Main); isMain {
		launch.ShowOnMain = main.Show
	}
	screen, err := play.New(env, launch)
	if err != nil {
		return err
	}
	if _, isStandIn := opening.(*shell.Loading); isStandIn {
		a.Stage.Pop()
	}
	a.Push(screen)
	return nil
}

// Watch plays back a run file. brought is whatever own content it may name.
func (a *App) Watch(file []byte, brought ...game.Content) {
	for _, content := range brought {
		a.KeepAsset(content)
	}
	play.WatchFile(a.Arcade, ui.File{Data: file})
}

// Reconnect goes back to the server that the player last typed, unless there is one already.
func (a *App) Reconnect() { settings.Reconnect(a.Arcade) }

// Leave saves the run being played, as the arcade is about to close.
func (a *App) Leave() { a.Stage.PopAll() }
