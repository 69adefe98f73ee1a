package rooms

import (
	"context"
	"encoding/json"
	"fmt"

	"pocketarcade/internal/room"
	"pocketarcade/internal/server/boards"
)

// readRow takes a room's own row into its state.
func (s *state) readRow(row boards.Room) error {
	s.code = row.Code
	s.host = row.Host
	s.createdAt = room.Moment(row.CreatedAt)
	s.course = course{}
	s.standings = nil
	if err := json.Unmarshal(row.State, &s.course); err != nil {
		return fmt.Errorf("a stored room is damaged: %w", err)
	}
	return nil
}

// loadSeats reads a room's own row and its seats again, and keeps the runs that it has.
// It returns [boards.ErrNotFound] for a room that has been deleted.
func (s *state) loadSeats(ctx context.Context, tx boards.RoomTx) error {
	row, err := tx.Room(ctx, s.code)
	if err != nil {
		return err
	}
	if err := s.readRow(row); err != nil {
		return err
	}
	host, err := tx.Player(ctx, s.host)
	if err != nil {
		return err
	}
	s.isHostBanned = host.Banned
	rows, err := tx.Seats(ctx, s.code)
	if err != nil {
		return err
	}
	seats := make([]*seat, len(rows))
	for i, row := range rows {
		seats[i] = &seat{number: row.Seat, player: row.Player}
		if err := json.Unmarshal(row.State, seats[i]); err != nil {
			return fmt.Errorf("a stored seat is damaged: %w", err)
		}
		known := s.seatNumbered(row.Seat)
		if known != nil {
			seats[i].runs = known.runs
		}
	}
	s.seats = seats
	return nil
}

// load reads all of a room, and returns how many entries of moves it has in the journal.
func (s *state) load(ctx context.Context, tx boards.RoomTx) (entries int, err error) {
	s.seats = nil
	if err := s.loadSeats(ctx, tx); err != nil {
		return 0, err
	}
	if len(s.Rounds) == 0 {
		return 0, nil
	}
	runs, err := tx.Runs(ctx, s.code)
	if err != nil {
		return 0, err
	}
	for _, data := range runs {
		if err := s.addEncoded(data, false); err != nil {
			return 0, err
		}
	}
	changes, err := tx.ChangesOf(ctx, s.code)
	if err != nil {
		return 0, err
	}
	for _, change := range changes {
		if change.Kind != boards.MovesMade {
			continue
		}
		entries++
		if err := s.addEncoded(change.Data, true); err != nil {
			return 0, err
		}
	}
	return entries, nil
}

func (s *state) saveRow(ctx context.Context, tx boards.RoomTx) error {
	s.Players = s.countPlayers()
	data, err := json.Marshal(s.course)
	if err != nil {
		return err
	}
	return tx.SaveRoom(ctx, boards.Room{
		Code:      s.code,
		Host:      s.host,
		CreatedAt: int64(s.createdAt),
		ClosesAt:  int64(s.ClosesAt),
		State:     data,
	})
}

// save writes the rows that have changed, and returns the entries that the journal must be given.
func (s *state) save(ctx context.Context, tx boards.RoomTx) (changes []boards.RoomChange, err error) {
	changed := s.unsaved
	s.unsaved = unsaved{}
	if changed.course {
		if err := s.saveRow(ctx, tx); err != nil {
			return nil, err
		}
	}
	for _, number := range changed.deletedSeats {
		if err := tx.DeleteSeat(ctx, s.code, number); err != nil {
			return nil, err
		}
	}
	rows := make([]boards.RoomSeat, len(changed.seats))
	for i, seat := range changed.seats {
		data, err := json.Marshal(seat)
		if err != nil {
			return nil, err
		}
		rows[i] = boards.RoomSeat{Seat: seat.number, Player: seat.player, State: data}
	}
	if changed.course || len(rows) > 0 {
		changes = append(changes, boards.RoomChange{Code: s.code, Kind: boards.SeatsChanged})
	}
	if len(changed.pieces) > 0 {
		changes = append(changes, boards.RoomChange{Code: s.code, Kind: boards.MovesMade, Data: changed.pieces})
	}
	return changes, tx.SaveSeats(ctx, s.code, rows)
}

// fold moves what the journal has of a room's runs into their own rows.
func (s *state) fold(ctx context.Context, tx boards.RoomTx) error {
	var rows []boards.RoomRun
	for _, seat := range s.seats {
		for _, whole := range seat.runs {
			if whole != nil && whole.isInJournal {
				whole.isInJournal = false
				rows = append(rows, boards.RoomRun{Seat: whole.Seat, Round: whole.Round, State: whole.appendTo(nil)})
			}
		}
	}
	if err := tx.SaveRuns(ctx, s.code, rows); err != nil {
		return err
	}
	return tx.ClearChanges(ctx, s.code)
}
