package room_test

import (
	"reflect"
	"testing"

	"pocketarcade/internal/must"
	"pocketarcade/internal/room"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

// everyKind returns a message of each kind, with something in most of its fields.
func everyKind() []room.Message {
	plan := room.Plan{
		Game:     "hangman",
		Options:  sim.Settings{{Key: "length", Value: "7"}},
		Content:  "00ff",
		ListName: "Week 3",
		Seconds:  90,
		ForFun:   true,
	}
	settings := room.Settings{Next: plan, Rounds: 3, Teams: 2, Locked: true, Due: 1 << 41}
	member := room.Member{Seat: 2, Name: "Zoë", Icon: 3, Team: 1, Total: 900, Rank: 1, IsAway: true, Claims: 1}
	move := run.Move{Tick: 5, Input: sim.Input{Op: 1, A: -1, B: 300}}
	moves := room.Moves{Round: 1, From: 4, Moves: []run.Move{move}, Ticks: 60, At: 1 << 40}
	return []room.Message{
		&room.Hello{Token: "token", Name: "Ann", Icon: 2, Plays: true},
		&moves,
		&room.Command{Verb: room.Rename, Round: 1, Seat: 2, Name: "Bo", Settings: settings},
		&room.Snapshot{
			Now:        1 << 40,
			Phase:      room.Playing,
			Settings:   settings,
			Round:      room.Round{Number: 1, Plan: plan, Rules: 1, Seed: 1 << 63, StartsAt: 5, EndsAt: 9},
			You:        member,
			Members:    []room.Member{member},
			TeamTotals: []int{900, 0},
			Claimable:  []room.Member{member},
		},
		&room.Watched{Seat: 2, Moves: moves},
		&room.Refusal{Reason: room.BadName, Detail: "why"},
	}
}

func TestEachKindOfMessageComesBackAsItWasSent(t *testing.T) {
	for _, sent := range everyKind() {
		got := must.Get(room.Decode(room.Encode(sent)))(t)
		if !reflect.DeepEqual(got, sent) {
			t.Errorf("%+v came back as %+v", sent, got)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, message := range everyKind() {
		f.Add(room.Encode(message))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		message, err := room.Decode(data)
		if err != nil {
			return
		}
		encoded := room.Encode(message)
		if len(encoded) > len(data) {
			t.Errorf("%d bytes were read as a message of %d", len(data), len(encoded))
		}
		again := must.Get(room.Decode(encoded))(t)
		if !reflect.DeepEqual(again, message) {
			t.Errorf("%+v came back as %+v", message, again)
		}
	})
}
