package guard

import (
	"errors"
	"slices"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/store"
)

// mainIsDamaged is in the copy from the moment that the main store is given up until
// it has been restored. A restore that is cut short is therefore begun again.
var mainIsDamaged = store.Pref{Key: "main-is-damaged", Value: "yes"}

// errMissing says that the main store is sound, but is not the one that was copied.
var errMissing = msg.Error("store.missing", "the saved data is missing")

// checkMain returns why the main store must be restored from the copy, or nil.
func checkMain(main, copied store.Contents) error {
	if slices.Contains(copied.Prefs, mainIsDamaged) {
		return store.ErrDamaged
	}
	isInMain := func(p store.Profile) bool { return main.HasProfile(p.ID) }
	if len(copied.Profiles) > 0 && !slices.ContainsFunc(copied.Profiles, isInMain) {
		return errMissing
	}
	return nil
}

func (g *Store) needsRestoring(err error) bool {
	return err != nil && (errors.Is(err, errMissing) || g.place.Damaged(err))
}

// restoreFor makes an attempt work by restoring the copy. The caller holds the lock.
func (g *Store) restoreFor(attempt func() error) error {
	// Another window may have made the repair while this one waited for the lock.
	_ = g.close(Main)
	_ = g.close(Copy)
	fault := attempt()
	if !g.needsRestoring(fault) {
		return fault
	}
	notice, err := g.restore(!errors.Is(fault, errMissing))
	if err != nil {
		return msg.Error("store.unrestored", "{damaged}, and cannot be restored: {reason}", store.ErrDamaged, err)
	}
	g.setNotice(notice)
	return attempt()
}

// restore fills the main store from the copy, having first set it aside if it is damaged.
func (g *Store) restore(isDamaged bool) (notice string, err error) {
	good, err := g.dumpCopy()
	if err != nil {
		return "", err
	}
	fault := msg.New("store.notice.missing", "Your saved data was missing.")
	if isDamaged {
		if err := g.copy.PutPref(mainIsDamaged); err != nil {
			return "", err
		}
		where, err := g.replace(Main)
		if err != nil {
			return "", err
		}
		fault = msg.New("store.notice.damaged", "Your saved data was damaged, and is kept as {name}.", where)
	}
	good.Prefs = slices.DeleteFunc(good.Prefs, func(p store.Pref) bool { return p.Key == mainIsDamaged.Key })
	if err := g.main.Merge(good); err != nil {
		return "", err
	}
	if err := g.copy.PutPref(store.Pref{Key: mainIsDamaged.Key}); err != nil {
		return "", err
	}
	if len(good.Profiles) == 0 {
		return msg.Text("store.notice.afresh",
			"{fault} There was no good copy, so the arcade starts afresh.", fault), nil
	}
	return msg.Text("store.notice.restored", "{fault} The last good copy has been restored.", fault), nil
}

// dumpCopy replaces a copy that is damaged too, and then returns nothing.
func (g *Store) dumpCopy() (good store.Archive, err error) {
	err = g.open(Copy)
	if err == nil {
		good, err = g.copy.Dump()
	}
	if g.place.Damaged(err) {
		_, err = g.replace(Copy)
		return store.Archive{}, err
	}
	return good, err
}
