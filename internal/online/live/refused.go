package live

import (
	"pocketarcade/internal/msg"
	"pocketarcade/internal/room"
)

// Refused is a room's refusal as an error.
type Refused room.Refusal

func (r Refused) Error() string { return r.Message().English() }

// Message is in a player's words.
func (r Refused) Message() msg.Message {
	switch r.Reason {
	case room.BadName:
		return msg.New("room.refused.name", "that name cannot be used here; please try another")
	case room.NameFixed:
		return msg.New("room.refused.name-fixed", "only the host can change your name now")
	case room.BadMoves:
		return msg.New("room.refused.moves", "some of your moves could not be counted")
	case room.NoSuchRoom:
		return msg.New("room.refused.no-room", "no room is open with that code; please check it and try again")
	case room.BadToken:
		return msg.New("room.refused.token", "the server does not recognise you just now; please try again")
	case room.RoomLocked:
		return msg.New("room.refused.locked", "this room is locked; ask the host to let you in")
	case room.RoomFull:
		return msg.New("room.refused.full", "sorry, this room is full")
	case room.Removed:
		return msg.New("room.refused.removed", "the host has taken you out of this room")
	case room.OpenedElsewhere:
		return msg.New("room.refused.elsewhere", "you have this room open in another window, and your score is safe")
	case room.TooFast:
		return msg.New("room.refused.too-fast", "the server needs a moment; it will be tried again")
	case room.NoScripts:
		return msg.New("room.refused.scripts", "this server takes no scripts unless it has --allow-scripts")
	default:
		return msg.New("room.refused.command", "that cannot be done just now ({reason})", r.Detail)
	}
}
