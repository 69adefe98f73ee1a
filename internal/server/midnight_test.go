package server_test

import (
	"net/http"
	"sync/atomic"
	"time"

	"pocketarcade/internal/run"
	"pocketarcade/internal/server/servertest"
)

// stopClock returns the way to set the server's clock. The clock is in a zone far
// from UTC, which must not matter.
func (c client) stopClock() (set func(time.Time)) {
	var milliseconds atomic.Int64
	zone := time.FixedZone("far east", 13*60*60)
	c.Boards.Now = func() time.Time { return time.UnixMilli(milliseconds.Load()).In(zone) }
	return func(now time.Time) { milliseconds.Store(now.UnixMilli()) }
}

func turnsOverAtMidnight(c client) {
	setClock := c.stopClock()
	sunday := time.Date(2030, 1, 6, 0, 0, 0, 0, time.UTC)
	monday := sunday.AddDate(0, 0, 1)

	setClock(sunday.Add(-time.Millisecond))
	ann, bob := c.join("Ann"), c.join("Bob")
	ann.scores(2)
	c.expectBoard("game=snake&period=day", "1 Ann")

	setClock(sunday)
	c.expectBoard("game=snake&period=day", "")
	c.expectBoard("game=snake&period=week", "1 Ann")

	setClock(monday.Add(-time.Millisecond))
	sundays := bob.snake(1)
	bob.post(sundays).is(http.StatusCreated)
	c.expectBoard("game=snake&period=day", "1 Bob")
	c.expectBoard("game=snake&period=week", "1 Ann, 2 Bob")

	setClock(monday)
	bob.post(sundays).is(http.StatusOK) // Sending it again does not move it to the new day.
	c.expectBoard("game=snake&period=day", "")
	c.expectBoard("game=snake&period=week", "")
	ann.scores(0)
	c.expectBoard("game=snake&period=day", "1 Ann")
	c.expectBoard("game=snake&period=week", "1 Ann")
	c.expectBoard("game=snake", "1 Ann, 2 Bob")
}

func closesADailyBoardAtTwo(c client) {
	setClock := c.stopClock()
	day := run.Day(22_000)
	midnight := (day + 1).Start()
	closing := midnight.Add(2 * time.Hour)
	attempt := func(p player, day run.Day) reply {
		header := run.Header{Player: p.ID, Origin: run.Daily, ChosenSeed: uint64(day)}
		return p.post(servertest.Snake(c, header, 1).Run())
	}

	setClock(midnight.Add(-time.Millisecond))
	ann, bob, cat := c.join("Ann"), c.join("Bob"), c.join("Cat")
	first := decode[score](attempt(ann, day).is(http.StatusCreated))
	c.expectBoard("game=snake&daily=today", "1 Ann")

	setClock(midnight)
	c.expectBoard("game=snake&daily=today", "")

	setClock(closing.Add(-time.Millisecond))
	attempt(bob, day).is(http.StatusCreated, `"summary":""`)
	c.ask("GET "+first.path()+"/run", "").is(http.StatusForbidden)
	list := "GET /high_scores?game=snake&daily=" + day.String()
	sealed := c.ask(list, "").is(http.StatusOK, `"summary":""`)

	setClock(closing)
	if c.ask(list, "").body == sealed.body {
		c.Error("the closed board still hides its summaries")
	}
	attempt(cat, day).is(http.StatusUnprocessableEntity, "too late")
	attempt(cat, day+1).is(http.StatusCreated)
	c.ask("GET "+first.path()+"/run", "").is(http.StatusOK)
	c.expectBoard("game=snake&daily="+day.String(), "1 Ann, 1 Bob")
	c.expectBoard("game=snake&daily=today", "1 Cat")
}
