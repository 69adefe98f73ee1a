package together_test

import (
	"strconv"
	"strings"
	"testing"

	"pocketarcade/internal/app/play"
	"pocketarcade/internal/app/together"
	"pocketarcade/internal/app/together/togethertest"
	"pocketarcade/internal/games"
	"pocketarcade/internal/match"
	"pocketarcade/internal/match/matchtest"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// scriptedMatch returns a whole match in which no time passes between turns.
func scriptedMatch(t *testing.T, id string) *run.Session {
	rules := must.Get(games.Playable.Find(id))(t).Rules.Current()
	header := run.Header{Origin: run.Chosen, ChosenSeed: 1, Players: matchtest.Robots(sim.Easy, sim.Hard)}
	session := must.Get(run.Start(rules, header))(t)
	matchtest.Finish(t, session, nil)
	return session
}

func watch(t *testing.T, played run.Run) *togethertest.Table {
	table := togethertest.Open(t, games.All...)
	table.Rate = 10
	play.WatchFile(table.App.Arcade, ui.File{Data: played.Encode()})
	table.Wait(1)
	return table
}

func TestAReplayShowsEveryTurnUpToTheLast(t *testing.T) {
	for _, id := range []string{"gameboi-match", "hangman-match"} {
		t.Run(id, func(t *testing.T) {
			table := watch(t, scriptedMatch(t, id).Run())
			table.Tap("Speed", "Speed")
			if seconds := table.Until("Watch again"); seconds < 10 {
				t.Errorf("it was over in %.1f seconds", seconds)
			}
			if !table.State().Status().Over {
				t.Error("the last move was not played")
			}
			for _, name := range table.Names() {
				if strings.HasPrefix(name, "Score ") {
					t.Errorf("%q does not say whose it is", name)
				}
			}
		})
	}
}

func TestAPartyCanBeWatchedFromAnyMoment(t *testing.T) {
	session := scriptedMatch(t, together.PartyID)
	table := watch(t, session.Run())
	for step := 199; step > 0; step -= 19 {
		table.Edit("Position", strconv.Itoa(step))
		table.Wait(4)
	}
	tape := must.Get(run.NewTape(session.Rules(), session.Run()))(t)
	end := tape.At(tape.Length()).State().(*match.State)
	if !end.Status().Over {
		t.Errorf("the tape ends in round %d, with %v", end.Number()+1, end.Standings())
	}
}

func TestAPartyWithWordsThatTheDeviceLacksIsRefused(t *testing.T) {
	played := scriptedMatch(t, together.PartyID).Run()
	played.Content = "0123456789abcdef"
	table := watch(t, played)
	if shown := strings.Join(table.Names(), " "); !strings.Contains(shown, "which this device does not have") {
		t.Errorf("the screen has %q", shown)
	}
}
