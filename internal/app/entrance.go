package app

import (
	"pocketarcade/internal/msg"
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
	// resuming is true while there is an unfinished run to go on with.
	resuming bool
	// savedContent is what that run is played with.
	savedContent string
	loading      assetLoad
}

func newEntrance(a *App, launch Launch) *entrance {
	e := &entrance{app: a, launch: launch, opened: a.stage.Now()}
	a.keepAsset(launch.Own)
	if save, found := a.library.Saved(a.me(), launch.Game); found {
		r, _ := run.Decode(save.File) // resuming it will say what is wrong
		e.resuming = true
		e.savedContent = r.Content
		if launch.Own.Data != "" && !save.HasProgress() {
			e.startOver()
		}
	}
	e.load()
	return e
}

func (e *entrance) load() { e.loading = e.app.loadAssets(e.launch.Game, e.savedContent) }

func (e *entrance) startOver() {
	e.app.startOver(&e.dialog, e.launch.Game, func() { e.resuming = false })
}

func (e *entrance) Handle(ui.Event) bool { return false }

func (e *entrance) Update(now ui.Time) {
	if e.since != 0 {
		return
	}
	if done, err := e.loading.poll(e.app); !done {
		if err != nil {
			e.ask(now, "Cannot start", err, ui.Button{Name: msg.Verbatim("Try again"), Do: e.load})
		}
		return
	}
	screen, err := e.enter()
	if err != nil {
		e.ask(now, cannotPlay, err, ui.Button{Name: msg.Verbatim("Start over"), Do: e.startOver})
		return
	}
	e.app.stage.Swap(screen)
	screen.Update(now)
}

func (e *entrance) enter() (*play, error) {
	launch := e.launch
	launch.Own = e.app.nextContent(launch.Game, launch.Own)
	if !e.resuming {
		return e.app.newRun(launch)
	}
	if own := e.launch.Own.Data; own != "" && own != e.savedContent {
		e.app.notices.show("Your own " + launch.Game.OwnFiles.Noun + " start with the next new game")
	}
	return e.app.savedRun(launch)
}

func (e *entrance) ask(now ui.Time, title string, err error, remedy ui.Button) {
	e.open(now, title, sentence(err)+".", ui.Button{Name: msg.Verbatim("Back"), Color: e.launch.Game.Accent, Default: true, Do: e.app.stage.Pop}, remedy)
}

func (e *entrance) Draw(c *ui.Canvas) {
	if e.since == 0 {
		e.app.drawLoading(c, e.launch.Game, e.opened)
		return
	}
	page(c, e.launch.Game, "Loading")
	e.drawDialog(c)
}
