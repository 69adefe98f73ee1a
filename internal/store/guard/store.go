package guard

import (
	"pocketarcade/internal/identity"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store"
)

// write gives the same write to both stores.
func (g *Store) write(do func(store.Store) error) error { return g.writeEach(do, do) }

// writeEach lets the main store decide whether a write is overtaken, and then has the
// copy take it on trust.
func (g *Store) writeEach(toMain, toCopy func(store.Store) error) error {
	return g.use(func() error {
		if err := toMain(g.main); err != nil {
			return err
		}
		g.writeCopy(toCopy)
		return nil
	})
}

// PutProfile implements [store.Store].
func (g *Store) PutProfile(p store.Profile) error {
	return g.write(func(s store.Store) error { return s.PutProfile(p) })
}

// DeleteProfile implements [store.Store].
func (g *Store) DeleteProfile(id identity.ID) error {
	return g.use(func() error {
		// The copy goes first. If it alone had the profile, it would be restored.
		g.writeCopy(func(s store.Store) error { return s.DeleteProfile(id) })
		return g.main.DeleteProfile(id)
	})
}

// PutPref implements [store.Store].
func (g *Store) PutPref(p store.Pref) error {
	return g.write(func(s store.Store) error { return s.PutPref(p) })
}

// SwapPref implements [store.Store].
func (g *Store) SwapPref(p store.Pref, old string) error {
	return g.writeEach(
		func(s store.Store) error { return s.SwapPref(p, old) },
		func(s store.Store) error { return s.PutPref(p) },
	)
}

// PutSave implements [store.Store].
func (g *Store) PutSave(save store.Save) error {
	return g.write(func(s store.Store) error { return s.PutSave(save) })
}

// DropSave implements [store.Store].
func (g *Store) DropSave(save store.Save) error {
	return g.write(func(s store.Store) error { return s.DropSave(save) })
}

// Finish implements [store.Store].
func (g *Store) Finish(r store.Result) error {
	return g.writeEach(
		func(s store.Store) error { return s.Finish(r) },
		func(s store.Store) error { return s.Merge(store.Archive{Results: []store.Result{r}}) },
	)
}

// PutAsset implements [store.Store].
func (g *Store) PutAsset(name string, data []byte) error {
	return g.write(func(s store.Store) error { return s.PutAsset(name, data) })
}

// DropAsset implements [store.Store].
func (g *Store) DropAsset(name string) error {
	return g.write(func(s store.Store) error { return s.DropAsset(name) })
}

// Merge implements [store.Store].
func (g *Store) Merge(a store.Archive) error {
	return g.write(func(s store.Store) error { return s.Merge(a) })
}

func read[T any](g *Store, do func() (T, error)) (value T, err error) {
	err = g.use(func() error {
		value, err = do()
		return err
	})
	return value, err
}

// Load implements [store.Store].
func (g *Store) Load() (store.Contents, error) {
	return read(g, func() (store.Contents, error) {
		contents, err := g.main.Load()
		if err == nil && len(contents.Profiles) == 0 { // it may have been removed since the start
			err = g.compare()
		}
		g.mendSaves(contents.Saves)
		return contents, err
	})
}

// Dump implements [store.Store].
func (g *Store) Dump() (store.Archive, error) {
	return read(g, func() (store.Archive, error) {
		all, err := g.main.Dump()
		if err == nil && len(all.Profiles) == 0 {
			err = g.compare()
		}
		g.mendSaves(all.Saves)
		for i, result := range all.Results {
			all.Results[i].File = g.mendFile(result.ID, result.File)
		}
		return all, err
	})
}

// File implements [store.Store].
func (g *Store) File(resultID string) ([]byte, error) {
	return read(g, func() ([]byte, error) {
		file, err := g.main.File(resultID)
		if err != nil || file == nil {
			return nil, err
		}
		return g.mendFile(resultID, file), nil
	})
}

// Top implements [store.Store].
func (g *Store) Top(board run.Board, limit int) ([]store.Result, error) {
	return read(g, func() ([]store.Result, error) { return g.main.Top(board, limit) })
}

// History implements [store.Store].
func (g *Store) History(profile identity.ID, game string, limit int) ([]store.Result, error) {
	return read(g, func() ([]store.Result, error) { return g.main.History(profile, game, limit) })
}

// Results implements [store.Store].
func (g *Store) Results(profile identity.ID) ([]store.Result, error) {
	return read(g, func() ([]store.Result, error) { return g.main.Results(profile) })
}

// Asset implements [store.Store].
func (g *Store) Asset(name string) ([]byte, error) {
	return read(g, func() ([]byte, error) { return g.main.Asset(name) })
}

// Count implements [store.Store].
func (g *Store) Count() (store.Counts, error) {
	return read(g, func() (store.Counts, error) { return g.main.Count() })
}
