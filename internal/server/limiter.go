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
	// Every minute, recent becomes older and the former older is dropped. That loses nothing, because a bucket
	// that has not been used for a minute is full again.
	recent    map[netip.Addr]*rate.Limiter
	older     map[netip.Addr]*rate.Limiter
	rotatedAt time.Time
}

func newLimiter(perMinute int) *limiter { return &limiter{perMinute: perMinute} }

// take counts a request from an address and returns 0, or returns how long the address must wait.
func (l *limiter) take(address netip.Addr, now time.Time) time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	reservation := l.bucket(address, now).ReserveN(now, 1)
	delay := reservation.DelayFrom(now)
	if delay > 0 {
		reservation.CancelAt(now)
	}
	return delay
}

// delay returns what take would, and counts nothing.
func (l *limiter) delay(address netip.Addr, now time.Time) time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	lacking := max(1-l.bucket(address, now).TokensAt(now), 0)
	return time.Duration(lacking * float64(time.Minute) / float64(l.perMinute))
}

// household returns the same for all of a /64 network of IPv6 addresses, since one household has them all.
func household(address netip.Addr) netip.Addr {
	if address.Is6() && address.IsGlobalUnicast() {
		return netip.PrefixFrom(address, 64).Masked().Addr()
	}
	return address
}

func (l *limiter) bucket(address netip.Addr, now time.Time) *rate.Limiter {
	address = household(address)
	if now.Sub(l.rotatedAt) > time.Minute {
		l.older = l.recent
		l.recent = map[netip.Addr]*rate.Limiter{}
		l.rotatedAt = now
	}
	bucket := cmp.Or(l.recent[address], l.older[address])
	if bucket == nil {
		bucket = rate.NewLimiter(rate.Limit(l.perMinute)/60, l.perMinute)
	}
	l.recent[address] = bucket
	return bucket
}

func (s *server) limitRate(act action) action {
	if s.RateLimit == 0 {
		return act
	}
	return func(w http.ResponseWriter, r *http.Request) error {
		delay := s.limiter.take(s.clientAddress(r), s.Boards.Now())
		if delay > 0 {
			return tooManyRequests(fmt.Sprintf("an address may make %d requests a minute", s.RateLimit), delay)
		}
		return act(w, r)
	}
}
