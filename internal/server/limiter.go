package server

import (
	"cmp"
	"fmt"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// UsualRateLimit is three times what a class of 40 asks for if each finishes a
// run, and looks at a board, every ten seconds.
const UsualRateLimit = 3000

// limiter gives each address a minute's requests, refilled evenly.
type limiter struct {
	perMinute int

	mu sync.Mutex
	// A bucket left alone for a minute is full, so it is dropped at the second turn.
	recent, older map[netip.Addr]*rate.Limiter
	turned        time.Time
}

func newLimiter(perMinute int) *limiter { return &limiter{perMinute: perMinute} }

// wait takes a request from an address, or returns how long it must wait.
func (l *limiter) wait(address netip.Addr, now time.Time) time.Duration {
	if address.Is6() && address.IsGlobalUnicast() { // one subscriber has a whole network
		address = netip.PrefixFrom(address, 64).Masked().Addr()
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if now.Sub(l.turned) > time.Minute {
		l.recent, l.older, l.turned = map[netip.Addr]*rate.Limiter{}, l.recent, now
	}
	bucket := cmp.Or(l.recent[address], l.older[address])
	if bucket == nil {
		bucket = rate.NewLimiter(rate.Limit(l.perMinute)/60, l.perMinute)
	}
	l.recent[address] = bucket
	turn := bucket.ReserveN(now, 1)
	delay := turn.DelayFrom(now)
	if delay > 0 {
		turn.CancelAt(now)
	}
	return delay
}

func (s *server) limited(act action) action {
	if s.RateLimit == 0 {
		return act
	}
	return func(w http.ResponseWriter, r *http.Request) error {
		if delay := s.limiter.wait(s.client(r), s.Boards.Now()); delay > 0 {
			return refusal{http.StatusTooManyRequests, fmt.Sprintf("an address may make %d requests a minute", s.RateLimit), delay}
		}
		return act(w, r)
	}
}
