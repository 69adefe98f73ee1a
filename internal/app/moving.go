package app

import (
	"pocketarcade/internal/msg"
	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/userdata"
)

// moving is how far the arcade has got in moving to its server's name. It tries once for each load of the page.
type moving struct {
	// sending gives the link to follow. That holds only while packed is the latest write, and while the
	// server still has the parcel, so it is dropped if the player goes on to something else.
	sending *userdata.Pending[string]
	packed  store.Ticket
	// touched is true once the player has pressed anything.
	touched bool
	ended   bool
}

// moveWhenQuiet takes the next step towards the server's name, unless that would interrupt the player.
func (a *App) moveWhenQuiet(events []ui.Event, scene *ui.Scene) {
	m := &a.moving
	if a.Platform.Mover == nil || a.Data.Temporary() || m.ended {
		return
	}
	if a.Data.Lock().IsSet() { // The players would go by way of the server, and arrive with no lock.
		m.sending = nil
		return
	}
	for i := range events {
		m.touched = m.touched || isPress(events[i].Kind)
	}
	// The screen that a link has opened can be opened again at the name, until the player uses it.
	isQuiet := !scene.Awake && !a.Data.IsInRoom() && (a.isAtHome() || !m.touched)
	if !isQuiet {
		m.sending = nil
		return
	}
	name, known := a.Platform.Mover.Name()
	switch {
	case name != "":
		a.moveTo(name)
	case known:
		m.ended = true
		a.tellWherePlayersWent()
		scene.Moving = true // Any news is drawn in the next frame.
	}
}

func isPress(kind ui.EventKind) bool {
	switch kind {
	case ui.PointerDown, ui.KeyDown, ui.PadChanged, ui.Activated, ui.Typed, ui.Edited, ui.FilesChosen:
		return true
	default:
		return false
	}
}

func (a *App) tellWherePlayersWent() {
	address := a.Data.GoneTo()
	if address != "" {
		a.TellAboutData(msg.Text("move.out-of-reach",
			"Your players are at {address}, which this device cannot reach just now. "+
				"You can play here, and what you play will join them later.", address))
	}
}

func (a *App) moveTo(name string) {
	m := &a.moving
	link, sent, err := userdata.Take(&m.sending)
	switch {
	case sent && err != nil:
		m.ended = true
	case sent && m.packed == a.Data.LatestWrite():
		m.ended = true
		a.Platform.Mover.Go(link)
	case m.sending == nil:
		m.packed = a.Data.LatestWrite()
		m.sending = a.Data.Pack(name, a.Platform.Mover.Send)
	}
}
