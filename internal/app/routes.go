package app

import (
	"math"
	"strings"

	"pocketarcade/internal/app/hosting"
	"pocketarcade/internal/app/menus"
	"pocketarcade/internal/app/play"
	"pocketarcade/internal/app/rooms"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/app/together"
	"pocketarcade/internal/link"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/online"
	"pocketarcade/internal/room"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

var errNoServer = msg.Error("link.no-server", "it is for a run on a score server, and none is set")

// Follow goes from Home to what comes after "#/" in an address: a game's id, its shelf, a challenge,
// a list, a room, or a server's score to watch.
func (a *App) Follow(route string) {
	// A page asks for its route as it starts, which must not sweep away what it has to say.
	unread, isUnread := a.Stage.Top().(*dataNews)
	a.Stage.PopAll()
	switch {
	case route == "":
	case strings.HasPrefix(route, link.Prefix):
		menus.OpenChallenge(a.Arcade, route)
	case strings.HasPrefix(route, link.ListPrefix):
		menus.OpenList(a.Arcade, route)
	case strings.HasPrefix(route, shell.ShelfPrefix):
		a.openShelf(strings.TrimPrefix(route, shell.ShelfPrefix))
	case strings.HasPrefix(route, online.WatchPrefix):
		a.watchScore(strings.TrimPrefix(route, online.WatchPrefix))
	case strings.HasPrefix(route, room.RoutePrefix):
		rooms.Open(a.Arcade, strings.TrimPrefix(route, room.RoutePrefix))
	case route == together.Route:
		together.Open(a.Arcade)
	case route == hosting.Route:
		hosting.Open(a.Arcade)
	case strings.HasPrefix(route, hosting.RoutePrefix):
		hosting.Resume(a.Arcade, strings.TrimPrefix(route, hosting.RoutePrefix))
	default:
		a.openGame(route)
	}
	if isUnread {
		a.Push(unread)
	}
}

func (a *App) watchScore(route string) {
	number, asOwner := strings.CutPrefix(route, online.OwnerPrefix)
	id, err := sim.Number("a score's id", number, 1, math.MaxInt)
	if err == nil && a.Data.Server() == "" {
		err = errNoServer
	}
	if err != nil {
		a.Tell(menus.CannotOpenLink.String(), msg.Sentence(err))
		return
	}
	if asOwner {
		play.WatchAsOwner(a.Arcade, id)
		return
	}
	play.WatchOnline(a.Arcade, id)
}

func (a *App) openGame(id string) {
	g, err := a.Playable.Find(id)
	if err != nil {
		a.Notify(msg.Of(err).Capital().String())
		return
	}
	a.For(g).Open(shell.Launch{})
}

func (a *App) openShelf(id string) {
	g, err := a.Games.Find(id)
	if err != nil || g.Shelf == nil {
		a.openGame(id)
		return
	}
	a.Push(g.Shelf.Open(a.For(g), nil))
}

// followAddress goes where a browser's address leads. A challenge or a replay can only be reopened
// by its own route, so that stays the address until the player is back at Home.
func (a *App) followAddress(route string) {
	a.Follow(route)
	a.linkRoute = ""
	if strings.HasPrefix(route, link.Prefix) || strings.HasPrefix(route, online.WatchPrefix) {
		a.linkRoute = route
	}
}

// drawAddress gives every screen that a link has led to the link's route, in place of its game's.
func (a *App) drawAddress(c *ui.Canvas) {
	if a.linkRoute != "" && !a.isAtHome() {
		c.Reroute(a.linkRoute)
	}
}

func (a *App) forgetLinkAtHome() {
	if a.isAtHome() {
		a.linkRoute = ""
	}
}

func (a *App) isAtHome() bool {
	_, atHome := a.Stage.Top().(*firstScreen)
	return atHome
}
