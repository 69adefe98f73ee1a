package userdata

import (
	"pocketarcade/internal/identity"
	"pocketarcade/internal/move"
	"pocketarcade/internal/store"
)

// Pack seals everything for a move to the server's name, and passes it to send, which may block.
func Pack[T any](d *Data, name string, send func(move.Parcel) (T, error)) *Pending[T] {
	at := move.Addresses{Old: d.Server(), New: name}
	return Fetch(d, func(s store.Store) (sent T, err error) {
		// The store is behind this window, so a parcel would lack something.
		if err := d.Failure(); err != nil {
			return sent, err
		}
		parcel, err := move.Pack(s, at)
		if err != nil {
			return sent, err
		}
		return send(parcel)
	})
}

// GoneTo returns the address to which this device's players have moved, or "".
func (d *Data) GoneTo() string { return d.PrefOf(identity.ID{}, move.GoneToKey) }

// LatestWrite returns a ticket that changes whenever this window changes anything.
func (d *Data) LatestWrite() store.Ticket { return d.queue.Latest() }
