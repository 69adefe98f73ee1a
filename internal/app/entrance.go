package app

import (
	"math"

	"pocketarcade/internal/game"
	"pocketarcade/internal/library"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store"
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
	loading map[string]*library.Pending[[]byte]
}

func newEntrance(a *App, launch Launch) *entrance {
	e := &entrance{app: a, launch: launch, opened: a.stage.Now()}
	if save, found := a.library.Saved(a.me(), launch.Game); found {
		r, err := run.Decode(save.File) // resuming it will say what is wrong
		untouched := err == nil && len(r.Moves) == 0
		if !untouched || launch.Own.Data == "" {
			e.saved = &r
		}
	}
	e.load()
	return e
}

func (e *entrance) load() {
	a, g := e.app, e.launch.Game
	e.loading = map[string]*library.Pending[[]byte]{}
	if g.Asset == nil {
		return
	}
	if name := g.Asset.Name; g.Asset.Data != "" {
		a.assets[name] = g.Asset.Data
	} else if a.assets[name] == "" {
		e.loading[name] = library.Await(a.library, func() ([]byte, error) { return a.Platform.Download(name) })
	}
	own := []string{a.library.Pref(contentKey(g))}
	if e.saved != nil {
		own = append(own, e.saved.Content)
	}
	for _, name := range own {
		if name != "" && a.assets[name] == "" {
			e.loading[name] = library.Fetch(a.library, func(s store.Store) ([]byte, error) { return s.Asset(name) })
		}
	}
}

func (e *entrance) Handle(ui.Event) bool { return false }

func (e *entrance) Update(now ui.Time) {
	if e.since != 0 {
		return
	}
	for name, pending := range e.loading {
		data, ended, err := pending.Get()
		if err != nil {
			e.ask(now, "Cannot start", err, ui.Button{Name: "Try again", Do: e.load})
		}
		if !ended || err != nil {
			return
		}
		e.app.assets[name] = string(data)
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
	g := e.launch.Game
	page(c, g, "Loading")
	middle := c.TitleBar(g.Title, e.app.stage.Back).Center()
	if e.since != 0 {
		e.drawDialog(c)
		return
	}
	const longest = 1e6 // seconds; it waits for as long as it takes
	seconds := c.Progress(e.opened, longest) * longest
	c.Sprite(g.Icon, ui.Pose{At: middle.Shift(0, -40-8*math.Abs(ui.Wave(seconds, 1))), Scale: 2})
	c.Label("Loading…", ui.Around(middle.Shift(0, 40), 200, 24), ui.Style{Size: 17, Color: ui.Quiet})
}
