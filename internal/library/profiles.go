package library

import "pocketarcade/internal/store"

var friendlyNames = []string{
	"Acorn", "Biscuit", "Bubbles", "Button", "Clover", "Comet", "Cricket", "Doodle",
	"Ember", "Fizz", "Jelly", "Juniper", "Kiwi", "Mango", "Maple", "Marble",
	"Mochi", "Muffin", "Noodle", "Nova", "Olive", "Otter", "Pebble", "Pepper",
	"Pickle", "Pixel", "Puffin", "Rocket", "Sprout", "Tango", "Waffle", "Ziggy",
}

// Profile returns the profile that is playing.
func (l *Library) Profile() store.Profile { return l.profiles[0] }

func (l *Library) addProfile() {
	profile := store.Profile{CreatedAt: l.now()}
	l.fill(profile.Secret[:])
	profile.ID = profile.Secret.ID()
	profile.Name = friendlyNames[int(profile.ID[0])%len(friendlyNames)]
	l.profiles = append(l.profiles, profile)
	l.queue.Add("profile "+profile.ID.String(), func(s store.Store) error { return s.PutProfile(profile) })
}

// Pref returns one of the profile's remembered choices, or "".
func (l *Library) Pref(key string) string { return l.prefs[owned[string]{l.Profile().ID, key}] }

// SetPref remembers a choice for the profile.
func (l *Library) SetPref(key, value string) {
	if l.Pref(key) == value {
		return
	}
	pref := store.Pref{Profile: l.Profile().ID, Key: key, Value: value}
	l.prefs[owned[string]{pref.Profile, key}] = value
	l.queue.Add("pref "+pref.Profile.String()+key, func(s store.Store) error { return s.PutPref(pref) })
}
