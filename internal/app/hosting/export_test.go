package hosting

import (
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/room"
)

// LobbyMusic lets a test measure the tune.
var LobbyMusic = lobbyMusic

// Show opens a room's screen on a stand-in for its connection.
func Show(arcade *shell.Arcade, code string, standIn line) {
	s := &session{env: arcade.For(nil), code: code, line: standIn}
	s.invitation = newInvitation("http://192.168.100.23:8080/", code)
	s.open()
}

// ShowReport opens the screen of a report.
func ShowReport(arcade *shell.Arcade, report room.Report) {
	arcade.Push(&reportScreen{session: &session{env: arcade.For(nil)}, report: report})
}

// ShowPast opens the list of some rooms.
func ShowPast(arcade *shell.Arcade, rooms []room.Listed) {
	arcade.Push(&pastScreen{env: arcade.For(nil), rooms: rooms})
}
