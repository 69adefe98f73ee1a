package app

import (
	"strings"

	"pocketarcade/internal/link"
	"pocketarcade/internal/online"
	"pocketarcade/internal/ui"
)

// followAddress goes where a browser's address leads. A challenge or a replay can only be
// reopened by its own route, so that stays the address until the player is back at Home.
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
	_, atHome := a.stage.Top().(*home)
	return atHome
}
