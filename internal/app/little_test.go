package app_test

import (
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/games"
	"pocketarcade/internal/games/chase"
	"pocketarcade/internal/games/example"
	"pocketarcade/internal/games/gameboi"
	"pocketarcade/internal/games/hangman"
	"pocketarcade/internal/games/smash"
	"pocketarcade/internal/games/snake"
	"pocketarcade/internal/link"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/server/servertest"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

func setLittle(a *apptest.Arcade, isLittle bool) {
	goTo(a, "")
	a.Data.SetLittle(a.App.Me(), isLittle)
	a.Step()
}

func expectNoBoards(a *apptest.Arcade, results int) {
	a.T.Helper()
	stored := must.Get(a.Disk.Dump())(a.T)
	if len(stored.Results) != results || len(stored.Bests) > 0 || stored.HighScore > 0 {
		a.T.Errorf("there are %d results, the bests %v and a high score of %d",
			len(stored.Results), stored.Bests, stored.HighScore)
	}
}

func TestANewLittlePlayerHasAHomeOfPicturesWithAWayOut(t *testing.T) {
	a := apptest.Open(t, games.All...)
	grownUp := a.Data.Profile().Name
	a.Tap("Players", "New player", "Little")
	a.Edit("Name", "Mia")
	a.Tap("Done")
	a = a.Relaunch()
	a.Expect("Snake", "Spider Smash", "Chase", "GameBoi", "Evil Hangman", "Mia")
	a.ExpectNo("Daily", "Scores", "Settings")
	a.Tap("Grown-ups")
	a.Expect("Settings", "Together", "Learn")
	a.Tap("Players", grownUp)
	a.Expect("Daily", "Scores", "Settings")
}

func TestALittlePlayerStartsEachLittleModeAtOnceByTileOrAddress(t *testing.T) {
	a := apptest.Open(t, games.All...)
	for _, g := range games.All {
		mode, found := g.Mode(shell.LittleMode)
		if !found {
			t.Fatalf("%s has no Little mode", g.ID())
		}
		setLittle(a, true)
		a.Tap(g.Info.Title.English())
		byTile := a.Scene.Route
		goTo(a, g.ID())
		_, isSaved := a.Data.Saved(a.App.Me(), mode.ID())
		if byTile != mode.ID() || a.Scene.Route != mode.ID() || !isSaved {
			t.Errorf("%s led to %s and %s; saved: %t", g.ID(), byTile, a.Scene.Route, isSaved)
		}
		a.Tap("Back")
		a.Expect("Grown-ups")
	}
}

func TestALittleRunEndsOnACelebration(t *testing.T) {
	rules := *example.Game.Rules.Current()
	rules.Game += "-" + shell.LittleMode
	mode := *example.Game
	mode.Rules.Versions = []*sim.Rules{&rules}
	mode.Flow = shell.Flow{}
	g := *example.Game
	g.Modes = []*shell.Game{&mode}

	a := apptest.Open(t, &g)
	setLittle(a, true)
	a.Tap("Higher or Lower")
	for !a.Has("Hooray!") {
		a.Press("Enter")
		a.Wait(1)
	}
	a.Wait(4)
	a.Inspect()
	if a.Scene.Moving {
		t.Error("the celebration does not come to rest")
	}
	a.Tap("Play again", "Back")
	a.Expect("Grown-ups")
	expectNoBoards(a, 1)
}

func TestWhatALittlePlayerPlaysStaysOffEveryBoard(t *testing.T) {
	c := connect(t)
	c.Rate = 10
	c.Data.Share()
	setLittle(c.Arcade, true)
	c.Begin(chase.Game) // as the command line does
	c.Until("Play again")
	c.ExpectNo("New High Score")

	c.Begin(snake.Game)
	c.Wait(1)
	setLittle(c.Arcade, false)
	other := apptest.OpenAnother(t, games.All...)
	other.Rate = 10
	importInto(other, exportFrom(c.Arcade))
	for _, a := range []*apptest.Arcade{c.Arcade, other} {
		goTo(a, "snake")
		a.Tap("Continue")
		a.Until("Start Game")
		expectNoBoards(a, 2)
	}
	c.code()
	if len(c.online()) > 0 {
		t.Errorf("the server's boards have %v", c.online())
	}
}

func TestALittlePlayersDailyChallengeStaysOffItsBoard(t *testing.T) {
	a := apptest.Open(t, chase.Game)
	a.Rate = 10
	setLittle(a, true)
	today := run.Header{Game: chase.Game.ID(), Rules: 1, Origin: run.Practice, ChosenSeed: uint64(a.Data.Today())}
	must.Do(t, a.App.Start(a.App.Games[0], shell.Launch{Course: &today}))
	a.Step()
	origin := a.Saved().Run().Origin
	eventually(a, "the run ends", func() bool {
		a.Wait(1)
		return a.Status().Over
	})
	a.Wait(6)
	a.Inspect()
	if origin != run.Daily {
		t.Errorf("the run's origin is %d", origin)
	}
	expectNoBoards(a, 1)
}

func TestARunThatWasPlayedLittleEarnsNoMedalAndNoStar(t *testing.T) {
	a := apptest.Open(t, games.All...)
	a.Rate = 10
	setLittle(a, true)
	a.Data.Finish(gameboi.Game.Rules, faultlessGameBoi(a))
	night := wonNight(a)
	a.Data.MarkIfLittle(smash.Nights.Rules, night.Run().Header)
	a.Keep(smash.Nights, night)
	goTo(a, smash.Nights.ID())
	if a.Scene.Route != smash.Little.ID() {
		t.Errorf("the address of a mode led to %s", a.Scene.Route)
	}

	setLittle(a, false)
	a.Tap("Spider Smash", "Nights", "Continue")
	a.Until("Watch")
	a.ExpectNo("Next")
	expectNoBoards(a, 2)
	goTo(a, "")
	a.Tap("Medals", "Arcade")
	if a.Find("Early bird").Value == "Earned" {
		t.Error("the daily challenge has earned a medal")
	}
}

func TestALittleRunIsKeptOnAServerAndComesBackOnNoBoard(t *testing.T) {
	c := connect(t)
	setLittle(c.Arcade, true)
	c.Data.Finish(snake.Game.Rules, servertest.Snake(t, c.Data.FreshHeader(), 1))
	c.Tap("Chase")
	c.Press("ArrowUp")
	c.Tap("Back")

	other := c.comeBackOnAnotherDevice()
	other.Expect("Grown-ups")
	expectNoBoards(other.Arcade, 1)
	_, isWaiting := other.Data.Saved(c.App.Me(), "chase-little")
	if !isWaiting || len(c.online()) > 0 {
		t.Errorf("the unfinished run came back: %t; the server's boards have %v", isWaiting, c.online())
	}
}

func TestALittlePlayerOpensATeachersListAndSitsInAMatch(t *testing.T) {
	a := apptest.Open(t, hangman.Game)
	setLittle(a, true)
	own := must.Get(hangman.Game.Files.Read([]ui.File{{Data: []byte("apple\npear")}}))(t)
	list := link.List{Game: hangman.Game.ID(), Name: "Fruit", Asset: own.Asset}
	follow(a, list.Within("http://arcade.test/", link.MaxLength))
	a.Tap("Practise")
	a.Until("Letter")

	goTo(a, "")
	a.Tap("Grown-ups", "Together")
	a.Expect("Add a robot")
}

func TestTurningLittleOnAndOffLosesNoRunAndNoBest(t *testing.T) {
	a := apptest.Open(t, games.All...)
	a.Rate = 10
	a.Begin(chase.Game)
	a.Until("Play again")
	a.Begin(snake.Game)
	a.Wait(3.5)
	a.Press("ArrowUp")
	setLittle(a, true)
	a.Tap("Snake")
	a.Wait(1)
	a.Press("ArrowUp")
	setLittle(a, false)
	if len(a.Stored().Saves) != 2 {
		t.Fatalf("the saves are %v", a.Stored().Saves)
	}
	a.Tap("Snake", "Continue")
	a.Until("Start Game")
	if len(a.Stored().Bests) != 2 {
		t.Errorf("the bests are %v", a.Stored().Bests)
	}
}
