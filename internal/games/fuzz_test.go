package games_test

import (
	"encoding/binary"
	"hash/crc32"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"pocketarcade/internal/games"
	"pocketarcade/internal/match"
	"pocketarcade/internal/match/matchtest"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

// FuzzReplay reaches the games' own rules with altered golden runs. The
// checksum is added here, or the fuzzer would get no further than that.
func FuzzReplay(f *testing.F) {
	var paths []string
	for _, pattern := range []string{"*/testdata/*.run", "*/testdata/*/*.run", "testdata/*/*.run"} {
		paths = append(paths, must.Get(filepath.Glob(pattern))(f)...)
	}
	for _, path := range paths {
		file := must.Get(os.ReadFile(path))(f)
		f.Add(file[:len(file)-4])
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		file := binary.BigEndian.AppendUint32(slices.Clone(body), crc32.ChecksumIEEE(body))
		session, err := games.Playable.Rulebook().Replay(file)
		if err == nil && !slices.Equal(session.Run().Encode(), file) {
			t.Error("replaying it recorded a different run")
		}
	})
}

// FuzzMatch sets up a match in any way that a file can ask for. Few of the changes that FuzzReplay makes to a
// match's players or options leave its moves legal, so here the moves are made afresh.
func FuzzMatch(f *testing.F) {
	threePlayers := []byte{0, 0, 0, 1, 2, 1, 3, 0, 3}
	presses := []byte{0, 0, 1, 0, 200, 0, 1, 'e', 0, 40, 1, 2, 1, 255, 9}
	for _, g := range games.Playable {
		if g.Rules.Current().Seated {
			f.Add(g.ID(), "", "", uint64(1), threePlayers, presses)
		}
	}
	f.Add("snake-match", "rounds=9/speed=50", "", uint64(2), threePlayers, presses)
	f.Add("party", "games=2/language=tr", "00ff", uint64(3), threePlayers, presses)
	f.Fuzz(func(t *testing.T, id, options, content string, seed uint64, players, presses []byte) {
		g, err := games.Playable.Find(id)
		if err != nil || !g.Rules.Current().Seated {
			return
		}
		session, err := run.Start(g.Rules.Current(), run.Header{
			Options:    sim.ParseSettings(options),
			Content:    content,
			Origin:     run.Chosen,
			ChosenSeed: seed,
			Players:    playersFrom(players),
		})
		if err != nil {
			return
		}
		pressBesideRobots(session, presses)

		played := must.Get(run.Decode(session.Run().Encode()))(t)
		tape := must.Get(g.Rules.Tape(played))(t)
		want := matchtest.StateOf(session)
		got := matchtest.StateOf(tape.At(tape.Length()).Session)
		if !reflect.DeepEqual(got.Visible(), want.Visible()) || !slices.Equal(got.Standings(), want.Standings()) {
			t.Errorf("its replay ends with %+v, want %+v", got.Standings(), want.Standings())
		}
		if slices.Min(match.Scores(want.Standings())) < 0 {
			t.Errorf("a score is negative in %+v", want.Standings())
		}
	})
}

// playersFrom reads three bytes for each player: a strength, a level of help and a corner.
func playersFrom(data []byte) []sim.Player {
	var players []sim.Player
	for fields := range slices.Chunk(data[:len(data)/3*3], 3) {
		players = append(
			players,
			sim.Player{Robot: sim.Strength(fields[0]), Help: int(fields[1]), Corner: int(fields[2])},
		)
	}
	return players
}

// pressBesideRobots reads five bytes for each press: its seat, its three numbers, and the ticks that follow it.
func pressBesideRobots(session *run.Session, data []byte) {
	const size, mostPresses = 5, 40
	var robots match.Robots
	for press := range slices.Chunk(data[:min(len(data)/size, mostPresses)*size], size) {
		in := sim.Input{Seat: sim.Seat(press[0]), Op: press[1], A: int32(int8(press[2])), B: int32(int8(press[3]))}
		_ = session.Apply(in) // Most presses are refused, which must change nothing.
		for range press[4] {
			for _, in := range robots.Play(matchtest.StateOf(session)) {
				_ = session.Apply(in)
			}
			session.Tick()
		}
	}
}
