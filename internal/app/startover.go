package app

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
)

// startOver calls start in place of the playing profile's unfinished run of a game.
// If that run has any progress, it asks first in the dialog d. Every screen that
// replaces a run must come through here.
func (a *App) startOver(d *dialog, g *game.Game, start func()) {
	save, found := a.library.Saved(a.me(), g)
	if !found {
		start()
		return
	}
	a.replaceRun(d, g, save, start)
}

// replaceRun is startOver for one run in particular.
func (a *App) replaceRun(d *dialog, g *game.Game, save store.Save, start func()) {
	replace := func() {
		a.library.Discard(save)
		start()
	}
	if !save.HasProgress() {
		replace()
		return
	}
	d.open(a.stage.Now(), "Start over?", whatIsLost(save),
		ui.Button{Name: msg.Verbatim("Keep it"), Color: g.Accent, Default: true},
		ui.Button{Name: msg.Verbatim("Start over"), Do: replace},
	)
}

func whatIsLost(save store.Save) string {
	switch {
	case isDailyAttempt(save):
		return "Your one attempt at the daily challenge will be lost."
	case save.Score > 0:
		return "Your unfinished run, with " + ui.Count(save.Score, "point", "points") + ", will be lost."
	default:
		return "Your unfinished run will be lost."
	}
}

func isDailyAttempt(save store.Save) bool {
	r, _ := run.Decode(save.File)
	return r.Origin == run.Daily
}
