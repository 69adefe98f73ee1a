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
	if l.PrefOf(profile, key) != value {
		l.putPref(store.Pref{Profile: profile, Key: key, Value: value})
	}
}

func (l *Library) putPref(pref store.Pref) {
	l.prefs[owned[string]{pref.Profile, pref.Key}] = pref.Value
	l.queue.Add("pref "+pref.Profile.String()+pref.Key, func(s store.Store) error { return s.PutPref(pref) })
}

// EditPref is SetPref for a player's work. If another window has changed the pref meanwhile,
// that window's value stays, and Pref soon returns it.
func (l *Library) EditPref(key, value string) {
	old := l.Pref(key)
	if old == value {
		return
	}
	pref := store.Pref{Profile: l.Profile().ID, Key: key, Value: value}
	l.prefs[owned[string]{pref.Profile, key}] = value
	// Each edit starts from the last, so none may take another's place in the queue.
	l.queue.Add("", func(s store.Store) error { return s.SwapPref(pref, old) })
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
