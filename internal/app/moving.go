package app

import (
	"pocketarcade/internal/move"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/userdata"
)

// moving is how far the arcade has got in moving to its server's name. It tries once for each load of the page.
type moving struct {
	// search is the look for the name, and name is what it found.
	search *userdata.Pending[string]
	name   string
	// sending gives the way to leave. That holds only while packed is the latest write, and while the
	// server still has the parcel, so it is dropped if the player goes on to something else.
	sending *userdata.Pending[func()]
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
	if m.search == nil && m.name == "" {
		m.search = userdata.Await(a.Data, func() (string, error) { return a.Platform.Mover.FindName(), nil })
	}
	for _, e := range events {
		m.touched = m.touched || isPress(e)
	}
	// The screen that a link has opened can be opened again at the name, until the player uses it.
	isQuiet := !scene.Awake && (a.isAtHome() || !m.touched)
	if !isQuiet {
		m.sending = nil
		return
	}
	if m.search != nil {
		a.takeName(scene)
	}
	if m.name != "" {
		a.sendAndLeave()
	}
}

func isPress(e ui.Event) bool {
	switch e.Kind {
	case ui.PointerDown, ui.KeyDown, ui.PadChanged, ui.Activated, ui.Typed, ui.Edited, ui.FilesChosen:
		return true
	default:
		return false
	}
}

func (a *App) takeName(scene *ui.Scene) {
	m := &a.moving
	name, found, _ := userdata.Take(&m.search)
	m.name = name
	if !found || name != "" {
		return
	}
	m.ended = true
	if a.Data.GoneTo() != "" {
		a.TellAboutData(msg.Text("move.out-of-reach",
			"Your players are at {address}, which this device cannot reach just now. "+
				"You can play here, and what you play will join them later.", a.Data.GoneTo()))
		scene.Moving = true // The news is drawn in the next frame.
	}
}

func (a *App) sendAndLeave() {
	m := &a.moving
	leave, sent, err := userdata.Take(&m.sending)
	switch {
	case sent && err != nil:
		m.ended = true
	case sent && m.packed == a.Data.LatestWrite():
		m.ended = true
		leave()
	case m.sending == nil:
		name := m.name
		send := func(parcel move.Parcel) (func(), error) { return a.Platform.Mover.Send(name, parcel) }
		m.packed = a.Data.LatestWrite()
		m.sending = userdata.Pack(a.Data, name, send)
	}
}
