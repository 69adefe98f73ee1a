package rooms_test

import (
	"context"
	"sync/atomic"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/app/hosting"
	"pocketarcade/internal/games"
	"pocketarcade/internal/games/chase"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/must"
	"pocketarcade/internal/online"
	"pocketarcade/internal/room"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// FuzzServersMessages shows a player, or a host, any three messages that a server can send. A newer server may
// name games and options that this arcade lacks. Whatever the arcade sends in return must be a sound message.
func FuzzServersMessages(f *testing.F) {
	for _, plan := range []room.Plan{{Game: "chase", Options: chaseOptions(f), Seconds: 30}, {Game: "chess"}} {
		for _, isHost := range []bool{false, true} {
			steer := []run.Move{{Tick: 200, Input: sim.Input{A: 1}}}
			watched := &room.Watched{Seat: 2, Moves: room.Moves{Round: 1, Moves: steer, Ticks: 300}}
			first := snapshotOf(room.Playing, plan, isHost)
			last := snapshotOf(room.Between, plan, isHost)
			f.Add(isHost, room.Encode(first), room.Encode(watched), room.Encode(last))
		}
	}
	f.Fuzz(func(t *testing.T, isHost bool, first, second, third []byte) {
		a := apptest.OpenUntoured(t, games.All...)
		a.Rate = 4
		route := room.RoutePrefix
		if isHost {
			route = hosting.RoutePrefix
		}
		socket := followToScriptedRoom(a, route)
		for _, data := range [][]byte{first, second, third} {
			if !keepsTheLink(data) {
				return
			}
			socket.send(data)
			a.Wait(1)
			a.Press("ArrowUp")
		}
		if socket.hasUnsound.Load() {
			t.Error("it sent a message that a server cannot read")
		}
	})
}

func TestARoundOfAGameThatTheArcadeLacksAsksForAnUpdate(t *testing.T) {
	a := apptest.Open(t, games.All...)
	socket := followToScriptedRoom(a, room.RoutePrefix)
	socket.send(room.Encode(snapshotOf(room.Playing, room.Plan{Game: "chess"}, false)))
	a.Step()
	a.Expect(msg.Sentence(online.ErrNewer))
}

func chaseOptions(f *testing.F) sim.Settings {
	return must.Get(chase.Game.Rules.Current().Resolve(nil))(f)
}

func snapshotOf(phase room.Phase, plan room.Plan, isHost bool) *room.Snapshot {
	members := []room.Member{
		{Seat: 2, Name: "Bo", Team: 2, Rank: 1, Total: 9, Points: 9, RoundRank: 1, Claims: 1},
		{Seat: 1, Name: "Ann", Team: 1, Rank: 2, RoundRank: 2},
	}
	return &room.Snapshot{
		Now:        10_000,
		Phase:      phase,
		Settings:   room.Settings{Next: plan, Rounds: 3, Teams: 2},
		Round:      room.Round{Number: 1, Plan: plan, Rules: 1, StartsAt: 4000, EndsAt: 34_000},
		IsHost:     isHost,
		You:        members[1],
		Members:    members,
		Present:    len(members),
		TeamTotals: []int{0, 9},
	}
}

func keepsTheLink(data []byte) bool {
	message, err := room.Decode(data)
	refusal, isRefusal := message.(*room.Refusal)
	isFinal := isRefusal && refusal.Reason.IsFinal()
	return err == nil && !isFinal
}

// scriptedSocket is a room's socket whose other end is the test.
type scriptedSocket struct {
	incoming   chan []byte
	hasUnsound atomic.Bool
}

// followToScriptedRoom opens a room's screen by the start of its route.
func followToScriptedRoom(a *apptest.Arcade, routePrefix string) *scriptedSocket {
	socket := &scriptedSocket{incoming: make(chan []byte)}
	a.Data.Connect(socket.server())
	a.Step(ui.Event{Kind: ui.RouteRequested, Target: routePrefix + "123456"})
	return socket
}

// send returns once the arcade has dealt with a message, which it must have before it takes the copy.
func (s *scriptedSocket) send(data []byte) {
	s.incoming <- data
	s.incoming <- data
}

// server returns a client of a server that agrees to every request, and opens the socket.
func (s *scriptedSocket) server() *online.Client {
	return &online.Client{
		Address: "http://arcade.test",
		Send: func(context.Context, online.Request) (online.Reply, error) {
			return online.Reply{Status: 200, Body: map[string]any{"id": "a server"}}, nil
		},
		Dial: func(context.Context, string) (online.Socket, error) { return s, nil },
	}
}

func (s *scriptedSocket) Read(ctx context.Context) ([]byte, error) {
	select {
	case data := <-s.incoming:
		return data, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (s *scriptedSocket) Write(_ context.Context, data []byte) error {
	if _, err := room.Decode(data); err != nil {
		s.hasUnsound.Store(true)
	}
	return nil
}

func (*scriptedSocket) Close() {}
