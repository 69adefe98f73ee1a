package app

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

// venue is what the shell lends alike to a game that is played, watched or edited.
type venue struct {
	app  *App
	game *game.Game
}

func (v venue) Now() ui.Time              { return v.app.stage.Now() }
func (v venue) Calm() bool                { return v.app.stage.Calm() }
func (v venue) Announce(text string)      { v.app.stage.Announce(text) }
func (v venue) Sound(effect *sound.Sound) { v.app.stage.Sound(effect) }
func (v venue) Pref(key string) string    { return v.app.library.Pref(v.game.ID() + "." + key) }
func (v venue) SetPref(key, value string) { v.app.library.SetPref(v.game.ID()+"."+key, value) }

func step(view game.View) {
	if stepper, steps := view.(game.Stepper); steps {
		stepper.Step()
	}
}

func narrating(view game.View) bool {
	narrator, narrates := view.(game.Narrator)
	return narrates && narrator.Narrating()
}
