package library

import (
	"maps"
	"slices"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/store"
)

// Profiles lists every profile, oldest first. There is always one.
func (l *Library) Profiles() []store.Profile { return l.profiles }

// Profile returns the profile that is playing.
func (l *Library) Profile() store.Profile { return l.profiles[max(0, l.index(l.current))] }

// Find returns a profile by its id.
func (l *Library) Find(id identity.ID) (profile store.Profile, found bool) {
	if i := l.index(id); i >= 0 {
		return l.profiles[i], true
	}
	return profile, false
}

func (l *Library) index(id identity.ID) int {
	return slices.IndexFunc(l.profiles, func(p store.Profile) bool { return p.ID == id })
}

// Use makes a profile the one that is playing.
func (l *Library) Use(id identity.ID) {
	l.current = id
	l.SetPrefOf(identity.ID{}, store.PlayingKey, id.String())
}

// AddProfile makes a profile with a friendly name.
func (l *Library) AddProfile() identity.ID {
	profile := store.Profile{Name: l.FriendlyName(), CreatedAt: l.now()}
	l.fill(profile.Secret[:])
	profile.ID = profile.Secret.ID()
	l.profiles = append(l.profiles, profile)
	l.queue.Add("", func(s store.Store) error { return s.PutProfile(profile) })
	return profile.ID
}

// Rename takes a name that CheckName has returned.
func (l *Library) Rename(id identity.ID, name string) {
	profile := &l.profiles[l.index(id)]
	if profile.Name == name {
		return
	}
	profile.Name = name
	// One write holds both, so that a kill cannot leave a new name that no server will hear of.
	change := store.Contents{Profiles: []store.Profile{*profile}, Prefs: l.renameMarks(id)}
	l.queue.Add("", func(s store.Store) error { return s.Merge(store.Archive{Contents: change}) })
	l.RecheckServer()
}

// Delete removes a profile with its saves, scores and settings. If it was the
// last, a new one takes its place.
func (l *Library) Delete(id identity.ID) {
	l.profiles = slices.DeleteFunc(l.profiles, func(p store.Profile) bool { return p.ID == id })
	forget(l.prefs, id)
	maps.DeleteFunc(l.saves, func(_ string, r waitingRun) bool { return r.Profile == id })
	forget(l.bests, id)
	l.queue.Add("", func(s store.Store) error { return s.DeleteProfile(id) })
	if len(l.profiles) == 0 {
		l.AddProfile()
	}
}

func forget[K comparable, V any](table map[owned[K]]V, id identity.ID) {
	maps.DeleteFunc(table, func(key owned[K], _ V) bool { return key.profile == id })
}
