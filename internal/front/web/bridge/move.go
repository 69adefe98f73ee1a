//go:build js

package bridge

import (
	"context"

	"pocketarcade/internal/move"
	"pocketarcade/internal/store"
)

// These steps of a move are named in the page's fragment. page/move.js is the other half.
const (
	// unpackStep has the page at the name take in a parcel.
	unpackStep = "unpack"
	// clearStep has the page at the old address give up what has arrived.
	clearStep = "clear"
	// stayStep has the page at the old address play on, because the move has failed.
	stayStep = "stay"
)

// mover implements [shell.Mover].
type mover struct{ Page }

func (p Page) ownAddress() string { return p.host.Get("scoreServer").String() }

func (m mover) FindName() string {
	name, err := await(m.host.Call("findName"))
	if err != nil {
		return ""
	}
	return name.String()
}

func (m mover) Send(name string, parcel move.Parcel) (leave func(), err error) {
	if len(parcel.Sealed) == 0 {
		return func() { m.host.Call("moveTo", name, "") }, nil
	}
	id, err := await(m.host.Call("sendParcel", name, toArray(parcel.Sealed)))
	if err != nil {
		return nil, err
	}
	details := map[string]any{"parcel": id, "key": parcel.Key}
	return func() { m.host.Call("moveTo", name, unpackStep, details) }, nil
}

// ContinueMove takes the step of a move that the page was loaded for, if there is one. It reports
// whether the page is going elsewhere, and so must not start the arcade. saved is nil if the browser
// stores nothing here.
func (p Page) ContinueMove(saved store.Store) (leaving bool) {
	switch p.moveDetail("name") {
	case "":
		return false
	case unpackStep:
		leaving = p.unpack(saved)
	case clearStep:
		leaving = p.clear(saved)
	}
	if !leaving {
		p.host.Call("endMove")
	}
	return leaving
}

func (p Page) moveDetail(name string) string { return p.host.Get("moveStep").Get(name).String() }

func (p Page) unpack(saved store.Store) (leaving bool) {
	at := move.Addresses{Old: p.moveDetail("from"), New: p.ownAddress()}
	if at.Old == "" || at.Old == at.New {
		return false
	}
	sealed, err := await(p.host.Call("collectParcel", p.moveDetail("parcel")))
	if err != nil || saved == nil {
		p.host.Call("moveTo", at.Old, stayStep)
		return true
	}
	receipt, err := move.Unpack(saved, move.Parcel{Sealed: toBytes(sealed), Key: p.moveDetail("key")}, at)
	switch {
	case err != nil:
		p.host.Call("moveTo", at.Old, stayStep)
	case receipt != "":
		p.host.Call("moveTo", at.Old, clearStep, map[string]any{"receipt": receipt})
	default:
		return false
	}
	return true
}

func (p Page) clear(saved store.Store) (leaving bool) {
	// The server is asked for its name again, because anybody can write a fragment.
	at := move.Addresses{Old: p.ownAddress(), New: mover{p}.FindName()}
	if saved == nil || at.New == "" || at.New == at.Old {
		return false
	}
	// Whatever is not cleared is moved again on the next visit.
	cleared, _ := move.Clear(saved, at, p.moveDetail("receipt"))
	if cleared {
		// If this fails, the cookie is cleared on the next visit to the old address.
		_ = p.Server().ClearCookie(context.Background())
	}
	p.host.Call("moveTo", at.New, "")
	return true
}
