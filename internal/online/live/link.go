package live

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/online"
	"pocketarcade/internal/room"
)

const (
	firstRetry   = 400 * time.Millisecond
	longestRetry = 5 * time.Second
	// sendGap is the least time between two sendings. Ticks with no move among them wait for checkInterval.
	sendGap       = 100 * time.Millisecond
	checkInterval = 150 * time.Millisecond
	// mostAtOnce is how many messages of a run one sending has. It keeps within the rate that a server allows.
	mostAtOnce = 10
	// A link is given up after longestSilence or, if the device has just woken, after doubtfulSilence.
	longestSilence  = 2*room.Heartbeat + 2*time.Second
	doubtfulSilence = room.Heartbeat + time.Second
)

var errSilent = msg.Error("room.silent", "the server has gone quiet")

func (c *Connection) keepConnected(ctx context.Context) {
	delay := firstRetry
	for {
		err := c.connect(ctx)
		isClosed := ctx.Err() != nil || isFinal(err)
		if c.noteFailure(err, isClosed) {
			delay = firstRetry
		}
		c.config.Changed()
		if isClosed {
			return
		}
		// The wait is partly random, so that a class does not come back all at once.
		select {
		case <-time.After(delay/2 + rand.N(delay/2)):
		case <-c.nudged:
		case <-ctx.Done():
		}
		delay = min(2*delay, longestRetry)
	}
}

// isFinal reports whether trying again is of no use.
func isFinal(err error) bool {
	refused, isRefused := errors.AsType[Refused](err)
	if isRefused {
		return refused.Reason != room.TooFast
	}
	_, isRefusedAPlayer := errors.AsType[online.Refusal](err)
	return isRefusedAPlayer || errors.Is(err, online.ErrNewer) || errors.Is(err, online.ErrOlder)
}

func (c *Connection) noteFailure(err error, isClosed bool) (wasConnected bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	wasConnected = c.status.IsConnected
	c.status = Status{Snapshot: c.status.Snapshot, Err: err, IsClosed: isClosed}
	return wasConnected
}

// connect makes one link, and returns why it ended.
func (c *Connection) connect(ctx context.Context) error {
	account, err := c.register(ctx)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	c.beginLink()
	go c.watchSilence(ctx, cancel)
	socket, err := c.config.Server.OpenRoomSocket(ctx, c.config.Code)
	if err != nil {
		return err
	}
	defer socket.Close()
	// A failed write is left for the reader to notice, since a refusal may be waiting to be read.
	written := make(chan struct{})
	go func() {
		defer close(written)
		_ = c.write(ctx, socket, account)
	}()
	cancel(c.read(ctx, socket))
	<-written
	return context.Cause(ctx)
}

func (c *Connection) register(ctx context.Context) (*online.Account, error) {
	account := c.Account()
	if account != nil {
		return account, nil
	}
	// A wrong code tells the server nothing about the player.
	exists, err := c.config.Server.HasRoom(ctx, c.config.Code)
	if err != nil {
		return nil, err
	}
	if !exists {
		return nil, Refused{Reason: room.NoSuchRoom}
	}
	account, err = c.config.Server.RegisterForRooms(ctx, c.config.Profile)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.account = account
	return account, err
}

func (c *Connection) beginLink() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.heardAt = wallTime()
	c.own.rewind()
	c.earlier.rewind()
}

func (c *Connection) watchSilence(ctx context.Context, giveUp context.CancelCauseFunc) {
	for ctx.Err() == nil {
		limit := longestSilence
		select {
		case <-time.After(time.Second):
		case <-c.nudged:
			limit = doubtfulSilence
		case <-ctx.Done():
		}
		c.mu.Lock()
		silence := wallTime().Sub(c.heardAt)
		c.mu.Unlock()
		if silence > limit {
			giveUp(errSilent)
		}
	}
}

func (c *Connection) read(ctx context.Context, socket online.Socket) error {
	for {
		data, err := socket.Read(ctx)
		if err != nil {
			return online.ErrDown
		}
		message, err := room.Decode(data)
		if err != nil {
			return err
		}
		if err := c.take(message); err != nil {
			return err
		}
		c.config.Changed()
	}
}

func (c *Connection) write(ctx context.Context, socket online.Socket, account *online.Account) error {
	messages := []room.Message{&room.Hello{
		Token:    account.Token,
		Name:     c.config.Profile.Name,
		Icon:     c.config.Icon,
		Plays:    c.config.Plays,
		Scripted: c.config.Scripted,
	}}
	for {
		for _, message := range messages {
			if err := socket.Write(ctx, room.Encode(message)); err != nil {
				return err
			}
		}
		if len(messages) > 0 {
			time.Sleep(sendGap)
		}
		select {
		case <-c.pending:
		case <-time.After(checkInterval):
		case <-ctx.Done():
			return ctx.Err()
		}
		messages = c.takeUnsent()
	}
}

// takeUnsent returns nothing until the server has answered the Hello.
func (c *Connection) takeUnsent() []room.Message {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.status.IsConnected {
		return nil
	}
	var messages []room.Message
	stored := c.serversOwn()
	for _, played := range []*ownRun{&c.earlier, &c.own} {
		if played.Round == stored.Round && !played.Continues(stored) {
			continue // The seat was played from elsewhere meanwhile, so this run is to be given up.
		}
		for range mostAtOnce {
			moves := played.takeUnsent()
			if moves == nil {
				break
			}
			messages = append(messages, moves)
		}
	}
	for i := range c.commands {
		messages = append(messages, &c.commands[i])
	}
	c.commands = nil
	return messages
}
