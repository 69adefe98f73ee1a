package server

import (
	"context"
	"runtime"
	"sync"
	"time"
)

// Submissions in progress hold their bodies in memory, so they are limited in number and in bytes. Each player
// has lower limits too, so that one cannot shut the others out.
const (
	maxSubmissions = 256
	maxPerPlayer   = 64
	// The bytes are those that [bytesToReserve] gives.
	maxBytes          = 48 << 20
	maxBytesPerPlayer = 32 << 20
	maxWaitForWorker  = 10 * time.Second
)

var errBusy = tooManyRequests("the server has too many runs to replay just now", 2*time.Second)

// gate limits the submissions in progress, and how many are being replayed.
type gate struct {
	// workers has an element for each replay in progress.
	workers chan struct{}

	mu       sync.Mutex
	total    int
	bytes    int64
	byPlayer map[int64]*share
}

// share is one player's part of a gate. They get half of its workers at most.
type share struct {
	submissions int
	bytes       int64
	workers     chan struct{}
}

func newGate() *gate {
	// More workers than processors keep short runs moving past a long one.
	return &gate{
		workers:  make(chan struct{}, 2*runtime.GOMAXPROCS(0)),
		byPlayer: map[int64]*share{},
	}
}

// enter admits a submission, or returns errBusy. The caller must call leave when it has answered.
func (g *gate) enter(player, bytes int64) (leave func(), err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	own := g.byPlayer[player]
	if own == nil {
		own = &share{workers: make(chan struct{}, cap(g.workers)/2)}
	}
	if g.total == maxSubmissions || own.submissions == maxPerPlayer {
		return nil, errBusy
	}
	if g.bytes+bytes > maxBytes || own.bytes+bytes > maxBytesPerPlayer {
		return nil, errBusy
	}
	g.total++
	g.bytes += bytes
	own.submissions++
	own.bytes += bytes
	g.byPlayer[player] = own
	return func() {
		g.mu.Lock()
		defer g.mu.Unlock()
		g.total--
		g.bytes -= bytes
		own.submissions--
		own.bytes -= bytes
		if own.submissions == 0 {
			delete(g.byPlayer, player)
		}
	}, nil
}

// waitForWorker waits for a turn to replay a run. The player must have entered, and must call done afterwards.
func (g *gate) waitForWorker(ctx context.Context, player int64) (done func(), err error) {
	g.mu.Lock()
	own := g.byPlayer[player].workers
	g.mu.Unlock()
	ctx, cancel := context.WithTimeout(ctx, maxWaitForWorker)
	defer cancel()
	if !takeSlot(ctx, own) {
		return nil, errBusy
	}
	if !takeSlot(ctx, g.workers) {
		<-own
		return nil, errBusy
	}
	return func() {
		<-g.workers
		<-own
	}, nil
}

func takeSlot(ctx context.Context, slots chan<- struct{}) bool {
	select {
	case slots <- struct{}{}:
		return true
	case <-ctx.Done():
		return false
	}
}
