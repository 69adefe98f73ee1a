package app_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/games"
	"pocketarcade/internal/games/gameboi/gameboitest"
	"pocketarcade/internal/games/snake"
	"pocketarcade/internal/must"
	"pocketarcade/internal/online/nethttp"
	"pocketarcade/internal/run"
	"pocketarcade/internal/server/boards"
	"pocketarcade/internal/server/servertest"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/uitest"
)

// connected is an arcade with a real server.
type connected struct {
	*apptest.Arcade
	server *servertest.Server
}

func connect(t *testing.T) connected {
	return connected{server: servertest.Start(t, servertest.NewSQLite(t))}.with(apptest.Open(t, games.All...))
}

func (c connected) with(a *apptest.Arcade) connected {
	a.Data.Connect(must.Get(nethttp.Dial(c.server.URL))(a.T))
	return connected{a, c.server}
}

// await waits in real time for a control whose name has some text.
func (c connected) await(text string) {
	c.T.Helper()
	servertest.Eventually(c.T, "the screen says "+text, func() bool {
		c.Step()
		return slices.ContainsFunc(c.Names(), func(name string) bool { return strings.Contains(name, text) })
	})
	c.Wait(4)
	c.Inspect()
	c.inspectWide()
}

// inspectWide looks at the screen on the narrowest wide stage, and puts the window back.
func (c connected) inspectWide() {
	c.T.Helper()
	viewport := c.Frame.Viewport
	c.Resize(uitest.OldMonitor)
	c.Inspect()
	c.Frame.Viewport = viewport
	c.Step()
}

func (c connected) loseAtSnake() {
	c.Begin(snake.Game)
	c.Until("Start Game")
}

func (c connected) online() []boards.Score {
	return must.Get(c.server.Boards.Latest(c.T.Context(), 0, 100, true))(c.T)
}

func (c connected) answerInstead(status int, body string) {
	c.server.Instead.Store(new(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		fmt.Fprint(w, body)
	})))
}

func (c connected) rival(number int, name string, levels int) {
	profile := servertest.Profile(number, name)
	account := must.Get(must.Get(nethttp.Dial(c.server.URL))(c.T).Register(c.T.Context(), profile))(c.T)
	err := account.Submit(c.T.Context(), servertest.Snake(c.T, run.Header{Player: profile.ID}, levels).Run().Encode())
	if err != nil {
		c.T.Fatal(err)
	}
}

func TestNothingIsSentUntilThePlayerSaysYes(t *testing.T) {
	c := connect(t)
	c.Step() // Home makes room for Join a room.
	c.Tap("Scores", "Today")
	c.await("Can Our Arcade keep your games safe")
	c.loseAtSnake()
	c.await("keep your games safe")
	c.loseAtSnake() // unanswered, it asks again
	c.Tap("No")
	c.await("stay on this device")
	c.loseAtSnake()
	c.ExpectNo("Yes")
	if c = c.with(c.Relaunch()); c.server.Requests.Load() != 1 {
		t.Fatalf("the server should be asked only its name, and was sent %d requests", c.server.Requests.Load())
	}

	c.Step()
	c.Tap("Scores", "All time", "Share scores")
	c.await("You are 1st")
	c.Tap("Back", "Players", "New player", "Pick a name for me", "Done")
	c.loseAtSnake()
	c.Expect("Yes")
	if got := c.online(); len(got) != 1 {
		t.Errorf("the best of one player's three runs should be online, not %v", got)
	}
}

// finish shows the ending of a run that a bot has played to its last moment.
func (c connected) finish(g *shell.Game) {
	whole := servertest.Play(c.T, g.ID(), c.Data.FreshHeader()).Run()
	nearly, last := whole, whole.Moves[len(whole.Moves)-1]
	if nearly.Ticks > 0 {
		nearly.Ticks = max(last.Tick, whole.Ticks-1)
	} else {
		nearly.Moves = whole.Moves[:len(whole.Moves)-1]
	}
	continueRun(c.Arcade, g, nearly)
	if whole.Ticks == 0 {
		_ = c.Play.Send(last.Input)
	}
	for range 60 * sim.TicksPerSecond {
		if c.Step(); c.Has("Yes") {
			return
		}
		if i := slices.IndexFunc(c.Names(), gameboitest.LeadsOn); i >= 0 {
			c.Tap(c.Names()[i])
		}
	}
	c.T.Fatalf("%s never asked; the screen has %q", g.Info.Title.String(), c.Names())
}

func TestEveryGameAsksAfterARunAndThenShowsTheRank(t *testing.T) {
	for _, g := range games.All {
		t.Run(g.ID(), func(t *testing.T) {
			c := connect(t)
			c.finish(g)
			c.await("keep your games safe")
			c.Choose("Yes")
			c.await("You are 1st online")
			c.Tap("See board")
			c.await("1. " + c.Data.Profile().Name)
			if got := c.online(); len(got) != 1 || int(got[0].Points) != c.Status().Score {
				t.Errorf("it scored %d, and the server has %v", c.Status().Score, got)
			}
		})
	}
}

func TestAScoreWaitsOutATroubledServerAndArrivesOnce(t *testing.T) {
	c := connect(t)
	c.Data.Share()
	for _, trouble := range []struct {
		status       int
		body, notice string
	}{
		{http.StatusOK, `{"id":"x","protocol":99}`, "newer than this arcade"},
		{http.StatusOK, `{"id":"x","protocol":1,"rules":{}}`, "older than this arcade"},
		{http.StatusOK, `<h1>Sign in to the school's network</h1>`, "not answering"},
		{http.StatusForbidden, `Blocked`, "not answering"},
		{http.StatusServiceUnavailable, `{"status":503}`, "not answering"},
	} {
		c.answerInstead(trouble.status, trouble.body)
		c.loseAtSnake()
		c.await(trouble.notice)
	}
	c.Tap("Back", "Scores", "Week")
	c.await("Try again")

	// One that never answers holds nothing up.
	hung := make(chan struct{})
	c.server.Instead.Store(new(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { <-hung })))
	c.loseAtSnake()
	c.Tap("Start Game")
	c.Expect("Pause")
	close(hung)

	c.Data.Connect(nil)
	c.server.Instead.Store(nil)
	c = c.with(c.Relaunch())
	c.Tap("Settings", "Online")
	c.await("The server has your scores")
	if got := c.online(); len(got) != 6 {
		t.Errorf("six runs were played, and the server has %d", len(got))
	}
}

func TestANameIsChangedRefusedAndDeletedOnline(t *testing.T) {
	c := connect(t)
	rename := func(name string) {
		c.Step(ui.Event{Kind: ui.RouteRequested})
		c.Tap("Players", "Edit "+c.Data.Profile().Name)
		c.Edit("Name", name)
		c.Tap("Done", "Back")
	}
	awaitName := func(want string) {
		servertest.Eventually(
			t,
			want+" is online",
			func() bool { return len(c.online()) == 1 && c.online()[0].Player.Name == want },
		)
	}
	rename("Turd")
	c.loseAtSnake()
	c.Tap("Yes")
	c.await("Change it in Players")
	rename("Ann")
	awaitName("Ann")
	rename("Annie")
	awaitName("Annie")
	c.Data.Decline()
	rename("Anne")
	c.Data.Share()
	awaitName("Anne")
	rename("Turd")
	c.Tap("Settings", "Online")
	c.await("Your new name is not on the boards")

	c.Tap("Delete my online scores")
	c.await("Delete online?")
	c.Tap("Delete for good")
	c.await("Deleted")
	before := c.server.Requests.Load()
	c.loseAtSnake()
	players := must.Get(c.server.Boards.Players(t.Context()))(t)
	if len(players)+len(c.online()) > 0 || c.server.Requests.Load() != before {
		t.Errorf("the server still has %v, or was asked again", players)
	}
}

func TestSettingsSayHowSharingIsGoing(t *testing.T) {
	c := connect(t)
	c.loseAtSnake()
	c.answerInstead(http.StatusServiceUnavailable, "")
	c.Step(ui.Event{Kind: ui.RouteRequested})
	c.Tap("Settings", "Online", "Share scores")
	c.await("The server is not answering")
	c.server.Instead.Store(nil)
	c.await("The server has your scores")
}

func TestTheDesktopRemembersATypedServer(t *testing.T) {
	c := connected{apptest.Open(t, games.All...), servertest.Start(t, servertest.NewSQLite(t))}
	c.App.Platform.Dial = nethttp.Dial
	c.Tap("Settings", "Online")
	c.await("arcade serve --lan")
	c.Edit("Server address", "ftp://home")
	c.Tap("Use")
	c.await("A server's address is like")
	c.Edit("Server address", strings.TrimPrefix(c.server.URL, "http://")+"/")
	c.Tap("Use")
	c.await("Share scores")

	later := c.Relaunch()
	later.App.Platform.Dial = nethttp.Dial
	if later.App.Reconnect(); later.Data.Server() != c.server.URL {
		t.Errorf("the server is %q", later.Data.Server())
	}
}
