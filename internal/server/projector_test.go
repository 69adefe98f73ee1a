package server_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/kept"
	"pocketarcade/internal/must"
	"pocketarcade/internal/server"
	"pocketarcade/internal/server/pages"
	"pocketarcade/internal/server/servertest"
)

func ranksAMode(c client) {
	ann, bob := c.join("Ann"), c.join("Bob")
	ann.scores(1)
	bob.post(servertest.Play(c, "snake-classic", bob.fresh()).Run()).is(http.StatusCreated, `"game":"snake-classic"`)
	c.expectBoard("game=snake", "1 Ann")
	c.expectBoard("game=snake&mode=classic", "1 Bob")
	c.expectBoard("game=snake-classic", "1 Bob")
	c.expectBoard("game=snake&mode=classic&speed=50", "")
	c.expectBoard("game=hangman&mode=normal", "")
	c.ask("GET /high_scores.json?game=snake&mode=journey", "").is(http.StatusBadRequest, "mode journey has no boards")
	c.ask("GET /high_scores?game=snake", "", "Accept", "text/html").is(http.StatusOK, ">Snake · Classic<")
	ann.do("POST /rooms", `{"game":"snake","options":{"mode":"classic"}}`).is(http.StatusCreated)
	bob.do("POST /rooms", `{"game":"snake","options":{"mode":"journey","stage":3}}`).is(http.StatusCreated)
}

func TestAProjectorShowsAWholeClassWithIconsAndTheWayToJoin(t *testing.T) {
	c := start(t, servertest.NewSQLite(t), func(config *server.Config) {
		config.PlayerIcon = shell.PlayerIcon
		config.NetworkURL = func() string { return "http://192.168.1.20:8080" }
	})
	const class = 22
	var last player
	for i := range class {
		last = c.join(fmt.Sprint("Pupil ", i))
		last.scores(0)
	}
	number := must.Get(c.Boards.Player(t.Context(), last.ID.String()))(t).Number
	must.Do(t, c.Boards.Keep(t.Context(), number, "secret"))
	revision := must.Get(c.Boards.KeptPlayer(t.Context(), number))(t).Revision
	for _, icon := range []string{"Frog", "Robot"} {
		values := map[string][]byte{kept.IconKey: []byte(icon)}
		revision = must.Get(c.Boards.PutKept(t.Context(), number, revision, values))(t)
		page := c.ask("GET /high_scores?game=snake", "", "Accept", "text/html").
			is(http.StatusOK, ">192.168.1.20:8080<", "QR code")
		rows := strings.Split(page.body, "<li ")[1:]
		if len(rows) != class {
			t.Fatalf("the page has %d rows", len(rows))
		}
		if !strings.Contains(rows[class-1], string(pages.PlayerIcon(shell.PlayerIcon(last.ID, icon)))) {
			t.Errorf("the last player is not a %s", icon)
		}
	}
	listed := c.ask("GET /high_scores.json?game=snake", "").lines()
	if len(listed) != 20 {
		t.Errorf("a program is given %d scores", len(listed))
	}
}

func TestABoardOffersNoAddressThatOnlyThisComputerCanOpen(t *testing.T) {
	page := start(
		t,
		servertest.NewSQLite(t),
	).ask("GET /high_scores", "", "Accept", "text/html").
		is(http.StatusOK, "--lan")
	if strings.Contains(page.body, "QR code") {
		t.Error("it has a QR code")
	}
}
