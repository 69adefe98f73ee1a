package library

import (
	"pocketarcade/internal/identity"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/store"
)

// Pref returns a choice that the playing profile made, or "".
func (l *Library) Pref(key string) string { return l.PrefOf(l.Profile().ID, key) }

// SetPref remembers a choice for the playing profile.
func (l *Library) SetPref(key, value string) { l.SetPrefOf(l.Profile().ID, key, value) }

// PrefOf returns a choice that any profile made, or "".
func (l *Library) PrefOf(profile identity.ID, key string) string {
	return l.prefs[owned[string]{profile, key}]
}

// SetPrefOf remembers a choice for any profile.
func (l *Library) SetPrefOf(profile identity.ID, key, value string) {
	if l.PrefOf(profile, key) == value {
		return
	}
	l.prefs[owned[string]{profile, key}] = value
	pref := store.Pref{Profile: profile, Key: key, Value: value}
	l.queue.Add("pref "+profile.String()+key, func(s store.Store) error { return s.PutPref(pref) })
}

// OptionKey returns the pref that holds an option. Games that have an option of
// one name, such as speed, share its value.
func OptionKey(option string) string { return "option." + option }

// Options returns the resolved settings that a profile's next run would have.
func (l *Library) Options(profile identity.ID, rules *sim.Rules) sim.Settings {
	settings := make(sim.Settings, len(rules.Options))
	for i, option := range rules.Options {
		value, err := option.Parse(l.PrefOf(profile, OptionKey(option.Key)))
		if err != nil {
			value = option.Default
		}
		settings[i] = sim.Setting{Key: option.Key, Value: value}
	}
	return settings
}
