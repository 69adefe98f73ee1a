package shell

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/userdata"
)

// Launch says how a game is opened, and how its run is to be played. The zero Launch is an
// ordinary run with the profile's own options.
type Launch struct {
	// Own is content that the player brought, if any.
	Own game.Content
	// Options override the profile's.
	Options sim.Settings
	// Players are those of a match.
	Players []sim.Player
	// Course, if set, is the seed, options and content of a challenge. It overrides all the above.
	Course *run.Header
	// Trial keeps nothing of the run. It is for testing content in an editor.
	Trial bool
	// Once, if set, is given the run's score, and the arcade then closes.
	Once func(score int)
	// ShowOnMain is set if the game's main screen lies beneath the run. It has that screen show an
	// outcome.
	ShowOnMain func(Outcome)
}

// Ending is a run that has just ended, for [Flow.Finish].
type Ending struct {
	Env     Env
	Launch  Launch
	Outcome Outcome
	State   sim.State
	// LastMoment goes on showing the run as it ended, for a screen that lies over it.
	LastMoment ui.Screen
}

// Outcome is how a finished run went, as its screens tell it.
type Outcome struct {
	userdata.Outcome
	Run     run.Run
	Heading msg.Message
	// Triumph is true for a new best, or a rival beaten.
	Triumph bool
}

// Open goes to the game's opening screen, from wherever the player is. A mode that a game's main screen
// leads to is opened over that screen. A Little profile goes to the game's [LittleMode].
func (e Env) Open(launch Launch) {
	e = e.suited(launch)
	open := e.Game.Flow.Open
	if open == nil && e.Game.IsLittleMode() {
		open = e.Stock.Little.Open
	}
	if open == nil {
		open = e.Stock.Open
	}
	e.Stage.PopAll()
	parent := e.mainScreenOf(e.Game)
	if parent != nil {
		e.For(parent).Open(Launch{})
	}
	e.Push(open(e, launch))
}

// Finish shows whatever the game has after a run.
func (e Ending) Finish() {
	finish := e.Env.Game.Flow.Finish
	if finish == nil && e.Env.Game.IsLittleMode() {
		finish = e.Env.Stock.Little.Finish
	}
	if finish == nil {
		finish = e.Env.Stock.Finish
	}
	finish(e)
}

// Celebrate is for the moment at which an outcome is first shown.
func (e Env) Celebrate(outcome Outcome) {
	if outcome.Triumph {
		e.Announce(outcome.Heading.String())
		e.Sound(sound.Fanfare)
	}
}
