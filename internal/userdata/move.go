package userdata

import (
	"pocketarcade/internal/identity"
	"pocketarcade/internal/move"
	"pocketarcade/internal/store"
)

// Pack seals everything for a move to the server's name, and passes it to send, which may block.
func (d *Data) Pack(name string, send func(move.Parcel) (string, error)) *Pending[string] {
	at := move.Addresses{Old: d.Server(), New: name}
	return Fetch(d, func(s store.Store) (string, error) {
		// The store is behind this window, so a parcel would lack something.
		if err := d.Failure(); err != nil {
			return "", err
		}
		parcel, err := move.Pack(s, at)
		if err != nil {
			return "", err
		}
		return send(parcel)
	})
}

// GoneTo returns the address to which this device's players have moved, or "".
func (d *Data) GoneTo() string { return d.PrefOf(identity.ID{}, move.GoneToKey) }

// LatestWrite returns a ticket that changes whenever this window changes anything.
func (d *Data) LatestWrite() store.Ticket { return d.queue.Latest() }
