// Package live is a client's connection to a room. It connects in the background, comes back by itself,
// and holds what the server last said, so that a frame only ever reads memory.
package live

import (
	"context"
	"sync"
	"time"

	"pocketarcade/internal/online"
	"pocketarcade/internal/room"
	"pocketarcade/internal/store"
)

// maxWaiting bounds the commands that wait to be sent, and the refusals that wait to be taken.
const maxWaiting = 32

// Config says who connects to which room.
type Config struct {
	Server  *online.Client
	Code    string
	Profile store.Profile
	Icon    int
	// Plays is false for a host who only watches. Scripted is true for a bot.
	Plays, Scripted bool
	// Now reads the device's clock. Changed is told of any news. Both are called on other goroutines too.
	Now     func() time.Time
	Changed func()
}

// Status is how a connection stands.
type Status struct {
	// Snapshot is the latest, or nil before the first. It is never changed, so a new pointer means news.
	Snapshot *room.Snapshot
	// IsConnected is true while the snapshot is being kept up to date.
	IsConnected bool
	// Err is why the last attempt failed, until one works. IsClosed is true if there will be no other.
	Err      error
	IsClosed bool
}

// Connection is to one room. No method blocks, and any goroutine may call them.
type Connection struct {
	config Config
	stop   context.CancelFunc
	// nudged asks for the link to be checked, and pending says that there is something to send.
	nudged, pending chan struct{}

	mu       sync.Mutex // for what follows
	status   Status
	account  *online.Account
	clock    clock
	heardAt  time.Time
	commands []room.Command
	refusals []Refused
	watched  map[int]Run // by seat
	// own is the player's run of the latest round that they played, and earlier that of the one before.
	own, earlier ownRun
}

// Open starts connecting. The profile is registered with the server if need be.
func Open(config Config) *Connection {
	ctx, stop := context.WithCancel(context.Background())
	c := &Connection{
		config:  config,
		stop:    stop,
		nudged:  make(chan struct{}, 1),
		pending: make(chan struct{}, 1),
		watched: map[int]Run{},
	}
	go c.keepConnected(ctx)
	return c
}

// Code returns the room's.
func (c *Connection) Code() string { return c.config.Code }

// Close ends the connection. The seat stays the player's.
func (c *Connection) Close() { c.stop() }

// Nudge is for when the network may be back. It cuts short a wait, and replaces a link that has been silent.
func (c *Connection) Nudge() { signal(c.nudged) }

// Status returns how the connection stands.
func (c *Connection) Status() Status {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.status
}

// Account returns the profile's player on the server. It may be nil before the first snapshot.
func (c *Connection) Account() *online.Account {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.account
}

// Now estimates the server's clock, once there has been a snapshot. It errs on the early side.
func (c *Connection) Now() room.Moment {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.clock.at(c.config.Now())
}

// Send sends a command once, as soon as there is a link. The next snapshots show what came of it.
func (c *Connection) Send(command room.Command) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.commands) < maxWaiting {
		c.commands = append(c.commands, command)
	}
	signal(c.pending)
}

// TakeRefusals returns those since it was last called. One that ends the link is in [Status] instead.
func (c *Connection) TakeRefusals() []Refused {
	c.mu.Lock()
	defer c.mu.Unlock()
	refusals := c.refusals
	c.refusals = nil
	return refusals
}

// take takes in a message from the server. It returns a refusal that ends the link.
func (c *Connection) take(message room.Message) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.heardAt = wallTime()
	switch m := message.(type) {
	case *room.Snapshot:
		c.clock.observe(m.Now, c.config.Now())
		if !c.status.IsConnected {
			signal(c.pending)
		}
		c.status = Status{Snapshot: m, IsConnected: true}
		c.own.acknowledge(m)
		c.forgetOldRuns(m.Round.Number)
	case *room.Watched:
		c.extendWatched(m)
	case *room.Refusal:
		if m.Reason.IsFinal() {
			return Refused(*m)
		}
		if len(c.refusals) < maxWaiting {
			c.refusals = append(c.refusals, Refused(*m))
		}
	}
	return nil
}

// signal does nothing if an earlier signal is still waiting.
func signal(channel chan struct{}) {
	select {
	case channel <- struct{}{}:
	default:
	}
}
