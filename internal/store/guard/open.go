// Package guard keeps a last good copy beside a store, and recovers from it. The
// copy is a second store that is given the same writes, so keeping it costs the
// same however many runs there are.
package guard

import (
	"errors"
	"fmt"
	"slices"

	"pocketarcade/internal/store"
)

// Role tells a place's two stores apart.
type Role int

// The copy is read only to mend the main store.
const (
	Main Role = iota
	Copy
)

// Place is where a platform keeps stores.
type Place interface {
	// Open makes the store if there is none.
	Open(Role) (store.Store, error)
	// Damaged reports whether an error from a store means that it is ruined.
	Damaged(error) bool
	// SetAside keeps a closed store under another name, which it returns.
	SetAside(Role) (where string, err error)
}

// mainIsDamaged is written in the copy when that is found in the middle of play.
var mainIsDamaged = store.Pref{Key: "main-is-damaged", Value: "yes"}

// Open returns a place's store, recovered if need be. The notice, if there is one,
// tells the player what happened.
func Open(place Place) (_ store.Store, notice string, err error) {
	main, contents, err := load(place, Main)
	if err != nil && !place.Damaged(err) {
		return nil, "", err
	}
	spare, copied, copyErr := openCopy(place)
	g := &guarded{place: place, main: main, copy: spare, saves: map[saveKey]store.Save{}}
	switch damaged := err != nil || slices.Contains(copied.Prefs, mainIsDamaged); {
	case copyErr != nil && len(contents.Profiles) == 0: // a fresh start would later be copied over it
		return nil, "", errors.Join(fmt.Errorf("cannot open the last good copy: %w", copyErr), g.Close())
	case damaged || len(contents.Profiles) == 0 && len(copied.Profiles) > 0:
		if notice, err = g.recover(damaged); err != nil {
			return nil, "", errors.Join(fmt.Errorf("%w, and cannot be restored: %w", store.ErrDamaged, err), g.Close())
		}
	default:
		g.behind = !slices.Equal(contents.Profiles, copied.Profiles) || !slices.Equal(contents.Bests, copied.Bests)
	}
	return g, notice, nil
}

func load(place Place, role Role) (store.Store, store.Contents, error) {
	s, err := place.Open(role)
	if err != nil {
		return nil, store.Contents{}, err
	}
	contents, err := s.Load()
	if err != nil {
		_ = s.Close()
		return nil, store.Contents{}, err
	}
	return s, contents, nil
}

// openCopy replaces one that is damaged.
func openCopy(place Place) (store.Store, store.Contents, error) {
	spare, contents, err := load(place, Copy)
	if err != nil && place.Damaged(err) {
		return replaceCopy(place)
	}
	return spare, contents, err
}

func replaceCopy(place Place) (store.Store, store.Contents, error) {
	if _, err := place.SetAside(Copy); err != nil {
		return nil, store.Contents{}, err
	}
	return load(place, Copy)
}

// recover can be killed at any step: the next start finds the main store damaged
// or empty, and begins again.
func (g *guarded) recover(damaged bool) (notice string, err error) {
	good, err := g.copy.Dump()
	if err != nil && g.place.Damaged(err) {
		_ = g.copy.Close()
		good = store.Archive{}
		g.copy, _, err = replaceCopy(g.place)
	}
	if err != nil {
		return "", err
	}
	notice = "Your saved data was missing."
	if damaged {
		if g.main != nil {
			_ = g.main.Close()
			g.main = nil
		}
		where, err := g.place.SetAside(Main)
		if err == nil {
			g.main, err = g.place.Open(Main)
		}
		if err != nil {
			return "", err
		}
		notice = "Your saved data was damaged, and is kept as " + where + "."
	}
	if len(good.Profiles) == 0 {
		return notice + " There was no good copy, so the arcade starts afresh.", g.copy.PutPref(store.Pref{Key: mainIsDamaged.Key})
	}
	good.Prefs = slices.DeleteFunc(good.Prefs, func(p store.Pref) bool { return p == mainIsDamaged })
	if err := g.main.Merge(good); err != nil {
		return "", err
	}
	return notice + " The last good copy has been restored.", g.copy.PutPref(store.Pref{Key: mainIsDamaged.Key})
}
