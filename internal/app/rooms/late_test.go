package rooms_test

import (
	"strings"
	"testing"
	"time"

	"pocketarcade/internal/room"
)

func TestAnswersMadeOfflineCountUpToWhenTheHostEndedTheRound(t *testing.T) {
	c := newClass(t, room.Settings{Next: fiveSums, Rounds: 2})
	ann := c.arrive("Ann")
	c.command(room.StartRound)
	ann.await(aSum)
	ann.setOffline(true)
	ann.answerRight(2)
	c.command(room.EndRound)
	c.until("the round has ended", func() bool { return c.room().Phase == room.Between })
	c.skip(5 * time.Second)
	ann.answerRight(1)
	ann.vanish()

	ann.secondTab().await("1st: Ann, 2 points")
}

func TestComingBackRaisesNoAlarmOverARoundThatIsLongOver(t *testing.T) {
	c := newClass(t, room.Settings{Next: room.Plan{Game: "snake", Seconds: 600}, Rounds: 2})
	ann := c.arrive("Ann")
	c.command(room.StartRound)
	ann.await(`\d left$`)
	c.until("the snake has moved", func() bool { return ann.Ticks() > 10 })
	c.command(room.EndRound)
	ann.await("Waiting for the host")
	c.configure(room.Settings{Next: fiveSums, Rounds: 2})
	c.command(room.StartRound)
	ann.await(aSum)
	ann.setOffline(true)
	c.skip(2 * time.Minute)
	ann.answerRight(1)
	ann.setOffline(false)
	ann.await("1st: Ann|You are 1st")
	c.until("the answer is stored", func() bool { return c.member("Ann").Done == 1 })
	ann.Step()
	for _, said := range ann.Announced {
		if strings.Contains(said, "could not be counted") {
			t.Error(said)
		}
	}
}
