package rooms

import (
	"bytes"
	"context"
	"errors"
	"net/http"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/room"
	"pocketarcade/internal/server/boards"
)

const (
	helloTimeout = 20 * time.Second
	// A connection is pinged at each pingInterval, and is closed unless it answers within pingTimeout.
	pingInterval = 10 * time.Second
	pingTimeout  = 20 * time.Second
)

var (
	errBadToken = refuse(room.BadToken, "no player has that token on this server")
	errSeatLost = errors.New("the connection has lost its seat")
)

// client is one connection.
type client struct {
	hub    *Hub
	code   string
	socket socket
	outbox

	// These are set as it is admitted. seat is 0 for a host who only watches.
	player      identity.ID
	isHost      bool
	seat, visit int
	// rounds has the room's rounds, with the times that they have for this seat.
	rounds atomic.Pointer[[]round]
	// isScoring is true while moves are being played, when nothing reads the answer to a ping.
	isScoring atomic.Bool

	// These belong to the goroutine that reads. stored has the seat's runs as they were when it was admitted.
	buffer  bytes.Buffer
	stored  map[int]piece
	scorers map[int]*scorer
	pieces  int

	// These belong to the hub's goroutine.
	room         *liveRoom
	shown        shown
	acknowledged int
}

func (c *client) setRounds(rounds []round) { c.rounds.Store(&rounds) }

// Serve answers a request for a room's WebSocket, whose origin has been checked, and returns without waiting for it
// to close. If refusal is not nil, the client is only told that.
func (h *Hub) Serve(w http.ResponseWriter, r *http.Request, code string, refusal error) {
	socket, err := accept(w, r)
	if err != nil {
		return
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.closing.Err() != nil || h.connected == maxConnections {
		go socket.CloseNow()
		return
	}
	h.connected++
	h.metrics.connections.Inc()
	c := &client{
		hub:     h,
		code:    code,
		socket:  socket,
		outbox:  outbox{wake: make(chan struct{}, 1)},
		stored:  map[int]piece{},
		scorers: map[int]*scorer{},
	}
	h.connections.Go(func() {
		c.run(refusal)
		h.metrics.connections.Dec()
		h.mu.Lock()
		defer h.mu.Unlock()
		h.connected--
	})
}

func (c *client) run(refusal error) {
	ctx, cancel := context.WithCancel(c.hub.closing)
	defer cancel()
	context.AfterFunc(ctx, func() { _ = c.socket.CloseNow() })
	c.socket.SetReadLimit(maxMessageBytes)
	go func() {
		defer cancel()
		(&writer{socket: c.socket, now: c.hub.now}).run(ctx, &c.outbox)
	}()
	c.pingLater(ctx, cancel)

	err := refusal
	if err == nil {
		err = c.greet(ctx)
	}
	if err == nil {
		err = c.listen(ctx)
		c.hub.enqueue(request{code: c.code, do: c.leave})
	}
	c.hub.metrics.count(err)
	c.dismiss(err)
	<-ctx.Done()
}

func (c *client) pingLater(ctx context.Context, hangUp func()) {
	time.AfterFunc(pingInterval, func() {
		limited, cancel := context.WithTimeout(ctx, pingTimeout)
		defer cancel()
		err := c.socket.Ping(limited)
		if err != nil && (ctx.Err() != nil || !c.isScoring.Load()) {
			hangUp()
			return
		}
		c.pingLater(ctx, hangUp)
	})
}

// read returns the next message. Its error is never a [Refusal].
func (c *client) read(ctx context.Context) (room.Message, error) {
	_, body, err := c.socket.Reader(ctx)
	if err != nil {
		return nil, err
	}
	c.buffer.Reset()
	if _, err := c.buffer.ReadFrom(body); err != nil {
		return nil, err
	}
	c.hub.metrics.messages.Inc()
	return room.Decode(c.buffer.Bytes())
}

// greet reads the Hello, and has the client admitted to its room.
func (c *client) greet(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, helloTimeout)
	defer cancel()
	message, err := c.read(ctx)
	if err != nil {
		return err
	}
	hello, isHello := message.(*room.Hello)
	switch {
	case !isHello:
		return refuse(room.BadToken, "the first message must be a Hello")
	case hello.Scripted && !c.hub.AllowScripts:
		return refuse(room.NoScripts, "this server was started without --allow-scripts")
	}
	player, err := c.hub.Boards.PlayerByToken(ctx, identity.HashToken(hello.Token))
	if errors.Is(err, boards.ErrNotFound) {
		return errBadToken
	}
	if err != nil {
		return err
	}
	c.player, err = identity.ParseID(player.ID)
	if err != nil {
		return err
	}
	joiner := &boards.Member{Player: player}
	return c.hub.call(request{code: c.code, joiner: joiner, do: func(r *liveRoom, now room.Moment) error {
		return r.admit(c, *joiner, *hello, c.hub.instance, now)
	}})
}

func (c *client) leave(r *liveRoom, now room.Moment) error {
	r.drop(c)
	r.leave(c.seat, c.visit, now)
	return nil
}

// listen handles messages until the connection must end. One that sends too many is read more slowly.
func (c *client) listen(ctx context.Context) error {
	pace := rate.NewLimiter(messagesPerSecond, messageBurst)
	for {
		// The socket is closed when ctx ends, which costs less than having each read watch it.
		message, err := c.read(context.Background())
		if err != nil {
			return err
		}
		cost := 1
		switch message := message.(type) {
		case *room.Moves:
			err = c.takeMoves(ctx, message)
		case *room.Command:
			cost = commandCost
			err = c.takeCommand(ctx, message)
		default:
			err = refuse(room.BadCommand, "a client cannot send that")
		}
		refusal, isRefusal := errors.AsType[Refusal](err)
		switch {
		case isRefusal && !refusal.Reason.IsFinal():
			c.hub.metrics.count(refusal)
			c.tell(refusal)
		case err != nil:
			return err
		}
		if err := pace.WaitN(ctx, cost); err != nil {
			return err
		}
	}
}
