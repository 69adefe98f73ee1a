package userdata

import (
	"slices"
	"strings"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/store"
	"pocketarcade/internal/store/export"
	"pocketarcade/internal/store/memory"
)

// Export makes the file of every profile, and passes it to deliver, which may block and returns
// a sentence for the player. The file includes whatever could not be saved. If it lacks
// anything, the sentence is followed by another that says so.
func (d *Data) Export(deliver func(name string, file []byte) (string, error)) *Pending[string] {
	name := export.FileName(d.Now())
	remembered := d.remembered()
	return Fetch(d, func(s store.Store) (string, error) {
		// These are listed first. One that is written during the dump is then in both, not in neither.
		unsaved := d.queue.Waiting()
		var notes []string
		all, err := s.Dump()
		if err != nil {
			all = store.Archive{Contents: remembered}
			notes = append(notes, msg.Text("export.unreadable",
				"The saved data cannot be read just now, so it leaves out earlier finished runs and word lists."))
		}
		all = withWrites(all, unsaved)
		file, err := export.Encode(all)
		if err != nil {
			return "", err
		}
		where, err := deliver(name, file)
		if err != nil {
			return "", err
		}
		sentences := slices.Concat([]string{where}, notes, []string{export.Omissions(all)})
		return strings.TrimSpace(strings.Join(sentences, " ")), nil
	})
}

// Unsaved returns an export of the profiles, with only what is waiting to be written.
func (d *Data) Unsaved() ([]byte, error) {
	profiles := store.Archive{Contents: store.Contents{Profiles: d.profiles}}
	return export.Encode(withWrites(profiles, d.queue.Waiting()))
}

// remembered returns what is known without reading the store.
func (d *Data) remembered() store.Contents {
	contents := store.Contents{Profiles: slices.Clone(d.profiles), HighScore: d.highScore}
	for key, value := range d.prefs {
		contents.Prefs = append(contents.Prefs, store.Pref{Profile: key.profile, Key: key.key, Value: value})
	}
	for _, waiting := range d.saves {
		contents.Saves = append(contents.Saves, waiting.Save)
	}
	return contents
}

// withWrites returns what a store that holds an archive would hold after some writes.
func withWrites(all store.Archive, writes []func(store.Store) error) store.Archive {
	if len(writes) == 0 {
		return all
	}
	// A store in memory fails only by refusing a run that is behind, which is then rightly left out.
	scratch := trustingStore{memory.New()}
	_ = scratch.Merge(all)
	for _, write := range writes {
		_ = write(scratch)
	}
	all, _ = scratch.Dump()
	return all
}

// trustingStore takes an edit even if it does not have the value that the edit started from.
type trustingStore struct{ store.Store }

func (s trustingStore) SwapPref(pref store.Pref, _ string) error { return s.PutPref(pref) }

// Import merges an export into the store. Poll takes in what it adds.
func (d *Data) Import(file []byte) *Pending[export.Report] {
	d.importing = Fetch(d, func(s store.Store) (export.Report, error) {
		archive, err := export.Decode(file)
		if err != nil {
			return export.Report{}, err
		}
		// The store is behind this window, and could make a profile that is in use look empty.
		if err := d.Failure(); err != nil {
			return export.Report{}, err
		}
		return export.Merge(s, archive)
	})
	return d.importing
}

func (d *Data) finishImport() {
	_, ended, err := Take(&d.importing)
	if ended && err == nil {
		d.Refresh()
		d.RecheckServer()
	}
}
