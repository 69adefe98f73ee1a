package app_test

import (
	"image"
	"net/http"
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/game"
	"pocketarcade/internal/games"
	"pocketarcade/internal/games/example"
	"pocketarcade/internal/games/hangman"
	hangmanrules "pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/online/nethttp"
	"pocketarcade/internal/server/servertest"
	"pocketarcade/internal/store/export"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/uitest"
)

func TestEveryScreenIsInTheCatalogue(t *testing.T) {
	tourInPseudoLanguage(t, uitest.SmallPhone)
	tourInPseudoLanguage(t, uitest.Laptop)
}

func tourInPseudoLanguage(t *testing.T, window image.Point) {
	tours(t, window.String(), func(a *apptest.Arcade) tourist {
		pseudo := apptest.UsePseudoLanguage(a.T)
		pseudo.Allow("Downloads", export.FileName(a.Data.Now())) // a folder and a file
		pseudo.Allow("arcade import FILE")                       // a command
		a.Rate = 10
		a.Resize(window)
		return tourist{a, func(name string) { a.Tap(name) }, func(bool) {}}
	})
}

func TestEveryWholeRunAndItsOnlineBoardAreInTheCatalogue(t *testing.T) {
	for _, g := range games.All {
		t.Run(g.ID(), func(t *testing.T) {
			pseudo := apptest.UsePseudoLanguage(t)
			c := connect(t)
			playLikeABot(c.Arcade, g, func() {})
			if g == hangman.Game {
				word := c.Play.State().(*hangmanrules.State).Word()
				pseudo.Allow(word, strings.ToUpper(word))
			}
			c.await("keep your games safe")
			c.Choose("Yes")
			c.await("You are 1st online")
			c.Tap("See board")
			c.await("1. " + c.Data.Profile().Name)
		})
	}
}

func TestTheOnlineScreensAreInTheCatalogue(t *testing.T) {
	pseudo := apptest.UsePseudoLanguage(t)
	pseudo.Allow("arcade serve --lan") // a command
	pseudo.Allow("Rival")              // another device's player
	c := connected{apptest.Open(t, games.All...), servertest.Start(t, servertest.NewSQLite(t))}
	c.App.Platform.Dial = nethttp.Dial
	c.rival(1, "Rival", 2)
	c.Tap("Settings", "Online")
	c.await("arcade serve --lan")
	c.Edit("Server address", "ftp://home")
	c.Tap("Use")
	c.await("A server's address is like")
	c.Edit("Server address", c.server.URL)
	c.Tap("Use")
	c.await("Share scores")

	c.Tap("Back", "Back", "Players", "New player")
	c.Edit("Name", c.Data.Profile().Name)
	c.Tap("Done")
	c.await("hat name is taken")
	c.Edit("Name", "Turd")
	c.Tap("Done", "Scores", "Today")
	c.await("keep your games safe")
	c.loseAtSnake()
	c.Tap("No")
	c.await("stay on this device")
	c.Tap("Back", "Scores", "All time", "Share scores")
	c.loseAtSnake()
	c.await("Change it in Players")
	c.Step(ui.Event{Kind: ui.RouteRequested})
	c.Tap("Players", "Edit Turd")
	c.Edit("Name", "Ann")
	c.Tap("Done", "Back", "Scores", "Week")
	c.await("1. Rival")

	c.answerInstead(http.StatusOK, `{"id":"x","protocol":99}`)
	c.loseAtSnake()
	c.await("newer than this arcade")
	c.answerInstead(http.StatusServiceUnavailable, "")
	c.Tap("Back", "Scores", "Today")
	c.await("Try again")
	c.server.Instead.Store(nil)
	c.Step(ui.Event{Kind: ui.RouteRequested})
	c.Tap("Settings", "Online")
	c.await("The server has your scores")
	c.Tap("Delete my online scores")
	c.await("Delete online?")
	c.Tap("Delete for good")
	c.await("Deleted")
}

// careless is a game's view that also makes each mistake that the pseudo-language is to find.
type careless struct {
	game.View
	play game.Play
}

func (v careless) Draw(c *ui.Canvas, box ui.Rect) {
	v.View.Draw(c, box)
	translated := msg.Gems(2).String()
	c.Text("Drawn raw", box, ui.Style{Size: 12, Color: ui.Light})
	c.Text(translated+" glued on", box, ui.Style{Size: 12, Color: ui.Light})
	c.Control(ui.Control{ID: "raw", Name: "Named raw", Value: "Valued raw"}, ui.Behaviour{})
	c.Control(ui.Control{Role: ui.ButtonRole, Name: translated}, ui.Behaviour{})
	c.Control(ui.Control{ID: translated, Role: ui.ButtonRole, Name: translated}, ui.Behaviour{})
	v.play.Announce("Said raw")
}

func TestThePseudoLanguageFindsEachKindOfMistake(t *testing.T) {
	pseudo := apptest.UsePseudoLanguage(t)
	g := *example.Game
	g.Info.Title = msg.New("not-in-the-catalogue", "Untranslated")
	g.NewView = func(play game.Play) game.View { return careless{example.Game.NewView(play), play} }
	a := apptest.Open(t, example.Game)
	a.Begin(&g)
	a.Wait(0.5)
	faults := pseudo.TakeFaults()
	for _, want := range []string{
		`the drawn text "Drawn raw"`, `the drawn text "2 ĝéṁš glued on"`, `the name "Named raw"`, `the value "Valued raw"`,
		`the title "`, `the announcement "Said raw`, `"2 gems" has no id`, `the id of "2 gems" changes`,
	} {
		if !slices.ContainsFunc(faults, func(fault string) bool { return strings.Contains(fault, want) }) {
			t.Errorf("%s is not among %q", want, faults)
		}
	}
}
