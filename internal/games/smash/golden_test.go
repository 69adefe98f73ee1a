package smash

import (
	"testing"

	"pocketarcade/internal/games/gametest"
	"pocketarcade/internal/games/smash/smashtest"
	"pocketarcade/internal/match/matchtest"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

func TestGoldenPlay(t *testing.T) {
	for name, c := range map[string]struct {
		player smashtest.Player
		speed  string
		ticks  int
	}{
		"expert":          {smashtest.Expert(), "100", run.MaxTicks},
		"masher":          {smashtest.Masher(), "50", run.MaxTicks},
		"unfinished-slow": {smashtest.Novice(), "75", 2500},
	} {
		session := gametest.Start(t, Game.Rules.Versions[0], 7, "speed", c.speed)
		if err := smashtest.Play(session, c.player, c.ticks); err != nil {
			t.Fatal(err)
		}
		gametest.Golden(t, name, session)
	}
}

func TestGoldenNights(t *testing.T) {
	for name, c := range map[string]struct {
		skill        smashtest.Skill
		stage, speed string
	}{
		"pantry": {smashtest.NightNovice, "5", "100"},
		"garden": {smashtest.NightNovice, "10", "75"},
		"queen":  {smashtest.NightExpert, "15", "100"},
	} {
		session := gametest.Start(t, Nights.Rules.Versions[0], 7, sim.StageKey, c.stage, "speed", c.speed)
		must.Do(t, c.skill.PlayNight(session))
		gametest.Golden(t, "nights/"+name, session)
	}
}

func TestGoldenLittle(t *testing.T) {
	session := gametest.Start(t, Little.Rules.Versions[0], 7)
	must.Do(t, smashtest.PlayBlind(session, smashtest.Masher()))
	gametest.Golden(t, "little/masher", session)
}

func TestGoldenMatch(t *testing.T) {
	players := matchtest.Robots(sim.Person, sim.Easy, sim.Medium, sim.Hard)
	players[1].Help = 1
	session := matchtest.Start(t, Game.Match.Versions[0], 7, players, "rounds", "2")
	random := sim.NewRand(1)
	matchtest.Finish(t, session, smashtest.SeatedNovice(0, &random))
	gametest.Golden(t, "match/four-seats", session)
}
