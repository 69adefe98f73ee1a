package userdata

import (
	"maps"
	"slices"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/store"
)

// Profiles lists every profile, oldest first. There is always one.
func (d *Data) Profiles() []store.Profile { return d.profiles }

// Profile returns the profile that is playing.
func (d *Data) Profile() store.Profile { return d.profiles[max(0, d.index(d.current))] }

// Find returns a profile by its id.
func (d *Data) Find(id identity.ID) (profile store.Profile, found bool) {
	i := d.index(id)
	if i < 0 {
		return store.Profile{}, false
	}
	return d.profiles[i], true
}

func (d *Data) index(id identity.ID) int {
	return slices.IndexFunc(d.profiles, func(p store.Profile) bool { return p.ID == id })
}

// Use makes a profile the one that is playing.
func (d *Data) Use(id identity.ID) {
	d.current = id
	d.SetPrefOf(identity.ID{}, store.PlayingKey, id.String())
}

// AddProfile makes a profile with a friendly name.
func (d *Data) AddProfile() identity.ID {
	profile := store.Profile{Name: d.FriendlyName(), CreatedAt: d.now()}
	d.fill(profile.Secret[:])
	profile.ID = profile.Secret.ID()
	d.profiles = append(d.profiles, profile)
	d.queue.Add("", func(s store.Store) error { return s.PutProfile(profile) })
	return profile.ID
}

// Rename takes a name that CheckName has returned.
func (d *Data) Rename(id identity.ID, name string) {
	profile := &d.profiles[d.index(id)]
	if profile.Name == name {
		return
	}
	profile.Name = name
	// One write holds both, so that a kill cannot leave a new name that no server will hear of.
	change := store.Contents{Profiles: []store.Profile{*profile}, Prefs: d.renameMarks(id)}
	d.queue.Add("", func(s store.Store) error { return s.Merge(store.Archive{Contents: change}) })
	d.RecheckServer()
}

// Delete removes a profile with its saves, scores and settings. What it has on the shelf stays. If it
// was the last, a new one takes its place.
func (d *Data) Delete(id identity.ID) {
	d.profiles = slices.DeleteFunc(d.profiles, func(p store.Profile) bool { return p.ID == id })
	for _, pref := range bequests(id, d.remembered().Prefs) {
		d.putPref(pref)
	}
	forget(d.prefs, id)
	maps.DeleteFunc(d.saves, func(_ string, r waitingRun) bool { return r.Profile == id })
	forget(d.bests, id)
	clear(d.keptAssets)
	d.queue.Add("", func(s store.Store) error { return deleteWithAssets(s, id) })
	d.RecheckServer() // A browser's cookie must not bring the player back.
	if len(d.profiles) == 0 {
		d.AddProfile()
	}
	d.current = d.Profile().ID
}

func forget[K comparable, V any](table map[owned[K]]V, id identity.ID) {
	maps.DeleteFunc(table, func(key owned[K], _ V) bool { return key.profile == id })
}
