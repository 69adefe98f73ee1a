//go:build !js

package gameboi_test

import (
	"slices"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/games/gameboi"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

func TestTheLeaderboardComparesEachPlayersUnfinishedRunOrElseTheirLatest(t *testing.T) {
	a := apptest.Open(t, gameboi.Game)
	start := func(lives string) *run.Session {
		header := a.Data.FreshHeader()
		header.Options = sim.Settings{{Key: "lives", Value: lives}}
		return must.Get(run.Start(gameboi.Game.Rules.Current(), header))(t)
	}
	become := func(name string) {
		id := a.Data.AddProfile()
		a.Data.Rename(id, name)
		a.Data.Use(id)
	}
	become("Ann")
	a.Data.Finish(gameboi.Game.Rules, start("1"))
	a.Data.Finish(gameboi.Game.Rules, start("4"))
	become("Bob")
	a.Data.Finish(gameboi.Game.Rules, start("5"))
	a.Keep(gameboi.Game, start("2"))

	a.Tap("GameBoi", "Leaderboard")
	a.Step()
	before := a.Stored()
	a.Tap("Lives")
	a.Expect("1. Ann: 4", "2. Bob: 2")
	if !slices.Equal(a.Stored().Bests, before.Bests) {
		t.Error("looking at the board changed a score")
	}
}
