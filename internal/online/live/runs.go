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
	return c.own.stored >= len(c.own.Moves)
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

// takeUnsent returns the next message to send, or nil.
func (r *ownRun) takeUnsent() *room.Moves {
	from := min(max(r.sent, r.stored), len(r.Moves))
	if from == len(r.Moves) && r.sentTicks >= r.Ticks {
		return nil
	}
	to := min(from+room.MaxMovesAtOnce, len(r.Moves))
	message := &room.Moves{Round: r.Round, From: from, Moves: r.Moves[from:to], Ticks: r.Ticks, At: r.At}
	if to < len(r.Moves) {
		message.Ticks = r.Moves[to].Tick
	}
	r.sent = to
	r.sentTicks = message.Ticks
	return message
}
