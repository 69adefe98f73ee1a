package server

import (
	"errors"
	"net/http"

	"pocketarcade/internal/msg/languages"
	"pocketarcade/internal/server/boards"
	"pocketarcade/internal/server/rooms"
	"pocketarcade/internal/server/sheet"
)

// roomResources returns the rooms' part of the API, by path.
func (s *server) roomResources() map[string]resource {
	return map[string]resource{
		"/rooms":                   {http.MethodGet: s.listRooms, http.MethodPost: s.limitBodies(s.createRoom)},
		"/rooms/{id}":              {http.MethodGet: s.inRoom(s.showRoom), http.MethodDelete: s.asHost(s.deleteRoom)},
		"/rooms/{id}/about":        {http.MethodGet: s.describeRoom},
		"/rooms/{id}/live":         {http.MethodGet: s.connectToRoom},
		"/rooms/{id}/rounds":       {http.MethodPost: s.asHost(s.startRound)},
		"/rooms/{id}/report":       {http.MethodGet: s.asHost(s.sendReport)},
		"/rooms/{id}/results.csv":  {http.MethodGet: s.asHost(s.sendResults)},
		"/rooms/{id}/lists":        {http.MethodPut: s.limitBodies(s.asHost(s.addList))},
		"/rooms/{id}/lists/{hash}": {http.MethodGet: s.inRoom(s.sendList)},
	}
}

func (s *server) listRooms(w http.ResponseWriter, r *http.Request) error {
	host, err := s.authenticateUnbanned(r)
	if err != nil {
		return err
	}
	rows, err := s.Boards.RoomsOf(r.Context(), host.Number)
	if err != nil {
		return err
	}
	list := []object{}
	for _, row := range rows {
		listed, err := s.rooms.Describe(row.Room)
		if err != nil {
			return err
		}
		list = append(list, listedJSON(listed))
	}
	return sendJSON(w, http.StatusOK, list)
}

// describeRoom needs no token, so that a player can check a code before they register.
func (s *server) describeRoom(w http.ResponseWriter, r *http.Request) error {
	found, err := s.findRoom(r)
	if err != nil {
		return err
	}
	listed, err := s.rooms.Describe(found)
	if err != nil {
		return err
	}
	return sendJSON(w, http.StatusOK, object{
		"code":   listed.Code,
		"state":  listed.Phase.String(),
		"game":   listed.Settings.Next.Game,
		"locked": listed.Settings.Locked,
	})
}

func (s *server) showRoom(w http.ResponseWriter, _ *http.Request, found boards.Room, player boards.Player) error {
	snapshot, err := s.rooms.Standings(found.Code, player)
	if err != nil {
		return err
	}
	return sendJSON(w, http.StatusOK, object{
		"code":        found.Code,
		"state":       snapshot.Phase.String(),
		"round":       snapshot.Round.Number,
		"settings":    settingsJSON(snapshot.Settings),
		"players":     listJSON(snapshot.Members, standingJSON),
		"team_totals": orEmpty(snapshot.TeamTotals),
	})
}

func (s *server) deleteRoom(w http.ResponseWriter, r *http.Request, found boards.Room, _ boards.Player) error {
	if err := s.Boards.DeleteRoom(r.Context(), found.Code); err != nil {
		return err
	}
	w.WriteHeader(http.StatusNoContent)
	return nil
}

func (s *server) startRound(w http.ResponseWriter, _ *http.Request, found boards.Room, _ boards.Player) error {
	started, err := s.rooms.StartRound(found.Code)
	if err != nil {
		return err
	}
	return sendJSON(w, http.StatusCreated, object{
		"number":    started.Number,
		"starts_at": started.StartsAt,
		"ends_at":   started.EndsAt,
	})
}

func (s *server) sendReport(w http.ResponseWriter, _ *http.Request, found boards.Room, _ boards.Player) error {
	report, err := s.rooms.Report(found.Code)
	if err != nil {
		return err
	}
	return sendJSON(w, http.StatusOK, reportJSON(report))
}

func (s *server) sendResults(w http.ResponseWriter, r *http.Request, found boards.Room, _ boards.Player) error {
	report, err := s.rooms.Report(found.Code)
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", sheet.ContentType)
	w.Header().Set("Content-Disposition", `attachment; filename="room-`+found.Code+`.csv"`)
	_, _ = w.Write(rooms.Sheet(report, languages.OfRequest(r))) // This fails only if the client has gone.
	return nil
}

func (s *server) addList(w http.ResponseWriter, r *http.Request, found boards.Room, _ boards.Player) error {
	body, err := readFields(w, r, "list")
	if err != nil {
		return err
	}
	packed, err := body.base64("packed")
	if err != nil {
		return err
	}
	hash, err := s.rooms.AddList(r.Context(), found.Code, string(packed))
	if err != nil {
		return asInvalid("packed", err)
	}
	return sendJSON(w, http.StatusOK, object{"hash": hash})
}

// asInvalid blames a field of the body for a room's refusal of something that it cannot play.
func asInvalid(field string, err error) error {
	refused, isRefusal := errors.AsType[rooms.Refusal](err)
	if isRefusal && !refused.Reason.IsFinal() {
		return invalid{field, err}
	}
	return err
}

func (s *server) sendList(w http.ResponseWriter, r *http.Request, found boards.Room, player boards.Player) error {
	if _, err := s.rooms.Standings(found.Code, player); err != nil {
		return err
	}
	packed, err := s.rooms.List(r.Context(), found.Code, r.PathValue("hash"))
	if refused, ok := errors.AsType[rooms.Refusal](err); ok {
		return refusal{status: http.StatusNotFound, message: refused.Detail}
	}
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/octet-stream")
	_, _ = w.Write([]byte(packed)) // This fails only if the client has gone.
	return nil
}
