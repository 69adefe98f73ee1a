package rooms

import (
	"errors"
	"log/slog"
	"path/filepath"
	"strings"
	"testing"

	"pocketarcade/internal/must"
	"pocketarcade/internal/room"
	"pocketarcade/internal/server/boards"
)

func TestCodesAreFitAndCanBeTypedBack(t *testing.T) {
	for range 1000 {
		code := newCode()
		cleaned, isPossible := CleanCode(" " + strings.ReplaceAll(code, "0", "O"))
		if !isPossible || cleaned != code || strings.Contains(code, "69") || strings.Contains(code, "8008") {
			t.Fatalf("%s is read as %s", code, cleaned)
		}
	}
}

func TestNothingQueuesForAClientThatDoesNotRead(t *testing.T) {
	box := outbox{wake: make(chan struct{}, 1)}
	for i := 1; i <= 1000; i++ {
		box.deliver(delivery{snapshot: &room.Snapshot{Stored: i}, feeds: []feed{{seat: i}}})
		box.tell(Refusal{Reason: room.BadMoves})
	}
	box.dismiss(errRemoved)
	box.tell(Refusal{Reason: room.BadMoves})
	waiting := box.take()
	if waiting.snapshot.Stored != 1000 || len(waiting.feeds) != 1 || waiting.refusal.Reason != room.Removed {
		t.Errorf("there waits %+v", waiting)
	}
}

func TestAFullRoomHasDifferentNamesAndShowsAPlayerOnlyAFew(t *testing.T) {
	s := &state{}
	s.Settings.HideNames = true
	names := map[string]bool{}
	var last *seat
	for number := range int64(room.MaxPlayers) {
		hello := &room.Hello{Name: s.friendlyName(&seat{number: int(number)})}
		last = must.Get(s.join(boards.Player{Number: number + 1}, hello, "here", 0))(t)
		names[s.shownName(last)] = true
	}
	_, err := s.join(boards.Player{Number: -1}, &room.Hello{}, "here", 0)
	refusal, _ := errors.AsType[Refusal](err)
	shown := s.snapshotFor(sender{seat: last}, 0).Members
	if refusal.Reason != room.RoomFull || len(names) != room.MaxPlayers || len(shown) != shownAtTop+2 {
		t.Errorf("one more gets %v, among %d names, and the last is shown %d", err, len(names), len(shown))
	}
}

func TestMovesThatFollowAFailedStepAreNotStored(t *testing.T) {
	db := must.Get(boards.Open(t.Context(), filepath.Join(t.TempDir(), "server.db")))(t)
	defer db.Close()
	player, _, err := db.Register(t.Context(), "id", "Ann", "hash")
	must.Do(t, err)
	stored := &state{code: "123456", host: player.Number}
	must.Do(t, db.WriteRooms(t.Context(), func(tx boards.RoomTx) error {
		stored.keepOpen(room.Moment(db.Now().UnixMilli()))
		return stored.saveRow(t.Context(), tx)
	}))
	hub := NewHub(Config{Boards: db, Log: slog.New(slog.DiscardHandler)})
	defer hub.Close()
	c := &client{hub: hub, code: stored.code}
	must.Do(t, hub.call(request{code: c.code, do: func(r *liveRoom, now room.Moment) error {
		return r.admit(c, boards.Member{Player: player}, room.Hello{Plays: true}, hub.instance, now)
	}}))

	// The room is forgotten as a failed step would forget it, and the next request loads it again.
	must.Do(t, hub.call(request{code: c.code, do: func(r *liveRoom, _ room.Moment) error {
		hub.unload(r, nil)
		return nil
	}}))
	c.pieces = maxPiecesQueued - 1
	if err := c.store(&piece{Round: 1}); !errors.Is(err, errSeatLost) {
		t.Errorf("storing gave %v", err)
	}
}
