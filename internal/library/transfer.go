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

// Import merges an export into the store. Refresh once it has ended.
func (l *Library) Import(file []byte) *Pending[export.Report] {
	placeholder, unused := l.Profile().ID, l.unused()
	return Fetch(l, func(s store.Store) (export.Report, error) {
		archive, err := export.Decode(file)
		if err != nil {
			return export.Report{}, err
		}
		report, err := export.Merge(s, archive)
		if err != nil || !unused || report.Profiles == 0 || slices.ContainsFunc(archive.Profiles, func(p store.Profile) bool { return p.ID == placeholder }) {
			return report, err
		}
		return report, cmp.Or(s.PutPref(archive.Playing()), s.DeleteProfile(placeholder))
	})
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
