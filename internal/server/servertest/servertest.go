// Package servertest starts real servers on real databases, and plays runs to
// send them.
package servertest

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"

	"pocketarcade/internal/games"
	"pocketarcade/internal/must"
	"pocketarcade/internal/server"
	"pocketarcade/internal/server/boards"
)

// Server is one instance, on loopback.
type Server struct {
	*httptest.Server
	Boards *boards.Boards
	// CloseRooms ends every WebSocket, which Close does not, and takes no more.
	CloseRooms func()
	// Requests counts all that it has been sent.
	Requests atomic.Int64
	// Instead, while it is set, answers in the server's place.
	Instead atomic.Pointer[http.HandlerFunc]
}

// Start serves a database. adjust may change its configuration first.
func Start(t testing.TB, source string, adjust ...func(*server.Config)) *Server {
	t.Helper()
	s := &Server{Boards: Open(t, source)}
	config := server.Config{
		Boards:    s.Boards,
		Games:     games.All.Listings(),
		RoomGames: games.All.WithModes().Rulebook(),
		Log:       slog.New(slog.DiscardHandler),
	}
	for _, change := range adjust {
		change(&config)
	}
	handler := server.New(config)
	s.CloseRooms = handler.Close
	t.Cleanup(handler.Close)
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.Requests.Add(1)
		instead := s.Instead.Load()
		if instead != nil {
			(*instead)(w, r)
			return
		}
		handler.ServeHTTP(w, r)
	}))
	t.Cleanup(s.Close)
	return s
}

// Open opens boards until the test ends.
func Open(t testing.TB, source string) *boards.Boards {
	t.Helper()
	db := must.Get(boards.Open(t.Context(), source))(t)
	t.Cleanup(func() { _ = db.Close() })
	return db
}

// Eventually fails the test if something does not come true within a minute.
func Eventually(t testing.TB, what string, done func() bool) {
	t.Helper()
	deadline := time.Now().Add(time.Minute)
	for !done() {
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain until %s", what)
		}
		time.Sleep(5 * time.Millisecond)
	}
}
