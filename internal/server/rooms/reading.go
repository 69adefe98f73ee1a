package rooms

import (
	"pocketarcade/internal/identity"
	"pocketarcade/internal/room"
	"pocketarcade/internal/run"
	"pocketarcade/internal/server/boards"
)

// Standings returns a room with all its members, for its host or for one of them.
func (h *Hub) Standings(code string, reader boards.Player) (snapshot *room.Snapshot, err error) {
	err = h.call(request{code: code, do: func(r *liveRoom, now room.Moment) error {
		own := r.seatOf(reader)
		if reader.Number != r.host && (own == nil || own.isOut()) {
			return refuse(room.Removed, "only the host and the players of a room can see it")
		}
		snapshot = r.snapshotFor(sender{isHost: true}, now)
		return nil
	}})
	return snapshot, err
}

// Report is for a room's host and the server's owner only.
func (h *Hub) Report(code string) (report room.Report, err error) {
	err = h.call(request{code: code, do: func(r *liveRoom, now room.Moment) error {
		report = r.report(now)
		return nil
	}})
	return report, err
}

// StoredRun is what a room has of one seat's run. Its header lacks the asset.
type StoredRun struct {
	Seat, Round int
	run.Run
}

// Runs returns every run of a room, so that its standings can be checked by replaying them.
func (h *Hub) Runs(code string) (runs []StoredRun, err error) {
	err = h.call(request{code: code, do: func(r *liveRoom, _ room.Moment) error {
		for _, seat := range r.seats {
			player, _ := identity.ParseID(seat.player.ID) // It was checked as they joined.
			for _, played := range r.Rounds {
				whole := seat.runOf(played.Number)
				if whole.exists() {
					header := r.roundFor(seat, played.Number).Header(player)
					recorded := run.Run{Header: header, Moves: whole.allMoves(), Ticks: whole.Ticks}
					runs = append(runs, StoredRun{Seat: seat.number, Round: played.Number, Run: recorded})
				}
			}
		}
		return nil
	}})
	return runs, err
}

// Describe says how a room stands from its own row alone.
func (h *Hub) Describe(row boards.Room) (room.Listed, error) {
	var stored state
	if err := stored.readRow(row); err != nil {
		return room.Listed{}, err
	}
	stored.advance(h.now())
	first := stored.Settings.Next
	if len(stored.Rounds) > 0 {
		first = stored.Rounds[0].Plan
	}
	return room.Listed{
		First:     first,
		Code:      row.Code,
		Phase:     stored.Phase,
		Settings:  stored.Settings,
		Players:   stored.Players,
		CreatedAt: stored.createdAt,
	}, nil
}
