// Package guard keeps a last good copy beside a store, and recovers from it. The
// copy is a second store that is given the same writes, so keeping it costs the
// same however many runs there are.
package guard

import (
	"errors"
	"sync"
	"time"

	"pocketarcade/internal/store"
)

// Role tells a place's two stores apart.
type Role int

// The copy is read only to mend the main store.
const (
	Main Role = iota
	Copy
)

// Place is where a platform keeps stores. Several windows may use one place at once.
type Place interface {
	// Open makes the store if there is none. A store that is open goes on with whatever
	// has taken the place of one that is set aside.
	Open(Role) (store.Store, error)
	// Damaged reports whether an error from a store means that it is ruined.
	Damaged(error) bool
	// SetAside keeps a closed store under another name, which it returns.
	SetAside(Role) (where string, err error)
	// Lock waits until no other window is making repairs, and keeps them all from
	// starting any.
	Lock() (unlock func(), err error)
	// Visit waits until the stores are safe to read and write.
	Visit() (leave func(), err error)
}

// Store is a [store.Store] that mends itself. Whenever the main store proves to be
// damaged, the copy is restored and the call is made again.
type Store struct {
	place Place

	mu   sync.Mutex
	main store.Store // nil until it has been opened
	copy store.Store // nil while it cannot be opened
	// behind is true while the copy lacks something that the main store has.
	behind      bool
	nextCatchUp time.Time

	noticeMu sync.Mutex
	notice   string
}

// Open returns a place's store, recovered if need be. The notice, if there is one,
// tells the player what happened.
func Open(place Place) (_ *Store, notice string, err error) {
	g := &Store{place: place}
	if err := g.use(g.compare); err != nil {
		_ = g.Close() // The player needs to hear why it would not open.
		return nil, "", err
	}
	return g, g.TakeNotice(), nil
}

// TakeNotice returns news of a recovery made since it was last called, or "". It
// never blocks.
func (g *Store) TakeNotice() string {
	g.noticeMu.Lock()
	defer g.noticeMu.Unlock()
	notice := g.notice
	g.notice = ""
	return notice
}

func (g *Store) setNotice(notice string) {
	g.noticeMu.Lock()
	defer g.noticeMu.Unlock()
	g.notice = notice
}

// use calls do with the main store open, and then makes whatever repairs prove needed.
func (g *Store) use(do func() error) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	attempt := func() error {
		if err := g.open(Main); err != nil {
			return err
		}
		return do()
	}
	err := holding(g.place.Visit, attempt)
	if g.needsRestoring(err) {
		err = holding(g.place.Lock, func() error { return g.restoreFor(attempt) })
	}
	if err == nil && g.behind && time.Now().After(g.nextCatchUp) {
		g.catchUp()
	}
	return err
}

func holding(lock func() (func(), error), do func() error) error {
	unlock, err := lock()
	if err != nil {
		return err
	}
	defer unlock()
	return do()
}

func (g *Store) slot(role Role) *store.Store {
	if role == Main {
		return &g.main
	}
	return &g.copy
}

// open does nothing if that store is open already.
func (g *Store) open(role Role) error {
	slot := g.slot(role)
	if *slot != nil {
		return nil
	}
	opened, err := g.place.Open(role)
	*slot = opened
	return err
}

func (g *Store) close(role Role) error {
	slot := g.slot(role)
	if *slot == nil {
		return nil
	}
	err := (*slot).Close()
	*slot = nil
	return err
}

// replace sets a store aside and opens an empty one. The caller holds the lock.
func (g *Store) replace(role Role) (where string, err error) {
	_ = g.close(role) // it is damaged, so closing it may well fail
	where, err = g.place.SetAside(role)
	if err != nil {
		return "", err
	}
	return where, g.open(role)
}

// Close closes both stores.
func (g *Store) Close() error {
	g.mu.Lock()
	defer g.mu.Unlock()
	return errors.Join(g.close(Main), g.close(Copy))
}
