//go:build js

// Package indexeddb keeps a browser's data in IndexedDB, with strict
// durability: localStorage loses recent writes when the browser is killed.
//
// Its methods wait for the browser, so they must not be called from inside a
// JavaScript callback.
package indexeddb

import (
	"fmt"
	"syscall/js"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/store"
)

// Object stores.
const (
	profiles = "profiles"
	prefs    = "prefs"
	saves    = "saves"
	results  = "results"
	runFiles = "runFiles" // apart from results, so that a board is read without them
	assets   = "assets"
	bests    = "bests"
	device   = "device"
)

var everyTable = []any{profiles, prefs, saves, results, runFiles, assets, bests, device}

// Store is a [store.Store]. Several tabs may have one database open.
type Store struct {
	name string
	db   js.Value // undefined while there is no connection
	// yield lets a tab with a newer release upgrade the database.
	yield js.Func
}

// Open opens a database by name, making and migrating it as needed.
func Open(name string) (*Store, error) {
	s := &Store{name: name}
	s.yield = js.FuncOf(func(js.Value, []js.Value) any {
		s.disconnect()
		return nil
	})
	if err := catching(s.connect); err != nil {
		s.yield.Release()
		return nil, err
	}
	return s, nil
}

// Close ends the connection.
func (s *Store) Close() error {
	s.disconnect()
	s.yield.Release()
	return nil
}

func (s *Store) connect() error {
	factory := js.Global().Get("indexedDB")
	if !factory.Truthy() {
		return msg.Error("store.no-indexeddb", "this browser has no IndexedDB to save in")
	}
	request := factory.Call("open", s.name, len(migrations))
	upgrade := js.FuncOf(func(_ js.Value, args []js.Value) any {
		migrate(transaction{request.Get("transaction")}, args[0].Get("oldVersion").Int())
		return nil
	})
	defer upgrade.Release()
	request.Set("onupgradeneeded", upgrade)
	if err := await(request, "onsuccess", "onerror"); err != nil {
		return err
	}
	s.db = request.Get("result")
	s.db.Set("onversionchange", s.yield)
	return nil
}

func (s *Store) disconnect() {
	if s.db.Truthy() {
		s.db.Call("close")
		s.db = js.Undefined()
	}
}

// await blocks until a request or a transaction fires one of two events. Go
// runs on inside the event's handler, so a transaction is still active then.
func await(target js.Value, success, failure string) error {
	outcome := make(chan bool, 1)
	for _, handler := range []string{success, failure} {
		callback := js.FuncOf(func(js.Value, []js.Value) any {
			outcome <- handler == success
			return nil
		})
		defer callback.Release()
		target.Set(handler, callback)
	}
	if <-outcome {
		return nil
	}
	return describe(target.Get("error"))
}

func describe(exception js.Value) error {
	if !exception.Truthy() {
		return msg.Error("store.abandoned", "the browser abandoned the write")
	}
	name := exception.Get("name").String()
	err := fmt.Errorf("%s: %s", name, exception.Get("message").String())
	switch name {
	case "VersionError":
		return store.ErrNewer
	case "QuotaExceededError":
		return msg.Error("store.browser-full", "the browser has no room left")
	case "NotFoundError", "NotReadableError": // a table, or the file behind a record, has gone
		return store.DamagedBy(err)
	case "UnknownError": // which is how WebKit says that it has lost its database server
		return msg.Error("store.disconnected.because", "{disconnected} ({cause})", store.ErrDisconnected, err)
	default:
		return err
	}
}

// catching turns what package js panics with into an error: a JavaScript
// exception, or a stored value of the wrong type.
func catching(do func() error) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			err = describe(thrown.Value)
		case *js.ValueError:
			err = store.DamagedBy(thrown)
		case failedRequest:
			err = thrown.err
		default:
			panic(thrown)
		}
	}()
	return do()
}
