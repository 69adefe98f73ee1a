package rooms

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/coder/websocket"

	"pocketarcade/internal/room"
)

// feed is a run as far as it has got, to be sent to a client that watches it.
type feed struct {
	seat, round, ticks int
	moves              []byte
}

func feedOf(whole *piece) feed {
	return feed{seat: whole.Seat, round: whole.Round, ticks: whole.Ticks, moves: whole.Moves}
}

func (f feed) isLike(other feed) bool {
	return f.seat == other.seat && f.round == other.round && f.ticks == other.ticks && len(f.moves) == len(other.moves)
}

// delivery is what waits to be sent to a client. Each part replaces the last of its kind, so that nothing queues
// for a client that is slow.
type delivery struct {
	snapshot *room.Snapshot
	// own is the client's own run, which it is sent once, before its first snapshot.
	own     *feed
	feeds   []feed
	refusal *room.Refusal
	// isLast closes the connection after it.
	isLast bool
}

// outbox passes deliveries to the goroutine that writes to a socket. Filling it never blocks.
type outbox struct {
	wake chan struct{}

	mu      sync.Mutex
	waiting delivery
}

func (o *outbox) deliver(news delivery) {
	if news.snapshot == nil && news.own == nil && news.feeds == nil {
		return
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	hasMoved := news.feeds != nil && !slices.EqualFunc(news.feeds, o.waiting.feeds, feed.isLike)
	if hasMoved {
		o.waiting.feeds = news.feeds
	}
	if news.snapshot != nil {
		o.waiting.snapshot = news.snapshot
	}
	if news.own != nil {
		o.waiting.own = news.own
	}
	if hasMoved || news.snapshot != nil {
		signal(o.wake)
	}
}

// tell sends a refusal.
func (o *outbox) tell(refusal Refusal) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if !o.waiting.isLast {
		o.waiting.refusal = (*room.Refusal)(&refusal)
		signal(o.wake)
	}
}

// dismiss ends the connection. The client is told the reason if it is a [Refusal], and otherwise will try again.
func (o *outbox) dismiss(reason error) {
	if refusal, ok := errors.AsType[Refusal](reason); ok {
		o.tell(refusal)
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	o.waiting.isLast = true
	signal(o.wake)
}

func (o *outbox) take() delivery {
	o.mu.Lock()
	defer o.mu.Unlock()
	taken := o.waiting
	o.waiting = delivery{feeds: taken.feeds, isLast: taken.isLast}
	return taken
}

// cursor is how much of a feed has been sent.
type cursor struct {
	seat, round         int
	moves, bytes, ticks int
}

// writer sends deliveries to one socket.
type writer struct {
	socket  socket
	now     func() room.Moment
	cursors []cursor
	// round is that of the last snapshot.
	round int
}

// run sends what comes to an outbox until the connection ends.
func (w *writer) run(ctx context.Context, from *outbox) {
	defer w.socket.CloseNow()
	for {
		select {
		case <-ctx.Done():
			return
		case <-from.wake:
		}
		next := from.take()
		w.socket.network.gather()
		if err := errors.Join(w.sendAll(next), w.socket.network.flush()); err != nil {
			return
		}
		if next.isLast {
			_ = w.socket.Close(websocket.StatusNormalClosure, "") // The client may have gone already.
			return
		}
	}
}

func (w *writer) sendAll(next delivery) error {
	if next.own != nil {
		if err := w.sendFeed(*next.own, &cursor{}); err != nil {
			return err
		}
	}
	if next.snapshot != nil {
		next.snapshot.Now = w.now()
		w.round = next.snapshot.Round.Number
		if err := w.send(next.snapshot); err != nil {
			return err
		}
	}
	if err := w.sendFeeds(next.feeds); err != nil {
		return err
	}
	if next.refusal != nil {
		return w.send(next.refusal)
	}
	return nil
}

// sendFeeds forgets any run that is not among the feeds, so one that comes back is sent from its start.
func (w *writer) sendFeeds(feeds []feed) error {
	cursors := make([]cursor, 0, len(feeds))
	for _, f := range feeds {
		if f.round != w.round {
			continue
		}
		sent := cursor{seat: f.seat, round: f.round}
		i := slices.IndexFunc(w.cursors, func(c cursor) bool { return c.seat == f.seat && c.round == f.round })
		if i >= 0 {
			sent = w.cursors[i]
		}
		if err := w.sendFeed(f, &sent); err != nil {
			return err
		}
		cursors = append(cursors, sent)
	}
	w.cursors = cursors
	return nil
}

func (w *writer) sendFeed(f feed, sent *cursor) error {
	for sent.bytes < len(f.moves) || sent.ticks < f.ticks {
		rest := reader{data: f.moves[sent.bytes:]}
		part := room.Moves{Round: f.round, From: sent.moves, Moves: rest.moves(room.MaxMovesAtOnce), Ticks: f.ticks}
		if len(rest.data) > 0 {
			part.Ticks = part.Moves[len(part.Moves)-1].Tick
		}
		sent.moves += len(part.Moves)
		sent.bytes = len(f.moves) - len(rest.data)
		sent.ticks = part.Ticks
		if err := w.send(&room.Watched{Seat: f.seat, Moves: part}); err != nil {
			return err
		}
	}
	return nil
}

// send has no time limit of its own. A client that does not read fails its next ping, which closes the socket.
func (w *writer) send(message room.Message) error {
	return w.socket.Write(context.Background(), websocket.MessageBinary, room.Encode(message))
}
