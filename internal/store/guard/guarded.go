package guard

import (
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store"
)

const (
	// saveLag is how far the copy's unfinished runs may trail, so that an autosave
	// is not two writes.
	saveLag      = 10 * time.Second
	catchUpDelay = time.Minute
)

type saveKey struct {
	profile identity.ID
	game    string
}

type guarded struct {
	place Place

	mu   sync.Mutex
	main store.Store
	copy store.Store // nil if there is none
	// behind is set when the copy has missed a write.
	behind           bool
	saves            map[saveKey]store.Save // that it has yet to be given
	copied, caughtUp time.Time
}

// use falls back on the copy, until the next start, if the main store is ruined.
func (g *guarded) use(do func(store.Store) error) error {
	err := do(g.main)
	if err == nil || g.copy == nil || !g.place.Damaged(err) || g.copySaves() != nil || g.copy.PutPref(mainIsDamaged) != nil {
		return err
	}
	_ = g.main.Close()
	g.main, g.copy = g.copy, nil
	return do(g.main)
}

func read[T any](g *guarded, do func(store.Store) (T, error)) (value T, err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	err = g.use(func(s store.Store) error {
		value, err = do(s)
		return err
	})
	return value, err
}

func (g *guarded) write(do func(store.Store) error) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	err := g.use(do)
	if err == nil {
		g.updateCopy(do)
	}
	return err
}

// updateCopy never fails a write that the main store has taken.
func (g *guarded) updateCopy(do func(store.Store) error) {
	if g.copy == nil {
		return
	}
	g.behind = g.copySaves() != nil || do(g.copy) != nil || g.behind
	if g.behind && time.Since(g.caughtUp) > catchUpDelay {
		g.caughtUp, g.behind = time.Now(), g.catchUp() != nil
	}
}

func (g *guarded) copySaves() error {
	saves := slices.Collect(maps.Values(g.saves))
	clear(g.saves)
	if g.copied = time.Now(); len(saves) == 0 {
		return nil
	}
	return g.copy.Merge(store.Archive{Contents: store.Contents{Saves: saves}})
}

func (g *guarded) catchUp() error {
	all, err := g.main.Dump()
	if err != nil || len(all.Profiles) == 0 { // an empty store is never better than its copy
		return err
	}
	if err = g.copy.Merge(all); err != nil && g.place.Damaged(err) {
		_ = g.copy.Close()
		g.copy, _, _ = replaceCopy(g.place)
		return store.ErrDamaged
	} else if err != nil {
		return err
	}
	copied, err := g.copy.Load()
	for _, profile := range copied.Profiles {
		if err == nil && !slices.Contains(all.Profiles, profile) {
			err = g.copy.DeleteProfile(profile.ID)
		}
	}
	return err
}

func nothing(store.Store) error { return nil }

func (g *guarded) PutSave(v store.Save) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	if err := g.use(func(s store.Store) error { return s.PutSave(v) }); err != nil {
		return err
	}
	if g.saves[saveKey{v.Profile, v.Game}] = v; time.Since(g.copied) > saveLag {
		g.updateCopy(nothing)
	}
	return nil
}

func (g *guarded) Close() (err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.main != nil {
		g.updateCopy(nothing)
		err = g.main.Close()
	}
	if g.copy != nil {
		err = errors.Join(err, g.copy.Close())
	}
	return err
}

func (g *guarded) PutProfile(p store.Profile) error {
	return g.write(func(s store.Store) error { return s.PutProfile(p) })
}
func (g *guarded) DeleteProfile(id identity.ID) error {
	return g.write(func(s store.Store) error { return s.DeleteProfile(id) })
}
func (g *guarded) PutPref(p store.Pref) error {
	return g.write(func(s store.Store) error { return s.PutPref(p) })
}
func (g *guarded) Finish(r store.Result) error {
	return g.write(func(s store.Store) error { return s.Finish(r) })
}
func (g *guarded) PutParcel(p store.Parcel) error {
	return g.write(func(s store.Store) error { return s.PutParcel(p) })
}
func (g *guarded) DropParcel(p store.Parcel) error {
	return g.write(func(s store.Store) error { return s.DropParcel(p) })
}
func (g *guarded) Merge(a store.Archive) error {
	return g.write(func(s store.Store) error { return s.Merge(a) })
}

func (g *guarded) PutAsset(name string, data []byte) error {
	return g.write(func(s store.Store) error { return s.PutAsset(name, data) })
}

func (g *guarded) Load() (store.Contents, error) { return read(g, store.Store.Load) }
func (g *guarded) Dump() (store.Archive, error)  { return read(g, store.Store.Dump) }

func (g *guarded) Top(board run.Board, limit int) ([]store.Result, error) {
	return read(g, func(s store.Store) ([]store.Result, error) { return s.Top(board, limit) })
}

func (g *guarded) History(profile identity.ID, game string, limit int) ([]store.Result, error) {
	return read(g, func(s store.Store) ([]store.Result, error) { return s.History(profile, game, limit) })
}

func (g *guarded) File(resultID string) ([]byte, error) {
	return read(g, func(s store.Store) ([]byte, error) { return s.File(resultID) })
}

func (g *guarded) Asset(name string) ([]byte, error) {
	return read(g, func(s store.Store) ([]byte, error) { return s.Asset(name) })
}

func (g *guarded) Outbox(server string) ([]store.Parcel, error) {
	return read(g, func(s store.Store) ([]store.Parcel, error) { return s.Outbox(server) })
}
