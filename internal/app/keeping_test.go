package app_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/games"
	"pocketarcade/internal/games/gameboi"
	gameboirules "pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/games/smash"
	"pocketarcade/internal/games/smash/smashtest"
	"pocketarcade/internal/kept"
	"pocketarcade/internal/must"
	"pocketarcade/internal/online"
	"pocketarcade/internal/run"
	"pocketarcade/internal/server/servertest"
	"pocketarcade/internal/store"
)

// code waits until the server keeps the playing profile.
func (c connected) code() (code string) {
	servertest.Eventually(c.T, "the player has a code", func() bool {
		c.Step()
		code = c.Data.Uploader().Keeping(c.Data.Profile().ID).Code
		return code != ""
	})
	return code
}

// comeBackOnAnotherDevice has the server keep the player, and returns a new device that shows their Home.
func (c connected) comeBackOnAnotherDevice() connected {
	c.Data.Share()
	code := c.code()
	c.keepNow()
	other := c.with(apptest.OpenAnother(c.T, games.All...))
	other.Tap("Players", "I have played here before")
	other.Edit("Your code", code)
	other.Tap("Get my games")
	other.await("Welcome back, ")
	other.keepNow()
	other.Data.Refresh()
	other.App.Stage.PopAll()
	other.Wait(1)
	return other
}

// keepNow waits until the device and the server have the same games.
func (c connected) keepNow() {
	sent := c.Data.KeepNow()
	servertest.Eventually(c.T, "all is kept", func() bool {
		_, ended, err := sent.Get()
		return ended && err == nil
	})
}

func TestAPlayerLeavesASharedDeviceAndComesBack(t *testing.T) {
	c := connect(t)
	must.Do(t, c.server.Boards.SetServerName(t.Context(), "Mrs Wolfe's Wonderful Class of Wombats"))
	me := c.Data.Profile()
	c.loseAtSnake()
	c.await("Can Mrs Wolfe's")
	c.Tap("Yes")
	code := c.code()
	c.Tap("Back", "Players")

	c.answerInstead(http.StatusBadGateway, "")
	c.Tap("Leave this device")
	c.await("stay on this device for now")
	c.server.Instead.Store(nil)
	c.Tap("Try again")
	c.await(code)
	c.Tap("Leave")
	c.await("Bye, " + me.Name)
	if stored := c.Stored(); stored.HasProfile(me.ID) || len(stored.Bests) > 0 {
		t.Fatalf("the device still has %+v", stored)
	}

	c.ExpectNo("Leave this device")
	c.Tap("I have played here before", "Get my games")
	c.await("A code has 12")
	c.Edit("Your code", kept.NewCode())
	c.Tap("Get my games")
	c.await("Nobody here has that code")
	c.Edit("Your code", strings.ToLower(code))
	c.Tap("Get my games")
	c.await("Welcome back, " + me.Name)
	servertest.Eventually(t, "the score is back", func() bool {
		return slices.ContainsFunc(c.Stored().Bests, func(b store.Best) bool { return b.Profile == me.ID })
	})
	if c.Data.Profile().ID != me.ID {
		t.Errorf("%v is playing", c.Data.Profile())
	}
}

func TestAPlayerWhoOnlySharedScoresIsAskedOnce(t *testing.T) {
	for _, answer := range []string{"Yes", "No"} {
		c := connect(t)
		c.Data.SetPref(online.ConsentKey+c.server.URL, string(online.Yes))
		c.loseAtSnake()
		c.await("keep your games safe, in case")
		servertest.Eventually(t, "the score is shared", func() bool { return len(c.online()) == 1 })
		if _, err := c.server.Boards.KeptPlayer(t.Context(), 1); err == nil {
			t.Fatal("the player is kept before saying yes")
		}
		c.Tap(answer)
		c.await("You are 1st online")
		c.loseAtSnake()
		c.ExpectNo("Yes")
		servertest.Eventually(
			t,
			"all is sent",
			func() bool { return c.Data.Uploader().Overall(c.Data.Profile().ID).Done },
		)
		if _, err := c.server.Boards.KeptPlayer(t.Context(), 1); (err == nil) != (answer == "Yes") {
			t.Errorf("after %s, looking for the kept player gives %v", answer, err)
		}
	}
}

func TestSettingsShowChangeAndStopTheCode(t *testing.T) {
	pseudo := apptest.UsePseudoLanguage(t)
	c := connect(t)
	c.Data.Share()
	first := c.code()
	pseudo.Allow(first)
	c.Tap("Settings", "Online", "My games and my code")
	c.await("Your games are safe.")
	c.ExpectNo(first)
	c.Tap("Show my code")
	c.await(first)

	c.Tap("Get a new code", "New code")
	servertest.Eventually(t, "the code changes", func() bool { return c.code() != first })
	second := c.code()
	pseudo.Allow(second)
	c.await(second)

	c.Tap("Keep my games", "Stop")
	servertest.Eventually(t, "the server forgets", func() bool {
		_, err := c.server.Boards.PlayerByCode(t.Context(), second)
		return err != nil
	})
	c.ExpectNo(second)
}

// wonNight returns the first of Spider Smash's stages, played to its end.
func wonNight(a *apptest.Arcade) *run.Session {
	night := must.Get(run.Start(smash.Nights.Rules.Current(), a.Data.FreshHeader()))(a.T)
	must.Do(a.T, smashtest.NightExpert.PlayNight(night))
	return night
}

func TestStarsAndMedalsComeBackFromAServer(t *testing.T) {
	c := connect(t)
	// Neither run goes through a screen, so nothing but the runs can carry what they earn.
	sums := must.Get(run.Start(gameboi.Sums.Rules.Current(), c.Data.FreshHeader()))(t)
	for !sums.Status().Over {
		must.Do(t, sums.Apply(gameboirules.Answer(sums.State().(*gameboirules.Sums).Maths.Question().Answer)))
	}
	c.Data.Finish(gameboi.Sums.Rules, sums)
	c.Data.Finish(smash.Nights.Rules, wonNight(c.Arcade))
	stars := c.App.StageBests(c.App.Me(), smash.Nights).Stars()

	other := c.comeBackOnAnotherDevice()
	got := other.App.StageBests(other.App.Me(), smash.Nights).Stars()
	if got == 0 || got != stars {
		t.Errorf("%d of %d stars came back", got, stars)
	}
	other.Tap("Medals", "GameBoi")
	if got := other.Find("Quick thinker").Value; got != "Earned" {
		t.Errorf("the medal of an unranked run is %q", got)
	}
}

func TestAPlayerOfStagesAloneIsAskedAboutKeeping(t *testing.T) {
	c := connect(t)
	c.Rate = 10
	c.Keep(smash.Nights, wonNight(c.Arcade))
	c.Tap("Spider Smash", "Nights", "Continue")
	c.Until("Next")
	c.await("keep your games safe")
	lookAtEverySize(c.Arcade)
	c.Tap("Yes")
	c.ExpectNo("Yes")
	c.code()
}
