//go:build js

package indexeddb

import (
	"errors"
	"syscall/js"
	"time"

	"pocketarcade/internal/store"
	"pocketarcade/internal/store/guard"
)

// Named is a [guard.Place]: the databases whose names begin with it.
type Named string

func (n Named) name(role guard.Role) string {
	if role == guard.Copy {
		return string(n) + "-last-good"
	}
	return string(n)
}

// Open implements [guard.Place].
func (n Named) Open(role guard.Role) (store.Store, error) {
	opened, err := Open(n.name(role))
	if err != nil {
		return nil, err
	}
	return opened, nil
}

// Damaged implements [guard.Place].
func (Named) Damaged(err error) bool { return errors.Is(err, store.ErrDamaged) }

// SetAside copies whatever can still be read, since a database cannot be renamed.
func (n Named) SetAside(role guard.Role) (where string, err error) {
	where = n.name(role) + "-damaged-" + time.Now().Format("20060102-150405")
	aside, err := Open(where)
	if err != nil {
		return "", err
	}
	defer aside.Close()
	if err := salvage(n.name(role), aside); err != nil {
		return "", err
	}
	return where, catching(func() error {
		return await(js.Global().Get("indexedDB").Call("deleteDatabase", n.name(role)), "onsuccess", "onerror")
	})
}

// salvage copies each table of a database that can be read into one record of another
// database. It fails only if it cannot write.
func salvage(name string, into *Store) error {
	damaged, err := Open(name)
	if err != nil {
		return nil //nolint:nilerr // Nothing can be read, so there is nothing to keep.
	}
	defer damaged.Close()
	for _, table := range everyTable {
		var records js.Value
		readErr := damaged.transact("readonly", []any{table}, func(tx transaction) {
			records = result(tx.table(table.(string)).Call("getAll"))
		})
		if readErr != nil {
			continue
		}
		if err := into.put(device, record{"key": table, "records": records}); err != nil {
			return err
		}
	}
	return nil
}
