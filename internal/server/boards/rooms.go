package boards

import (
	"context"
	"database/sql"
)

// Room is a live room, past or present. Its times are in Unix milliseconds.
type Room struct {
	Code string
	// Host is the number of a player.
	Host int64
	// ClosesAt is when it ends, or ended.
	CreatedAt, ClosesAt int64
	State               []byte
}

const roomColumns = `r.code, r.host, r.created_at, r.closes_at, r.state`

func (r *Room) fields() []any { return []any{&r.Code, &r.Host, &r.CreatedAt, &r.ClosesAt, &r.State} }

// Room finds one by its code.
func (b *Boards) Room(ctx context.Context, code string) (Room, error) {
	return roomByCode(ctx, b, code)
}

func roomByCode(ctx context.Context, q querier, code string) (Room, error) {
	return queryOne(ctx, q, (*Room).fields, `SELECT `+roomColumns+` FROM rooms r WHERE r.code = $1`, code)
}

// ListedRoom is a room with the name of its host.
type ListedRoom struct {
	Room
	HostName string
}

func (r *ListedRoom) fields() []any { return append(r.Room.fields(), &r.HostName) }

const selectListedRooms = `SELECT ` + roomColumns + `, p.name FROM rooms r JOIN players p ON p.number = r.host`

// RoomsOf lists a host's rooms, newest first.
func (b *Boards) RoomsOf(ctx context.Context, host int64) ([]ListedRoom, error) {
	return queryAll(ctx, b, (*ListedRoom).fields, selectListedRooms+`
		WHERE r.host = $1
		ORDER BY r.created_at DESC, r.code`, host)
}

// Rooms lists some of everybody's rooms, newest first.
func (b *Boards) Rooms(ctx context.Context, skip, limit int) ([]ListedRoom, error) {
	return queryAll(ctx, b, (*ListedRoom).fields, selectListedRooms+`
		ORDER BY r.created_at DESC, r.code
		LIMIT $2 OFFSET $1`, skip, limit)
}

// RoomList returns a packed word list that a room's host has sent.
func (b *Boards) RoomList(ctx context.Context, code, hash string) ([]byte, error) {
	return queryValue[[]byte](ctx, b, `SELECT packed FROM room_lists WHERE code = $1 AND hash = $2`, code, hash)
}

// DeleteRoom removes a room with all that was played in it.
func (b *Boards) DeleteRoom(ctx context.Context, code string) error {
	return b.write(ctx, func(tx *sql.Tx) error { return deleteRoom(ctx, tx, code) })
}

func deleteRoom(ctx context.Context, tx *sql.Tx, code string) error {
	for _, table := range []string{"rooms", "room_seats", "room_runs", "room_lists"} {
		if err := exec(ctx, tx, `DELETE FROM `+table+` WHERE code = $1`, code); err != nil {
			return err
		}
	}
	return clearRoomChanges(ctx, tx, code)
}

// deleteFromRooms removes the rooms that a player has hosted, and their seats and runs in others.
func deleteFromRooms(ctx context.Context, tx *sql.Tx, player int64) error {
	hosted, err := queryColumn[string](ctx, tx, `SELECT code FROM rooms WHERE host = $1`, player)
	if err != nil {
		return err
	}
	for _, code := range hosted {
		if err := deleteRoom(ctx, tx, code); err != nil {
			return err
		}
	}
	if err := notePlayerChanged(ctx, tx, player); err != nil {
		return err
	}
	err = exec(ctx, tx, `
		DELETE FROM room_runs
		WHERE (code, seat) IN (SELECT code, seat FROM room_seats WHERE player = $1)`, player)
	if err != nil {
		return err
	}
	return exec(ctx, tx, `DELETE FROM room_seats WHERE player = $1`, player)
}

// notePlayerChanged makes every instance look again at the rooms that a player hosts or sits in.
func notePlayerChanged(ctx context.Context, tx *sql.Tx, player int64) error {
	codes, err := queryColumn[string](ctx, tx, `
		SELECT code FROM room_seats WHERE player = $1
		UNION
		SELECT code FROM rooms WHERE host = $1`, player)
	if err != nil {
		return err
	}
	var changes []RoomChange
	for _, code := range codes {
		changes = append(changes, RoomChange{Code: code, Kind: SeatsChanged})
	}
	return appendRoomChanges(ctx, tx, changes)
}
