package app_test

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/games"
	"pocketarcade/internal/games/hangman"
	"pocketarcade/internal/identity"
	"pocketarcade/internal/must"
	"pocketarcade/internal/online"
	"pocketarcade/internal/online/nethttp"
	"pocketarcade/internal/store"
	"pocketarcade/internal/store/export"
	"pocketarcade/internal/ui"
)

const (
	thePIN     = "2580"
	asksForPIN = "Ask a grown-up for the PIN"
)

func goTo(a *apptest.Arcade, route string) { a.Step(ui.Event{Kind: ui.RouteRequested, Target: route}) }

// guarded lists every way to what the lock guards. Each ends with the press that must ask for the PIN, and
// names a control that is shown only once the PIN has been given.
var guarded = []struct {
	name  string
	try   func(c connected)
	leads string
}{
	{"deleting a player", func(c connected) {
		c.Tap("Players", "Edit "+c.Data.Profile().Name, "Delete")
	}, "Delete for good"},
	{"deleting a word list", func(c connected) {
		list := must.Get(hangman.Game.Files.Read([]ui.File{{Data: []byte("apple\npear")}}))(c.T)
		c.App.For(hangman.Game).Shelve(list, "Fruit", 2)
		goTo(c.Arcade, "own/hangman")
		c.Tap("Fruit")
		c.Until("Delete")
		c.Tap("Delete")
	}, "Delete for good"},
	{"editing a word list", func(c connected) {
		goTo(c.Arcade, "own/hangman")
		c.Tap("Fruit")
		c.Until("Edit")
		c.Tap("Edit")
	}, "Name of the list"},
	{"importing", func(c connected) {
		file := must.Get(export.Encode(store.Archive{}))(c.T)
		c.Tap("Settings", "Data")
		c.Step(ui.Event{Kind: ui.FilesChosen, Files: []ui.File{{Data: file}}})
	}, "Imported"},
	{"the server, sharing, keeping and deleting online", func(c connected) {
		c.Tap("Settings", "Online")
	}, "Server address"},
	{"recovering", func(c connected) { c.Tap("Players", "I have played here before") }, "Get my games"},
	{"joining a room", func(c connected) { c.Tap("Join a room", "Join") }, "Room code"},
	{"joining a room by a link", func(c connected) { goTo(c.Arcade, "room/123456") }, "Room code"},
	{"hosting", func(c connected) { c.Tap("Join a room", "Host a room") }, "Past rooms"},
	{"hosting by a link", func(c connected) { goTo(c.Arcade, "host") }, "Past rooms"},
	{"going back to a hosted room", func(c connected) { goTo(c.Arcade, "host/123456") }, "Back"},
	{"turning Little off", func(c connected) {
		c.Data.SetLittle(c.App.Me(), true)
		c.Step()
		c.Tap("Grown-ups", "Players", "Edit "+c.Data.Profile().Name, "Little")
	}, "Hard"},
	{"sharing from the scores", func(c connected) {
		c.Data.SetLittle(c.App.Me(), false)
		c.Step()
		c.Tap("Scores", "Today", "Share scores")
	}, "Scores"},
	{"sharing after a run", func(c connected) {
		c.Data.SetPref(online.ConsentKey+c.Data.Server(), string(online.Unasked))
		c.loseAtSnake()
		c.Tap("Yes")
	}, "Start Game"},
	{"keeping after a run", func(c connected) {
		c.Data.SetPref(online.KeepKey+c.Data.Server(), string(online.Unasked))
		c.loseAtSnake()
		c.Tap("Yes")
	}, "Start Game"},
	{"leaving the device", func(c connected) { c.Tap("Players", "Leave this device") }, "Leave"},
	{"removing the lock", func(c connected) { c.Tap("Settings", "Lock", "Remove the lock") }, "Set a PIN"},
}

func TestAllThatIsGuardedAsksForThePIN(t *testing.T) {
	c := connect(t)
	c.Rate = 10
	c.App.Platform.Dial = nethttp.Dial
	c.Data.SetPIN(thePIN)
	for _, deed := range guarded {
		t.Log(deed.name)
		goTo(c.Arcade, "")
		deed.try(c)
		c.Expect(asksForPIN)
		consent := c.Data.Consent(c.App.Me())
		c.Type("1111")
		c.Expect(asksForPIN, "That is not the PIN")
		if c.Data.IsInRoom() || c.Data.Consent(c.App.Me()) != consent {
			t.Fatalf("%s went ahead without the PIN", deed.name)
		}
		c.Type(thePIN)
		c.ExpectNo(asksForPIN)
		eventually(c.Arcade, deed.name+" leads to "+deed.leads, func() bool { return c.Has(deed.leads) })
	}
}

func TestAPINIsSetOnlyIfItIsTypedTwiceAndOutlastsTheProgram(t *testing.T) {
	a := apptest.Open(t, games.All...)
	a.Tap("Settings", "Lock", "Set a PIN")
	a.Type(thePIN + "2581")
	a.Expect("The two were not the same")
	if a.Data.Lock().IsSet() {
		t.Fatal("a mistyped PIN was set")
	}
	a.Tap("2", "5", "9", "Erase", "8", "0")
	a.Press("Numpad2", "Numpad5", "Numpad8", "Numpad0")
	a.Expect("The lock is on")
	lock := a.Relaunch().Data.Lock()
	if !lock.Allows(thePIN) || lock.Allows("2581") || lock.Allows("") || strings.Contains(string(lock), thePIN) {
		t.Errorf("the lock is %q", lock)
	}
}

func TestTheLockIsNeitherExportedNorKept(t *testing.T) {
	c := connect(t)
	c.Data.SetPIN(thePIN)
	c.Data.Share()
	code := c.code()

	imported := apptest.OpenAnother(t, games.All...)
	importInto(imported, exportFrom(c.Arcade))
	recovered := c.with(apptest.OpenAnother(t, games.All...))
	recovered.Data.Recover(code)
	for _, other := range []*apptest.Arcade{imported, recovered.Arcade} {
		eventually(other, "the player arrives", func() bool { return other.Stored().HasProfile(c.App.Me()) })
		for _, pref := range other.Stored().Prefs {
			if pref.Value == string(c.Data.Lock()) {
				t.Errorf("the lock has travelled as %+v", pref)
			}
		}
	}
}

// countingMover counts how often it is asked for the server's name, which is the first step of a move.
type countingMover struct {
	shell.Mover
	asked int
}

func (m *countingMover) Name() (name string, known bool) {
	m.asked++
	return "", false
}

func TestALockedBrowserDoesNotMoveToAnAddressThatHasNoLock(t *testing.T) {
	a := apptest.Open(t, games.All...)
	mover := &countingMover{}
	a.App.Platform.Mover = mover
	a.Data.SetPIN(thePIN)
	a.Step()
	if mover.asked > 0 {
		t.Error("a move was begun under the lock")
	}
	a.Data.RemoveLock()
	a.Step()
	if mover.asked == 0 {
		t.Error("no move was begun once the lock was off")
	}
}

func TestAForgottenPINIsRemovedByASumAndNothingIsLost(t *testing.T) {
	a := playSnake(t)
	a.Until("Start Game")
	a.Data.SetPIN(thePIN)
	goTo(a, "")
	a.Tap("Settings", "Lock", "Remove the lock", "Forgot it")
	product := func() int {
		var first, second int
		for _, name := range a.Names() {
			_, sum, _ := strings.Cut(name, "works out ")
			_, _ = fmt.Sscanf(sum, "%d × %d", &first, &second) // Only one name has it.
		}
		return first * second
	}
	before := a.Stored()
	a.Type(strconv.Itoa(product() + 1))
	if !a.Data.Lock().IsSet() {
		t.Fatal("a wrong answer removed the lock")
	}
	a.Type(strconv.Itoa(product()))
	a.Expect("Set a PIN")

	for i, pref := range before.Prefs {
		if pref.Profile == (identity.ID{}) && pref.Key == "lock" {
			before.Prefs[i].Value = ""
		}
	}
	if !reflect.DeepEqual(a.Stored(), before) {
		t.Errorf("the device has %+v, want %+v", a.Stored(), before)
	}
}
