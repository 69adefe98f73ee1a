package gameboi_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/games/gameboi"
	"pocketarcade/internal/games/gameboi/gameboitest"
	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

// addFinisher adds a profile that has finished one run, and returns its score as
// a board writes it.
func addFinisher(a *apptest.Arcade, name, difficulty string) string {
	id := a.Data.AddProfile()
	a.Data.Rename(id, name)
	a.Data.Use(id)
	header := a.Data.FreshHeader()
	header.Options = sim.Settings{{Key: "difficulty", Value: difficulty}}
	session := must.Get(run.Start(gameboi.Game.Rules.Current(), header))(a.T)
	must.Do(a.T, gameboitest.PlayTo(session, rules.StageDone, false))
	a.Data.Finish(gameboi.Game.Rules, session)
	return msg.Number(session.Status().Score)
}

// boardRows returns each row of the board on screen, followed by its detail.
func boardRows(a *apptest.Arcade) []string {
	a.Wait(4)
	a.Inspect()
	var rows []string
	for _, control := range a.Scene.Controls {
		if strings.HasPrefix(control.ID, "rank") {
			rows = append(rows, control.Name+", "+control.Value)
		}
	}
	return rows
}

func TestTheLeaderboardNamesDifficultiesAndRanksHighScoresOnOnlyOne(t *testing.T) {
	a := apptest.Open(t, gameboi.Game)
	hard := addFinisher(a, "Hal", "hard")
	normal := addFinisher(a, "Nora", "normal")
	a.Tap("GameBoi", "Leaderboard")
	want := []string{"1. Nora: " + normal + ", Difficulty normal", "Hal: " + hard + ", Difficulty hard"}
	if got := boardRows(a); !slices.Equal(got, want) {
		t.Errorf("the high scores are %q, want %q", got, want)
	}
	a.Tap("Lives")
	want = []string{"1. Hal: 2, Difficulty hard", "1. Nora: 2, Difficulty normal"}
	if got := boardRows(a); !slices.Equal(got, want) {
		t.Errorf("the lives are %q, want %q", got, want)
	}
}

func TestALittlePlayersRunIsNotOnTheLeaderboardOrOfferedAtSignIn(t *testing.T) {
	p := begin(t)
	p.Data.SetLittle(p.App.Me(), true)
	p.Tap("Back")
	addFinisher(p.Arcade, "Nora", "normal")
	p.App.For(gameboi.Game).Open(shell.Launch{})
	p.Step()
	p.ExpectNo("Start over")
	p.Tap("Leaderboard", "Lives")
	if got := boardRows(p.Arcade); len(got) != 1 {
		t.Errorf("the lives are %q", got)
	}
}

func TestAPlayerOutsideTheTopThreeIsShownUnderThem(t *testing.T) {
	p := begin(t, "lives", "1")
	me := p.Data.Profile()
	for _, name := range []string{"Ann", "Bob", "Cy", "Di"} {
		addFinisher(p.Arcade, name, "normal")
	}
	p.Data.Use(me.ID)
	p.playTo(theEnd, true)
	for _, order := range []string{"High score", "Current score", "Lives"} {
		p.Tap(order)
		rows := boardRows(p.Arcade)
		if len(rows) != 4 || rows[3] != fmt.Sprintf("5. %s: 0, Difficulty normal", me.Name) {
			t.Errorf("by %s the board is %q", order, rows)
		}
	}
}

func TestARunCanBeStartedOverWithNewLivesAndDifficulty(t *testing.T) {
	p := begin(t)
	name := p.Data.Profile().Name
	p.rest()
	p.act(false)
	p.Tap("Back", "Edit "+name, "5", "Hard", "Done")
	p.Wait(2)
	p.Inspect()
	p.Tap("Start over")
	p.Expect("Start over?")
	p.Tap("Keep it", name)
	if status := p.Status(); status.Lives != 3 || status.Score != 1 {
		t.Fatalf("signing in led to %+v", status)
	}

	p.Tap("Back", "Start over", "Start over")
	if saved := p.Saved(); saved.Status().Lives != 5 || saved.Run().Options.Get("difficulty") != "hard" {
		t.Errorf("the new run has %v", saved.Run().Options)
	}
}
