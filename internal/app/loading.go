package app

import (
	"fmt"
	"math"

	"pocketarcade/internal/game"
	"pocketarcade/internal/library"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
)

// assetLoad is what a game's rules need, on its way into App.assets.
type assetLoad map[string]*library.Pending[[]byte]

// loadAssets fetches the shipped asset and that of a run's content. It also fetches
// the one that the profile has chosen, since a new game can follow from any run.
func (a *App) loadAssets(g *game.Game, content string) assetLoad {
	load := assetLoad{}
	if g.Asset == nil {
		return load
	}
	if name := g.Asset.Name; g.Asset.Data != "" {
		a.assets[name] = g.Asset.Data
	} else if a.assets[name] == "" {
		load[name] = library.Await(a.library, func() ([]byte, error) { return a.Platform.Download(name) })
	}
	for _, name := range []string{content, a.library.Pref(contentKey(g))} {
		if name != "" && a.assets[name] == "" {
			load[name] = library.Fetch(a.library, func(s store.Store) ([]byte, error) { return s.Asset(name) })
		}
	}
	return load
}

func (l assetLoad) poll(a *App) (done bool, err error) {
	for name, pending := range l {
		data, ended, err := pending.Get()
		if !ended || err != nil {
			return false, err
		}
		a.assets[name] = string(data)
	}
	return true, nil
}

// recording is a run and the name of its player.
type recording struct {
	name string
	run.Run
}

// loading stands in for a screen about a run, while that and its assets are fetched.
type loading struct {
	ui.Passive
	app     *App
	failure string // the title of the message, if it fails
	opened  ui.Time
	fetch   *library.Pending[recording]
	game    *game.Game
	assets  assetLoad
	then    func(*game.Game, recording) (ui.Screen, error)
}

func (a *App) load(failure string, fetch *library.Pending[recording], then func(*game.Game, recording) (ui.Screen, error)) {
	a.stage.Push(&loading{app: a, failure: failure, opened: a.stage.Now(), fetch: fetch, then: then})
}

func (l *loading) Update(now ui.Time) {
	screen, err := l.advance()
	if err != nil {
		screen = &bulletin{app: l.app, title: l.failure, text: trouble(err)}
	}
	if screen != nil {
		l.app.stage.Swap(screen)
		screen.Update(now)
	}
}

// advance returns neither while it is waiting.
func (l *loading) advance() (_ ui.Screen, err error) {
	r, ended, err := l.fetch.Get()
	if !ended || err != nil {
		return nil, err
	}
	if l.game == nil {
		if l.game, err = l.app.games.Find(r.Game); err != nil {
			return nil, err
		}
		l.assets = l.app.loadAssets(l.game, r.Content)
	}
	if done, err := l.assets.poll(l.app); !done {
		return nil, err
	}
	if r.Asset = l.app.assets[assetName(l.game, r.Content)]; r.Asset == "" && l.game.Asset != nil && r.Content != "" {
		return nil, fmt.Errorf("it was played with a player's own %s, which this device does not have", l.game.OwnFiles.Noun)
	}
	return l.then(l.game, r)
}

func (l *loading) Draw(c *ui.Canvas) { l.app.drawLoading(c, l.game, l.opened) }

// drawLoading takes nil for a game that is not known yet.
func (a *App) drawLoading(c *ui.Canvas, g *game.Game, since ui.Time) {
	const longest = 1e6 // seconds; it waits for as long as it takes
	name, icon := title, ui.GemSprite
	if g != nil {
		name, icon = g.Title, g.Icon
	}
	page(c, g, "Loading")
	middle, seconds := c.TitleBar(name, a.stage.Back).Center(), c.Progress(since, longest)*longest
	c.Sprite(icon, ui.Pose{At: middle.Shift(0, -40-8*math.Abs(ui.Wave(seconds, 1))), Scale: 2})
	c.Label("Loading…", ui.Around(middle.Shift(0, 40), 200, 24), ui.Style{Size: 17, Color: ui.Quiet})
}

func newTape(g *game.Game, r run.Run) (*run.Tape, error) {
	rules, err := g.Version(r.Rules)
	if err != nil {
		return nil, err
	}
	return run.NewTape(rules, r)
}
