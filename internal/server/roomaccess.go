package server

import (
	"errors"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"sync"
	"time"

	"pocketarcade/internal/room"
	"pocketarcade/internal/server/boards"
	"pocketarcade/internal/server/rooms"
)

const (
	// wrongCodesPerMinute lets each child of a class mistype twice.
	wrongCodesPerMinute = 60
	// maxKnownCodes bounds each generation of [guesses].
	maxKnownCodes = 50_000
)

// guesses limits how many wrong room codes an address may try. An address that has tried too many can still use
// any code that it has had right, so that one child cannot lock out a class that shares it.
type guesses struct {
	wrong *limiter

	mu sync.Mutex
	// When recent is full it becomes older, and the former older is dropped.
	recent, older map[knownCode]bool
}

type knownCode struct {
	from netip.Addr
	code string
}

func newGuesses() *guesses {
	return &guesses{wrong: newLimiter(wrongCodesPerMinute), recent: map[knownCode]bool{}}
}

func (g *guesses) knows(from netip.Addr, code string) bool {
	known := knownCode{household(from), code}
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.recent[known] || g.older[known]
}

func (g *guesses) learn(from netip.Addr, code string) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if len(g.recent) == maxKnownCodes {
		g.older = g.recent
		g.recent = map[knownCode]bool{}
	}
	g.recent[knownCode{household(from), code}] = true
}

// findRoom returns the room whose code is in a request's path.
func (s *server) findRoom(r *http.Request) (boards.Room, error) {
	code, isPossible := rooms.CleanCode(pathID(r))
	if !isPossible {
		return boards.Room{}, rooms.ErrNoRoom
	}
	from := s.clientAddress(r)
	found, err := s.Boards.Room(r.Context(), code)
	isWrong := errors.Is(err, boards.ErrNotFound)
	if err != nil && !isWrong {
		return found, err
	}
	var delay time.Duration
	switch {
	case isWrong:
		delay = s.guesses.wrong.take(from, s.Boards.Now())
	case !s.guesses.knows(from, code):
		delay = s.guesses.wrong.delay(from, s.Boards.Now())
	}
	switch {
	case delay > 0:
		return boards.Room{}, tooManyRequests("too many wrong room codes have been tried from this address", delay)
	case isWrong:
		return found, rooms.ErrNoRoom
	}
	s.guesses.learn(from, code)
	return found, nil
}

// roomAction answers a request about a room from a player who has a token and is not banned.
type roomAction func(w http.ResponseWriter, r *http.Request, found boards.Room, player boards.Player) error

func (s *server) inRoom(act roomAction) action {
	return func(w http.ResponseWriter, r *http.Request) error {
		player, err := s.authenticateUnbanned(r)
		if err != nil {
			return err
		}
		found, err := s.findRoom(r)
		if err != nil {
			return err
		}
		return act(w, r, found, player)
	}
}

func (s *server) asHost(act roomAction) action {
	return s.inRoom(func(w http.ResponseWriter, r *http.Request, found boards.Room, player boards.Player) error {
		if player.Number != found.Host {
			return refusal{status: http.StatusForbidden, message: "only the room's host can do that"}
		}
		return act(w, r, found, player)
	})
}

func (s *server) authenticateUnbanned(r *http.Request) (boards.Player, error) {
	player, err := s.authenticate(r)
	if err == nil && player.Banned {
		err = boards.ErrBanned
	}
	return player, err
}

// connectToRoom opens a room's WebSocket. A page cannot read the status of a refused one, so a wrong code is
// refused in a message.
func (s *server) connectToRoom(w http.ResponseWriter, r *http.Request) error {
	switch {
	case !s.isFromOwnPage(r):
		return refusal{status: http.StatusForbidden, message: "another site's page cannot join a room"}
	case !strings.EqualFold(r.Header.Get("Upgrade"), "websocket"):
		return refusal{status: http.StatusUpgradeRequired, message: "this address takes only a WebSocket"}
	}
	found, refused := s.findRoom(r)
	if limit, ok := errors.AsType[refusal](refused); ok {
		refused = rooms.Refusal{Reason: room.TooFast, Detail: limit.message}
	} else if refused != nil && !errors.Is(refused, rooms.ErrNoRoom) {
		return refused
	}
	s.rooms.Serve(w, r, found.Code, refused)
	return nil
}

// isFromOwnPage is true of a request from one of this server's pages, or from a program that is no browser.
func (s *server) isFromOwnPage(r *http.Request) bool {
	origin := r.Header.Get("Origin")
	if origin == "" {
		return true
	}
	own, err := url.Parse(s.origin(r))
	return err == nil && strings.EqualFold(origin, own.Scheme+"://"+own.Host) || s.isOwnOrigin(r, origin)
}

// roomRefusal gives a room's refusal its HTTP status.
func roomRefusal(refused rooms.Refusal) refusal {
	status := http.StatusConflict
	switch refused.Reason {
	case room.NoSuchRoom:
		status = http.StatusNotFound
	case room.Removed:
		status = http.StatusForbidden
	default:
	}
	return refusal{status: status, message: refused.Detail}
}
