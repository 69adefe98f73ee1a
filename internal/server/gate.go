package server

import (
	"context"
	"net/http"
	"runtime"
	"sync"
	"time"
)

// Submissions in progress hold their bodies in memory, so they are bounded: in
// all, and for each player so that one cannot shut the others out.
const (
	maxSubmissions = 256
	maxPerPlayer   = 64
	// These bound the sum of their weights; see [bodyWeight].
	maxWeight          = 48 << 20
	maxWeightPerPlayer = 32 << 20
	longestQueue       = 10 * time.Second
)

var errBusy = refusal{http.StatusTooManyRequests, "the server has too many runs to replay just now", 2 * time.Second}

// gate bounds the submissions in progress, and how many are being replayed.
type gate struct {
	workers chan struct{}

	mu       sync.Mutex
	total    int
	weight   int64
	byPlayer map[int64]*share
}

// share is one player's part of a gate. They get half of its workers at most.
type share struct {
	submissions int
	weight      int64
	workers     chan struct{}
}

func newGate() *gate {
	// More workers than processors keep short runs moving past a long one.
	return &gate{workers: make(chan struct{}, 2*runtime.GOMAXPROCS(0)), byPlayer: map[int64]*share{}}
}

func (g *gate) enter(player, weight int64) (leave func(), err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	own := g.byPlayer[player]
	if own == nil {
		own = &share{workers: make(chan struct{}, cap(g.workers)/2)}
	}
	if g.total == maxSubmissions || own.submissions == maxPerPlayer {
		return nil, errBusy
	}
	if g.weight+weight > maxWeight || own.weight+weight > maxWeightPerPlayer {
		return nil, errBusy
	}
	g.total++
	g.weight += weight
	own.submissions++
	own.weight += weight
	g.byPlayer[player] = own
	return func() {
		g.mu.Lock()
		defer g.mu.Unlock()
		g.total--
		g.weight -= weight
		own.submissions--
		own.weight -= weight
		if own.submissions == 0 {
			delete(g.byPlayer, player)
		}
	}, nil
}

// work waits for a turn to replay, for a player who has entered.
func (g *gate) work(ctx context.Context, player int64) (done func(), err error) {
	g.mu.Lock()
	own := g.byPlayer[player].workers
	g.mu.Unlock()
	ctx, cancel := context.WithTimeout(ctx, longestQueue)
	defer cancel()
	if !take(ctx, own) {
		return nil, errBusy
	}
	if !take(ctx, g.workers) {
		<-own
		return nil, errBusy
	}
	return func() {
		<-g.workers
		<-own
	}, nil
}

func take(ctx context.Context, slots chan<- struct{}) bool {
	select {
	case slots <- struct{}{}:
		return true
	case <-ctx.Done():
		return false
	}
}
