package library

import (
	"cmp"
	"slices"

	"pocketarcade/internal/store"
	"pocketarcade/internal/store/export"
)

// Export makes the file of every profile, and passes it to deliver, which may block.
func Export[T any](l *Library, deliver func(name string, file []byte) (T, error)) *Pending[T] {
	name := export.FileName(l.Now())
	return Fetch(l, func(s store.Store) (delivered T, err error) {
		all, err := s.Dump()
		if err != nil {
			return delivered, err
		}
		file, err := export.Encode(all)
		if err != nil {
			return delivered, err
		}
		return deliver(name, file)
	})
}

// Imported is what an import added.
type Imported struct {
	export.Report
	profiles []store.Profile
	playing  store.Pref
}

// Import merges an export into the store. Poll takes in what it adds.
func (l *Library) Import(file []byte) *Pending[Imported] {
	l.importing = Fetch(l, func(s store.Store) (Imported, error) {
		archive, err := export.Decode(file)
		if err != nil {
			return Imported{}, err
		}
		report, err := export.Merge(s, archive)
		return Imported{report, archive.Profiles, archive.Playing()}, err
	})
	return l.importing
}

// finishImport lets the imported players take the place of an unused profile.
func (l *Library) finishImport() {
	imported, ended, err := Take(&l.importing)
	if !ended || err != nil {
		return
	}
	me := l.Profile().ID
	if l.unused() && imported.Profiles > 0 && !slices.ContainsFunc(imported.profiles, func(p store.Profile) bool { return p.ID == me }) {
		l.queue.Add("", func(s store.Store) error { return cmp.Or(s.PutPref(imported.playing), s.DeleteProfile(me)) })
	}
	l.Refresh()
}

// unused reports whether all that the device has is the profile that its first
// launch made, untouched. Finishing a run sets a pref.
func (l *Library) unused() bool {
	for pref := range l.prefs {
		if pref.profile == l.current {
			return false
		}
	}
	return len(l.profiles) == 1 && len(l.saves)+len(l.bests) == 0
}
