package server_test

import (
	"context"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"

	"pocketarcade/internal/games"
	"pocketarcade/internal/must"
	"pocketarcade/internal/room"
	"pocketarcade/internal/run"
	"pocketarcade/internal/server"
	"pocketarcade/internal/server/servertest"
)

// school is a server whose clock stands still until it is moved on.
type school struct {
	client
	millis *atomic.Int64
}

func startSchool(t *testing.T, source string) school {
	s := school{client{T: t, source: source}, new(atomic.Int64)}
	s.millis.Store(time.Now().UnixMilli())
	return s.another()
}

// another starts a second instance, with the same database and clock.
func (s school) another(adjust ...func(*server.Config)) school {
	setClock := func(config *server.Config) {
		config.Boards.Now = func() time.Time { return time.UnixMilli(s.millis.Load()) }
	}
	return school{start(s.T, s.source, append(adjust, setClock)...), s.millis}
}

func (s school) now() room.Moment { return room.Moment(s.millis.Load()) }

func (s school) wait(span time.Duration) { s.millis.Add(span.Milliseconds()) }

func (p player) host(body string) (code string) {
	p.Helper()
	return decode[struct{ Code string }](p.do("POST /rooms", body).is(http.StatusCreated)).Code
}

// guest is a client of a room that says only what a test tells it to.
type guest struct {
	player
	school school
	code   string
	socket *websocket.Conn

	mu       sync.Mutex
	snapshot room.Snapshot
	watched  map[int][]run.Move
	refusals []room.Reason
	isClosed bool
}

func (s school) knock(p player, code string, hello room.Hello) *guest {
	s.Helper()
	address := s.URL + "/rooms/" + code + "/live"
	socket, _, err := websocket.Dial(s.Context(), address, nil) //nolint:bodyclose // Dial closes it.
	must.Do(s, err)
	s.Cleanup(func() { _ = socket.CloseNow() })
	g := &guest{player: p, school: s, code: code, socket: socket, watched: map[int][]run.Move{}}
	hello.Token = p.token
	g.send(&hello)
	go g.listen()
	return g
}

func (s school) sit(p player, code string) *guest {
	s.Helper()
	g := s.knock(p, code, room.Hello{Name: p.Name, Plays: true})
	g.await("they have a seat", func(seen room.Snapshot) bool { return seen.You.Seat != 0 })
	return g
}

func (s school) watch(host player, code string) *guest {
	s.Helper()
	g := s.knock(host, code, room.Hello{})
	g.await("the host is in", func(seen room.Snapshot) bool { return seen.IsHost })
	return g
}

func (g *guest) listen() {
	for {
		_, data, err := g.socket.Read(context.Background())
		message, _ := room.Decode(data)
		g.mu.Lock()
		g.isClosed = err != nil
		switch message := message.(type) {
		case *room.Snapshot:
			g.snapshot = *message
		case *room.Watched:
			g.watched[message.Seat] = append(g.watched[message.Seat][:message.Moves.From], message.Moves.Moves...)
		case *room.Refusal:
			g.refusals = append(g.refusals, message.Reason)
		}
		g.mu.Unlock()
		if err != nil {
			return
		}
	}
}

func (g *guest) send(message room.Message) {
	g.Helper()
	must.Do(g.T, g.socket.Write(g.Context(), websocket.MessageBinary, room.Encode(message)))
}

// await returns the first snapshot that passes. While it is called, the guest's fields can be read.
func (g *guest) await(what string, passes func(room.Snapshot) bool) (seen room.Snapshot) {
	g.Helper()
	servertest.Eventually(g.T, what, func() bool {
		g.mu.Lock()
		defer g.mu.Unlock()
		seen = g.snapshot
		return passes(seen)
	})
	return seen
}

func (g *guest) latest() room.Snapshot {
	return g.await("there is a snapshot", func(room.Snapshot) bool { return true })
}

// soon is await for news that a player is given only as the clock moves.
func (g *guest) soon(what string, passes func(room.Snapshot) bool) {
	g.Helper()
	g.await(what, func(seen room.Snapshot) bool {
		g.school.wait(10 * time.Millisecond)
		return passes(seen)
	})
}

func (g *guest) awaitPhase(phase room.Phase, round int) room.Round {
	g.Helper()
	isThere := func(seen room.Snapshot) bool { return seen.Phase == phase && seen.Round.Number == round }
	return g.await("the room is in "+phase.String(), isThere).Round
}

func (g *guest) awaitRefusal(reason room.Reason) {
	g.Helper()
	g.await("there is a refusal", func(room.Snapshot) bool {
		if len(g.refusals) == 0 || reason.IsFinal() && !g.isClosed {
			return false
		}
		if !slices.Equal(g.refusals, []room.Reason{reason}) {
			g.Fatalf("the refusals are %v, want %v", g.refusals, reason)
		}
		g.refusals = nil
		return true
	})
}

func (g *guest) configure(change func(*room.Settings)) {
	g.Helper()
	settings := g.latest().Settings
	change(&settings)
	g.send(&room.Command{Verb: room.Configure, Settings: settings})
}

// begin starts the guest's run of a round, as a device would.
func (g *guest) begin(round room.Round) *run.Session {
	g.Helper()
	header := round.Header(g.ID)
	if round.Content != "" {
		header.Asset = g.do("GET /rooms/"+g.code+"/lists/"+round.Content, "").is(http.StatusOK).body
	}
	rules := must.Get(games.Playable.Find(round.Game))(g.T).Rules
	return must.Get(run.Start(rules.Current(), header))(g.T)
}

// stream sends the whole of a run, as made at a moment.
func (g *guest) stream(round int, session *run.Session, at room.Moment) {
	g.Helper()
	played := session.Run()
	g.send(&room.Moves{Round: round, Moves: played.Moves, Ticks: played.Ticks, At: at})
}

// play streams a run that was made just now, and waits until it is stored.
func (g *guest) play(round int, session *run.Session) {
	g.Helper()
	g.stream(round, session, g.school.now())
	g.soon("the moves are stored", func(seen room.Snapshot) bool { return seen.Stored == len(session.Run().Moves) })
}
