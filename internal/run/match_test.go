package run_test

import (
	"errors"
	"reflect"
	"testing"

	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/match"
	"pocketarcade/internal/match/matchtest"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

const formatAt = len("\x89ARCADE")

func TestOnlyAMatchIsWrittenInTheSecondFormat(t *testing.T) {
	players := matchtest.Robots(sim.Easy, sim.Medium, sim.Hard, sim.Hard)
	players[1] = sim.Player{Name: "Zoë", Help: 2, Corner: 1, Holder: 17}
	session := matchtest.Start(t, rules.DuelVersions[0], 1, players, "rounds", "1")
	matchtest.Finish(t, session, nil)
	file := session.Run().Encode()
	if got := must.Get(run.Decode(file))(t); !reflect.DeepEqual(got, session.Run()) || file[formatAt] != 2 {
		t.Errorf("format %d was read back as %+v", file[formatAt], got.Header)
	}
	if session.Board() != "" {
		t.Errorf("it is on the board %s", session.Board())
	}
	solo := must.Get(run.Start(rules.Versions[0], run.Header{}))(t)
	if solo.Run().Encode()[formatAt] != 1 {
		t.Error("a solo run can no longer be read by the first release")
	}
	if err := solo.Apply(sim.Input{Seat: 1}); !errors.Is(err, run.ErrNoSuchSeat) {
		t.Errorf("a second seat got %v", err)
	}
}

func TestPlayersThatCannotBeSeatedAreRefused(t *testing.T) {
	duel := match.Of("snake-match", rules.DuelVersions[0])
	for name, header := range map[string]run.Header{
		"none":           {},
		"one":            {Players: matchtest.Robots(0)},
		"five":           {Players: matchtest.Robots(0, 0, 0, 0, 0)},
		"a shared place": {Players: []sim.Player{{}, {}}},
		"too much help":  {Players: []sim.Player{{Help: 3}, {Corner: 1}}},
		"a bad name":     {Players: []sim.Player{{Name: "a\u202eb"}, {Corner: 1}}},
		"a daily":        {Players: matchtest.Robots(0, 0), Origin: run.Daily},
	} {
		if _, err := run.Start(duel, header); err == nil {
			t.Errorf("%s was accepted", name)
		}
	}
	if _, err := run.Start(rules.Versions[0], run.Header{Players: matchtest.Robots(0, 0)}); err == nil {
		t.Error("solo Snake was given two players")
	}
}
