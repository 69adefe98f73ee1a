package rooms_test

import (
	"strings"
	"testing"
	"time"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/games"
	"pocketarcade/internal/must"
	"pocketarcade/internal/online"
	"pocketarcade/internal/online/nethttp"
	"pocketarcade/internal/room"
	"pocketarcade/internal/ui"
)

func TestALessonFromTheCodeToThePodium(t *testing.T) {
	playALesson(newClass(t, lesson))
}

func TestALessonIsInTheCatalogue(t *testing.T) {
	apptest.UsePseudoLanguage(t).Allow("Ann", "Ben", "Jolly Otter")
	playALesson(newClass(t, lesson))
}

var lesson = room.Settings{Next: fiveSums, Rounds: 2, Teams: 2}

func playALesson(c *class) {
	ann := c.newChild("Ann")
	ann.Tap("Join a room")
	ann.Edit("Room code", "000000")
	ann.Tap("Join")
	ann.look("No room is open with that code")
	ann.Edit("Room code", c.host.Code()[:3]+" "+c.host.Code()[3:])
	ann.Tap("Join")
	ann.await("^Ann$") // Teams are dealt in the order of arrival.
	ben := c.arrive("Jolly Otter")
	ben.Edit("Your real name", "Ann")
	ben.Tap("Use this name")
	ben.look("That name cannot be used here")
	ben.Edit("Your real name", "Ben")
	ben.Tap("Use this name")
	ben.await("^Ben$")
	ann.look("2 players are here")
	ann.Expect("Blue team", "Next: Sums")
	if ann.Scene.Route != room.RoutePrefix+c.host.Code() {
		c.Errorf("a reload would lead to %q", ann.Scene.Route)
	}

	c.command(room.StartRound)
	ann.look("Round 1 of 2")
	ann.look(aSum)
	ann.await("Right beats quick")
	ann.answerRight(5)
	ann.look("1 of 2 have finished")
	missed := ben.answer(1)
	ben.answerRight(5)
	ben.look("Waiting for the host")
	ben.Expect("You are 2nd of 2")

	c.command(room.StartRound)
	ben.answerRight(5)
	ben.await("have finished")
	c.command(room.EndRound)
	ben.look("Up 1 place!")
	ann.await("Down 1 place")

	c.command(room.EndRoom)
	ben.look("You came 1st")
	ben.Expect("To practise: " + missed)
	ben.Tap("Done")
	ben.Expect("Snake")
	if ben.Data.HasPlay() || ben.Data.IsInRoom() || ben.Data.Consent(ben.App.Me()) != online.Unasked {
		c.Error("the room has left a run, a connection or a yes to sharing behind")
	}
}

func TestAReloadWhileOfflineLosesNoAnswerAndGivesBackNoMiss(t *testing.T) {
	c := newClass(t, room.Settings{Next: fiveSums, Rounds: 1})
	ann := c.arrive("Ann")
	c.command(room.StartRound)
	ann.answer(0)
	c.until("the first answer is stored", func() bool { return c.member("Ann").Done == 1 })
	ann.setOffline(true)
	ann.look("Offline")
	ann.answer(1)
	ann.answer(0)
	ann.vanish()

	again := ann.secondTab()
	again.await("2 right, 1 wrong")
	c.until("the rest are stored", func() bool { return c.member("Ann").Done == 3 })
	if c.room().Present != 1 {
		t.Errorf("the room has %v", c.room().Members)
	}
}

func TestMovesMadeOfflineCountAfterTheRoundHasEnded(t *testing.T) {
	plan := fiveSums
	plan.Seconds = 600
	c := newClass(t, room.Settings{Next: plan, Rounds: 2})
	ann := c.arrive("Ann")
	c.command(room.StartRound)
	ann.await(aSum)
	ann.setOffline(true)
	ann.answerRight(2)
	c.millis.Store(int64(c.room().Round.EndsAt) + 30_000)
	ann.look("Reconnecting")
	ann.ExpectNo("Answer")
	ann.Expect("2 points this round", "Time is up.")
	ann.Tap("Back")
	ann.look("have not reached the server")
	ann.Tap("Stay")
	ann.setOffline(false)
	c.until("both answers are stored", func() bool { return c.member("Ann").Done == 2 })
	ann.await("1st: Ann, 2 points")
}

func TestASecondTabTakesTheSeatAndTheFirstCanTakeItBack(t *testing.T) {
	c := newClass(t, room.Settings{Next: fiveSums, Rounds: 1})
	first := c.arrive("Ann")
	c.command(room.StartRound)
	first.answer(1)
	second := first.secondTab()
	first.look("open in another window")
	second.await("0 right, 1 wrong")
	second.answer(0)
	c.until("the answer is stored", func() bool { return c.member("Ann").Done == 2 })
	first.Tap("Play here")
	first.await("1 right, 1 wrong")
	second.await("Play here")
}

func TestABrowserThatHasForgottenItsPlayerGetsTheSeatBack(t *testing.T) {
	c := newClass(t, room.Settings{Next: fiveSums, Rounds: 1})
	ann := c.arrive("Ann")
	c.command(room.StartRound)
	ann.answerRight(2)
	c.until("the answers are stored", func() bool { return c.member("Ann").Done == 2 })
	ann.vanish()
	c.until("she is away", func() bool { return c.member("Ann").IsAway })

	again := c.arrive("Jolly Otter")
	again.look("Were you here before")
	again.Tap("Ann")
	again.look("The host has been asked")
	c.host.Send(room.Command{Verb: room.AllowClaim, Seat: c.member("Jolly Otter").Seat})
	again.await("2 right, 0 wrong")
	again.answer(0)
	c.until("she plays on, alone", func() bool { return c.member("Ann").Done == 3 && c.room().Present == 1 })
}

func TestANameThatTheHostHasGivenStays(t *testing.T) {
	c := newClass(t, room.Settings{Next: fiveSums, Rounds: 1})
	ann := c.arrive("Ann")
	c.until("the host sees her", func() bool { return c.room().Present == 1 })
	c.host.Send(room.Command{Verb: room.Rename, Seat: c.member("Ann").Seat, Name: "Ann B"})
	ann.await("^Ann B$")
	ann.Edit("Your real name", "Queen")
	ann.Tap("Use this name")
	ann.await("Only the host can change your name")
	ann.Expect("Ann B")
}

func TestANameThatIsTypedWhileNamesAreHiddenGetsAnAnswer(t *testing.T) {
	c := newClass(t, room.Settings{Next: fiveSums, Rounds: 1, HideNames: true})
	ann := c.arrive("Ann")
	ann.Edit("Your real name", "Ann B")
	ann.Tap("Use this name")
	ann.await("only the host will see yours")
	ann.ExpectNo("Ann", "Ann B")
}

func TestARudeNameJoinsAsAFriendlyOne(t *testing.T) {
	c := newClass(t, room.Settings{Next: fiveSums, Rounds: 1})
	rude := c.arrive("Shithead")
	rude.await("1 player is here")
	rude.ExpectNo("Shithead", "Player")
}

func TestALockedRoomAndARemovalAreExplained(t *testing.T) {
	c := newClass(t, room.Settings{Next: fiveSums, Rounds: 1})
	ann := c.arrive("Ann")
	c.configure(room.Settings{Next: fiveSums, Rounds: 1, Locked: true})
	c.arrive("Ben").await("This room is locked")
	c.host.Send(room.Command{Verb: room.Remove, Seat: c.member("Ann").Seat})
	ann.look("The host has taken you out of this room")
}

func TestSnakeHasGhostsAndNoPauseAndIsScoredAsItWasPlayed(t *testing.T) {
	c := newClass(t, room.Settings{Next: room.Plan{Game: "snake", Seconds: 600}, Rounds: 1})
	ann := c.arrive("Ann")
	c.command(room.StartRound)
	ann.await(`\d left$`)
	late := c.arrive("Ben")
	late.await("^Ghost")
	late.look(`\d left$`)
	ann.ExpectNo("Pause")
	ticks := ann.Ticks()
	ann.Press("KeyP")
	ann.Step(ui.Event{Kind: ui.FocusLost})
	c.until("the game has gone on", func() bool { return ann.Ticks() > ticks+10 })

	// A device whose frames run fast cannot get ahead of the server.
	ann.Wait(5)
	most := c.room().Round.TicksBy(room.Moment(c.millis.Load()))
	if ann.Ticks() > most {
		t.Errorf("%d ticks were played in the time of %d", ann.Ticks(), most)
	}
	ann.Press("ArrowDown")
	ticks = ann.Ticks()
	ann.vanish()
	again := ann.secondTab()
	again.await(`\d left$`)
	if again.Ticks() < ticks-30 {
		t.Errorf("a reload at tick %d went back to %d", ticks, again.Ticks())
	}
	c.until("the server has the end of the run", func() bool { return c.member("Ann").IsFinished })
	if c.member("Ann").Points != again.Status().Score {
		t.Errorf("the server has %d points, and the screen %d", c.member("Ann").Points, again.Status().Score)
	}
}

func TestEveryGameCanBePlayedInARoom(t *testing.T) {
	c := newClass(t, room.Settings{Next: fiveSums, Rounds: 20})
	ann := c.arrive("Ann")
	for _, g := range games.All.WithModes() {
		plan := room.Plan{Game: g.ID(), Seconds: 600}
		if g.Rules.Room.Lists != nil {
			packed := must.Get(g.Rules.Room.Lists.Pack([]string{"necessary", "beautiful", "rhythm"}))(t)
			plan.Content = must.Get(c.host.Account().PutRoomList(t.Context(), c.host.Code(), packed))(t)
			plan.ListName = "Week 9"
		}
		c.configure(room.Settings{Next: plan, Rounds: 20})
		c.command(room.StartRound)
		ann.await(`^Round \d+ of`)
		c.skip(room.Countdown)
		ann.look(`:\d\d left$`)
		ann.ExpectNo("Pause", "New game", "Menu", "Finish")
		if plan.ListName != "" {
			ann.Expect(plan.ListName)
			ann.Tap("E", "Guess")
			c.until("the guess is stored", func() bool { return ann.Find("E").Value != "" })
		}
		c.command(room.EndRound)
		ann.await("Waiting for the host")
	}
	for _, said := range ann.Announced {
		if strings.Contains(said, "could not be counted") {
			t.Error(said)
		}
	}
}

func TestHomeworkIsStartedWhenThePlayerLikes(t *testing.T) {
	due := room.Moment(time.Date(2030, 3, 9, 0, 0, 0, 0, time.UTC).UnixMilli())
	c := newClass(t, room.Settings{Next: fiveSums, Rounds: 2, Due: due})
	ann := c.arrive("Ann")
	ann.look("Round 1 of 2. Open until")
	ann.Tap("Start round")
	ann.answerRight(5)
	ann.look("Round 2 of 2. Open until")
	ann.Tap("Back", "Leave")

	c.skip(48 * time.Hour)
	ann.scan()
	ann.Tap("Start round")
	ann.answerRight(5)
	ann.await("You came 1st")
}

func TestTheDesktopAsksForTheServer(t *testing.T) {
	c := newClass(t, room.Settings{Next: fiveSums, Rounds: 1})
	ann := c.newChild("Ann")
	ann.Data.Connect(nil)
	ann.Step()
	ann.ExpectNo("Join a room")
	ann.App.Platform.Dial = nethttp.Dial
	ann.look("Join a room")
	ann.Tap("Join a room")
	ann.Edit("Room code", c.host.Code())
	ann.Tap("Join")
	ann.look("A server's address is like")
	ann.Edit("Server address", c.server.URL)
	ann.Tap("Join")
	ann.await("1 player is here")
}
