package app_test

import (
	"image"
	"strings"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/games"
	"pocketarcade/internal/games/chase"
	"pocketarcade/internal/games/gameboi"
	"pocketarcade/internal/games/gameboi/gameboitest"
	gameboirules "pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/games/hangman"
	hangmanrules "pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/games/snake"
	"pocketarcade/internal/kept"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/server/servertest"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/uitest"
)

func todaysAttempt(a *apptest.Arcade, g *shell.Game) run.Header {
	course := run.Header{Game: g.ID(), Rules: g.Rules.Current().Version, Origin: run.Practice}
	course.ChosenSeed = uint64(a.Data.Today())
	return a.Data.Attempt(g.Rules, course)
}

// finishSnakeDaily makes a short run, which earns no medal.
func finishSnakeDaily(a *apptest.Arcade) {
	a.Data.Finish(snake.Game.Rules, servertest.Snake(a.T, todaysAttempt(a, snake.Game), 0))
}

// faultlessGameBoi returns today's attempt, played to its end.
func faultlessGameBoi(a *apptest.Arcade) *run.Session {
	session := must.Get(run.Start(gameboi.Game.Rules.Current(), todaysAttempt(a, gameboi.Game)))(a.T)
	must.Do(a.T, gameboitest.PlayTo(session, gameboirules.StageDone, false))
	return session
}

func lookAtEverySize(a *apptest.Arcade) {
	a.T.Helper()
	for _, size := range []image.Point{uitest.Laptop, uitest.TallPhone, uitest.SmallPhone} {
		a.Resize(size)
		look(a)
	}
}

func expectDailyOnHome(a *apptest.Arcade, want string) {
	a.T.Helper()
	a.Step(ui.Event{Kind: ui.RouteRequested})
	a.Wait(0.2)
	got := a.Find("Daily").Value
	if got != want {
		a.T.Fatalf("Home says %q, want %q", got, want)
	}
}

func TestOneStreakRunsThroughEveryGameAndBelongsToItsPlayer(t *testing.T) {
	a := apptest.Open(t, games.All...)
	a.Rate = 10
	expectDailyOnHome(a, "0 of 5")
	finishSnakeDaily(a)
	a.Days++
	a.Data.Finish(gameboi.Game.Rules, faultlessGameBoi(a))
	a.Days++
	expectDailyOnHome(a, "0 of 5 · 2-day streak")
	finishSnakeDaily(a)
	a.Data.Finish(gameboi.Game.Rules, faultlessGameBoi(a))
	finishSnakeDaily(a) // This one is practice.
	expectDailyOnHome(a, "2 of 5 · 3-day streak")
	lookAtEverySize(a)
	a.Tap("Daily")
	lookAtEverySize(a)

	first := a.Data.Profile().ID
	a.Data.Use(a.Data.AddProfile())
	expectDailyOnHome(a, "0 of 5")
	a.Data.Use(first)
	expectDailyOnHome(a, "2 of 5 · 3-day streak")
	a.Days += 2
	expectDailyOnHome(a, "0 of 5")
}

func TestADailyResultHasAMedalATextToShareAndTheNextChallenge(t *testing.T) {
	a := connect(t).Arcade
	a.Rate = 10
	finishSnakeDaily(a)
	session := faultlessGameBoi(a)
	a.Keep(gameboi.Game, session)
	a.Tap("Daily", "GameBoi", "Continue")
	a.Until("Gold medal!")
	lookAtEverySize(a)

	a.Tap("Share result")
	want := []string{
		"Pocket Arcade · " + msg.Date(a.Data.Today().Start()).String(),
		"✅ Snake 100",
		"🥇 GameBoi " + msg.Number(session.Status().Score),
		"2 of 5 · 1-day streak",
	}
	if a.Clipboard != strings.Join(want, "\n") {
		t.Errorf("it shared %q", a.Clipboard)
	}
	a.Tap("Next challenge")
	a.Expect("Spider Smash", "Play")
	a.Tap("Back")
	if !strings.HasPrefix(a.Find("GameBoi").Value, "Gold") {
		t.Errorf("the list says %q", a.Find("GameBoi").Value)
	}
}

func TestTheCalendarShowsPastDaysAndOpensThem(t *testing.T) {
	apptest.UsePseudoLanguage(t)
	a := apptest.Open(t, games.All...)
	a.Rate = 10
	first := msg.Date(a.Data.Today().Start()).English()
	for _, wait := range []int{1, 1, 3, 1, 1, 0} {
		a.Data.Finish(gameboi.Game.Rules, faultlessGameBoi(a))
		finishSnakeDaily(a)
		a.Days += wait
	}
	a.Tap("Daily", "Calendar")
	lookAtEverySize(a)
	a.Expect("3-day streak", "Gold this month: 6", "Silver this month: 0")
	a.ExpectNo("Month after", msg.Date((a.Data.Today() + 1).Start()).English())
	if a.Find(first).Value != "2 of 5" {
		t.Errorf("the first day says %q", a.Find(first).Value)
	}
	a.Tap("Month before")
	a.Expect("Gold this month: 0")
	a.Tap("Month after", first)
	a.Expect(first, "2 of 5", "Past days are practice")
}

func TestScoresAndStatisticsOpenOnWhatWasLastPlayed(t *testing.T) {
	a := apptest.Open(t, games.All...)
	a.Rate = 10
	a.Tap("Chase", "Start Game")
	a.Until("Play again")
	lookAtEverySize(a)
	a = a.Relaunch()
	a.Tap("Scores")
	lookAtEverySize(a)
	says(a, "1. "+a.Data.Profile().Name)
	a.Tap("Statistics")
	a.Wait(0.2)
	says(a, "Recent scores in "+chase.Game.Info.Title.English())
}

func TestARankedModeHasBoardsOnTheDeviceAndOnTheServer(t *testing.T) {
	c := connect(t)
	c.Rate = 10
	c.Tap("Snake", "Classic", "Start Game")
	c.Until("Yes")
	c.Tap("Yes")
	c.await("You are 1st online")
	c.Tap("See board")
	c.await("You are 1st")
	c.Expect("Snake · Classic")
	c.Tap("Device")
	c.await("1. " + c.Data.Profile().Name)
	c.Tap("Statistics")
	lookAtEverySize(c.Arcade)
	c.Expect("Runs 1")
	c.Tap("Main game")
	c.await("No runs of Snake yet")
	c.Tap("Back", "Previous board")
	c.await("No scores yet")
}

func TestAKeptPlayersIconIsWhereTheBoardsLookForIt(t *testing.T) {
	c := connect(t)
	c.App.SetLook(c.App.Me(), shell.Look{Icon: 2})
	c.Data.Share()
	eventually(c.Arcade, "the icon is kept", func() bool {
		return string(must.Get(c.server.Boards.KeptValue(t.Context(), 1, kept.IconKey))(t)) == "Frog"
	})
}

func TestAWinAtTheDailyHangmanEarnsAMedal(t *testing.T) {
	a := apptest.Open(t, games.All...)
	a.Rate = 10
	a.Days++ // On this day, guessing the commonest letters wins.
	session := must.Get(run.Start(hangman.Game.Rules.Current(), todaysAttempt(a, hangman.Game)))(t)
	servertest.Guess(t, session)
	a.Keep(hangman.Game, session)
	a.Tap("Daily", "Evil Hangman", "Continue")
	a.Until("Next challenge")
	lookAtEverySize(a)
	a.Expect("Bronze medal!", "How it cheated", "Play again")
}

// loseAtHangman guesses the rarest letters.
func loseAtHangman(a *apptest.Arcade, session *run.Session) *run.Session {
	for _, letter := range []byte("qxzjwkvfybhgmpudclotnrasi") {
		if !session.Status().Over {
			must.Do(a.T, session.Apply(hangmanrules.Guess(letter)))
		}
	}
	return session
}

// hangmanAttemptIn starts a run of today's challenge in a language.
func hangmanAttemptIn(a *apptest.Arcade, language string) *run.Session {
	header := todaysAttempt(a, hangman.Game)
	header.Options = sim.Settings{{Key: sim.LanguageKey, Value: language}}
	return must.Get(run.Start(hangman.Game.Rules.Current(), header))(a.T)
}

func TestALostDailyHangmanIsDoneAndLeadsToTheNextChallenge(t *testing.T) {
	a := apptest.Open(t, games.All...)
	a.Rate = 10
	a.Keep(hangman.Game, loseAtHangman(a, hangmanAttemptIn(a, "en")))
	a.Tap("Daily", "Evil Hangman", "Continue")
	a.Until("Next challenge")
	lookAtEverySize(a)
	a.Expect("Daily score", "How it cheated", "Share result")
	a.Tap("Next challenge")
	a.Expect("Snake", "Bronze: 250 or more")

	other := apptest.OpenAnother(t, games.All...)
	importInto(other, exportFrom(a))
	other.Data.Use(a.App.Me())
	other.Days -= int(other.Data.Today() - a.Data.Today())
	expectDailyOnHome(other, "1 of 5 · 1-day streak")
}

func TestADaysHangmanCountsOnceInWhicheverLanguageItWasBegun(t *testing.T) {
	a := apptest.Open(t, games.All...)
	a.Rate = 10
	german := hangmanAttemptIn(a, "de")
	must.Do(t, german.Apply(hangmanrules.Guess('e')))
	a.Keep(hangman.Game, german)
	a.Tap("Daily", "Evil Hangman")
	a.Until("Continue")

	english := hangmanAttemptIn(a, "en")
	if english.Run().Origin != run.Practice {
		t.Error("a second language gives a second attempt")
	}
	onAnotherDevice := german.Run().Header
	onAnotherDevice.Options = nil
	a.Data.Finish(hangman.Game.Rules, loseAtHangman(a, german))
	a.Data.Finish(hangman.Game.Rules, servertest.Play(t, hangman.Game.ID(), onAnotherDevice))
	expectDailyOnHome(a, "1 of 5 · 1-day streak")
}

func TestALinkCannotMakeADailyChallengeOfAMode(t *testing.T) {
	a := apptest.Open(t, games.All...)
	if todaysAttempt(a, snake.Journey).Ranked() {
		t.Error("the run counts")
	}
}

func TestTheFirstReleasesStreakKeepsItsLostDays(t *testing.T) {
	a := apptest.Open(t, games.All...)
	a.Data.SetPref("hangman.daily-streak", a.Data.Today().String()+" 4")
	a.Step()
	expectDailyOnHome(a.Relaunch(), "0 of 5 · 4-day streak")
}
