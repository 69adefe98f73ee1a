package boards

import (
	"context"
	"database/sql"
)

// RoomTx reads and writes rooms while no other process writes anything.
type RoomTx struct{ tx *sql.Tx }

// WriteRooms runs do in one transaction.
func (b *Boards) WriteRooms(ctx context.Context, do func(RoomTx) error) error {
	return b.write(ctx, func(tx *sql.Tx) error { return do(RoomTx{tx}) })
}

// Room finds one by its code.
func (t RoomTx) Room(ctx context.Context, code string) (Room, error) {
	return roomByCode(ctx, t.tx, code)
}

// Player finds one by number.
func (t RoomTx) Player(ctx context.Context, number int64) (Member, error) {
	return memberByNumber(ctx, t.tx, number)
}

// RoomCounts are what the limits on rooms apply to.
type RoomCounts struct{ Open, All, OpenOfHost, AllOfHost int }

func (c *RoomCounts) fields() []any { return []any{&c.Open, &c.All, &c.OpenOfHost, &c.AllOfHost} }

// Counts counts the rooms. One is open if it closes after now.
func (t RoomTx) Counts(ctx context.Context, host, now int64) (RoomCounts, error) {
	return queryOne(ctx, t.tx, (*RoomCounts).fields, `
		SELECT
			(SELECT count(*) FROM rooms WHERE closes_at > $2),
			(SELECT count(*) FROM rooms),
			(SELECT count(*) FROM rooms WHERE host = $1 AND closes_at > $2),
			(SELECT count(*) FROM rooms WHERE host = $1)`, host, now)
}

// SaveRoom adds a room, or replaces what can change of one.
func (t RoomTx) SaveRoom(ctx context.Context, room Room) error {
	return exec(ctx, t.tx, `
		INSERT INTO rooms (code, host, created_at, closes_at, state)
		VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (code) DO UPDATE SET closes_at = excluded.closes_at, state = excluded.state`,
		room.Code, room.Host, room.CreatedAt, room.ClosesAt, room.State)
}

// RoomSeat is a player's place in a room.
type RoomSeat struct {
	Seat   int
	Player Player
	State  []byte
}

func (s *RoomSeat) fields() []any { return append(s.Player.fields(), &s.Seat, &s.State) }

// Seats returns a room's seats in order.
func (t RoomTx) Seats(ctx context.Context, code string) ([]RoomSeat, error) {
	return queryAll(ctx, t.tx, (*RoomSeat).fields, `
		SELECT `+playerColumns+`, s.seat, s.state
		FROM room_seats s
		JOIN players p ON p.number = s.player
		WHERE s.code = $1
		ORDER BY s.seat`, code)
}

// SaveSeats adds or replaces seats.
func (t RoomTx) SaveSeats(ctx context.Context, code string, seats []RoomSeat) error {
	var rows [][]any
	for _, seat := range seats {
		rows = append(rows, []any{code, seat.Seat, seat.Player.Number, seat.State})
	}
	return insertRows(ctx, t.tx, `
		INSERT INTO room_seats (code, seat, player, state) VALUES %s
		ON CONFLICT (code, seat) DO UPDATE SET player = excluded.player, state = excluded.state`, rows)
}

// DeleteSeat removes a seat and its runs.
func (t RoomTx) DeleteSeat(ctx context.Context, code string, seat int) error {
	if err := exec(ctx, t.tx, `DELETE FROM room_runs WHERE code = $1 AND seat = $2`, code, seat); err != nil {
		return err
	}
	return exec(ctx, t.tx, `DELETE FROM room_seats WHERE code = $1 AND seat = $2`, code, seat)
}

// RoomRun is one seat's run of one round.
type RoomRun struct {
	Seat, Round int
	State       []byte
}

// Runs returns the state of each of a room's runs, without the moves that are still in the journal.
func (t RoomTx) Runs(ctx context.Context, code string) ([][]byte, error) {
	return queryColumn[[]byte](ctx, t.tx, `SELECT state FROM room_runs WHERE code = $1`, code)
}

// SaveRuns adds or replaces runs.
func (t RoomTx) SaveRuns(ctx context.Context, code string, runs []RoomRun) error {
	var rows [][]any
	for _, played := range runs {
		rows = append(rows, []any{code, played.Seat, played.Round, played.State})
	}
	return insertRows(ctx, t.tx, `
		INSERT INTO room_runs (code, seat, round, state) VALUES %s
		ON CONFLICT (code, seat, round) DO UPDATE SET state = excluded.state`, rows)
}

// ListHashes names a room's word lists.
func (t RoomTx) ListHashes(ctx context.Context, code string) ([]string, error) {
	return queryColumn[string](ctx, t.tx, `SELECT hash FROM room_lists WHERE code = $1`, code)
}

// SaveList adds a word list to a room, unless it has that list or has been deleted.
func (t RoomTx) SaveList(ctx context.Context, code, hash string, packed []byte) error {
	return exec(ctx, t.tx, `
		INSERT INTO room_lists (code, hash, packed)
		SELECT code, $2, $3 FROM rooms WHERE code = $1
		ON CONFLICT DO NOTHING`, code, hash, packed)
}

// Heartbeat records that an instance is alive, forgets those that were last seen before a time, and returns the rest.
func (t RoomTx) Heartbeat(ctx context.Context, instance string, now, forgetBefore int64) ([]string, error) {
	err := exec(ctx, t.tx, `
		INSERT INTO room_instances (id, seen_at) VALUES ($1, $2)
		ON CONFLICT (id) DO UPDATE SET seen_at = excluded.seen_at`, instance, now)
	if err != nil {
		return nil, err
	}
	if err := exec(ctx, t.tx, `DELETE FROM room_instances WHERE seen_at < $1`, forgetBefore); err != nil {
		return nil, err
	}
	return queryColumn[string](ctx, t.tx, `SELECT id FROM room_instances`)
}
