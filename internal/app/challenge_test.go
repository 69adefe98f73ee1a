package app_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/games"
	"pocketarcade/internal/games/chase"
	"pocketarcade/internal/games/gametest"
	"pocketarcade/internal/games/snake"
	"pocketarcade/internal/games/snake/snaketest"
	"pocketarcade/internal/link"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/server/servertest"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/uitest"
)

func follow(a *apptest.Arcade, address string) {
	_, route, _ := strings.Cut(address, "#/")
	a.Step(ui.Event{Kind: ui.RouteRequested, Target: route})
	look(a)
}

func look(a *apptest.Arcade) {
	a.T.Helper()
	a.Wait(1.5)
	a.Inspect()
}

func says(a *apptest.Arcade, text string) {
	a.T.Helper()
	if !slices.ContainsFunc(a.Names(), func(name string) bool { return strings.Contains(name, text) }) {
		a.T.Fatalf("nothing says %q among %q", text, a.Names())
	}
}

func challengeOf(session *run.Session) link.Challenge {
	return link.Challenge{Name: "Ann", Score: session.Status().Score, Run: session.Run()}
}

func TestALinkOpensTheSameGameOnAnotherDevice(t *testing.T) {
	for _, g := range games.All {
		t.Run(g.ID(), func(t *testing.T) {
			first := connect(t)
			first.finish(g)
			first.Tap("Share")
			look(first.Arcade)
			first.Tap("Copy link")
			theirs := must.Get(first.Disk.Dump())(t).Results[0]
			start := must.Get(g.Rules.Resume(run.Run{Header: must.Get(run.Decode(theirs.File))(t).Header}))(t)

			second := apptest.OpenAnother(t, games.All...)
			follow(second, first.Clipboard)
			second.Expect("From "+first.Data.Profile().Name, "Score to beat "+msg.Number(theirs.Score))
			second.Tap("Play")
			second.Step()
			mine := second.Saved().Run()
			got := must.Get(g.Rules.Resume(run.Run{Header: mine.Header}))(t)
			if !reflect.DeepEqual(got.State().Visible(), start.State().Visible()) ||
				mine.Seed() != start.Run().Seed() ||
				mine.Ranked() ||
				mine.Player != second.Data.Profile().ID {
				t.Errorf("it began %+v", mine.Header)
			}
			if second.Wait(3); second.Has("Ghost") != g.Info.Ghosts {
				t.Errorf("the screen has %q", second.Names())
			}
			second.Inspect()
		})
	}
}

func TestTheGhostKeepsStepThroughAKillAndGivesWayToABetterRunOfOnesOwn(t *testing.T) {
	a, rival := apptest.Open(t, games.All...), servertest.Snake(t, run.Header{Nonce: 5}, 1)
	expectGhostOf := func(r run.Run) {
		t.Helper()
		want := must.Get(run.NewTape(snake.Game.Rules.Current(), r))(t).At(a.Ticks())
		if len(a.Play.Ghosts()) != 1 || !reflect.DeepEqual(a.Play.Ghosts()[0].Visible(), want.State().Visible()) {
			t.Fatalf("at tick %d the ghost is %v", a.Ticks(), a.Play.Ghosts())
		}
	}
	follow(a, "#/"+challengeOf(rival).Route())
	a.Tap("Play")
	a.Wait(3.3)
	expectGhostOf(rival.Run())

	a = a.Relaunch()
	a.Tap("Snake", "Continue")
	a.Wait(2)
	expectGhostOf(rival.Run())
	a.Expect("To beat: " + msg.Number(rival.Status().Score))
	a.Until("Still to beat: " + msg.Number(rival.Status().Score))
	look(a)

	a.Tap("Play again", "Back")
	better := a.Saved()
	new(snaketest.Pilot).ClearLevels(better, 2)
	continueRun(a, snake.Game, better.Run())
	a.Until("You beat " + msg.Number(rival.Status().Score) + "!")
	look(a)
	a.Tap("Play again")
	a.Wait(9)
	expectGhostOf(better.Run())
	if a.Inspect(); len(a.Stored().Bests) > 0 {
		t.Errorf("a challenge set %v", a.Stored().Bests)
	}
}

func TestALinkNeverTakesAnUnfinishedRunWithoutAsking(t *testing.T) {
	a := apptest.Open(t, games.All...)
	a.Begin(chase.Game)
	a.Wait(3.5)
	a.Press("ArrowLeft")
	a.Wait(0.1)
	mine := a.Saved().Run().ID()
	follow(a, "#/"+challengeOf(servertest.Play(t, "chase", run.Header{})).Route())
	a.Tap("Watch", "Back", "Play")
	look(a)
	if a.Tap("Keep it"); a.Saved().Run().ID() != mine {
		t.Fatal("the run was replaced")
	}
	if a.Tap("Play", "Start over"); a.Saved().Run().ID() == mine {
		t.Fatal("the run was not replaced")
	}
}

func TestABadLinkGivesAMessageAndHome(t *testing.T) {
	good := challengeOf(servertest.Snake(t, run.Header{}, 1))
	with := func(change func(*link.Challenge)) string {
		c := good
		change(&c)
		return c.Route()
	}
	a := apptest.Open(t, games.All...)
	for route, why := range map[string]string{
		good.Route()[:60]: "cut short or altered",
		good.Route() + strings.Repeat("A", link.MaxLength):                           "limit of 8 KB",
		link.Prefix + "AgAAAAAA":                                                     "newer version",
		with(func(c *link.Challenge) { c.Run.Rules = 99 }):                           "newer version",
		with(func(c *link.Challenge) { c.Score++ }):                                  "cut short or altered",
		with(func(c *link.Challenge) { c.Run.Content = "#" }):                        "cut short or altered",
		with(func(c *link.Challenge) { c.Run.Game = "pong" }):                        "No game is called",
		with(func(c *link.Challenge) { c.Run.Game, c.Run.Content = "hangman", "0" }): "own words",
		"watch/7": "none is set",
	} {
		a.Tap("Snake")
		follow(a, "#/"+route)
		says(a, why)
		a.Tap("OK")
		a.Expect("Pocket Arcade")
	}
}

func TestALongRunIsSharedWithoutItsGhostAndSaysSo(t *testing.T) {
	a := apptest.Open(t, games.All...)
	for taps, note := range map[int]string{900: "The code has no room", 9000: "goes without its ghost"} {
		session, random := gametest.Start(t, chase.Game.Rules.Current(), 1), sim.NewRand(1)
		for range taps {
			_ = session.Apply(sim.Input{Op: 1, A: int32(random.Below(99)), B: int32(random.Below(99))})
		}
		a.App.Watch(session.Run().Encode())
		a.Step()
		a.Tap("Challenge")
		look(a)
		says(a, note)
		if a.Tap("Copy link"); len(a.Clipboard) > link.MaxLength {
			t.Errorf("the link has %d characters", len(a.Clipboard))
		}
	}
}

func TestAnyRunIsWatchedWithPauseSpeedAndSeeking(t *testing.T) {
	for _, g := range games.All {
		t.Run(g.ID(), func(t *testing.T) {
			a, played := apptest.Open(t, games.All...), servertest.Play(t, g.ID(), run.Header{Nonce: 3})
			a.Step(ui.Event{Kind: ui.FilesChosen, Files: []ui.File{{Data: played.Run().Encode()}}})
			advance := func(seconds float64) int {
				before := a.Find("Position").Step
				a.Wait(seconds)
				return a.Find("Position").Step - before
			}
			usual := advance(3)
			a.Inspect()
			a.Tap("Pause")
			if a.Wait(3); advance(2) != 0 || a.Scene.Moving {
				t.Error("it goes on while paused")
			}
			a.Tap("Play", "Speed", "Speed")
			if fast := advance(1.5); usual == 0 || fast <= usual {
				t.Errorf("it went %d steps, and then %d in half the time", usual, fast)
			}
			a.Step(uitest.Touch(ui.SliderTrack(a.Find("Position").Box).At(0.6, 0.5))...)
			look(a)
			a.Until("Watch again")
			if look(a); !reflect.DeepEqual(a.Play.State().Visible(), played.State().Visible()) {
				t.Errorf("it ended as %v", a.Play.State().Visible())
			}
			a.Tap("Watch again")
			if a.Find("Position").Step > usual || len(a.Stored().Saves)+len(a.Stored().Bests) > 0 {
				t.Error("it did not rewind, or kept something")
			}
		})
	}
}

func playDaily(a *apptest.Arcade, g *shell.Game, heading string) run.Run {
	a.T.Helper()
	a.Step(ui.Event{Kind: ui.RouteRequested})
	a.Tap("Daily", g.Info.Title.String(), "Play")
	played := a.Saved().Run()
	a.Until(heading)
	return played
}

func TestOnlyTheFirstAttemptOfTheDayCountsAndKeepsAStreak(t *testing.T) {
	c, other := connect(t), apptest.OpenAnother(t, games.All...)
	c.server.Boards.Now = func() time.Time { return time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC) }
	other.Days = -100
	other.Tap("Settings", "50%")
	first := playDaily(c.Arcade, chase.Game, "Daily score")
	c.Tap("Yes")
	c.await("You are 1st online")
	c.Tap("See board")
	c.await("Daily 2030-01-01")
	again, theirs := playDaily(c.Arcade, chase.Game, "Practice"), playDaily(other, chase.Game, "Daily score")
	if first.Course() != again.Course() || first.Course() != theirs.Course() || len(c.online()) != 1 ||
		len(c.Stored().Bests) != 1 {
		t.Errorf("the courses differ, or %v counted", c.online())
	}
	c.Tap("Share")
	says(c.Arcade, "no ghost, because the day is not over")

	c.Data.Decline()
	expectStanding := func(want string) {
		t.Helper()
		c.Step(ui.Event{Kind: ui.RouteRequested})
		onHome := c.Find("Daily").Value
		c.Tap("Daily")
		look(c.Arcade)
		got := onHome + ": " + c.Find("Chase").Value
		if !strings.HasPrefix(got, want) {
			t.Fatalf("it says %q, want %q", got, want)
		}
	}
	c.Days++
	expectStanding("0 of 5 · 1-day streak: Ready")
	if playDaily(c.Arcade, chase.Game, "Daily score").Course() == first.Course() {
		t.Error("the next day has the same course")
	}
	expectStanding("1 of 5 · 2-day streak: Done")
	c.Days += 2
	expectStanding("0 of 5: Ready")
	c.Tap("Day before", "Chase", "Play")
	c.Until("Practice")

	// Quitting does not give the attempt back.
	expectStanding("0 of 5: Ready")
	c.Tap("Chase", "Play", "Back")
	expectStanding("0 of 5: Unfinished")
	c.Tap("Back", "Chase", "Start Game", "Start over")
	expectStanding("0 of 5: Practice")
}

func TestADailyIsHiddenFromTheOtherPlayersOfADeviceUntilTheDayIsOver(t *testing.T) {
	a := apptest.Open(t, games.All...)
	played := playDaily(a, chase.Game, "Daily score")
	a.Step(ui.Event{Kind: ui.RouteRequested})
	a.Tap("Players", "New player", "Pick a name for me", "Done")
	a.Step(ui.Event{Kind: ui.RouteRequested})
	a.Tap("Daily", "Chase", "Board")
	eventually(a, "the board is read", func() bool { return hasPrefix(a.Names(), "1. ") })
	row := a.Names()[slices.IndexFunc(a.Names(), func(name string) bool { return strings.HasPrefix(name, "1. ") })]
	if a.Find(row).Value != "" {
		t.Errorf("the board says %q", a.Find(row).Value)
	}
	a.App.Watch(played.Encode())
	a.Until("OK")
	says(a, "once the day is over")
	a.Days++
	a.App.Watch(played.Encode())
	a.Until("Position")
}

func TestNewGameAsksBeforeLosingTheDailyAttempt(t *testing.T) {
	a := apptest.Open(t, games.All...)
	a.Tap("Daily", "Evil Hangman", "Play", "New game")
	says(a, "Your one attempt")
	if a.Tap("Keep it"); a.Saved().Run().Origin != run.Daily {
		t.Error("the attempt was lost")
	}
	if a.Tap("New game", "Start over"); a.Saved().Run().Origin != run.Fresh {
		t.Error("there is no new game")
	}
}

func TestADailyFinishedInTwoWindowsCountsOnce(t *testing.T) {
	a := apptest.Open(t, games.All...)
	header := run.Header{Player: a.Data.Profile().ID, Origin: run.Daily, ChosenSeed: uint64(a.Data.Today())}
	first, _ := a.Data.Finish(snake.Game.Rules, servertest.Snake(t, header, 1))
	a.Step()
	a.Data.Finish(snake.Game.Rules, servertest.Snake(t, header, 2))
	a.Wait(0.1)
	if first.Score == 0 || a.Data.Best(header.Player, first.Board) != first.Score {
		t.Errorf("the first scored %d, and the best is %d", first.Score, a.Data.Best(header.Player, first.Board))
	}
}

func TestARunOnAServersBoardIsWatched(t *testing.T) {
	c := connect(t)
	c.rival(1, "Ann", 2)
	c.Step(ui.Event{Kind: ui.RouteRequested, Target: "watch/1"})
	c.await("Position")
	c.Expect("Ann")
	c.Step(ui.Event{Kind: ui.RouteRequested, Target: "watch/2"})
	c.await("That score is not on the server any more")
	c.Tap("OK", "Scores", "Week", "Share scores")
	c.await("1. Ann")
	c.Tap("1. Ann: 520")
	c.await("Position")
}

func TestStatisticsCountRunsAndTimeAndChartTheLatest(t *testing.T) {
	a, ticks := apptest.Open(t, games.All...), 0
	for i := range 25 {
		session := servertest.Snake(t, a.Data.FreshHeader(), i*7%5)
		a.Data.Finish(snake.Game.Rules, session)
		ticks += session.Run().Ticks
	}
	a.Tap("Evil Hangman")
	a.Wait(20)
	a.Tap("Back", "Scores")
	look(a)
	a.Tap("Statistics")
	for _, size := range []ui.Point{{X: 390, Y: 844}, {X: 320, Y: 480}} {
		a.Frame.Viewport = ui.Fit(size.X, size.Y)
		look(a)
	}
	a.Expect("Runs 25", "Top score 1,220", fmt.Sprintf("Time played %d:%02d", ticks/3600, ticks/60%60))
	says(a, "oldest first: 0, 520, 1220, 250, 860, 0,")
	for range 12 {
		a.Tap("Earlier runs")
	}
	says(a, "–25 of 25")
	a.Tap(a.Names()[slices.IndexFunc(a.Names(), func(name string) bool { return strings.HasSuffix(name, ": 520") })])
	a.Until("Position")
	if got := a.Data.Pref("hangman.seconds"); got != "20" {
		t.Errorf("hangman was played for %q seconds", got)
	}
}
