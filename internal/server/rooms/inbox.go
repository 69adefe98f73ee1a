package rooms

import (
	"context"

	"pocketarcade/internal/game"
	"pocketarcade/internal/room"
)

// maxPiecesQueued is how many pieces a client may pass to the hub before it waits for them to be stored.
const maxPiecesQueued = 128

func (c *client) takeCommand(ctx context.Context, command *room.Command) (err error) {
	if command.Verb == room.Configure && c.isHost {
		command.Settings, err = c.hub.checkSettings(ctx, command.Settings, c.hub.listsOf(c.code))
		if err != nil {
			return err
		}
	}
	return c.hub.call(request{code: c.code, do: func(r *liveRoom, now room.Moment) error {
		from, err := r.standing(c)
		if err != nil {
			return err
		}
		return r.obey(from, command, randomNumber(), now)
	}})
}

// takeMoves scores moves in the client's own goroutine, so that a costly one holds up nobody else.
func (c *client) takeMoves(ctx context.Context, moves *room.Moves) error {
	c.isScoring.Store(true)
	defer c.isScoring.Store(false)
	now := c.hub.now()
	rounds := c.rounds.Load()
	if rounds == nil || moves.Round < 1 || moves.Round > len(*rounds) {
		return refuse(room.BadMoves, "this player has no round %d", moves.Round)
	}
	r := (*rounds)[moves.Round-1]
	if now > r.Deadline+lateGrace {
		if len(moves.Moves) == 0 {
			return nil // Ticks are never acknowledged, so a client repeats them on each new link.
		}
		return refuse(room.BadMoves, "the moves came too long after the end of their round")
	}
	if c.stored[r.Number].IsOver {
		return nil
	}
	playing, isKnown := c.scorers[r.Number]
	if !isKnown {
		c.dropScorers(*rounds, now)
		var err error
		playing, err = c.newScorer(ctx, r)
		if err != nil {
			return err
		}
		c.scorers[r.Number] = playing
	}
	next, refusal := playing.extend(ctx, r, moves, now)
	if next == nil {
		return refusal
	}
	if next.IsOver {
		c.stored[r.Number] = piece{result: next.result}
		delete(c.scorers, r.Number)
	}
	if err := c.store(next); err != nil {
		return err
	}
	return refusal
}

// dropScorers frees those of rounds that can take no more moves.
func (c *client) dropScorers(rounds []round, now room.Moment) {
	for _, r := range rounds {
		if r.Deadline != 0 && now > r.Deadline+lateGrace {
			delete(c.scorers, r.Number)
		}
	}
}

func (c *client) newScorer(ctx context.Context, r round) (*scorer, error) {
	rules, err := game.Find(c.hub.Games, r.Game)
	if err != nil {
		return nil, err
	}
	header := r.Header(c.player)
	if r.Content != "" {
		header.Asset, err = c.hub.listsOf(c.code)(ctx, r.Content)
		if err != nil {
			return nil, err
		}
	}
	session, err := c.hub.thinkers.start(ctx, rules, header)
	if err != nil {
		return nil, err
	}
	made := &scorer{rules: rules.Room, thinkers: c.hub.thinkers, session: session}
	stored := c.stored[r.Number]
	return made, made.resume(ctx, &stored)
}

// store passes a piece to the hub, which takes it only while this connection still has the seat.
func (c *client) store(next *piece) error {
	next.Seat = c.seat
	c.hub.metrics.moves.Add(float64(next.Count))
	record := request{code: c.code, do: func(r *liveRoom, _ room.Moment) error {
		_, err := r.standing(c)
		if err == nil {
			r.record(next)
		}
		return err
	}}
	c.pieces++
	if c.pieces%maxPiecesQueued == 0 {
		return c.hub.call(record)
	}
	c.hub.enqueue(record)
	return nil
}
