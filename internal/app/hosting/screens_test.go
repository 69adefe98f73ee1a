package hosting_test

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/app/hosting"
	"pocketarcade/internal/games"
	"pocketarcade/internal/games/snake/snaketest"
	"pocketarcade/internal/must"
	"pocketarcade/internal/online/live"
	"pocketarcade/internal/online/nethttp"
	"pocketarcade/internal/room"
	"pocketarcade/internal/run"
	"pocketarcade/internal/server/servertest"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/sound/soundtest"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/uitest"
)

// tourist visits the host's screens, and checks each.
type tourist struct {
	*staged
	operate func(name string)
	check   func()
}

func (t tourist) visit(names ...string) {
	t.T.Helper()
	for _, name := range names {
		t.operate(name)
		t.Wait(1)
		t.check()
	}
}

func (t tourist) tourRoom(teams int) {
	t.check()
	t.visit("Players", "Hide the names")
	if t.Scene.Route != hosting.RoutePrefix+code || !t.Scene.Awake {
		t.T.Errorf("a reload would lead to %q", t.Scene.Route)
	}
	if t.room.Present > 0 {
		t.visit("Amara", "Rename", "Done", "Make one up", "Done", "Amara", "Remove", "Cancel")
	}
	t.visit("Back")
	t.startRound(spelling)
	t.check()
	t.score(teams)
	t.check()
	t.visit("Room code "+code, "Back")
	t.enter(room.Between)
	t.check()
	t.visit("Show the podium", "Cancel", "Change the next round", "Game", "Sums", "Game", "Snake", "Done")
	t.enter(room.Ended)
	t.check()
	t.Wait(9)
	t.check()
	hosting.ShowReport(t.App.Arcade, madeUpReport(t.room.Members))
	t.Wait(1)
	t.check()
	if t.room.Present == 30 {
		t.visit("15 of 30 missed necessary", "Back", "By player", names[1], "Back")
		hosting.ShowReport(t.App.Arcade, room.Report{IsHeldBack: true})
		t.Wait(1)
		t.check()
		t.Expect(room.HeldBack.English())
		t.visit("Back")
	}
}

func (t tourist) tourPlanning() {
	t.visit("Set as homework", "Tomorrow", "Close homework", "Cancel", "Back")
	t.Wait(5)
	t.Data.Connect(must.Get(nethttp.Dial(servertest.Start(t.T, servertest.NewSQLite(t.T)).URL))(t.T))
	t.Step()
	t.check()
	t.visit("Join a room", "Host a room", "Practise", "Words", "Usual words", "Time limit", "90 seconds", "Back")
	t.visit("Sums", "Times tables", "7 times table", "Done", "Teams", "4 teams", "Back", "Evil Hangman", "Back")
	for _, count := range []int{0, 9} {
		hosting.ShowPast(t.App.Arcade, madeUpRooms(count))
		t.Wait(1)
		t.check()
	}
	t.visit("Delete "+code, "Keep it")
}

func byTouch(s *staged, windows ...image.Point) tourist {
	return tourist{s, func(name string) { s.Tap(name) }, func() {
		s.T.Helper()
		for _, window := range windows {
			s.Resize(window)
			s.Inspect()
		}
	}}
}

var windows = []image.Point{
	uitest.OldMonitor,
	uitest.Laptop,
	uitest.PhoneOnItsSide,
	uitest.TallPhone,
	uitest.SmallPhone,
}

func TestEveryScreenFitsARoomOfAnySize(t *testing.T) {
	for _, size := range []struct{ players, teams int }{{0, 3}, {5, 2}, {30, 0}, {room.MaxPlayers, 4}} {
		t.Run(
			fmt.Sprint(size.players),
			func(t *testing.T) { byTouch(stage(t, size.players), windows...).tourRoom(size.teams) },
		)
	}
	t.Run("planning", func(t *testing.T) { byTouch(stage(t, 5), windows...).tourPlanning() })
}

func TestEveryWordComesFromTheCatalogue(t *testing.T) {
	pseudo := apptest.UsePseudoLanguage(t)
	pseudo.Allow(names...)
	pseudo.Allow("Week", "http", "necessary separate Donaudampfschifffahrtsgesellschaft rhythm because")
	byTouch(stage(t, 30)).tourRoom(2)
	byTouch(stage(t, 5)).tourPlanning()
}

func TestEveryScreenWorksByKeyboardOrGamepad(t *testing.T) {
	devices := map[string]func(*uitest.Driver, string){"keys": (*uitest.Driver).Choose, "pad": (*uitest.Driver).Steer}
	for device, operate := range devices {
		prepare := func(t *testing.T) tourist {
			s := stage(t, 5)
			s.Resize(uitest.Laptop)
			s.Press("ArrowUp")
			return tourist{s, func(name string) { operate(s.Driver, name) }, func() {
				isRing := func(shape ui.Shape) bool { return shape.Stroke > 0 && shape.Color == ui.Light }
				if !slices.ContainsFunc(s.Scene.Shapes, isRing) {
					t.Errorf("%s shows no focus", s.Scene.Title)
				}
			}}
		}
		t.Run(device+"/room", func(t *testing.T) { prepare(t).tourRoom(0) })
		t.Run(device+"/planning", func(t *testing.T) { prepare(t).tourPlanning() })
	}
}

func TestTheLobbyShowsAWholeClassAndGreetsEachArrival(t *testing.T) {
	s := stage(t, 29)
	s.Resize(uitest.Laptop)
	if len(s.Heard) != 0 {
		t.Error("those who were there already were greeted")
	}
	s.seat(30)
	s.publish()
	if len(s.Heard) != 1 || !slices.Contains(s.Announced, "محمد has joined") {
		t.Errorf("an arrival made %d sounds, and %q", len(s.Heard), s.Announced)
	}
	if s.hasText(" more") || s.Scene.Moving || s.Scene.Audio.Music != hosting.LobbyMusic {
		t.Errorf("the lobby has %q, and moving is %v", s.Names(), s.Scene.Moving)
	}
	soundtest.Check(t, hosting.LobbyMusic)
	samples := hosting.LobbyMusic.Samples()
	t.Logf("the music lasts %d s and peaks at %.2f", len(samples)/sound.Rate, soundtest.Peak(samples))
}

func TestThePodiumNamesTheWinnerLast(t *testing.T) {
	s := stage(t, 5)
	s.startRound(spelling)
	s.score(0)
	s.enter(room.Ended)
	for _, name := range []string{names[2], names[1], names[0]} {
		if s.hasText(name) {
			t.Fatalf("%s is named too soon", name)
		}
		for !s.hasText(name) {
			s.Step()
		}
	}
	s.Expect("Amara wins!")
	s.Wait(4)
	if !slices.Contains(s.Heard, sound.Fanfare) || s.Scene.Moving {
		t.Error("the podium should end on a fanfare, and come to rest")
	}
	for _, heard := range s.Heard {
		soundtest.Check(t, heard)
	}
}

func TestOnlyGamesWithoutAnswersAreShownAsTheyArePlayed(t *testing.T) {
	for _, g := range games.All.WithModes() {
		t.Run(g.ID(), func(t *testing.T) {
			s := stage(t, 5)
			s.room.Members[1].Name = g.ID()
			s.startRound(room.Plan{Game: g.ID(), Seconds: 90})
			played := live.Run{Round: 1, Ticks: 330}
			if g.ID() == "snake" {
				session := must.Get(run.Start(g.Rules.Current(), s.room.Round.Header(s.App.Me())))(t)
				new(snaketest.Pilot).ClearLevels(session, 2)
				played = live.Run{Round: 1, Moves: session.Run().Moves, Ticks: session.Run().Ticks}
			}
			s.watched = map[int]live.Run{2: played, 3: {Round: 1, Ticks: 300}}
			s.score(0)
			byTouch(s, windows...).check()
			if s.Has("Brave Otter's game") == g.Rules.Room.HasAnswers {
				t.Errorf("the projector has %q", s.Names())
			}
		})
	}
}

func TestALostConnectionIsShownAndStartsNothingLater(t *testing.T) {
	s := stage(t, 5)
	s.status.IsConnected = false
	s.Step()
	s.Expect("Reconnecting…", "Room code "+code)
	byTouch(s, windows...).check()
	s.Tap("Start round", "Players", "Lock the room")
	if len(s.sent) != 0 {
		t.Errorf("with no connection, it sent %+v", s.sent)
	}
	s.publish()
	if len(s.sent) != 1 || !s.sent[0].Settings.Locked {
		t.Errorf("once connected, it sent %+v", s.sent)
	}
	s.App.Follow("")
	s.Step()
	if !s.closed {
		t.Error("the connection outlives its screen")
	}
}

func TestAClaimFitsEveryScreen(t *testing.T) {
	s := stage(t, 5)
	s.room.Members[4].Claims = 2
	s.startRound(spelling)
	s.score(0)
	tour := byTouch(s, windows...)
	tour.check()
	tour.visit("Is " + ui.Shorten(names[1], 13, 130) + " back?")
	s.Tap("Refuse")
	if len(s.sent) != 1 || s.sent[0].Verb != room.RefuseClaim || s.sent[0].Seat != 5 {
		t.Errorf("it sent %+v", s.sent)
	}
}

func TestALatePressOfEndRoundStartsNothing(t *testing.T) {
	s := stage(t, 5)
	s.startRound(spelling)
	s.score(0)
	end := s.Find("End round").Box.Center()
	over := s.room
	over.Phase = room.Between
	s.status.Snapshot = &over
	s.Step()
	s.Step(uitest.Touch(end)...)
	if len(s.sent) != 0 || !s.Find("Start round").Box.Contains(end) {
		t.Errorf("a press at %v sent %+v", end, s.sent)
	}
}

func TestOvertakingIsSeenAndHeard(t *testing.T) {
	s := stage(t, 5)
	s.startRound(spelling)
	s.score(0)
	s.Heard = nil
	s.room.Members[0].RoundRank = 2
	s.room.Members[1].RoundRank = 3
	s.room.Members[2].RoundRank = 1
	s.room.Members[2].Points = 1300
	s.publish()
	s.Expect("1st: Brave Otter, 1,300 points", "2nd: Amara, 1,200 points")
	if len(s.Heard) != 1 {
		t.Errorf("a new leader made %d sounds", len(s.Heard))
	}
}

func TestAHostsAddressWithNoCodeInItAsksTheServerNothing(t *testing.T) {
	a := apptest.Open(t, games.All...)
	a.Data.Connect(must.Get(nethttp.Dial(servertest.Start(t, servertest.NewSQLite(t)).URL))(t))
	a.App.Follow(hosting.RoutePrefix + "../healthz?")
	a.Step()
	a.Expect("Cannot open that link")
	if a.Data.IsInRoom() {
		t.Error("it is connecting")
	}
}
