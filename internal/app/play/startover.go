package play

import (
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
)

// StartOver discards the unfinished run that the profile is offered, if there is one, and calls
// start. If that run has any progress, it asks first in a dialog.
func StartOver(env shell.Env, dialog *shell.Dialog, start func()) {
	save, found := env.Data.Saved(env.Me(), env.Game.ID())
	if !found {
		start()
		return
	}
	replaceRun(env, dialog, save, start)
}

// replaceRun is StartOver for one run in particular.
func replaceRun(env shell.Env, dialog *shell.Dialog, save store.Save, start func()) {
	replace := func() {
		env.Data.Discard(save)
		start()
	}
	if !save.HasProgress() {
		replace()
		return
	}
	dialog.Open(env.Now(), msg.Text("start-over.title", "Start over?"), whatIsLost(save),
		ui.Button{Name: shell.KeepIt, Color: env.Game.Info.Accent, Default: true},
		ui.Button{Name: shell.StartOver, Do: replace},
	)
}

func whatIsLost(save store.Save) string {
	played, _ := run.Decode(save.File)
	switch {
	case played.Origin == run.Daily:
		return msg.Text("start-over.daily", "Your one attempt at the daily challenge will be lost.")
	case save.Score > 0:
		points := msg.Points(save.Score)
		return msg.Text("start-over.scored", "Your unfinished run, with {points}, will be lost.", points)
	default:
		return msg.Text("start-over.begun", "Your unfinished run will be lost.")
	}
}
