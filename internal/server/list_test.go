package server_test

import (
	"net/http"
	"regexp"
	"strings"
	"sync/atomic"
	"time"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/server/servertest"
	"pocketarcade/internal/sim"
)

var nextLink = regexp.MustCompile(`^<(http://.+)>; rel="next"$`)

// follow lists the pages from an address on, calling between after each.
func (c client) follow(address string, between func()) string {
	var pages []string
	for {
		r := c.ask("GET "+address, "")
		pages = append(pages, strings.Join(r.lines(), ", "))
		link := nextLink.FindStringSubmatch(r.header.Get("Link"))
		if link == nil {
			return strings.Join(pages, " | ")
		}
		address = link[1]
		between()
	}
}

func ranksAndPages(c client) {
	players := map[string]player{}
	for i, name := range []string{"Eva", "Bob", "Ann", "Cy", "Fay", "Di"} {
		players[name] = c.join(name)
		players[name].scores([]int{2, 4, 5, 4, 1, 4}[i])
	}
	players["Ann"].scores(1)
	players["Bob"].scores(4)
	c.expectBoard("game=snake&limit=5000", "1 Ann, 2 Bob, 2 Cy, 2 Di, 5 Eva, 6 Fay")
	c.expectBoard("game=snake&limit=3&around="+players["Eva"].ID.String(), "2 Di, 5 Eva, 6 Fay")
	c.expectBoard("game=snake&limit=3&around="+players["Ann"].ID.String(), "1 Ann, 2 Bob, 2 Cy")
	c.expectBoard("game=snake&around="+c.join("Gus").ID.String(), "")

	for address, want := range map[string]string{
		"/high_scores.json?limit=3": "2 Bob, 6 Ann, 2 Di | 6 Fay, 2 Cy, 1 Ann | 2 Bob, 5 Eva",
		"/high_scores?game=snake&limit=1&around=" + players["Di"].ID.String(): "2 Di | 5 Eva | 6 Fay",
	} {
		if got := c.follow(address, func() {}); got != want {
			c.Errorf("%s has %q", address, got)
		}
	}
	// A newcomer above the cursor moves ranks, and neither repeats nor skips a row.
	got := c.follow("/high_scores?game=snake&limit=2", func() { c.join("New").scores(6) })
	if got != "1 Ann, 2 Bob | 3 Cy, 3 Di | 7 Eva, 8 Fay" {
		c.Errorf("the pages are %q", got)
	}
}

func splitsBoards(c client) {
	var hours atomic.Int64
	sunday := time.Date(2030, 1, 6, 23, 0, 0, 0, time.UTC)
	c.Boards.Now = func() time.Time { return sunday.Add(time.Duration(hours.Load()) * time.Hour) }
	ann, bob := c.join("Ann"), c.join("Bob")
	c.ask("GET "+ann.scores(3).path(), "").is(http.StatusOK, `"created_at":"2030-01-06T23:00:00.000Z"`)
	hours.Add(1)
	bob.scores(2)
	hours.Add(24)
	ann.scores(1)
	c.expectBoard("game=snake", "1 Ann, 2 Bob")
	c.expectBoard("game=snake&period=week", "1 Bob, 2 Ann")
	c.expectBoard("game=snake&period=day&rules=1", "1 Ann")

	for _, split := range []struct{ game, key, value, usual string }{
		{"snake", "speed", "50", "1 Ann, 2 Bob"}, {"smash", "speed", "75", ""}, {"chase", "enemies", "20", ""}, {"chase", "speed", "50", ""},
		{"gameboi", "difficulty", "hard", ""}, {"hangman", "length", "12", "1 Bob"},
	} {
		header := bob.fresh()
		header.Options = sim.Settings{{Key: split.key, Value: split.value}}
		bob.post(servertest.Play(c, split.game, header).Run()).is(http.StatusCreated)
		c.expectBoard("game="+split.game+"&"+split.key+"="+split.value, "1 Bob")
		c.expectBoard("game="+split.game, split.usual)
	}
	c.ask("GET /high_scores?game=chase", "", "Accept", "text/html").
		is(http.StatusOK, ">Enemies 20 · Speed 100%<", ">Enemies 5 · Speed 50%<")

	must.Do(c, c.Boards.Archive(c.Context(), "autumn"))
	c.expectBoard("game=snake", "")
	c.expectBoard("game=snake&term=autumn", "1 Ann, 2 Bob")
	c.ask("GET /high_scores?game=snake", "", "Accept", "text/html").is(http.StatusOK, "No scores yet", "term=autumn")
}

func refusesBadQueries(c client) {
	for query, reason := range map[string]string{
		"game=tetris": "no game is called", "game=snake&period=year": "period must be day, week or all", "limit=0": "limit must be",
		"game=snake&speed=7": "speed must be", "game=chase&enemies=1001": "from 1 to 1000", "game=snake&rules=99": "rules must be",
		"game=snake&around=me": "not a player id", "around=me": "needs a game", "game=snake&after=1_2%27--": "cursor", "game=snake&term=a%20b": "term's name",
	} {
		c.ask("GET /high_scores?"+query, "").is(http.StatusBadRequest, reason)
	}
}

func deletesScores(c client) {
	ann, bob := c.join("Ann"), c.join("Bob")
	ann.scores(1)
	bob.scores(2)
	best := ann.scores(3).path()
	c.ask("DELETE "+best, "").is(http.StatusUnauthorized)
	bob.do("DELETE "+best, "").is(http.StatusForbidden)
	c.expectBoard("game=snake", "1 Ann, 2 Bob")
	ann.do("DELETE "+best+".json", "").is(http.StatusNoContent)
	ann.do("DELETE "+best, "").is(http.StatusNotFound)
	c.ask("GET "+best+"/run", "").is(http.StatusNotFound)
	c.expectBoard("game=snake", "1 Bob, 2 Ann")
	if ann.scores(3).path() == best {
		c.Error("an id was given twice")
	}
}

func hidesAndBans(c client) {
	ann := c.join("Ann")
	played := ann.snake(2)
	kept := decode[score](ann.post(played))
	for _, set := range []func(bool) error{
		func(on bool) error { return c.Boards.SetHidden(c.Context(), int64(kept.ID), on) },
		func(on bool) error { return c.Boards.SetBanned(c.Context(), int64(kept.Number), on) },
	} {
		must.Do(c, set(true))
		ann.post(played)
		c.expectBoard("game=snake", "")
		c.expectBoard("", "")
		c.ask("GET "+kept.path(), "").is(http.StatusNotFound)
		c.ask("GET "+kept.path()+"/run", "").is(http.StatusNotFound)
		must.Do(c, set(false))
		c.expectBoard("game=snake", "1 Ann")
	}
	must.Do(c, c.Boards.SetBanned(c.Context(), int64(kept.Number), true))
	ann.post(ann.snake(1)).is(http.StatusForbidden, "banned")
}

func remembersALeaver(c client) {
	ann := c.join("Ann")
	hidden, fair := ann.snake(2), ann.snake(1)
	daily := func(levels int) run.Run {
		return servertest.Snake(c, run.Header{Player: ann.ID, Origin: run.Daily, ChosenSeed: uint64(run.DayOf(c.Boards.Now()))}, levels).
			Run()
	}
	comeBack := func() int64 {
		ann.do("DELETE /players/"+ann.ID.String(), "").is(http.StatusNoContent)
		player, _, err := c.Boards.Register(c.Context(), ann.ID.String(), "Ann", identity.HashToken(ann.token))
		must.Do(c, err)
		return player.Number
	}
	must.Do(c, c.Boards.SetHidden(c.Context(), int64(decode[score](ann.post(hidden)).ID), true))
	ann.post(fair).is(http.StatusCreated)
	ann.post(daily(1)).is(http.StatusCreated)
	must.Do(c, c.Boards.SetBanned(c.Context(), comeBack(), true))
	number := comeBack()
	ann.post(fair).is(http.StatusForbidden, "banned")

	must.Do(c, c.Boards.SetBanned(c.Context(), number, false))
	comeBack()
	ann.post(fair).is(http.StatusCreated)
	ann.post(hidden).is(http.StatusUnprocessableEntity, "cannot be sent again")
	ann.post(daily(2)).is(http.StatusUnprocessableEntity, "cannot be sent again")
}

func sharesADatabase(c client) {
	other := start(c.T, c.source)
	ann := c.join("Ann")
	elsewhere := player{other, ann.Profile, ann.token, ann.runs}
	played := ann.snake(1)
	first := ann.post(played).is(http.StatusCreated)
	elsewhere.post(played).is(http.StatusOK, first.body)
	other.join("Bob").scores(2)
	c.expectBoard("game=snake", "1 Bob, 2 Ann")
	elsewhere.do("DELETE /players/"+ann.ID.String(), "").is(http.StatusNoContent)
	ann.post(played).is(http.StatusUnauthorized)
	c.expectBoard("game=snake", "1 Bob")
}

func listsFollowChanges(c client) {
	other := start(c.T, c.source)
	ctx := c.Context()
	ann := other.join("Ann")
	bob := other.join("Bob")
	annsScore := ann.scores(2)
	expect := func(want string) {
		c.Helper()
		for range 2 { // The second list is one that the server remembers.
			c.expectBoard("game=snake", want)
			c.expectBoard("game=snake&around="+bob.ID.String(), want)
		}
	}
	bobsScore := bob.scores(1)
	expect("1 Ann, 2 Bob")
	best := bob.scores(3)
	expect("1 Bob, 2 Ann")
	must.Do(c, other.Boards.Rename(ctx, int64(annsScore.Number), "Anna"))
	expect("1 Bob, 2 Anna")
	must.Do(c, other.Boards.SetHidden(ctx, int64(best.ID), true))
	expect("1 Anna, 2 Bob")
	must.Do(c, other.Boards.SetBanned(ctx, int64(annsScore.Number), true))
	expect("1 Bob")
	must.Do(c, other.Boards.SetBanned(ctx, int64(annsScore.Number), false))
	expect("1 Anna, 2 Bob")
	must.Do(c, other.Boards.DeletePlayer(ctx, int64(annsScore.Number)))
	expect("1 Bob")
	must.Do(c, other.Boards.LockName(ctx, int64(bobsScore.Number), "Rob"))
	expect("1 Rob")
	must.Do(c, other.Boards.Archive(ctx, "autumn"))
	expect("")
}

func rechecksSenders(c client) {
	other := start(c.T, c.source)
	ctx := c.Context()
	ann := c.join("Ann")
	number := int64(ann.scores(1).Number)
	must.Do(c, other.Boards.Rename(ctx, number, "Anna"))
	ann.post(ann.snake(1)).is(http.StatusCreated, `"name":"Anna"`)

	must.Do(c, other.Boards.SetBanned(ctx, number, true))
	ann.do("POST /high_scores", `{"run":"not a run"}`).is(http.StatusForbidden, "banned")
	must.Do(c, other.Boards.SetBanned(ctx, number, false))
	ann.scores(1)

	// The player comes back on another device, and the first one's token must stay dead.
	must.Do(c, other.Boards.DeletePlayer(ctx, number))
	_, _, err := other.Boards.Register(ctx, ann.ID.String(), "Ann", identity.HashToken("another token"))
	must.Do(c, err)
	ann.post(ann.snake(1)).is(http.StatusUnauthorized)
	c.expectBoard("game=snake", "")
}

func keepsDailyBoards(c client) {
	var hours atomic.Int64
	day := run.Day(22_000)
	c.Boards.Now = func() time.Time { return day.Start().Add(time.Duration(hours.Load()) * time.Hour) }
	ann, bob := c.join("Ann"), c.join("Bob")
	attempt := func(p player, origin run.Origin, day run.Day, levels int) run.Run {
		return servertest.Snake(c, run.Header{Player: p.ID, Origin: origin, ChosenSeed: uint64(day)}, levels).Run()
	}
	first := decode[score](
		ann.post(attempt(ann, run.Daily, day, 1)).is(http.StatusCreated, `"daily":"2030-03-27"`, `"summary":""`),
	)
	ann.post(attempt(ann, run.Daily, day, 2)).is(http.StatusUnprocessableEntity, "the first one counts")
	bob.post(attempt(bob, run.Practice, day, 2)).is(http.StatusUnprocessableEntity, "is practice")
	bob.post(attempt(bob, run.Daily, day+1, 2)).is(http.StatusUnprocessableEntity, "has not begun")
	bob.post(attempt(bob, run.Daily, day-2, 2)).is(http.StatusUnprocessableEntity, "too late")
	slow := attempt(bob, run.Daily, day, 2)
	slow.Options = sim.Settings{{Key: "speed", Value: "50"}}
	bob.post(slow).is(http.StatusUnprocessableEntity, "not set up")
	c.expectBoard("game=snake", "")
	must.Do(c, c.Boards.Archive(c.Context(), "spring"))
	c.expectBoard("game=snake&daily=today", "1 Ann")
	c.expectBoard("", "")

	watchLink := func() bool {
		return strings.Contains(
			c.ask("GET /high_scores?game=snake&daily=2030-03-27", "", "Accept", "text/html").body,
			`href="/#/watch/1"`,
		)
	}
	hours.Add(25) // a run that began before midnight may still be going
	second := decode[score](bob.post(attempt(bob, run.Daily, day, 2)).is(http.StatusCreated))
	c.ask("GET "+first.path()+"/run", "").is(http.StatusForbidden)
	bob.do("GET "+first.path()+"/run", "").is(http.StatusForbidden)
	ann.do("GET "+first.path()+"/run", "").is(http.StatusOK)
	bob.do("DELETE "+second.path(), "").is(http.StatusNoContent)
	bob.post(attempt(bob, run.Daily, day, 3)).is(http.StatusUnprocessableEntity, "the first one counts")
	sealed := !watchLink()

	hours.Add(1)
	c.ask("GET "+first.path()+"/run", "").is(http.StatusOK)
	c.expectBoard("game=snake&daily=2030-03-27", "1 Ann")
	if c.expectBoard("game=snake&daily=today", ""); !sealed || !watchLink() {
		c.Error("the page's link to watch does not wait for the board to close")
	}
}
