package boards

import (
	"context"
	"database/sql"
)

// RoomChange is an entry in the journal of all rooms. Ids rise in the order of commits.
type RoomChange struct {
	ID   int64
	Code string
	Kind ChangeKind
	Data []byte
}

// ChangeKind says what an instance that has a room in memory must do about a [RoomChange].
type ChangeKind int64

const (
	// MovesMade has data to add to the room's runs.
	MovesMade ChangeKind = iota
	// SeatsChanged means that the room's own row and its seats must be read again.
	SeatsChanged
	// AllChanged means that its runs must be too, or that it has been deleted.
	AllChanged
)

const selectRoomChanges = `SELECT id, code, kind, data FROM room_changes`

func (c *RoomChange) fields() []any { return []any{&c.ID, &c.Code, &c.Kind, &c.Data} }

// LastRoomChange returns the id of the journal's latest entry. That entry is never deleted.
func (b *Boards) LastRoomChange(ctx context.Context) (int64, error) { return lastRoomChange(ctx, b) }

func lastRoomChange(ctx context.Context, q querier) (int64, error) {
	return queryValue[int64](ctx, q, `SELECT coalesce(max(id), 0) FROM room_changes`)
}

func appendRoomChanges(ctx context.Context, tx *sql.Tx, changes []RoomChange) error {
	if len(changes) == 0 {
		return nil
	}
	id, err := lastRoomChange(ctx, tx)
	if err != nil {
		return err
	}
	rows := make([][]any, len(changes))
	for i, change := range changes {
		id++
		rows[i] = []any{id, change.Code, int64(change.Kind), change.Data}
	}
	return insertRows(ctx, tx, `INSERT INTO room_changes (id, code, kind, data) VALUES %s`, rows)
}

// clearRoomChanges replaces all of a room's entries with one of the kind AllChanged.
func clearRoomChanges(ctx context.Context, tx *sql.Tx, code string) error {
	if err := appendRoomChanges(ctx, tx, []RoomChange{{Code: code, Kind: AllChanged}}); err != nil {
		return err
	}
	return exec(ctx, tx, `DELETE FROM room_changes WHERE code = $1 AND id < (SELECT max(id) FROM room_changes)`, code)
}

// LastChange is [Boards.LastRoomChange].
func (t RoomTx) LastChange(ctx context.Context) (int64, error) { return lastRoomChange(ctx, t.tx) }

// ChangesAfter returns the entries that follow one, in order.
func (t RoomTx) ChangesAfter(ctx context.Context, id int64) ([]RoomChange, error) {
	return queryAll(ctx, t.tx, (*RoomChange).fields, selectRoomChanges+` WHERE id > $1 ORDER BY id`, id)
}

// ChangesOf returns one room's entries, in order.
func (t RoomTx) ChangesOf(ctx context.Context, code string) ([]RoomChange, error) {
	return queryAll(ctx, t.tx, (*RoomChange).fields, selectRoomChanges+` WHERE code = $1 ORDER BY id`, code)
}

// AppendChanges adds entries to the journal, and gives them their ids.
func (t RoomTx) AppendChanges(ctx context.Context, changes []RoomChange) error {
	return appendRoomChanges(ctx, t.tx, changes)
}

// ClearChanges is for a room whose moves have all been saved with [RoomTx.SaveRuns].
func (t RoomTx) ClearChanges(ctx context.Context, code string) error {
	return clearRoomChanges(ctx, t.tx, code)
}

// TrimChanges deletes the entries that hold no moves and are so old that every instance has read them.
func (t RoomTx) TrimChanges(ctx context.Context) error {
	const entriesKept = 100_000
	return exec(ctx, t.tx, `
		DELETE FROM room_changes
		WHERE id < (SELECT max(id) FROM room_changes) - $1 AND kind <> $2`, entriesKept, int64(MovesMade))
}
