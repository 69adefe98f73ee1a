//go:build js

package bridge

import (
	"context"
	"syscall/js"

	"pocketarcade/internal/move"
	"pocketarcade/internal/store"
)

// mover implements [shell.Mover]. page/move.js is the other half.
type mover struct{ page js.Value }

func (m *mover) Name() (name string, known bool) {
	found := m.page.Get("name")
	if found.IsNull() {
		return "", false
	}
	return found.String(), true
}

func (m *mover) Send(parcel move.Parcel) (link string, err error) {
	reply, err := await(m.page.Call("send", toArray(parcel.Sealed), parcel.Key))
	return reply.String(), err
}

func (m *mover) Go(link string) { m.page.Call("go", link) }

// ContinueMove takes the step of a move that the page was loaded for, if there is one. It reports
// whether the page is going elsewhere, and so must not start the arcade. saved is nil if the browser
// stores nothing here.
func (p Page) ContinueMove(saved store.Store) (leaving bool) {
	step := p.host.Get("moveStep")
	if step.IsNull() {
		return false
	}
	field := func(name string) string { return step.Get(name).String() }
	at := move.Addresses{Old: field("old"), New: field("named")}
	receipt := field("receipt")
	var err error
	switch {
	case saved == nil:
		err = store.ErrDisconnected
	case receipt != "":
		dropCookie := func() error { return p.Server().ClearCookie(context.Background()) }
		_, err = move.Clear(saved, at, receipt, dropCookie)
	default:
		receipt, err = move.Unpack(saved, move.Parcel{Sealed: toBytes(step.Get("sealed")), Key: field("key")}, at)
	}
	return step.Call("finish", err == nil, receipt).Bool()
}
