package userdata_test

import (
	"encoding/binary"
	"errors"
	"math/rand/v2"
	"sync"
	"testing"
	"time"

	"pocketarcade/internal/must"
	"pocketarcade/internal/store"
	"pocketarcade/internal/store/guard"
	"pocketarcade/internal/store/sqlite"
	"pocketarcade/internal/userdata"
)

// window is a library on a real data folder, with its last good copy.
type window struct {
	*userdata.Data
	t       *testing.T
	fuse    *fuse
	written chan struct{}
	close   func()
}

func openWindow(t *testing.T, folder string, seed uint64) *window {
	w := &window{t: t, fuse: &fuse{writesLeft: -1}, written: make(chan struct{}, 1)}
	saved, _, err := guard.Open(fusedFolder{sqlite.Folder(folder), w.fuse})
	must.Do(t, err)
	var key [32]byte
	binary.BigEndian.PutUint64(key[:], seed)
	w.Data = must.Get(userdata.Open(userdata.Config{
		Store: saved, TakeNotice: saved.TakeNotice, Now: time.Now, Random: rand.NewChaCha8(key),
		Written: func() {
			select {
			case w.written <- struct{}{}:
			default:
			}
		},
	}))(t)
	w.close = sync.OnceFunc(func() { _ = w.Close() })
	t.Cleanup(w.close)
	w.settle()
	return w
}

// settle does what frames do, until every write and read has ended and been taken in.
func (w *window) settle() {
	for range 3 { // a refusal leads to a read, which is taken in a frame later
		for !w.Idle() {
			<-w.written
		}
		w.Poll()
		w.TakeNotice()
	}
}

// kill lets nothing more reach the disk.
func (w *window) kill() {
	w.fuse.blowAfter(0)
	w.close()
}

func (w *window) export() (file []byte) {
	pending := w.Export(func(_ string, data []byte) (string, error) {
		file = data
		return "Saved.", nil
	})
	w.settle()
	said, _, err := pending.Get()
	if err != nil || said != "Saved." {
		w.t.Fatalf("exporting says %q, %v", said, err)
	}
	return file
}

func (w *window) importFile(file []byte) {
	pending := w.Import(file)
	w.settle()
	_, _, err := pending.Get()
	must.Do(w.t, err)
}

var errBlown = errors.New("the disk is out of reach")

// fuse fails every write once it has let a number through.
type fuse struct {
	mu         sync.Mutex
	writesLeft int // negative for no limit
	blown      bool
}

func (f *fuse) blowAfter(writes int) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.writesLeft = writes
}

func (f *fuse) isBlown() bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.blown
}

func (f *fuse) pass(write func() error) error {
	f.mu.Lock()
	f.blown = f.writesLeft == 0
	blown := f.blown
	if f.writesLeft > 0 {
		f.writesLeft--
	}
	f.mu.Unlock()
	if blown {
		return errBlown
	}
	return write()
}

type fusedFolder struct {
	sqlite.Folder
	fuse *fuse
}

func (f fusedFolder) Open(role guard.Role) (store.Store, error) {
	opened, err := f.Folder.Open(role)
	if err != nil {
		return nil, err
	}
	return fusedStore{opened, f.fuse}, nil
}

type fusedStore struct {
	store.Store
	fuse *fuse
}

func (s fusedStore) PutSave(save store.Save) error {
	return s.fuse.pass(func() error { return s.Store.PutSave(save) })
}

func (s fusedStore) Finish(result store.Result) error {
	return s.fuse.pass(func() error { return s.Store.Finish(result) })
}

func (s fusedStore) Merge(archive store.Archive) error {
	return s.fuse.pass(func() error { return s.Store.Merge(archive) })
}
