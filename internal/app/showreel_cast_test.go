package app_test

import (
	"image"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/app/hosting"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/app/together/togethertest"
	"pocketarcade/internal/games"
	"pocketarcade/internal/games/hangman/rules/practise"
	"pocketarcade/internal/games/hangman/rules/puzzle"
	"pocketarcade/internal/match"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/msg/languages"
	"pocketarcade/internal/must"
	"pocketarcade/internal/online/nethttp"
	"pocketarcade/internal/room"
	"pocketarcade/internal/server"
	"pocketarcade/internal/server/servertest"
	"pocketarcade/internal/sim"
)

// unchecked keeps a test's screens out of the tour of the languages, which takes only a plain test.
type unchecked struct{ testing.TB }

// filmMatch films four players at a touch screen, from some seconds into their match. Robots stand in for their hands.
func filmMatch(t *testing.T, reel film, place image.Rectangle, g *shell.Game, skippedSeconds int) {
	players := []sim.Player{{Name: "Mia"}, {Name: "Leo"}, {Name: "Zoë"}, {Name: "Omar"}}
	table := togethertest.Begin(unchecked{t}, g, players)
	table.Frame.Viewport = viewportOf(place)
	round := table.State()
	rules := g.Match.Versions[len(g.Match.Versions)-1]
	var hands []match.Robot
	for seat := range sim.Seat(len(players)) {
		hands = append(hands, rules.NewRobot(seat, sim.Hard, new(sim.NewRand(uint64(seat)))))
	}
	for frame := -skippedSeconds * reelRate; frame < len(reel); frame++ {
		for range sim.TicksPerSecond / reelRate {
			for seat, hand := range hands {
				for _, in := range hand.Play(round) {
					in.Seat = sim.Seat(seat)
					_ = table.Round.Send(in) // A press that is refused does nothing, as a person's would.
				}
			}
			table.Step()
		}
		if frame >= 0 {
			reel.shoot(frame, place, table.Arcade)
		}
	}
}

// lesson is a room on a real server. Its devices all read one clock, which moves a frame at a time.
type lesson struct {
	t       *testing.T
	server  *servertest.Server
	millis  atomic.Int64
	devices []device
}

// device is an arcade and its language. A program has only one language at a time, so the devices take turns.
type device struct {
	*apptest.Arcade
	language *msg.Language
}

// filmLesson films a spelling round and its podium, on the projector and on the first three pupils' phones.
func filmLesson(t *testing.T, reel film) {
	t.Cleanup(func() { msg.Use(nil) })
	l := &lesson{t: t}
	l.millis.Store(time.Date(2030, 3, 4, 9, 0, 0, 0, time.UTC).UnixMilli())
	l.server = servertest.Start(t, servertest.NewSQLite(t), func(config *server.Config) {
		config.Boards.Now = l.now
		config.NetworkURL = func() string { return "http://192.0.2.7:8080" }
	})

	host := l.addDevice("Teacher", "en", projectorPlace)
	l.press("Host a room", "Practise", "Words", "New list")
	host.Edit("Words", "Space\n\nmoon\ncomet\nrocket\nplanet\norbit")
	l.press("Preview", "Save", "Rounds", "1 round", "Open the room")
	l.await("QR code")
	code := strings.TrimPrefix(host.Scene.Route, hosting.RoutePrefix)
	spoken := []string{"en", "es", "uk", "en", "en", "en", "en", "en"}
	for i, name := range []string{"Amara", "Lucía", "Оля", "Ben", "Priya", "Kofi", "Emil", "Noor"} {
		goTo(l.addDevice(name, spoken[i], phonePlaces[0]), room.RoutePrefix+code)
	}
	l.await("8 players")
	l.press("Start round")
	l.await("Round 1 of 1")

	const skipped, podiumFrames = 9 * reelRate, 3 * reelRate
	for frame := -skipped; frame < len(reel); frame++ {
		if frame == len(reel)-podiumFrames {
			l.press("End round", "Show the podium")
			for range 6 * reelRate { // The podium names its winner last.
				l.step()
			}
		}
		for i, pupil := range l.devices[1:] {
			pace := []int{6, 5, 7, 8, 9, 6, 11, 7}[i]
			if (frame+i)%pace == 0 {
				spell(pupil.Arcade, (frame+skipped+i)/pace%5 == i%5)
			}
		}
		l.step()
		if frame < 0 {
			continue
		}
		reel.shoot(frame, projectorPlace, host)
		for i, place := range phonePlaces {
			reel.shoot(frame, place, l.devices[1+i].Arcade)
		}
	}
}

func (l *lesson) now() time.Time { return time.UnixMilli(l.millis.Load()).UTC() }

func (l *lesson) addDevice(name, language string, place image.Rectangle) *apptest.Arcade {
	a := apptest.OpenUntoured(l.t, games.All...)
	for range len(l.devices) { // Every test device makes the same profiles in the same order.
		a.Data.Use(a.Data.AddProfile())
	}
	a.Data.Rename(a.Data.Profile().ID, name)
	a.Rate = reelRate
	a.Frame.Viewport = viewportOf(place)
	a.Clock.Store(new(l.now))
	a.Data.Connect(must.Get(nethttp.Dial(l.server.URL))(l.t))
	l.devices = append(l.devices, device{a, must.Get(languages.Load(language))(l.t)})
	return a
}

// step makes a frame on every device, and gives the server a moment to answer.
func (l *lesson) step() {
	l.millis.Add(1000 / reelRate)
	for _, d := range l.devices {
		msg.Use(d.language)
		d.Step()
	}
	msg.Use(nil)
	time.Sleep(30 * time.Millisecond)
}

// await lets time pass until the host's screen has a control.
func (l *lesson) await(name string) {
	servertest.Eventually(l.t, "the host sees "+name, func() bool {
		l.step()
		return l.devices[0].Has(name)
	})
}

// press taps controls on the host's screen.
func (l *lesson) press(names ...string) {
	for _, name := range names {
		l.await(name)
		l.devices[0].Tap(name)
	}
}

// spell guesses a letter if a word is being asked: the next of the word, or a wrong one.
func spell(pupil *apptest.Arcade, isWrong bool) {
	if pupil.Play == nil || !pupil.Play.Live() {
		return
	}
	asked := pupil.Play.State().(*practise.State).Puzzle()
	letters := asked.Entry().Word
	if isWrong {
		letters = "ailpdg"
	}
	for _, letter := range letters {
		if !strings.ContainsRune(asked.Board().Guessed, letter) {
			_ = pupil.Play.Send(puzzle.Guess(letter)) // One that comes too soon is tried again.
			return
		}
	}
}
