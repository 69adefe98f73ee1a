//go:build js

package indexeddb

import (
	"errors"
	"syscall/js"
	"testing"

	"pocketarcade/internal/store"
	"pocketarcade/internal/store/storetest"
)

// These need a browser. The end-to-end tests compile them and run them in one.

func TestContract(t *testing.T) {
	storetest.Run(t, func(t *testing.T) func() (store.Store, error) {
		return func() (store.Store, error) { return Open(t.Name()) }
	})
}

func mustOpen(t *testing.T) *Store {
	s, err := Open(t.Name())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func TestWritesAreStrictlyDurable(t *testing.T) {
	var durability string
	err := mustOpen(
		t,
	).transact("readwrite", []any{prefs}, func(tx transaction) { durability = tx.Get("durability").String() })
	if err != nil || durability != "strict" {
		t.Errorf("durability %q, %v", durability, err)
	}
}

func TestANewerDatabaseIsRefused(t *testing.T) {
	older := mustOpen(t)
	request := js.Global().Get("indexedDB").Call("open", t.Name(), len(migrations)+1)
	if err := await(request, "onsuccess", "onerror"); err != nil {
		t.Fatal(err)
	}
	request.Get("result").Call("close")
	if err := older.PutPref(store.Pref{}); !errors.Is(err, store.ErrNewer) {
		t.Errorf("a tab that was open already got %v", err)
	}
	if _, err := Open(t.Name()); !errors.Is(err, store.ErrNewer) {
		t.Errorf("a new tab got %v", err)
	}
}

func TestAFailedTransactionWritesNothingAndTheNextWorks(t *testing.T) {
	s := mustOpen(t)
	err := s.transact("readwrite", []any{device}, func(tx transaction) {
		tx.put(device, record{"key": highScoreKey, "score": 5})
		tx.put(device, record{"has no key": true})
	})
	if err == nil {
		t.Error("it did not fail")
	}
	if contents, err := s.Load(); err != nil || contents.HighScore != 0 {
		t.Errorf("then loaded %+v, %v", contents, err)
	}
}
