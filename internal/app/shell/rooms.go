package shell

import "pocketarcade/internal/online/live"

// OpenRoom connects the profile that is playing to a room on the server, of which there must be one.
// plays is false for a host who only watches. The caller closes the connection.
func (a *Arcade) OpenRoom(code string, plays bool) *live.Connection {
	return a.Data.OpenRoom(live.Config{Code: code, Icon: a.LookOf(a.Me()).Icon, Plays: plays})
}
