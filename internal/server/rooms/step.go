package rooms

import (
	"context"
	"errors"
	"time"

	"pocketarcade/internal/room"
	"pocketarcade/internal/server/boards"
)

const (
	// An instance says that it is alive at each heartbeat, and is taken for dead after instanceLife without one.
	heartbeat    = 5 * second
	instanceLife = 20 * second
	// A room's moves are folded into its runs when it has had none for quietToFold, or has entriesToFold.
	quietToFold   = 15 * second
	entriesToFold = 1200
	// keepUnused is how long a room with no client stays in memory.
	keepUnused = 30 * second
)

// step carries out some requests in one transaction, and only then shows clients what has changed.
func (h *Hub) step(requests []request) {
	if len(requests) == 0 && len(h.rooms) == 0 {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), stepTimeout)
	defer cancel()
	started := time.Now()
	err := h.commit(ctx, requests)
	if err != nil {
		// The rooms in memory may be ahead of the database. Clients come back, and send again what was not stored.
		h.Log.Error("rooms cannot be stored", "error", err)
		for _, r := range h.rooms {
			h.unload(r, nil)
		}
	}
	now := h.now()
	for _, r := range h.rooms {
		r.show(now)
		if len(r.clients) == 0 && r.entries == 0 && now > r.usedAt+keepUnused {
			h.unload(r, nil)
		}
	}
	for _, request := range requests {
		if err != nil {
			request.err = err
		}
		if request.done != nil {
			request.done <- request.err
		}
	}
	h.metrics.rooms.Set(float64(len(h.rooms)))
	h.metrics.steps.Observe(time.Since(started).Seconds())
}

// unload forgets a room and ends its connections, giving a reason if there is one.
func (h *Hub) unload(r *liveRoom, reason error) {
	for _, c := range r.clients {
		c.dismiss(reason)
	}
	delete(h.rooms, r.code)
}

func (h *Hub) commit(ctx context.Context, requests []request) error {
	if len(requests) == 0 && !h.hasWork(h.now()) {
		last, err := h.Boards.LastRoomChange(ctx)
		if err != nil || last == h.lastChange {
			return err
		}
	}
	return h.Boards.WriteRooms(ctx, func(tx boards.RoomTx) error {
		if err := h.catchUp(ctx, tx); err != nil {
			return err
		}
		now := h.now()
		for i := range requests {
			if err := h.carryOut(ctx, tx, &requests[i], now); err != nil {
				return err
			}
		}
		if err := h.beat(ctx, tx, now); err != nil {
			return err
		}
		return h.save(ctx, tx, now)
	})
}

// hasWork reports whether the passing of time calls for a write.
func (h *Hub) hasWork(now room.Moment) bool {
	for _, r := range h.rooms {
		if r.isDue(now) || r.needsFolding(now) {
			return true
		}
	}
	return !isWithin(heartbeat, h.lastHeartbeat, now)
}

func (r *liveRoom) needsFolding(now room.Moment) bool {
	return r.entries >= entriesToFold || r.entries > 0 && now >= r.movedAt+quietToFold
}

// catchUp brings the rooms in memory up to what other processes have written.
func (h *Hub) catchUp(ctx context.Context, tx boards.RoomTx) error {
	if len(h.rooms) == 0 {
		return nil
	}
	changes, err := tx.ChangesAfter(ctx, h.lastChange)
	if err != nil {
		return err
	}
	byRoom := map[*liveRoom][]boards.RoomChange{}
	for _, change := range changes {
		if r, ok := h.rooms[change.Code]; ok {
			byRoom[r] = append(byRoom[r], change)
		}
	}
	for r, own := range byRoom {
		err := r.follow(ctx, tx, own, h.now())
		if errors.Is(err, boards.ErrNotFound) {
			h.unload(r, ErrNoRoom)
		} else if err != nil {
			return err
		}
	}
	return nil
}

// follow applies a room's entries of the journal.
func (r *liveRoom) follow(
	ctx context.Context, tx boards.RoomTx, changes []boards.RoomChange, now room.Moment,
) (err error) {
	widest := boards.MovesMade
	for _, change := range changes {
		widest = max(widest, change.Kind)
	}
	r.movedAt = now
	if widest == boards.AllChanged {
		r.entries, err = r.load(ctx, tx)
		return err
	}
	if widest == boards.SeatsChanged {
		if err := r.loadSeats(ctx, tx); err != nil {
			return err
		}
	}
	for _, change := range changes {
		if change.Kind != boards.MovesMade {
			continue
		}
		r.entries++
		if err := r.addEncoded(change.Data, true); err != nil {
			return err
		}
	}
	return nil
}

// carryOut leaves any refusal in the request. Its own error is the database's.
func (h *Hub) carryOut(ctx context.Context, tx boards.RoomTx, request *request, now room.Moment) error {
	r, err := h.find(ctx, tx, request.code, now)
	if errors.Is(err, boards.ErrNotFound) {
		request.err = ErrNoRoom
		return nil
	}
	if err != nil {
		return err
	}
	if request.joiner != nil {
		*request.joiner, err = tx.Player(ctx, request.joiner.Number)
		if errors.Is(err, boards.ErrNotFound) {
			request.err = errBadToken
			return nil
		}
		if err != nil {
			return err
		}
	}
	if r.usedAt != now {
		r.usedAt = now
		r.advance(now)
	}
	request.err = request.do(r, now)
	return nil
}

// find returns a room, loading it if need be.
func (h *Hub) find(ctx context.Context, tx boards.RoomTx, code string, now room.Moment) (*liveRoom, error) {
	if r, ok := h.rooms[code]; ok {
		return r, nil
	}
	r := &liveRoom{state: state{code: code, games: h.Games}, movedAt: now}
	entries, err := r.load(ctx, tx)
	if err != nil {
		return nil, err
	}
	r.entries = entries
	h.rooms[code] = r
	h.lastHeartbeat = 0 // The room's seats may belong to an instance that has died since it was last used.
	return r, nil
}

// beat says that this instance is alive, and finds the seats whose connections have died with theirs.
func (h *Hub) beat(ctx context.Context, tx boards.RoomTx, now room.Moment) error {
	if isWithin(heartbeat, h.lastHeartbeat, now) {
		return nil
	}
	h.lastHeartbeat = now
	living, err := tx.Heartbeat(ctx, h.instance, int64(now), int64(now-instanceLife))
	if err != nil {
		return err
	}
	for _, r := range h.rooms {
		r.leaveDeadInstances(living, now)
		r.leaveLostConnections(h.instance, now)
	}
	return tx.TrimChanges(ctx)
}

func (h *Hub) save(ctx context.Context, tx boards.RoomTx, now room.Moment) (err error) {
	var changes []boards.RoomChange
	var toFold *liveRoom
	for _, r := range h.rooms {
		r.advance(now)
		if len(r.unsaved.pieces) > 0 {
			r.entries++
			r.movedAt = now
		}
		own, err := r.save(ctx, tx)
		if err != nil {
			return err
		}
		changes = append(changes, own...)
		if r.needsFolding(now) {
			toFold = r // One in each step keeps the steps short.
		}
	}
	if err := tx.AppendChanges(ctx, changes); err != nil {
		return err
	}
	if toFold != nil {
		toFold.entries = 0
		if err := toFold.fold(ctx, tx); err != nil {
			return err
		}
	}
	h.lastChange, err = tx.LastChange(ctx)
	return err
}
