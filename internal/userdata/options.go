package userdata

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/identity"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
)

const optionPrefix = "option."

// SpeedKey is the pref that holds Game speed, which is one setting for every game.
const SpeedKey = optionPrefix + "speed"

// OptionKey returns the pref that holds one of a game's options. The language, like the speed, is one for every game.
func OptionKey(gameID, option string) string {
	if option == sim.Speed.Key || option == sim.LanguageKey {
		return optionPrefix + option
	}
	return optionPrefix + gameID + "." + option
}

// Options returns the resolved settings that a profile's next run would have. Its language is that of the screen,
// unless the player has chosen another.
func (d *Data) Options(profile identity.ID, rules *sim.Rules) sim.Settings {
	var chosen sim.Settings
	for _, option := range rules.Options {
		pref := d.PrefOf(profile, OptionKey(rules.Game, option.Key))
		if option.Key == sim.LanguageKey && pref == "" {
			pref = msg.Code()
		}
		value, err := option.Parse(pref)
		if err == nil {
			chosen = append(chosen, sim.Setting{Key: option.Key, Value: value})
		}
	}
	settings, _ := rules.Resolve(chosen) // Each value has been checked.
	return settings
}

// MigrateOptions moves the options that release 0.1.0 stored under one key for all games, as in
// "option.lives", to each game's own. An import can bring more at any time, so it is to be called
// whenever the data may have changed.
func (d *Data) MigrateOptions(games game.Rulebook) {
	for _, profile := range d.profiles {
		var moved []string
		for _, rules := range games {
			moved = append(moved, d.copySharedOptions(profile.ID, rules.Current())...)
		}
		// These are written last, so that a kill part of the way through loses nothing.
		for _, key := range moved {
			d.SetPrefOf(profile.ID, key, "")
		}
	}
}

// copySharedOptions returns the shared keys that a game had a use for.
func (d *Data) copySharedOptions(profile identity.ID, rules *sim.Rules) (used []string) {
	for _, option := range rules.Options {
		shared := optionPrefix + option.Key
		own := OptionKey(rules.Game, option.Key)
		value := d.PrefOf(profile, shared)
		if value == "" || own == shared {
			continue
		}
		if d.PrefOf(profile, own) == "" {
			d.SetPrefOf(profile, own, value)
		}
		used = append(used, shared)
	}
	return used
}
