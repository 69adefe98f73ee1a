package games_test

import (
	"slices"
	"testing"

	"pocketarcade/internal/app/together"
	"pocketarcade/internal/games"
	"pocketarcade/internal/games/gametest"
	"pocketarcade/internal/match"
	"pocketarcade/internal/match/matchtest"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

func TestAPartyIsARoundOfEachGameWithAPointForEachRivalBeaten(t *testing.T) {
	party := must.Get(games.Playable.Find(together.PartyID))(t)
	header := run.Header{Origin: run.Chosen, ChosenSeed: 1, Players: matchtest.Robots(sim.Easy, sim.Medium, sim.Hard)}
	session := must.Get(run.Start(party.Rules.Current(), header))(t)
	scores := matchtest.Finish(t, session, nil)

	state := matchtest.StateOf(session)
	want := make([]int, len(scores))
	for number, g := range games.All {
		round, rules := state.Round(number)
		if rules.Game != g.ID() || !round.Status().Over {
			t.Errorf("round %d is of %s", number+1, rules.Game)
		}
		inRound := match.Scores(round.Standings())
		for seat, score := range inRound {
			want[seat] += len(slices.DeleteFunc(slices.Clone(inRound), func(rival int) bool { return rival >= score }))
		}
	}
	if !slices.Equal(scores, want) {
		t.Errorf("the scores are %v, want %v", scores, want)
	}
	gametest.Golden(t, "party/three-robots", session)
}
