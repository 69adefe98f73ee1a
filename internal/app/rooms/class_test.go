package rooms_test

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/games"
	"pocketarcade/internal/games/gameboi/gameboitest"
	"pocketarcade/internal/must"
	"pocketarcade/internal/online"
	"pocketarcade/internal/online/live"
	"pocketarcade/internal/online/nethttp"
	"pocketarcade/internal/room"
	"pocketarcade/internal/server"
	"pocketarcade/internal/server/servertest"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/uitest"
)

// framesPerSecond is few, to spare the processor, but enough for a game to keep up with the clock.
const framesPerSecond = 12

var fiveSums = room.Plan{Game: "gameboi-sums", Options: sim.Settings{{Key: "count", Value: "5"}}, Seconds: 3000}

// class is a real server with one room, its host's connection, and the children's arcades. They all read one
// clock, which only the test moves.
type class struct {
	*testing.T
	server   *servertest.Server
	millis   atomic.Int64
	host     *live.Connection
	children []*child
	profiles int
}

// newClass is for a test that is not parallel, so that its screens are tried in every language.
func newClass(t *testing.T, settings room.Settings) *class {
	c := &class{T: t}
	c.millis.Store(time.Date(2030, 3, 4, 9, 0, 0, 0, time.UTC).UnixMilli())
	c.server = servertest.Start(t, servertest.NewSQLite(t), func(config *server.Config) { config.Boards.Now = c.now })
	config := live.Config{
		Server:  must.Get(nethttp.Dial(c.server.URL))(t),
		Profile: servertest.Profile(1, "Teacher"),
		Now:     c.now,
		Changed: func() {},
	}
	account := must.Get(config.Server.Register(t.Context(), config.Profile))(t)
	config.Code = must.Get(account.CreateRoom(t.Context(), "snake"))(t)
	c.host = live.Open(config)
	t.Cleanup(c.host.Close)
	c.until("the host is in", func() bool { return c.room() != nil })
	c.configure(settings)
	return c
}

func (c *class) now() time.Time          { return time.UnixMilli(c.millis.Load()).UTC() }
func (c *class) room() *room.Snapshot    { return c.host.Status().Snapshot }
func (c *class) skip(span time.Duration) { c.millis.Add(span.Milliseconds()) }

func (c *class) member(name string) room.Member {
	members := c.room().Members
	i := slices.IndexFunc(members, func(m room.Member) bool { return m.Name == name })
	if i < 0 {
		return room.Member{}
	}
	return members[i]
}

// until lets time pass on every arcade that is open.
func (c *class) until(what string, done func() bool) {
	c.Helper()
	defer func() {
		for _, child := range c.children {
			if c.Failed() {
				c.Logf("a screen has %q", child.Names())
			}
		}
	}()
	servertest.Eventually(c, what, func() bool {
		if done() {
			return true
		}
		c.skip(time.Second / framesPerSecond)
		for _, child := range c.children {
			child.Step()
		}
		time.Sleep(15 * time.Millisecond)
		return false
	})
}

func (c *class) command(verb room.Verb) {
	c.host.Send(room.Command{Verb: verb, Round: c.room().Round.Number})
}

func (c *class) configure(settings room.Settings) {
	c.Helper()
	c.host.Send(room.Command{Verb: room.Configure, Settings: settings})
	c.until("the room is set up", func() bool {
		for _, refused := range c.host.TakeRefusals() {
			c.Errorf("the host was refused: %s", refused.Detail)
		}
		has := c.room().Settings
		isSame := has.Next.Game == settings.Next.Game && has.Next.Seconds == settings.Next.Seconds
		return c.Failed() || isSame && has.Locked == settings.Locked && has.HideNames == settings.HideNames
	})
}

// child is an arcade with a network that can be cut.
type child struct {
	*apptest.Arcade
	class *class

	mu        sync.Mutex
	isOffline bool
	socket    online.Socket
}

// newChild opens the arcade on a device that has never been used.
func (c *class) newChild(name string) *child {
	a := apptest.Open(c.T, games.All...)
	c.profiles++
	for range c.profiles { // Every test device makes the same profiles in the same order.
		a.Data.Use(a.Data.AddProfile())
	}
	a.Data.Rename(a.Data.Profile().ID, name)
	return c.connect(a)
}

func (c *class) connect(a *apptest.Arcade) *child {
	added := &child{Arcade: a, class: c}
	a.Rate = framesPerSecond
	a.Clock.Store(new(c.now))
	client := must.Get(nethttp.Dial(c.server.URL))(c)
	dial := client.Dial
	client.Dial = func(ctx context.Context, url string) (socket online.Socket, err error) {
		added.mu.Lock()
		defer added.mu.Unlock()
		if added.isOffline {
			return nil, errors.New("there is no network")
		}
		added.socket, err = dial(ctx, url)
		return added.socket, err
	}
	a.Data.Connect(client)
	a.Step()
	c.children = append(c.children, added)
	return added
}

// arrive has a new child scan the code.
func (c *class) arrive(name string) *child { return c.newChild(name).scan() }

func (c *child) scan() *child {
	c.Step(ui.Event{Kind: ui.RouteRequested, Target: room.RoutePrefix + c.class.host.Code()})
	c.class.until("the room is joined", func() bool { return !c.Has("Joining…") })
	return c
}

func (c *child) setOffline(isOffline bool) {
	c.mu.Lock()
	c.isOffline = isOffline
	if isOffline {
		c.socket.Close()
	}
	c.mu.Unlock()
	c.Step(ui.Event{Kind: ui.FocusGained})
}

// vanish is a page that is closed with no warning.
func (c *child) vanish() {
	c.setOffline(true)
	c.class.children = slices.DeleteFunc(c.class.children, func(other *child) bool { return other == c })
}

func (c *child) secondTab() *child { return c.class.connect(c.Relaunch()).scan() }

// await returns the first name on the screen that has a match of a pattern.
func (c *child) await(pattern string) (name string) {
	c.T.Helper()
	matches := regexp.MustCompile(pattern).MatchString
	c.class.until("the screen says "+pattern, func() bool { return slices.ContainsFunc(c.Names(), matches) })
	return c.Names()[slices.IndexFunc(c.Names(), matches)]
}

// look awaits a screen, and inspects it at rest, upright and wide. At the other sizes it checks the layout.
func (c *child) look(pattern string) {
	c.T.Helper()
	c.await(pattern)
	c.Frame.ReducedMotion = true
	c.Wait(0.5)
	c.Inspect()
	c.Resize(uitest.OldMonitor)
	c.Inspect()
	for _, size := range uitest.Sizes {
		c.Resize(size)
		for _, fault := range c.LayoutFaults() {
			c.T.Errorf("%s at %v: %s", pattern, size, fault)
		}
	}
	c.Resize(uitest.SmallPhone)
	c.Frame.ReducedMotion = false
}

const aSum = `^\d+ [+−×÷] \d+$`

// answer answers the sum on the screen, plus an error. It returns the sum with its right answer.
func (c *child) answer(plus int) string {
	c.T.Helper()
	sum := c.await(aSum)
	right := gameboitest.Solve(c.T, sum)
	c.Tap(strings.Split(strconv.Itoa(right+plus), "")...)
	c.Tap("Answer")
	c.Wait(0.5)
	return strings.ReplaceAll(sum, "−", "-") + " = " + strconv.Itoa(right)
}

func (c *child) answerRight(count int) {
	c.T.Helper()
	for range count {
		c.answer(0)
	}
}
