package userdata

import (
	"pocketarcade/internal/identity"
	"pocketarcade/internal/store"
)

// Pref returns a choice that the playing profile made, or "".
func (d *Data) Pref(key string) string { return d.PrefOf(d.Profile().ID, key) }

// SetPref remembers a choice for the playing profile.
func (d *Data) SetPref(key, value string) { d.SetPrefOf(d.Profile().ID, key, value) }

// PrefOf returns a choice that any profile made, or "".
func (d *Data) PrefOf(profile identity.ID, key string) string {
	return d.prefs[owned[string]{profile, key}]
}

// SetPrefOf remembers a choice for any profile.
func (d *Data) SetPrefOf(profile identity.ID, key, value string) {
	if d.PrefOf(profile, key) != value {
		d.putPref(store.Pref{Profile: profile, Key: key, Value: value})
	}
}

func (d *Data) putPref(pref store.Pref) {
	d.prefs[owned[string]{pref.Profile, pref.Key}] = pref.Value
	d.queue.Add("pref "+pref.Profile.String()+pref.Key, func(s store.Store) error { return s.PutPref(pref) })
}

// EditPref is SetPref for a player's work. If another window has changed the pref meanwhile,
// that window's value stays, and Pref soon returns it.
func (d *Data) EditPref(key, value string) {
	old := d.Pref(key)
	if old == value {
		return
	}
	pref := store.Pref{Profile: d.Profile().ID, Key: key, Value: value}
	d.prefs[owned[string]{pref.Profile, key}] = value
	// Each edit starts from the last, so none may take another's place in the queue.
	d.queue.Add("", func(s store.Store) error { return s.SwapPref(pref, old) })
}
