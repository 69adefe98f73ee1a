package app

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/run"
	"pocketarcade/internal/ui"
)

// entrance stands in for a game that opens at once, while the assets of its run
// are loaded.
type entrance struct {
	dialog
	app    *App
	launch Launch
	opened ui.Time
	// saved is the run to resume, if there is one. It is zero if it cannot be read.
	saved   *run.Run
	loading assetLoad
}

func newEntrance(a *App, launch Launch) *entrance {
	e := &entrance{app: a, launch: launch, opened: a.stage.Now()}
	if save, found := a.library.Saved(a.me(), launch.Game); found {
		r, err := run.Decode(save.File) // resuming it will say what is wrong
		untouched := err == nil && len(r.Moves) == 0 && r.Origin != run.Daily
		if !untouched || launch.Own.Data == "" {
			e.saved = &r
		}
	}
	e.load()
	return e
}

func (e *entrance) load() {
	own := []string{e.app.library.Pref(contentKey(e.launch.Game))}
	if e.saved != nil {
		own = append(own, e.saved.Content)
	}
	e.loading = e.app.loadAssets(e.launch.Game, own...)
}

func (e *entrance) Handle(ui.Event) bool { return false }

func (e *entrance) Update(now ui.Time) {
	if e.since != 0 {
		return
	}
	if done, err := e.loading.poll(e.app); !done {
		if err != nil {
			e.ask(now, "Cannot start", err, ui.Button{Name: "Try again", Do: e.load})
		}
		return
	}
	screen, err := e.enter()
	if err != nil {
		e.ask(now, cannotPlay, err, ui.Button{Name: "Start over", Do: func() { e.saved = nil }})
		return
	}
	e.app.stage.Swap(screen)
	screen.Update(now)
}

func (e *entrance) enter() (*play, error) {
	launch := e.launch
	if chosen := e.app.library.Pref(contentKey(launch.Game)); launch.Own.Data == "" && e.app.assets[chosen] != "" {
		launch.Own = game.Content{Data: chosen}
	}
	if e.saved == nil {
		return e.app.newRun(launch)
	}
	if own := e.launch.Own.Data; own != "" && own != e.saved.Content {
		e.app.notices.show("Your own " + launch.Game.OwnFiles.Noun + " start with the next new game")
	}
	return e.app.savedRun(launch)
}

func (e *entrance) ask(now ui.Time, title string, err error, remedy ui.Button) {
	e.open(now, title, sentence(err)+".", ui.Button{Name: "Back", Color: e.launch.Game.Accent, Default: true, Do: e.app.stage.Pop}, remedy)
}

func (e *entrance) Draw(c *ui.Canvas) {
	if e.since == 0 {
		e.app.drawLoading(c, e.launch.Game, e.opened)
		return
	}
	page(c, e.launch.Game, "Loading")
	e.drawDialog(c)
}
