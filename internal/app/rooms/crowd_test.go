package rooms_test

import (
	"strconv"
	"testing"

	"pocketarcade/internal/must"
	"pocketarcade/internal/online/live"
	"pocketarcade/internal/online/nethttp"
	"pocketarcade/internal/room"
	"pocketarcade/internal/server/servertest"
)

func TestACrowdWithLongNamesFitsEveryScreen(t *testing.T) {
	const others = 9
	c := newClass(t, room.Settings{Next: fiveSums, Rounds: 1, Teams: room.MaxTeams})
	var classmate *live.Connection
	for i := range others {
		classmate = live.Open(live.Config{
			Server:  must.Get(nethttp.Dial(c.server.URL))(t),
			Code:    c.host.Code(),
			Profile: servertest.Profile(10+i, "Wilhelmina Mow "+strconv.Itoa(i)),
			Icon:    i,
			Plays:   true,
			Now:     c.now,
			Changed: func() {},
		})
		t.Cleanup(classmate.Close)
	}
	c.until("the class is in", func() bool { return c.room().Present == others })
	classmate.Close()
	c.until("one has left", func() bool { return c.member("Wilhelmina Mow 8").IsAway })

	last := c.arrive("Maximiliana Wamm")
	last.look("I was here before")
	c.command(room.StartRound)
	last.await(aSum)
	c.command(room.EndRound)
	last.look("1st: Maximiliana Wamm")
	last.Tap("Change my name")
	last.look("Your real name")
	c.command(room.EndRoom)
	last.look("You came")
}
