package hosting_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/app/hosting"
	"pocketarcade/internal/games"
	"pocketarcade/internal/games/hangman/rules/practise"
	"pocketarcade/internal/games/hangman/rules/puzzle"
	"pocketarcade/internal/must"
	"pocketarcade/internal/online/live"
	"pocketarcade/internal/online/nethttp"
	"pocketarcade/internal/room"
	"pocketarcade/internal/run"
	"pocketarcade/internal/server"
	"pocketarcade/internal/server/servertest"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/uitest"
)

// teacher is an arcade with a real server.
type teacher struct {
	*apptest.Arcade
	server *servertest.Server
	code   string
}

const networkAddress = "http://192.0.2.7:8080"

func newTeacher(t *testing.T) *teacher {
	onNetwork := func(config *server.Config) { config.NetworkURL = func() string { return networkAddress } }
	h := &teacher{server: servertest.Start(t, servertest.NewSQLite(t), onNetwork)}
	h.use(apptest.Open(t, games.All...))
	return h
}

func (h *teacher) use(a *apptest.Arcade) {
	h.Arcade = a
	a.Days = int(time.Since(a.Data.Now()).Hours() / 24) // The server has the real date.
	a.Data.Connect(must.Get(nethttp.Dial(h.server.URL))(a.T))
	a.Resize(uitest.Laptop)
}

func (h *teacher) hasText(text string) bool {
	return slices.ContainsFunc(h.Names(), func(name string) bool { return strings.Contains(name, text) })
}

// await waits in real time for a control whose name has some text.
func (h *teacher) await(text string) {
	h.T.Helper()
	hadFailed := h.T.Failed()
	defer func() {
		if h.T.Failed() && !hadFailed {
			h.T.Logf("the screen has %q", h.Names())
		}
	}()
	servertest.Eventually(h.T, "the screen says "+text, func() bool {
		h.Step()
		return h.hasText(text)
	})
}

func (h *teacher) press(names ...string) {
	h.T.Helper()
	for _, name := range names {
		h.await(name)
		h.Tap(name)
	}
}

func (h *teacher) awaitRoom() {
	h.await("QR code")
	h.code = strings.TrimPrefix(h.Scene.Route, hosting.RoutePrefix)
}

func (h *teacher) reload() {
	route := h.Scene.Route
	h.use(h.Relaunch())
	h.Step(ui.Event{Kind: ui.RouteRequested, Target: route})
}

func (h *teacher) join(number int, name string) *live.Connection {
	pupil := live.Open(live.Config{
		Server:  must.Get(nethttp.Dial(h.server.URL))(h.T),
		Code:    h.code,
		Profile: servertest.Profile(number, name),
		Plays:   true,
		Now:     time.Now,
		Changed: func() {},
	})
	h.T.Cleanup(pupil.Close)
	h.until(pupil, "is seated", func(*room.Snapshot) bool { return true })
	return pupil
}

// until waits for a pupil's snapshot to pass a test.
func (h *teacher) until(pupil *live.Connection, what string, passes func(*room.Snapshot) bool) *room.Snapshot {
	h.T.Helper()
	servertest.Eventually(h.T, "a pupil "+what, func() bool {
		h.Step()
		return pupil.Status().Snapshot != nil && passes(pupil.Status().Snapshot)
	})
	return pupil.Status().Snapshot
}

// spell plays a round of a list of one word, with some letters.
func (h *teacher) spell(pupil *live.Connection, letters string) {
	round := h.until(pupil, "may play", func(s *room.Snapshot) bool {
		return s.Phase == room.Playing && pupil.Now() > s.Round.StartsAt
	}).Round
	header := round.Header(h.App.Me())
	header.Asset = must.Get(pupil.Account().RoomList(h.T.Context(), h.code, round.Content))(h.T)
	session := must.Get(run.Start(must.Get(h.App.Playable.Find(practise.ID))(h.T).Rules.Current(), header))(h.T)
	for _, letter := range letters {
		must.Do(h.T, session.Apply(must.Get(puzzle.ParseGuess(string(letter)))(h.T)))
	}
	pupil.Play(live.Run{Round: round.Number, Moves: session.Run().Moves, At: pupil.Now()})
}

func TestALessonFromANewListToItsResults(t *testing.T) {
	h := newTeacher(t)
	h.press("Host a room", "Practise", "Words", "New list")
	h.Edit("Words", "necessary")
	h.press("Preview", "Save", "Rounds", "1 round", "Open the room")
	h.awaitRoom()
	h.await("192.0.2.7:8080")
	ann := h.join(1, "Ann")
	bob := h.join(2, "Bob")
	h.await("2 players")

	twice := ui.Event{Kind: ui.Activated, Target: h.Find("Start round").ID}
	h.Step(twice, twice)
	h.spell(ann, "necsary")
	h.spell(bob, "bdfghi")
	h.await("1st: Ann, 100 points")
	h.reload()
	h.await("1 of 2 finished")
	h.Expect("Round 1 of 1", "Room code "+h.code)
	if h.hasText("necessary") {
		t.Errorf("the projector gives the word away: %q", h.Names())
	}
	h.press("End round", "Change the next round", "Game", "Snake", "Done")
	h.until(ann, "hears of the treat", func(s *room.Snapshot) bool {
		return s.Settings.Next.Game == "snake" && s.Settings.Next.ForFun && s.Settings.Rounds == 2
	})
	h.press("Show the podium", "Finish")
	h.await("Ann wins!")
	h.press("Report", "1 of 2 missed necessary")
	h.Expect("Bob")
	h.press("Back", "Download results")
	h.await("Results saved")
	file := h.Downloads[0]
	if !strings.Contains(string(file.Data), "necessary") || !strings.Contains(file.Name, h.code) {
		t.Errorf("%s has %s", file.Name, file.Data)
	}

	h.App.Follow(hosting.Route)
	h.press("Past rooms")
	h.await(h.code + " · Practise")
	h.press("Delete "+h.code, "Delete for good")
	h.await("Your rooms are kept here")
}

func TestTheHostKeepsOrder(t *testing.T) {
	h := newTeacher(t)
	h.press("Host a room", "Sums", "Teams", "2 teams", "Open the room")
	h.awaitRoom()
	ann := h.join(1, "Ann")
	bob := h.join(2, "Bob")
	h.press("Players", "Bob", "Rename")
	h.Edit("New name", "Ann")
	h.press("Done", "OK", "Bob", "Rename")
	h.Edit("New name", "Robert")
	h.press("Done", "Robert", "Remove", "Remove for good")
	servertest.Eventually(t, "Bob is out", func() bool { return bob.Status().IsClosed })

	ann.Close()
	servertest.Eventually(t, "Ann is away", func() bool {
		h.Step()
		return strings.Contains(h.Find("Ann").Value, "away")
	})
	stranger := h.join(3, "Brave Otter")
	stranger.Send(room.Command{Verb: room.Claim, Seat: 1})
	h.press("Back", "Is Ann back?", "Allow")
	h.until(stranger, "has her seat again", func(s *room.Snapshot) bool { return s.You.Name == "Ann" })

	h.press("Players", "Hide the names", "Lock the room")
	h.until(stranger, "is hidden in a locked room", func(s *room.Snapshot) bool {
		return s.Settings.Locked && s.Settings.HideNames && s.Settings.Teams == 2
	})
}

func TestHomeworkIsOpenUntilItsDay(t *testing.T) {
	h := newTeacher(t)
	h.press("Host a room", "Sums", "Times tables", "7 times table", "Done", "Set as homework", "Tomorrow")
	h.awaitRoom()
	h.await("192.0.2.7:8080")
	h.press("Copy link")
	if h.Clipboard != networkAddress+"/#/room/"+h.code {
		t.Errorf("the link is %s", h.Clipboard)
	}
	isHomework := func(s *room.Snapshot) bool { return s.Settings.Due != 0 }
	settings := h.until(h.join(1, "Ann"), "has homework", isHomework).Settings
	due := time.UnixMilli(int64(settings.Due)).UTC()
	if due.Day() != h.Data.Now().AddDate(0, 0, 1).Day() || due.Hour() != 23 ||
		settings.Next.Options.Get("tables") != "7" {
		t.Errorf("%+v is due at %v", settings, due)
	}
	h.press("Back", "Past rooms", h.code+" · Sums · 7 times table · 12 sums", "Close homework", "Close it")
	h.await("Thanks for playing!")
}
