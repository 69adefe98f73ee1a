package shell

import (
	"pocketarcade/internal/identity"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/userdata"
)

// Env is the arcade as one screen has it.
type Env struct {
	*Arcade
	// Game is the one that the screen belongs to, or was opened from. It is nil on the arcade's own
	// screens, which must not call the methods that speak of "the game".
	Game *Game
}

// Me returns the id of the profile that is playing.
func (a *Arcade) Me() identity.ID { return a.Data.Profile().ID }

// Now returns the time of the frame being made.
func (a *Arcade) Now() ui.Time { return a.Stage.Now() }

// Push opens a screen over the present one.
func (a *Arcade) Push(screen ui.Screen) { a.Stage.Push(screen) }

// Back goes up one screen, unless the present one has a dialog to close first.
func (a *Arcade) Back() { a.Stage.Back() }

// Announce has a screen reader say text.
func (a *Arcade) Announce(text string) { a.Stage.Announce(text) }

// Sound plays an effect.
func (a *Arcade) Sound(effect *sound.Sound) { a.Stage.Sound(effect) }

// Refuse tells a player who cannot see the screen why something was not accepted.
func (a *Arcade) Refuse(why string) {
	a.Announce(why)
	a.Sound(sound.Refusal)
}

// IsSealed reports whether a player's run of a day's challenge must be kept, for now, from the
// profile that is playing.
func (a *Arcade) IsSealed(day run.Day, player identity.ID) bool {
	return day >= a.Data.Today() && player != a.Me()
}

// PrefKey returns the pref that holds one of the game's own settings.
func (e Env) PrefKey(key string) string { return e.Game.ID() + "." + key }

// Pref returns one of the game's own settings for the profile, or "".
func (e Env) Pref(key string) string { return e.Data.Pref(e.PrefKey(key)) }

// SetPref keeps one of the game's own settings for the profile.
func (e Env) SetPref(key, value string) { e.Data.SetPref(e.PrefKey(key), value) }

// Options returns those of the profile's next run of the game.
func (e Env) Options() sim.Settings { return e.Data.Options(e.Me(), e.Game.Rules.Current()) }

// SetOptions changes some options for the profile's next run of the game.
func (e Env) SetOptions(options sim.Settings) {
	for _, option := range options {
		if option.Key == sim.LanguageKey && option.Value == msg.Code() {
			option.Value = "" // It follows the screen's language from now on.
		}
		e.Data.SetPref(userdata.OptionKey(e.Game.ID(), option.Key), option.Value)
	}
}

// BoardOf returns the board that a profile's next run of the game would be on.
func (e Env) BoardOf(profile identity.ID) run.Board {
	rules := e.Game.Rules.Current()
	return run.BoardOf(rules, e.Data.Options(profile, rules))
}

// Standing says that a profile has a run of the game waiting, or else what its best is. It is zero
// if there is neither.
func (e Env) Standing(profile identity.ID) (standing msg.Message, isWaiting bool) {
	if save, found := e.Data.Saved(profile, e.Game.ID()); found {
		return msg.New("standing.paused", "Paused: {caption}", msg.Decode(save.Caption)), true
	}
	best := e.Data.Best(profile, e.BoardOf(profile))
	if best == 0 {
		return msg.Message{}, false
	}
	return msg.New("standing.best", "Best {score}", best), false
}
