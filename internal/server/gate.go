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
	longestQueue   = 10 * time.Second
)

var errBusy = refusal{http.StatusTooManyRequests, "the server has too many runs to replay just now", 2 * time.Second}

// gate bounds the submissions in progress, and how many are being replayed.
type gate struct {
	workers chan struct{}

	mu       sync.Mutex
	total    int
	byPlayer map[int64]int
}

func newGate() *gate {
	// More workers than processors keep short runs moving past a long one.
	return &gate{workers: make(chan struct{}, 2*runtime.GOMAXPROCS(0)), byPlayer: map[int64]int{}}
}

func (g *gate) enter(player int64) (leave func(), err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.total == maxSubmissions || g.byPlayer[player] == maxPerPlayer {
		return nil, errBusy
	}
	g.total++
	g.byPlayer[player]++
	return func() {
		g.mu.Lock()
		defer g.mu.Unlock()
		g.total--
		if g.byPlayer[player]--; g.byPlayer[player] == 0 {
			delete(g.byPlayer, player)
		}
	}, nil
}

// work waits for a turn to replay.
func (g *gate) work(ctx context.Context) (done func(), err error) {
	select {
	case g.workers <- struct{}{}:
		return func() { <-g.workers }, nil
	case <-ctx.Done():
	case <-time.After(longestQueue):
	}
	return nil, errBusy
}
