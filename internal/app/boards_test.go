package app_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/games"
	"pocketarcade/internal/games/chase"
	"pocketarcade/internal/games/example"
	"pocketarcade/internal/games/gameboi"
	"pocketarcade/internal/games/gameboi/gameboitest"
	gameboirules "pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/games/snake"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/server/servertest"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/uitest"
)

func TestTheTopScoreInStatisticsCoversEveryKindOfRunListed(t *testing.T) {
	for name, header := range map[string]run.Header{
		"daily":         {Origin: run.Daily, ChosenSeed: 1},
		"practice":      {Origin: run.Practice, ChosenSeed: 1},
		"chosen seed":   {Origin: run.Chosen, ChosenSeed: 1},
		"another speed": {Options: sim.Settings{{Key: "speed", Value: "50"}}},
	} {
		t.Run(name, func(t *testing.T) {
			a := apptest.Open(t, snake.Game)
			header.Player = a.Data.Profile().ID
			result, _ := a.Data.Finish(snake.Game.Rules, servertest.Snake(t, header, 1))
			a.Tap("Scores", "Statistics")
			look(a)
			a.Expect("Runs 1", "Top score "+msg.Number(result.Score))
		})
	}
}

func TestPlayAgainLeavesAnotherUnfinishedRunWaiting(t *testing.T) {
	for _, g := range []*shell.Game{example.Game, signInGame} {
		a := apptest.Open(t, g)
		a.Begin(g)
		a.Tap("Higher")
		other := a.Saved().Run()
		other.Nonce++
		finishExample(a)
		a.Keep(g, must.Get(g.Rules.Resume(other))(t))
		a.Tap("Play again")
		a.Expect("Call 0/10")
		if _, found := a.Data.SavedRun(other.ID()); !found {
			t.Error("the other run has gone")
		}
	}
}

func TestAFourthRowFitsOnALeaderboardThatAlsoAsksAboutSharing(t *testing.T) {
	c := connect(t)
	for range 4 {
		c.Data.Use(c.Data.AddProfile())
		session := must.Get(run.Start(gameboi.Game.Rules.Current(), c.Data.FreshHeader()))(t)
		must.Do(t, gameboitest.PlayTo(session, gameboirules.StageDone, false))
		c.Data.Finish(gameboi.Game.Rules, session)
	}
	c.Data.Use(c.Data.AddProfile())
	c.Data.Rename(c.Data.Profile().ID, "Last")
	session := must.Get(run.Start(gameboi.Game.Rules.Current(), c.Data.FreshHeader()))(t)
	must.Do(t, gameboitest.PlayTo(session, gameboirules.StageDone, true))
	c.Keep(gameboi.Game, session)
	c.Tap("GameBoi", "Last", "Done")
	c.Until("Play again")
	look(c.Arcade)
	c.Expect("Yes", "Places left out", "5. Last: "+msg.Number(session.Status().Score))
}

// placesShown writes the ranks on screen in order, with a divider as "…".
func placesShown(a *apptest.Arcade) string {
	look(a)
	var places []string
	for _, name := range a.Names() {
		if rank, _, isRow := strings.Cut(name, ". "); isRow {
			places = append(places, rank)
		}
		if name == "Places left out" {
			places = append(places, "…")
		}
	}
	return strings.Join(places, " ")
}

func TestAPlayerFarDownABoardSeesTheTopTenAndTheirNeighbours(t *testing.T) {
	c := connect(t)
	for i := range 12 {
		c.rival(i, strings.Repeat("W", 16-i), 1+i)
	}
	c.loseAtSnake()
	c.Tap("Yes")
	c.await("You are 13th online")
	c.Tap("See board")
	c.await("You are 13th")
	expect := func(want string) {
		t.Helper()
		if got := placesShown(c.Arcade); got != want {
			t.Fatalf("the board shows %s, want %s", got, want)
		}
		c.Expect("You are 13th")
	}
	expect("1 2 3 … 13")
	for _, want := range []string{"4 5 6 … 13", "7 8 9 … 13", "9 10 … 12 13"} {
		c.Tap("Lower places")
		expect(want)
	}
	c.Frame.Viewport = ui.Fit(390, 844)
	expect("5 6 7 8 9 10 … 12 13")
	c.Tap("Higher places")
	expect("1 2 3 4 5 6 … 12 13")
	c.Step(ui.Event{Kind: ui.Scrolled, At: ui.Point{Y: 1}})
	expect("2 3 4 5 6 7 … 12 13")

	// One finger drags the board up by two rows, and a stray one neither scrolls it nor opens a run.
	from := c.Find("Places left out").Box.Center().Shift(0, -40)
	drag := uitest.Stroke(0, from, from.Shift(0, -40), from.Shift(0, -80))
	c.Step(drag[:2]...)
	c.Step(uitest.Stroke(1, from)...)
	c.Step(uitest.Stroke(2, from, from.Shift(0, 80))...)
	c.Step(drag[2:]...)
	expect("4 5 6 7 8 9 … 12 13")
}

func TestAPlayerWatchesTheirOwnDailyRunFromItsBoard(t *testing.T) {
	c := connect(t)
	c.server.Boards.Now = func() time.Time { return time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC) }
	playDaily(c.Arcade, chase.Game, "Daily score")
	c.Tap("Yes")
	c.await("You are 1st online")
	c.Tap("See board")
	row := fmt.Sprintf("1. %s: %s", c.Data.Profile().Name, msg.Number(c.Status().Score))
	c.await(row)
	c.Tap(row)
	servertest.Eventually(t, "the run is fetched", func() bool {
		c.Step()
		return slices.Contains(c.Names(), "Position") || c.Has("OK")
	})
	c.Expect("Position")

	// The server gives the run only for the token, so a refusal shows that none was sent.
	c.Data.Decline()
	other := c.with(apptest.OpenAnother(t, games.All...))
	other.Data.Share()
	for _, viewer := range []connected{c, other} {
		viewer.Step(ui.Event{Kind: ui.RouteRequested, Target: "watch/1"})
		viewer.await("once that day's board has closed")
	}
}
