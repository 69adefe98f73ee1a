package guard

import (
	"errors"
	"reflect"
	"slices"
	"time"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/store"
)

// catchUpDelay is how long a copy that cannot be written is left alone.
const catchUpDelay = time.Minute

// compare finds whether the main store must be restored, and whether the copy is
// behind it. A kill between the two halves of a write leaves it so.
func (g *Store) compare() error {
	// The copy is read first. Another tab's write then never makes it seem to be ahead.
	copied, copiedCounts, copyErr := g.loadAndCount(Copy)
	contents, counts, err := g.loadAndCount(Main)
	if err != nil {
		return err
	}
	if copyErr != nil {
		// A fresh start would later be written over the only data that there is.
		if len(contents.Profiles) == 0 && !g.place.Damaged(copyErr) {
			return msg.Error("store.copy-unopened", "cannot open the last good copy: {reason}", copyErr)
		}
		g.behind = true
		return nil
	}
	if err := checkMain(contents, copied); err != nil {
		return err
	}
	hasMore := counts.Results > copiedCounts.Results || counts.Assets > copiedCounts.Assets
	g.behind = hasMore || differs(contents, copied)
	return nil
}

func (g *Store) loadAndCount(role Role) (contents store.Contents, counts store.Counts, err error) {
	if err := g.open(role); err != nil {
		return contents, counts, err
	}
	s := *g.slot(role)
	contents, err = s.Load()
	if err != nil {
		return contents, counts, err
	}
	counts, err = s.Count()
	return contents, counts, err
}

// differs reports whether catching up would change what the copy loads.
func differs(main, copied store.Contents) bool {
	isUncopied := func(p store.Pref) bool { return copied.Pref(p.Profile, p.Key) != p.Value }
	return !slices.Equal(main.Profiles, copied.Profiles) ||
		slices.ContainsFunc(main.Prefs, isUncopied) ||
		!reflect.DeepEqual(main.Saves, copied.Saves) ||
		main.HighScore > copied.HighScore
}

// writeCopy never fails a write that the main store has taken. The copy catches up later.
func (g *Store) writeCopy(write func(store.Store) error) {
	err := g.open(Copy)
	if err == nil {
		err = write(g.copy)
	}
	if err != nil && !errors.Is(err, store.ErrOvertaken) {
		g.behind = true
	}
}

// catchUp gives the copy everything that the main store has.
func (g *Store) catchUp() {
	err := holding(g.place.Lock, func() error {
		return g.restoreFor(g.copyEverything)
	})
	g.behind = err != nil
	if g.behind {
		g.nextCatchUp = time.Now().Add(catchUpDelay)
	}
}

// copyEverything returns an error of damage only for the main store. The caller holds
// the lock.
func (g *Store) copyEverything() error {
	// Dumping reads every page, so it finds damage that loading would not.
	copied, err := g.dumpCopy()
	if err != nil {
		return err
	}
	if err := g.open(Main); err != nil {
		return err
	}
	all, err := g.main.Dump()
	if err != nil {
		return err
	}
	if err := checkMain(all.Contents, copied.Contents); err != nil {
		return err
	}
	err = g.makeCopyLike(all, copied.Contents)
	if g.place.Damaged(err) {
		_, err = g.replace(Copy)
		return errors.Join(errors.New("the last good copy was damaged"), err)
	}
	return err
}

func (g *Store) makeCopyLike(all store.Archive, copied store.Contents) error {
	if err := g.copy.Merge(all); err != nil {
		return err
	}
	for _, profile := range copied.Profiles {
		if all.HasProfile(profile.ID) {
			continue
		}
		if err := g.copy.DeleteProfile(profile.ID); err != nil {
			return err
		}
	}
	for _, save := range copied.Saves {
		if slices.ContainsFunc(all.Saves, func(kept store.Save) bool { return kept.RunID == save.RunID }) {
			continue
		}
		if err := g.copy.DropSave(save); err != nil {
			return err
		}
	}
	return nil
}

// mendSaves puts the copy's save in the place of each one whose file is damaged.
func (g *Store) mendSaves(saves []store.Save) {
	for i, save := range saves {
		if !store.IsDamagedRun(save.File) || g.open(Copy) != nil {
			continue
		}
		copied, _ := g.copy.Load() // if that fails, there is nothing to mend with
		for _, spare := range copied.Saves {
			if spare.RunID == save.RunID && !store.IsDamagedRun(spare.File) {
				saves[i] = spare
			}
		}
	}
}

// mendFile returns a result's file, or the copy's if that one is damaged.
func (g *Store) mendFile(resultID string, file []byte) []byte {
	if store.ResultID(file) == resultID || g.open(Copy) != nil {
		return file
	}
	spare, err := g.copy.File(resultID)
	if err != nil || store.ResultID(spare) != resultID {
		return file
	}
	return spare
}
