package live

import (
	"maps"
	"slices"

	"pocketarcade/internal/room"
	"pocketarcade/internal/run"
)

// Run is a player's run of a round, as far as it is known. Its moves are never changed, only added to.
type Run struct {
	Round int
	Moves []run.Move
	Ticks int
	// At is when its last move was made.
	At room.Moment
	// Times says when each move of a turn-based run was made. If a round has ended unknown to the device,
	// the moves that came before its end must still count.
	Times []room.Moment
}

// GrownTo returns the run as it has been played on by a moment of its round.
func (r Run) GrownTo(played run.Run, round room.Round, now room.Moment) Run {
	if len(played.Moves) > len(r.Moves) || r.At == 0 {
		r.At = min(now, round.EndsAt-1)
	}
	grown := Run{Round: round.Number, Moves: played.Moves, Ticks: played.Ticks, At: r.At}
	if played.Ticks == 0 {
		grown.Times = slices.Clip(r.Times)
		for len(grown.Times) < len(played.Moves) {
			grown.Times = append(grown.Times, r.At)
		}
	}
	return grown
}

// Continues reports whether the run is an earlier one, played on or not.
func (r Run) Continues(earlier Run) bool {
	count := len(earlier.Moves)
	if r.Ticks < earlier.Ticks || len(r.Moves) < count || !slices.Equal(r.Moves[:count], earlier.Moves) {
		return false
	}
	return len(r.Moves) == count || r.Moves[count].Tick >= earlier.Ticks
}

// Own returns the player's run of the latest round, as the server had it when they last connected.
func (c *Connection) Own() Run {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.serversOwn()
}

func (c *Connection) serversOwn() Run {
	snapshot := c.status.Snapshot
	if snapshot == nil {
		return Run{}
	}
	own := c.watched[snapshot.You.Seat]
	if own.Round != snapshot.Round.Number {
		return Run{Round: snapshot.Round.Number}
	}
	return own
}

// IsOpen reports whether a round is still being played, as far as is known.
func (c *Connection) IsOpen(round int) bool {
	status := c.Status()
	snapshot := status.Snapshot
	if snapshot == nil || status.IsClosed || snapshot.Round.Number != round {
		return false
	}
	return snapshot.Phase == room.Playing && c.Now() < snapshot.Round.EndsAt
}

// Watched returns, by seat, the runs of the latest round that the server has shown. A player's own
// is among them, as the server had it when they connected.
func (c *Connection) Watched() map[int]Run {
	c.mu.Lock()
	defer c.mu.Unlock()
	return maps.Clone(c.watched)
}

func (c *Connection) extendWatched(more *room.Watched) {
	known := c.watched[more.Seat]
	if known.Round != more.Moves.Round {
		known = Run{Round: more.Moves.Round}
	}
	alreadyHas := len(known.Moves) - more.Moves.From
	if alreadyHas < 0 || alreadyHas > len(more.Moves.Moves) {
		return
	}
	known.Moves = append(known.Moves, more.Moves.Moves[alreadyHas:]...)
	known.Ticks = max(known.Ticks, more.Moves.Ticks)
	known.At = max(known.At, more.Moves.At)
	c.watched[more.Seat] = known
}

func (c *Connection) forgetOldRuns(round int) {
	for seat, watched := range c.watched {
		if watched.Round < round {
			delete(c.watched, seat)
		}
	}
}

// Play gives the whole of the player's run so far. Whatever the server lacks is sent until it has it.
func (c *Connection) Play(played Run) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if played.Round != c.own.Round {
		c.earlier = c.own
		c.own = ownRun{}
	}
	if len(played.Moves) < len(c.own.Moves) || played.Ticks < c.own.Ticks {
		c.own.rewind()
	}
	hasNewMoves := len(played.Moves) > len(c.own.Moves)
	played.Moves = slices.Clip(played.Moves)
	c.own.Run = played
	if c.status.Snapshot != nil {
		c.own.acknowledge(c.status.Snapshot)
	}
	if hasNewMoves {
		signal(c.pending)
	}
}

// IsStored reports whether the server has every move that Play was last given.
func (c *Connection) IsStored() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	snapshot := c.status.Snapshot
	if snapshot != nil && snapshot.Round.Number != c.own.Round {
		// A snapshot speaks only of the latest round.
		return max(c.own.sent, c.own.stored) >= len(c.own.Moves)
	}
	return c.own.stored >= len(c.own.Moves) && c.own.sentTicks >= c.own.Ticks
}

// ownRun is a run that is being sent.
type ownRun struct {
	Run
	// stored counts the moves that the server has safe. sent and sentTicks are of the present link.
	stored, sent, sentTicks int
}

func (r *ownRun) acknowledge(snapshot *room.Snapshot) {
	if snapshot.Round.Number == r.Round {
		r.stored = snapshot.Stored
	}
}

// rewind has everything that may have been lost with a link sent again.
func (r *ownRun) rewind() {
	r.sent = 0
	r.sentTicks = 0
}

// takeUnsent returns the next message to send, or nil. Turns that were made at different times go apart.
func (r *ownRun) takeUnsent() *room.Moves {
	from := min(max(r.sent, r.stored), len(r.Moves))
	if from == len(r.Moves) && r.sentTicks >= r.Ticks {
		return nil
	}
	to := min(from+room.MaxMovesAtOnce, len(r.Moves))
	at := r.At
	if from < len(r.Times) {
		at = r.Times[from]
		later := slices.IndexFunc(r.Times[from:], func(made room.Moment) bool { return made != at })
		if later >= 0 {
			to = min(to, from+later)
		}
	}
	message := &room.Moves{Round: r.Round, From: from, Moves: r.Moves[from:to], Ticks: r.Ticks, At: at}
	if to < len(r.Moves) {
		message.Ticks = r.Moves[to].Tick
	}
	r.sent = to
	r.sentTicks = message.Ticks
	return message
}
