//go:build js

package indexeddb

import (
	"syscall/js"

	"pocketarcade/internal/store"
)

// Outbox implements [store.Store].
func (s *Store) Outbox(server string) (parcels []store.Parcel, err error) {
	err = s.transact("readonly", []any{outbox}, func(tx transaction) { parcels = collect(tx.table(outbox), toParcel, startingWith(server)) })
	return parcels, err
}

// PutParcel implements [store.Store].
func (s *Store) PutParcel(p store.Parcel) error { return s.put(outbox, fromParcel(p)) }

// DropParcel implements [store.Store].
func (s *Store) DropParcel(p store.Parcel) error {
	return s.transact("readwrite", []any{outbox}, func(tx transaction) { tx.dropParcel(p) })
}

func (tx transaction) dropParcel(p store.Parcel) {
	tx.table(outbox).Call("delete", []any{p.Server, p.QueuedAt, p.Profile.String(), p.ResultID})
}

func fromParcel(p store.Parcel) record {
	return record{"server": p.Server, "queuedAt": p.QueuedAt, "profile": p.Profile.String(), "resultId": p.ResultID}
}

func toParcel(v js.Value) store.Parcel {
	return store.Parcel{
		Server: v.Get("server").String(), QueuedAt: int64(v.Get("queuedAt").Float()), Profile: toID(v.Get("profile")), ResultID: v.Get("resultId").String(),
	}
}
