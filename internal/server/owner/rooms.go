package owner

import (
	"net/http"
	"strconv"

	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/msg/languages"
	"pocketarcade/internal/room"
	"pocketarcade/internal/server/boards"
	"pocketarcade/internal/server/rooms"
	"pocketarcade/internal/server/sheet"
)

type roomsPage struct {
	frame
	Rows []roomRow
	Next string
}

type roomRow struct {
	room.Listed
	HostName string
	GameName msg.Message
	Created  int64
}

func (s *site) listRooms(w http.ResponseWriter, r *http.Request) error {
	f, err := s.frame(r, msg.New("owner.rooms", "Rooms"), "/rooms")
	if err != nil {
		return err
	}
	skip, _ := strconv.Atoi(r.URL.Query().Get("skip"))
	skip = max(skip, 0)
	stored, err := s.Boards.Rooms(r.Context(), skip, pageSize+1)
	if err != nil {
		return err
	}
	page := roomsPage{frame: f}
	if len(stored) > pageSize {
		stored = stored[:pageSize]
		page.Next = f.Base + "/rooms?skip=" + strconv.Itoa(skip+pageSize)
	}
	for _, row := range stored {
		listed, err := s.Rooms.Describe(row.Room)
		if err != nil {
			return err
		}
		page.Rows = append(page.Rows, roomRow{
			Listed:   listed,
			HostName: row.HostName,
			GameName: s.gameName(listed.Settings.Next.Game),
			Created:  row.CreatedAt,
		})
	}
	return templates.Send(w, r, http.StatusOK, "rooms", page)
}

// gameName names a game, or one of its modes.
func (s *site) gameName(id string) msg.Message {
	gameID, mode := game.SplitID(id)
	g, err := game.Find(s.Games, gameID)
	switch {
	case err != nil:
		return msg.Verbatim(id)
	case mode != "":
		return msg.New("owner.room.mode", "{game} ({mode})", g.Title(), mode)
	}
	return g.Title()
}

// pathRoom returns the code in a path, if a room has it.
func (s *site) pathRoom(r *http.Request) (string, error) {
	code, isPossible := rooms.CleanCode(r.PathValue("code"))
	if !isPossible {
		return "", boards.ErrNotFound
	}
	_, err := s.Boards.Room(r.Context(), code)
	return code, err
}

func (s *site) roomReport(r *http.Request) (code string, report room.Report, err error) {
	code, err = s.pathRoom(r)
	if err != nil {
		return "", report, err
	}
	report, err = s.Rooms.Report(code)
	return code, report, err
}

func (s *site) showRoom(w http.ResponseWriter, r *http.Request) error {
	code, report, err := s.roomReport(r)
	if err != nil {
		return err
	}
	f, err := s.frame(r, msg.New("owner.room.title", "Room {code}", code), "/rooms")
	if err != nil {
		return err
	}
	page := struct {
		frame
		Code     string
		Report   room.Report
		HeldBack msg.Message
	}{f, code, report, room.HeldBack}
	return templates.Send(w, r, http.StatusOK, "room", page)
}

func (s *site) sendRoomSheet(w http.ResponseWriter, r *http.Request) error {
	code, report, err := s.roomReport(r)
	if err != nil {
		return err
	}
	attach(w, sheet.ContentType, "room-"+code+".csv")
	_, _ = w.Write(rooms.Sheet(report, languages.OfRequest(r))) // This fails only if the client has gone.
	return nil
}

func (s *site) askToDeleteRoom(w http.ResponseWriter, r *http.Request) error {
	code, err := s.pathRoom(r)
	if err != nil {
		return err
	}
	return s.ask(w, r, question{
		Title:   msg.New("owner.room.delete-question", "Delete this room?"),
		Subject: code,
		Text: msg.New(
			"owner.room.delete-warning",
			"Its results are deleted too, and anybody who is in it is sent out.",
		),
		Button: msg.New("owner.delete", "Delete"),
		Tab:    "/rooms",
		Back:   "/rooms/" + code,
	})
}

func (s *site) deleteRoom(w http.ResponseWriter, r *http.Request) error {
	code, err := s.pathRoom(r)
	if err != nil {
		return err
	}
	if err := s.Boards.DeleteRoom(r.Context(), code); err != nil {
		return err
	}
	return s.goTo(w, r, "/rooms?done=room-deleted")
}
