package app_test

import (
	"encoding/binary"
	"hash/crc32"
	"os"
	"slices"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/games"
	"pocketarcade/internal/link"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/ui"
)

// openForFuzzing makes few frames, so that more inputs are tried.
func openForFuzzing(t *testing.T) *apptest.Arcade {
	a := apptest.OpenUntoured(t, games.All...)
	a.Rate = 4
	return a
}

// pressOn presses whatever has the focus, a few times, and then looks for the way back.
func pressOn(a *apptest.Arcade) {
	const mostScreens = 8
	for range 3 {
		a.Wait(1)
		a.Press("Enter")
	}
	for range mostScreens {
		a.Step(ui.Event{Kind: ui.BackRequested})
	}
	if a.Scene.Depth > 0 {
		a.T.Errorf("Back does not leave %q", a.Names())
	}
}

// FuzzRoute follows anything that can come after "#/" in an address, on a device that has no server.
func FuzzRoute(f *testing.F) {
	for _, route := range []string{"snake-journey", "party", "own/hangman", "room/12 34-56", "host/1", "watch/7"} {
		f.Add(route)
	}
	f.Fuzz(func(t *testing.T, route string) {
		a := openForFuzzing(t)
		a.Step(ui.Event{Kind: ui.RouteRequested, Target: route})
		pressOn(a)
	})
}

// FuzzChallenge opens and plays a challenge with any run in it. Whatever that saves must be a legal run.
func FuzzChallenge(f *testing.F) {
	for _, name := range []string{
		"snake/testdata/own-pieces", "snake/testdata/daily", "chase/testdata/arenas/stage-01",
		"smash/testdata/unfinished-slow", "gameboi/testdata/sums/range", "hangman/testdata/normal-won",
	} {
		golden := must.Get(run.Decode(must.Get(os.ReadFile("../games/" + name + ".run"))(f)))(f)
		golden.Ticks = min(golden.Ticks, 240)
		golden.Moves = slices.DeleteFunc(golden.Moves, func(move run.Move) bool { return move.Tick > golden.Ticks })
		file := golden.Encode()
		f.Add(file[:len(file)-crc32.Size], name == "snake/testdata/own-pieces")
	}
	rulebook := games.Playable.Rulebook()
	f.Fuzz(func(t *testing.T, body []byte, isLevel bool) {
		file := binary.BigEndian.AppendUint32(slices.Clone(body), crc32.ChecksumIEEE(body))
		theirs, err := run.Decode(file)
		if err != nil {
			return
		}
		challenge := link.Challenge{Name: "Ann", Run: theirs}
		session, err := rulebook.Replay(file)
		if err == nil {
			challenge.Score = session.Status().Score
		}
		if isLevel {
			challenge = challenge.WithoutGhost()
			challenge.Score = link.NoScore
		}
		a := openForFuzzing(t)
		a.Step(ui.Event{Kind: ui.RouteRequested, Target: challenge.Route()})
		pressOn(a)
		for _, save := range a.Stored().Saves {
			must.Get(rulebook.Replay(save.File))(t)
		}
	})
}
