package rooms

import (
	"context"
	"errors"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"time"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games"
	"pocketarcade/internal/identity"
	"pocketarcade/internal/must"
	"pocketarcade/internal/room"
	"pocketarcade/internal/run"
	"pocketarcade/internal/server/boards"
	"pocketarcade/internal/sim"
)

var roomGames = games.All.WithModes().Rulebook()

// FuzzPlan checks that a plan is refused, or else can be stored, sent to clients and played.
func FuzzPlan(f *testing.F) {
	for _, rules := range roomGames {
		f.Add(rules.ID(), "", "", "", uint16(0), uint64(1))
	}
	hangman := must.Get(game.Find(roomGames, "hangman"))(f)
	packed := must.Get(hangman.Room.Lists.Pack([]string{"apple", "ice cream"}))(f)
	f.Add("hangman-practise", "", "Week 3", packed, uint16(90), uint64(2))
	f.Add("hangman", "length=5/mode=normal", "", packed, uint16(90), uint64(3))
	f.Add("gameboi-sums", "count=5", "", "", uint16(3600), uint64(4))
	hub := &Hub{Config: Config{Games: roomGames}, thinkers: newThinkers()}
	f.Fuzz(func(t *testing.T, id, options, listName, list string, seconds uint16, seed uint64) {
		plan := room.Plan{Game: id, Options: sim.ParseSettings(options), ListName: listName, Seconds: int(seconds)}
		if list != "" {
			plan.Content, _ = hub.hashOf(list)
		}
		lists := func(context.Context, string) (string, error) { return list, nil }
		checked, err := hub.checkSettings(t.Context(), room.Settings{Next: plan}, lists)
		if err != nil {
			expectRefusal(t, err)
			return
		}
		sent := must.Get(room.Decode(room.Encode(&room.Command{Settings: checked})))(t).(*room.Command)
		again := must.Get(hub.checkSettings(t.Context(), sent.Settings, lists))(t)
		if !reflect.DeepEqual(again, checked) {
			t.Errorf("%+v came back as %+v", checked, again)
		}

		s := &state{games: roomGames, course: course{Settings: checked}}
		must.Do(t, s.startRound(seed, 0))
		header := s.latest().Header(identity.ID{})
		if plan.Content != "" {
			header.Asset = list
		}
		rules := must.Get(game.Find(roomGames, id))(t)
		session := must.Get(rules.Resume(run.Run{Header: header}))(t)
		if session.Status().Over {
			t.Error("the round is over before it begins")
		}
	})
}

func expectRefusal(t *testing.T, err error) {
	t.Helper()
	_, isRefusal := errors.AsType[Refusal](err)
	if !isRefusal && !errors.Is(err, errSeatLost) {
		t.Fatalf("%v is the server's own failure, and no refusal", err)
	}
}

// FuzzClientsMessages gives a room anything that its host and three players can send. Whatever the room then
// shows must be a message that a client can read, and every run that it holds must replay.
func FuzzClientsMessages(f *testing.F) {
	for _, lesson := range lessons() {
		f.Add(lesson)
	}
	db := must.Get(boards.Open(f.Context(), filepath.Join(f.TempDir(), "server.db")))(f)
	f.Cleanup(func() { must.Do(f, db.Close()) })
	f.Fuzz(func(t *testing.T, script []byte) {
		const mostMessages = 40
		c := newClassroom(t, db)
		from := reader{data: script}
		for i := 0; i < mostMessages && len(from.data) > 0; i++ {
			speaker := int(uint(from.int()) % uint(len(c.clients)))
			c.now += room.Moment(uint16(from.int())) * second / 10
			message, err := room.Decode(from.bytes())
			if err == nil {
				c.hear(speaker, message)
			}
		}
		c.replayRuns()
	})
}

// lessons returns scripts, in which each message follows its sender and the tenths of a second before it.
func lessons() [][]byte {
	say := func(speaker, tenths int, message room.Message) []byte {
		encoded := room.Encode(message)
		return append(appendNumbers(nil, speaker, tenths, len(encoded)), encoded...)
	}
	arrive := slices.Concat(
		say(0, 0, &room.Hello{}),
		say(1, 0, &room.Hello{Name: "Ann", Plays: true}),
		say(2, 0, &room.Hello{Name: "ann", Plays: true}),
	)
	steer := []run.Move{{Tick: 200, Input: sim.Input{A: 1}}}
	race := room.Settings{Next: room.Plan{Game: "chase", Seconds: 30}, Teams: 2, HideNames: true}
	homework := room.Settings{Next: room.Plan{Game: "gameboi-sums"}, Rounds: 2, Due: 3 * hour}
	return [][]byte{
		slices.Concat(arrive,
			say(0, 1, &room.Command{Verb: room.Configure, Settings: race}),
			say(0, 1, &room.Command{Verb: room.StartRound}),
			say(1, 100, &room.Moves{Round: 1, Moves: steer, Ticks: 300}),
			say(2, 1, &room.Hello{}),
			say(3, 1, &room.Hello{Plays: true}),
			say(3, 1, &room.Command{Verb: room.Claim, Seat: 2}),
			say(0, 1, &room.Command{Verb: room.AllowClaim, Seat: 3}),
			say(0, 1, &room.Command{Verb: room.EndRound, Round: 1}),
			say(0, 1, &room.Command{Verb: room.Remove, Seat: 1}),
			say(0, 1, &room.Command{Verb: room.EndRoom}),
		),
		slices.Concat(arrive,
			say(0, 1, &room.Command{Verb: room.Configure, Settings: homework}),
			say(1, 1, &room.Command{Verb: room.Rename, Seat: 1, Name: "Bo"}),
			say(1, 1, &room.Command{Verb: room.StartRound}),
			say(1, 50, &room.Moves{Round: 1, Moves: []run.Move{{Input: sim.Input{A: 12}}}}),
			say(0, 1, &room.Command{Verb: room.Configure, Settings: race}),
			say(0, 1, &room.Command{Verb: room.StartRound, Round: 1}),
		),
	}
}

// classroom is a room in memory, with clients that have no sockets. The test takes the hub's steps, and stores nothing.
type classroom struct {
	*testing.T
	hub  *Hub
	room *liveRoom
	now  room.Moment
	// clients has the host first. One that is not connected is nil.
	clients [4]*client
}

func newClassroom(t *testing.T, db *boards.Boards) *classroom {
	c := &classroom{T: t, room: &liveRoom{state: state{games: roomGames}}}
	db.Now = func() time.Time { return time.UnixMilli(int64(c.now)) }
	c.hub = &Hub{
		Config:   Config{Boards: db, Games: roomGames},
		metrics:  newMetrics(nil),
		thinkers: newThinkers(),
		wake:     make(chan struct{}, 1),
	}
	c.room.Settings = room.Settings{Next: room.Plan{Game: "smash", Seconds: 60}, Rounds: 3}
	c.room.Settings = must.Get(c.hub.checkSettings(t.Context(), c.room.Settings, nil))(t)
	c.room.keepOpen(c.now)
	return c
}

func (c *classroom) hear(speaker int, message room.Message) {
	c.room.advance(c.now)
	from := c.clients[speaker]
	var err error
	switch message := message.(type) {
	case *room.Hello:
		err = c.connectOrLeave(speaker, message)
	case *room.Moves:
		if from != nil {
			err = c.stepUntil(func() error { return from.takeMoves(c.Context(), message) })
		}
	case *room.Command:
		if from != nil {
			err = c.stepUntil(func() error { return from.takeCommand(c.Context(), message) })
		}
	}
	if err != nil {
		expectRefusal(c.T, err)
	}
	c.room.advance(c.now)
	c.room.show(c.now)
	for _, shown := range c.room.clients {
		snapshot := shown.take().snapshot
		if snapshot != nil {
			must.Get(room.Decode(room.Encode(snapshot)))(c)
		}
	}
}

// connectOrLeave takes a second Hello for the end of a connection.
func (c *classroom) connectOrLeave(speaker int, hello *room.Hello) error {
	leaving := c.clients[speaker]
	if leaving != nil {
		c.clients[speaker] = nil
		return leaving.leave(c.room, c.now)
	}
	joining := &client{hub: c.hub, stored: map[int]piece{}, scorers: map[int]*scorer{}}
	player := boards.Member{Player: boards.Player{Number: int64(speaker)}}
	err := c.room.admit(joining, player, *hello, "here", c.now)
	if err == nil {
		c.clients[speaker] = joining
	}
	return err
}

// stepUntil carries out the requests that a client queues, until it has dealt with a message.
func (c *classroom) stepUntil(take func() error) error {
	done := make(chan error)
	go func() { done <- take() }()
	for {
		select {
		case <-c.hub.wake:
			c.step()
		case err := <-done:
			c.step()
			return err
		}
	}
}

func (c *classroom) step() {
	for _, request := range c.hub.takeQueue(false) {
		err := request.do(c.room, c.now)
		if request.done != nil {
			request.done <- err
		}
	}
}

func (c *classroom) replayRuns() {
	for _, seat := range c.room.seats {
		for _, played := range c.room.Rounds {
			whole := seat.runOf(played.Number)
			rules := must.Get(game.Find(roomGames, played.Game))(c)
			recorded := run.Run{Header: played.Header(identity.ID{}), Moves: whole.allMoves(), Ticks: whole.Ticks}
			points := rules.Room.PointsOf(must.Get(rules.Resume(recorded))(c).State())
			if whole.Count+whole.Ticks > 0 && points != whole.Points {
				c.Errorf("seat %d has %d points, and its run earns %d", seat.number, whole.Points, points)
			}
		}
	}
}
