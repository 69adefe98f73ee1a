package rooms

import (
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"pocketarcade/internal/game"
	"pocketarcade/internal/room"
	"pocketarcade/internal/server/boards"
)

const (
	// stepInterval is the least time from one step to the next. All that arrives meanwhile shares one commit.
	stepInterval = 50 * time.Millisecond
	stepTimeout  = 15 * time.Second
)

var errStopping = errors.New("the server is stopping")

// Config is what a hub is made of. The clock is that of Boards.
type Config struct {
	Boards *boards.Boards
	// Games has every game and mode that a room can play.
	Games        game.Rulebook
	Log          *slog.Logger
	AllowScripts bool
	// Metrics may be nil.
	Metrics prometheus.Registerer
}

// Hub serves rooms in one process. Any number of hubs can share a database, and each can serve any room.
//
// One goroutine takes steps, and it alone touches the rooms. Other goroutines queue requests for it.
type Hub struct {
	Config
	instance string
	metrics  *metrics
	thinkers thinkers

	// closing ends when Close is called, and with it every connection.
	closing     context.Context
	beginClose  context.CancelFunc
	connections sync.WaitGroup
	// wake tells an idle hub that there is a request. stopped is closed after the last step.
	wake, stop, stopped chan struct{}

	mu        sync.Mutex
	queue     []request
	connected int
	isStopped bool

	// The rest belongs to the goroutine that takes steps.
	rooms map[string]*liveRoom
	// lastChange is the id of the last entry of the journal that the rooms have in them.
	lastChange    int64
	lastHeartbeat room.Moment
}

// request is something to do to a room in the next step. What it does is on disk before done is told.
type request struct {
	code string
	// do uses no database, so an error from it fails this request alone.
	do func(r *liveRoom, now room.Moment) error
	// joiner, if set, is read afresh before do is called, in case they have just been banned or deleted.
	joiner *boards.Member
	// done is nil if nobody waits.
	done chan error
	err  error
}

// NewHub starts a hub, which must be closed.
func NewHub(config Config) *Hub {
	h := &Hub{
		Config:   config,
		instance: rand.Text(),
		metrics:  newMetrics(config.Metrics),
		thinkers: newThinkers(),
		wake:     make(chan struct{}, 1),
		stop:     make(chan struct{}),
		stopped:  make(chan struct{}),
		rooms:    map[string]*liveRoom{},
	}
	h.closing, h.beginClose = context.WithCancel(context.Background())
	go h.takeSteps()
	return h
}

// Close ends every connection, and stores whatever they had sent.
func (h *Hub) Close() {
	h.mu.Lock()
	isFirst := h.closing.Err() == nil
	h.beginClose()
	h.mu.Unlock()
	if isFirst {
		h.connections.Wait()
		close(h.stop)
	}
	<-h.stopped
}

func (h *Hub) now() room.Moment { return room.Moment(h.Boards.Now().UnixMilli()) }

// enqueue reports false if the hub has stopped.
func (h *Hub) enqueue(r request) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.isStopped {
		return false
	}
	h.queue = append(h.queue, r)
	if len(h.queue) == 1 {
		signal(h.wake)
	}
	return true
}

// signal wakes whoever waits on a channel that holds one value, and never blocks.
func signal(wake chan<- struct{}) {
	select {
	case wake <- struct{}{}:
	default:
	}
}

// call queues a request and waits for it, which takes no longer than the steps' own time limit allows.
func (h *Hub) call(r request) error {
	r.done = make(chan error, 1)
	if !h.enqueue(r) {
		return errStopping
	}
	return <-r.done
}

func (h *Hub) takeQueue(isLast bool) []request {
	h.mu.Lock()
	defer h.mu.Unlock()
	taken := h.queue
	h.queue = make([]request, 0, len(taken))
	h.isStopped = isLast
	return taken
}

func (h *Hub) takeSteps() {
	defer close(h.stopped)
	for h.waitForWork() {
		started := time.Now()
		h.step(h.takeQueue(false))
		time.Sleep(stepInterval - time.Since(started))
	}
	h.step(h.takeQueue(true))
}

// waitForWork blocks while the hub has no room and no request. It reports false when it is time to stop.
func (h *Hub) waitForWork() bool {
	if len(h.rooms) > 0 {
		signal(h.wake)
	}
	select {
	case <-h.stop:
		return false
	case <-h.wake:
		return true
	}
}
