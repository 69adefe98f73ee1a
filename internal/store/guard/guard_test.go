package guard_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store"
	"pocketarcade/internal/store/guard"
	"pocketarcade/internal/store/sqlite"
	"pocketarcade/internal/store/storetest"
)

func TestContract(t *testing.T) {
	storetest.Run(t, func(t *testing.T) func() (store.Store, error) {
		folder := sqlite.Folder(t.TempDir())
		return func() (store.Store, error) {
			s, _, err := guard.Open(folder)
			return s, err
		}
	})
}

var ann = store.Profile{ID: identity.ID{1}, Name: "Ann"}

func result(n int) store.Result {
	return store.Result{
		ID:              fmt.Sprint(n),
		RunID:           fmt.Sprint(n),
		Profile:         ann.ID,
		Board:           "b",
		Score:           n,
		RaisesHighScore: true,
		File:            bytes.Repeat([]byte{'r'}, 3000),
	}
}

// device is a folder that has been played in.
type device struct {
	*testing.T
	folder string
	had    store.Archive
}

func newDevice(t *testing.T) *device {
	d := &device{T: t, folder: t.TempDir()}
	d.play("", func(s store.Store) {
		must.Do(
			t,
			s.PutProfile(ann),
			s.PutProfile(store.Profile{ID: identity.ID{2}}),
			s.DeleteProfile(identity.ID{2}),
			s.PutPref(store.Pref{Profile: ann.ID, Key: "k"}),
		)
		for n := range 20 {
			must.Do(
				t,
				s.Finish(result(n)),
				s.PutSave(store.Save{Profile: ann.ID, RunID: "next", Score: n, File: []byte{1}}),
			)
		}
	})
	return d
}

// play starts the arcade, which must say something or nothing, and still have all
// that it had.
func (d *device) play(notice string, do func(store.Store)) {
	d.Helper()
	s, said, err := guard.Open(sqlite.Folder(d.folder))
	must.Do(d.T, err)
	has, err := s.Dump()
	said += s.TakeNotice()                                             // of damage that only reading everything finds
	if len(has.Prefs) > 0 && has.Prefs[0].Profile == (identity.ID{}) { // the guard's own
		has.Prefs = has.Prefs[1:]
	}
	if err != nil || !reflect.DeepEqual(has, d.had) || !strings.Contains(said, notice) || notice == "" && said != "" {
		d.Fatalf("it says %q, %v, and has %d of %d results", said, err, len(has.Results), len(d.had.Results))
	}
	do(s)
	d.had, err = s.Dump()
	d.had.Prefs = d.had.Prefs[max(0, len(d.had.Prefs)-1):]
	must.Do(d.T, err, s.Close())
}

func (d *device) spoil(name string, change func([]byte) []byte) []byte {
	path := filepath.Join(d.folder, name)
	data, err := os.ReadFile(path)
	data = change(data)
	must.Do(d.T, err, os.WriteFile(path, data, 0o600))
	return data
}

func idle(store.Store) {}

func zero(data []byte) []byte { return make([]byte, len(data)) }

// zeroResults damages only pages that starting does not read.
func zeroResults(data []byte) []byte {
	for page := range slices.Chunk(data, 4096) {
		if bytes.Contains(page, result(0).File[:999]) {
			clear(page)
		}
	}
	return data
}

func TestADamagedDatabaseIsKeptAndTheLastGoodCopyRestored(t *testing.T) {
	for name, damage := range map[string]func([]byte) []byte{
		"emptied":             func([]byte) []byte { return nil },
		"cut in half":         func(data []byte) []byte { return data[:len(data)/2] },
		"cut in its header":   func(data []byte) []byte { return data[:50] },
		"zeroed":              zero,
		"zeroed after a page": func(data []byte) []byte { return append(data[:4096], zero(data[4096:])...) },
	} {
		t.Run(name, func(t *testing.T) {
			d := newDevice(t)
			bad := d.spoil(sqlite.FileName, damage)
			d.play("The last good copy has been restored", idle)
			d.play("", idle)
			kept, _ := filepath.Glob(filepath.Join(d.folder, "arcade.db.damaged-*[0-9]"))
			if data, err := os.ReadFile(strings.Join(kept, "")); err != nil || !bytes.Equal(data, bad) {
				t.Errorf("%q is not the bad file: %v", kept, err)
			}
		})
	}
}

func TestDamageFoundDuringPlayLosesNothing(t *testing.T) {
	d := newDevice(t)
	d.play("", func(s store.Store) {
		d.spoil(sqlite.FileName, zero)
		must.Do(t, s.Finish(result(99)))
		if notice := s.(*guard.Store).TakeNotice(); !strings.Contains(notice, "has been restored") {
			t.Errorf("it says %q", notice)
		}
	})
	if len(d.had.Results) != 21 {
		t.Errorf("it has %d results", len(d.had.Results))
	}
	d.spoil(sqlite.FileName, zeroResults)
	d.play("was damaged", idle)
	d.play("", idle)
}

func TestWindowsThatFindDamageAtOnceRecoverOnceAndLoseNothing(t *testing.T) {
	const windows = 6
	for range 5 {
		d := newDevice(t)
		d.spoil(sqlite.FileName, func(data []byte) []byte { return data[:len(data)/2] })
		var wait sync.WaitGroup
		for i := range windows {
			wait.Go(func() {
				s, _, err := guard.Open(sqlite.Folder(d.folder))
				if err == nil {
					err = errors.Join(s.Finish(result(100+i)), s.Close())
				}
				if err != nil {
					t.Error(err)
				}
			})
		}
		wait.Wait()
		kept, _ := filepath.Glob(filepath.Join(d.folder, "*.damaged-*[0-9]"))
		counts := must.Get(must.Get(sqlite.Open(d.folder))(t).Count())(t)
		if len(kept) != 1 || counts.Results != 20+windows {
			t.Fatalf("%d files were set aside, and there are %d results", len(kept), counts.Results)
		}
	}
}

func TestACopyLeftBehindByAKillCatchesUp(t *testing.T) {
	noBest := result(50)
	noBest.Score = 1
	for name, write := range map[string]func(store.Store) error{
		"a result that is no best": func(s store.Store) error { return s.Finish(noBest) },
		"a word list":              func(s store.Store) error { return s.PutAsset("words", []byte("apple")) },
		"a run given up":           func(s store.Store) error { return s.DropSave(store.Save{RunID: "next", File: []byte{1}}) },
	} {
		t.Run(name, func(t *testing.T) {
			d := newDevice(t)
			mainOnly := must.Get(sqlite.Open(d.folder))(t)
			must.Do(t, write(mainOnly))
			d.had = must.Get(mainOnly.Dump())(t)
			d.play("", idle)
			d.spoil(sqlite.FileName, zero)
			d.play("has been restored", idle)
		})
	}
}

func TestADamagedRunIsReadFromTheCopy(t *testing.T) {
	d := newDevice(t)
	file := run.Run{Header: run.Header{Game: "snake", Rules: 1, Player: ann.ID, Nonce: 7}, Ticks: 99}.Encode()
	d.play("", func(s store.Store) {
		must.Do(t, s.Finish(store.Result{ID: store.ResultID(file), RunID: "whole", Profile: ann.ID, File: file}))
	})
	d.spoil(sqlite.FileName, func(data []byte) []byte {
		data[bytes.Index(data, file)+len(file)/2] ^= 1
		return data
	})
	d.play("", func(s store.Store) {
		if got := must.Get(s.File(store.ResultID(file)))(t); !bytes.Equal(got, file) {
			t.Error("the damaged file was returned")
		}
	})
}

func TestALostOrDamagedCopyIsMadeAgain(t *testing.T) {
	d := newDevice(t)
	for _, damage := range []func([]byte) []byte{zero, func([]byte) []byte { return nil }} {
		d.spoil(sqlite.CopyName, damage)
		d.play("", idle)
		must.Do(t, os.Remove(filepath.Join(d.folder, sqlite.FileName)))
		d.play("was missing", idle)
	}
}

func TestWithBothDamagedItSaysSoAndStartsAfresh(t *testing.T) {
	d := newDevice(t)
	d.spoil(sqlite.FileName, zero)
	d.spoil(sqlite.CopyName, zero)
	d.had = store.Archive{}
	d.play("no good copy", idle)
}

func TestACopyThatProvesDamagedIsTriedOnlyOnce(t *testing.T) {
	d := newDevice(t)
	d.spoil(sqlite.FileName, zeroResults)
	d.spoil(sqlite.CopyName, zeroResults)
	d.had = store.Archive{}
	d.play("no good copy", func(s store.Store) {
		must.Do(t, s.PutProfile(ann), s.PutPref(store.Pref{Profile: ann.ID, Key: "k"}))
	})
	d.play("", idle)
}

func TestItDoesNotStartAfreshWhileTheCopyIsOutOfReach(t *testing.T) {
	d := newDevice(t)
	spare := filepath.Join(d.folder, sqlite.CopyName)
	must.Do(
		t,
		os.Remove(filepath.Join(d.folder, sqlite.FileName)),
		os.Rename(spare, spare+"-away"),
		os.Mkdir(spare, 0o700),
	)
	_, _, err := guard.Open(sqlite.Folder(d.folder))
	if err == nil || !strings.Contains(err.Error(), "cannot open the last good copy") {
		t.Fatalf("got %v", err)
	}
	must.Do(t, os.Remove(spare), os.Rename(spare+"-away", spare))
	d.play("has been restored", idle)
}

func TestANewerDatabaseIsNotTakenForDamaged(t *testing.T) {
	d := newDevice(t)
	newer := d.spoil(sqlite.FileName, func(data []byte) []byte {
		data[63] = 99 // user_version
		return data
	})
	_, _, err := guard.Open(sqlite.Folder(d.folder))
	after, _ := os.ReadFile(filepath.Join(d.folder, sqlite.FileName))
	if !errors.Is(err, store.ErrNewer) || !bytes.Equal(after, newer) {
		t.Errorf("got %v", err)
	}
}
