//go:build js

package indexeddb

import (
	"errors"
	"syscall/js"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/store"
)

// transaction is an IDBTransaction. Like the API beneath it, its methods throw:
// transact catches, aborts and returns the error.
type transaction struct{ js.Value }

type failedRequest struct{ err error }

type record = map[string]any

func (s *Store) transact(mode string, stores []any, do func(transaction)) error {
	var tx js.Value
	err := catching(func() error {
		if !s.db.Truthy() {
			if err := s.connect(); err != nil {
				return err
			}
		}
		tx = s.db.Call("transaction", stores, mode, record{"durability": "strict"})
		do(transaction{tx})
		return await(tx, "oncomplete", "onabort")
	})
	if err != nil {
		if tx.Truthy() {
			transaction{tx}.abort()
		}
		if !errors.Is(err, store.ErrOvertaken) {
			s.disconnect() // browsers drop connections; the next attempt makes a new one
		}
	}
	return err
}

// abort undoes the transaction, unless it is over already.
func (tx transaction) abort() {
	_ = catching(func() error {
		tx.Call("abort")
		return nil
	})
}

// refuse abandons the transaction with [store.ErrOvertaken].
func (transaction) refuse() { panic(failedRequest{store.ErrOvertaken}) }

func (tx transaction) table(name string) js.Value { return tx.Call("objectStore", name) }

func (tx transaction) put(name string, value record) { tx.table(name).Call("put", value) }

// get returns a record, or undefined.
func (tx transaction) get(name string, key any) js.Value {
	return result(tx.table(name).Call("get", key))
}

func result(request js.Value) js.Value {
	if err := await(request, "onsuccess", "onerror"); err != nil {
		panic(failedRequest{err})
	}
	return request.Get("result")
}

// collect converts every record that getAll finds in a table or an index.
func collect[T any](source js.Value, convert func(js.Value) T, args ...any) []T {
	records := result(source.Call("getAll", args...))
	var all []T
	for i := range records.Length() {
		all = append(all, convert(records.Index(i)))
	}
	return all
}

// startingWith returns the range of compound keys that begin with some parts.
// An array sorts after every string and number.
func startingWith(parts ...any) js.Value {
	return js.Global().Get("IDBKeyRange").Call("bound", parts, append(parts, []any{}))
}

func toBytes(array js.Value) []byte {
	if !array.InstanceOf(js.Global().Get("Uint8Array")) {
		panic(failedRequest{store.DamagedBy(msg.Error("store.no-file", "a record has lost its file"))})
	}
	if array.Length() == 0 {
		return nil
	}
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

func fromBytes(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}
