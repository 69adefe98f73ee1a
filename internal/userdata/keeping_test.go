package userdata_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games/hangman"
	"pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/games/snake"
	snakerules "pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/kept"
	"pocketarcade/internal/match"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/must"
	"pocketarcade/internal/online"
	"pocketarcade/internal/online/nethttp"
	"pocketarcade/internal/run"
	"pocketarcade/internal/server"
	"pocketarcade/internal/server/servertest"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/store"
	"pocketarcade/internal/store/export"
	"pocketarcade/internal/userdata"
)

// household is one kept player with any number of devices. The server behind its address can be replaced.
type household struct {
	t               *testing.T
	address, server *servertest.Server
	code            string
	devices         uint64
}

// newHousehold returns the player's first device too.
func newHousehold(t *testing.T) (*household, *window) {
	h := &household{t: t, address: servertest.Start(t, servertest.NewSQLite(t))}
	h.serve(servertest.NewSQLite(t))
	first := h.emptyDevice()
	first.Share()
	must.Do(t, first.sync())
	h.code = first.Uploader().Keeping(first.Profile().ID).Code
	return h, first
}

func (h *household) serve(database string) {
	h.server = servertest.Start(h.t, database, func(c *server.Config) { c.PublicURL = h.address.URL })
	h.answerWith(h.server.Config.Handler.ServeHTTP)
}

func (h *household) answerWith(handler http.HandlerFunc) { h.address.Instead.Store(&handler) }

func (h *household) mend() { h.answerWith(h.server.Config.Handler.ServeHTTP) }

func (h *household) cutOff() {
	h.answerWith(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadGateway) })
}

// loseReplies has the server take each change, and the device never hear of it.
func (h *household) loseReplies() {
	handler := h.server.Config.Handler
	h.answerWith(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPatch {
			w.WriteHeader(http.StatusBadGateway)
			w = httptest.NewRecorder()
		}
		handler.ServeHTTP(w, r)
	})
}

func (h *household) backUp() (database string) {
	database = filepath.Join(h.t.TempDir(), "backup.db")
	must.Do(h.t, h.server.Boards.CopyTo(h.t.Context(), servertest.Open(h.t, database)))
	return database
}

// restore loads a backup into a new database, as "arcade admin load" does, and serves that.
func (h *household) restore(backup string) {
	database := servertest.NewSQLite(h.t)
	restored := servertest.Open(h.t, database)
	must.Do(h.t, servertest.Open(h.t, backup).CopyTo(h.t.Context(), restored))
	h.serve(database)
}

func (h *household) emptyDevice() *window {
	h.devices++
	w := openWindow(h.t, h.t.TempDir(), h.devices)
	w.Connect(must.Get(nethttp.Dial(h.address.URL))(h.t))
	return w
}

// newDevice returns one on which the player has typed their code.
func (h *household) newDevice() *window {
	w := h.emptyDevice()
	must.Get(wait(w, w.Recover(h.code)))(h.t)
	must.Do(h.t, w.sync())
	return w
}

func wait[T any](w *window, pending *userdata.Pending[T]) (T, error) {
	servertest.Eventually(w.t, "the server has answered", func() bool {
		_, ended, _ := pending.Get()
		return ended
	})
	w.settle()
	value, _, err := pending.Get()
	return value, err
}

func (w *window) sync() error {
	_, err := wait(w, w.KeepNow())
	return err
}

func (w *window) dump() store.Archive {
	return must.Get(wait(w, userdata.Fetch(w.Data, store.Store.Dump)))(w.t)
}

func (w *window) startHangman() *run.Session {
	header := w.FreshHeader()
	header.Options = sim.Settings{
		{Key: rules.OptionMisses, Value: "15"},
		{Key: rules.OptionMode, Value: rules.ModeNormal},
	}
	return must.Get(run.Start(hangman.Game.Rules.Current(), header))(w.t)
}

// guess plays a letter in the waiting game of hangman, or in a new one. It returns the run's file.
func (w *window) guess(letter byte) []byte {
	session := w.startHangman()
	if save, found := w.Saved(w.Profile().ID, hangman.Game.ID()); found {
		session = must.Get(hangman.Game.Rules.Resume(must.Get(run.Decode(save.File))(w.t)))(w.t)
	}
	for session.Apply(rules.Guess(letter)) != nil {
		letter = 'a' + (letter-'a'+1)%26
	}
	if session.Status().Over {
		w.Finish(hangman.Game.Rules, session)
	} else {
		w.Save(session, hangman.Game.Text.Caption(session.State()))
	}
	w.settle()
	return session.Run().Encode()
}

func (w *window) finishSnake(levels int) []byte {
	session := servertest.Snake(w.t, w.FreshHeader(), levels)
	w.Finish(snake.Game.Rules, session)
	w.settle()
	return session.Run().Encode()
}

// games lists all that should follow a player from one device to another.
func (w *window) games() string {
	all := w.dump()
	var lines []string
	for _, pref := range all.Prefs {
		if pref.Profile == w.Profile().ID && pref.Value != "" && !pref.IsLocal() &&
			!strings.HasPrefix(pref.Key, "share") {
			lines = append(lines, pref.Key+"="+pref.Value)
		}
	}
	for _, save := range all.Saves {
		lines = append(lines, "save "+kept.Hash(export.EncodeSave(save)))
	}
	for _, asset := range all.Assets {
		lines = append(lines, "asset "+kept.Hash(asset.Data))
	}
	return fmt.Sprint(w.Profile().ID, lines, all.Bests, len(all.Results))
}

func expectSame(t *testing.T, devices ...*window) {
	t.Helper()
	for range 2 {
		for _, w := range devices {
			must.Do(t, w.sync())
		}
	}
	for _, w := range devices[1:] {
		if w.games() != devices[0].games() {
			t.Fatalf("one device has %s\nand another  %s", devices[0].games(), w.games())
		}
	}
}

func TestACodeBringsEverythingToANewDevice(t *testing.T) {
	h, phone := newHousehold(t)
	words := game.Content{Data: "0123abcd", Asset: strings.Repeat("apple\npear\n", 200_000)}
	phone.KeepAsset(words)
	phone.KeepAsset(game.Content{Data: "another-players", Asset: "plum"})
	phone.SetPref("hangman.content", words.Data)
	phone.EditPref("snake.level-1", "#.\n.#")
	phone.guess('z')
	for levels := range 3 {
		phone.finishSnake(levels)
	}
	must.Do(t, phone.sync())

	tablet := h.newDevice()
	got := tablet.dump()
	if len(got.Profiles) != 1 || got.Profiles[0].Name != phone.Profile().Name || len(got.Results) != 3 {
		t.Errorf("the tablet has %v, with %d results", got.Profiles, len(got.Results))
	}
	if len(got.Assets) != 1 || string(got.Assets[0].Data) != words.Asset {
		t.Errorf("the tablet has %d word lists, and should have just the player's own", len(got.Assets))
	}
	tablet.KeepAsset(game.Content{Data: "another-players", Asset: "plum"})
	expectSame(t, phone, tablet)

	stranger := h.emptyDevice()
	if _, err := wait(stranger, stranger.Recover(kept.NewCode())); !errors.Is(err, online.ErrWrongCode) {
		t.Errorf("a wrong code gives %v", err)
	}
}

func TestChangesGoBothWays(t *testing.T) {
	h, phone := newHousehold(t)
	tablet := h.newDevice()
	for i, w := range []*window{phone, tablet, tablet, phone} {
		w.SetPref("icon", fmt.Sprint(i))
		w.EditPref("snake.level-1", fmt.Sprint("#\n", i))
		file := w.guess('a')
		expectSame(t, phone, tablet)
		if moves := len(must.Get(run.Decode(file))(t).Moves); moves != i+1 {
			t.Fatalf("turn %d went on with a run of %d moves", i, moves)
		}
	}
	save, _ := tablet.Saved(tablet.Profile().ID, hangman.Game.ID())
	tablet.Discard(save)
	tablet.EditPref("snake.level-1", "")
	expectSame(t, phone, tablet)
	if len(phone.dump().Saves) > 0 || phone.Pref("snake.level-1") != "" {
		t.Errorf("what was given up is back: %s", phone.games())
	}
}

func TestWorkDoneTwoWaysStaysOnEachDevice(t *testing.T) {
	h, phone := newHousehold(t)
	phone.guess('a')
	must.Do(t, phone.sync())
	tablet := h.newDevice()

	h.cutOff()
	files := map[*window][]byte{phone: phone.guess('q'), tablet: tablet.guess('z')}
	levels := map[*window]string{phone: "#\nphone", tablet: "#\ntablet"}
	for w, level := range levels {
		w.EditPref("snake.level-1", level)
	}
	phone.SetPref("snake.daily-attempt", "2026-01-02")
	tablet.SetPref("snake.daily-attempt", "2026-01-01")
	h.mend()

	for range 2 {
		// Whichever device came second has something that the server has not.
		if err := errors.Join(phone.sync(), tablet.sync()); !errors.Is(err, online.ErrPartly) {
			t.Errorf("keeping gives %v", err)
		}
	}
	for w, level := range levels {
		if w.Pref("snake.level-1") != level || string(w.dump().Saves[0].File) != string(files[w]) {
			t.Errorf("a device has lost its own work: %s", w.games())
		}
		if w.Pref("snake.daily-attempt") != "2026-01-02" {
			t.Errorf("the later date should win: %s", w.games())
		}
	}
}

func TestALostReplyAndAnOldBackupUndoNothing(t *testing.T) {
	h, phone := newHousehold(t)
	phone.EditPref("snake.level-1", "#\n1")
	must.Do(t, phone.sync())
	backup := h.backUp()

	h.loseReplies()
	phone.EditPref("snake.level-1", "#\n2")
	if err := phone.sync(); !errors.Is(err, online.ErrDown) {
		t.Fatalf("with no reply, keeping gives %v", err)
	}
	h.cutOff()
	phone.EditPref("snake.level-1", "#\n3")
	phone.finishSnake(1)
	h.mend()
	must.Do(t, phone.sync())

	h.restore(backup)
	must.Do(t, phone.sync())
	tablet := h.newDevice()
	if tablet.Pref("snake.level-1") != "#\n3" || len(tablet.dump().Results) != 1 {
		t.Errorf("a new device gets %s", tablet.games())
	}
}

func TestAnOldExportDeletesNothingOnTheServer(t *testing.T) {
	h, phone := newHousehold(t)
	phone.SetPref("icon", "fox")
	must.Do(t, phone.sync())
	old := phone.export()
	phone.guess('a')
	must.Do(t, phone.sync())

	phone.Delete(phone.Profile().ID)
	phone.importFile(old)
	expectSame(t, phone, h.newDevice())
	if len(phone.dump().Saves) != 1 {
		t.Errorf("the run is lost: %s", phone.games())
	}
}

func TestStoppingOnOneDeviceIsNotUndoneByAnother(t *testing.T) {
	h, phone := newHousehold(t)
	phone.guess('a')
	tablet := h.newDevice()
	me := phone.Profile().ID

	h.cutOff()
	phone.StopKeeping()
	h.mend()
	_ = phone.sync()
	_ = tablet.sync()
	if phone.KeepConsent(me) != online.No || tablet.KeepConsent(me) != online.Unasked {
		t.Errorf("the answers are %q and %q", phone.KeepConsent(me), tablet.KeepConsent(me))
	}
	if _, err := h.server.Boards.PlayerByCode(t.Context(), h.code); err == nil || len(phone.dump().Saves) != 1 {
		t.Errorf("the server should forget the player, and the phone keep its run: %v, %s", err, phone.games())
	}
}

// TestEveryMoveSurvivesTwoDevices plays on two devices in a random order, while the server comes and goes.
func TestEveryMoveSurvivesTwoDevices(t *testing.T) {
	seeds := 4
	if os.Getenv("ARCADE_SOAK") != "" {
		seeds = 200
	}
	for seed := range seeds {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(uint64(seed), 1))
			h, phone := newHousehold(t)
			devices := []*window{phone, h.newDevice()}
			backup := h.backUp()
			var played [][]byte
			guess := func(w *window) {
				file := w.guess(byte('a' + random.IntN(26)))
				if w.ClaimOn(must.Get(run.Decode(file))(t).ID()) == userdata.Held {
					played = append(played, file)
				}
			}
			sync := func(w *window) { _ = w.sync() }
			steps := []func(*window){
				guess, guess, guess, guess, sync, sync, sync, sync,
				func(w *window) { played = append(played, w.finishSnake(random.IntN(2))) },
				func(w *window) { w.SetPref("icon", fmt.Sprint(random.IntN(9))) },
				func(*window) { h.cutOff() },
				func(*window) { h.loseReplies() },
				func(*window) { h.mend() },
				func(*window) { h.mend() },
				func(*window) {
					older := backup
					backup = h.backUp()
					h.restore(older)
				},
			}
			for range 60 {
				steps[random.IntN(len(steps))](devices[random.IntN(2)])
			}
			h.mend()
			for i := range 4 {
				sync(devices[i%2])
			}
			expectEveryMove(t, played, devices[0].dump(), devices[1].dump())
			late := h.emptyDevice()
			must.Get(wait(late, late.Recover(h.code)))(t)
			sync(late)
			for _, w := range devices {
				if len(w.dump().Results) != len(late.dump().Results) || w.Pref("icon") != late.Pref("icon") {
					t.Errorf("a device has %s\nand the server %s", w.games(), late.games())
				}
			}
		})
	}
}

// expectEveryMove lets an unfinished run give way only to the same run, finished on the other device.
func expectEveryMove(t *testing.T, played [][]byte, devices ...store.Archive) {
	for _, file := range played {
		id := must.Get(run.Decode(file))(t).ID()
		isThere := false
		for _, device := range devices {
			for _, save := range device.Saves {
				isThere = isThere || save.RunID == id && store.Continues(save.File, file)
			}
			for _, result := range device.Results {
				isThere = isThere || result.RunID == id
			}
		}
		if !isThere {
			t.Errorf("a move of run %s is lost", id)
		}
	}
}

// newHouseholdOutOfStep has a backup with version 1 of a level, a tablet with version 2 and a phone with version 3.
// The tablet is not connected.
func newHouseholdOutOfStep(t *testing.T) (h *household, backup string, phone, tablet *window) {
	h, phone = newHousehold(t)
	phone.EditPref("snake.level-1", "#\n1")
	tablet = h.newDevice()
	expectSame(t, phone, tablet)
	backup = h.backUp()
	phone.EditPref("snake.level-1", "#\n2")
	expectSame(t, phone, tablet)
	tablet.Connect(nil)
	phone.EditPref("snake.level-1", "#\n3")
	must.Do(t, phone.sync())
	return h, backup, phone, tablet
}

func TestADeviceThatIsBehindUndoesNoLevelAfterABackupIsLoaded(t *testing.T) {
	h, backup, phone, tablet := newHouseholdOutOfStep(t)
	h.restore(backup)
	tablet.Connect(must.Get(nethttp.Dial(h.address.URL))(t))
	must.Do(t, tablet.sync())
	_ = phone.sync()
	if got := phone.Pref("snake.level-1"); got != "#\n3" {
		t.Errorf("the phone's level has gone back to %q", got)
	}
}

func TestADeviceThatIsBehindUndoesNoLevelWhenKeepingBeginsAgain(t *testing.T) {
	h, _, phone, tablet := newHouseholdOutOfStep(t)
	phone.StopKeeping()
	_ = phone.sync()
	tablet.Connect(must.Get(nethttp.Dial(h.address.URL))(t))
	_ = tablet.sync()
	tablet.Keep()
	must.Do(t, tablet.sync())
	phone.Keep()
	_ = phone.sync()
	if got := phone.Pref("snake.level-1"); got != "#\n3" {
		t.Errorf("the phone's level has gone back to %q", got)
	}
}

func TestAnEarlierRoundDoesNotSayThatLaterGamesAreSafe(t *testing.T) {
	h, phone := newHousehold(t)
	arrived, release := make(chan struct{}), make(chan struct{})
	var once sync.Once
	handler := h.server.Config.Handler
	h.answerWith(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPatch {
			once.Do(func() { close(arrived) })
			<-release
			h.cutOff()
		}
		handler.ServeHTTP(w, r)
	})
	phone.EditPref("snake.level-1", "#\n1")
	phone.RecheckServer()
	<-arrived
	phone.EditPref("snake.level-1", "#\n2")
	pending := phone.KeepNow()
	time.AfterFunc(50*time.Millisecond, func() { close(release) })
	if _, err := wait(phone, pending); !errors.Is(err, online.ErrDown) {
		t.Errorf("with the second edit unsent, keeping gives %v", err)
	}
}

func TestStoppingIsCarriedOutEvenIfSharingEndsFirst(t *testing.T) {
	h, phone := newHousehold(t)
	h.cutOff()
	phone.StopKeeping()
	phone.Decline()
	_ = phone.sync()
	h.mend()
	_ = phone.sync()
	if _, err := h.server.Boards.PlayerByCode(t.Context(), h.code); err == nil {
		t.Error("the code still works")
	}
}

func TestTheNextPlayerIsKeptAfterOneLeaves(t *testing.T) {
	h, shared := newHousehold(t)
	shared.Use(shared.AddProfile())
	shared.Delete(shared.Profile().ID)
	servertest.Eventually(t, "all is sent", func() bool { return shared.Uploader().Overall(shared.Profile().ID).Done })
	shared.SetPref("icon", "fox")
	shared.Poll()
	servertest.Eventually(t, "the change is kept", func() bool {
		return string(must.Get(h.server.Boards.KeptValue(t.Context(), 1, "pref:icon"))(t)) == "fox"
	})
}

func TestAMatchIsNotKeptBecauseItNamesOtherPlayers(t *testing.T) {
	h, first := newHousehold(t)
	duel := match.Of("snake-match", snake.Game.Match.Versions[0])
	rules := game.Rules{Summary: func(sim.State) msg.Message { return msg.Verbatim("Sibling") }}
	for _, ticks := range []int{20 * sim.TicksPerSecond, run.MaxTicks} {
		header := first.FreshHeader()
		header.Players = []sim.Player{{Name: "Sibling"}, {Corner: 1}}
		session := must.Get(run.Start(duel, header))(t)
		for session.Run().Ticks < ticks && session.Tick() {
			_ = session.Apply(snakerules.TurnLeft()) // It is refused during a countdown.
		}
		if session.Status().Over {
			first.Finish(rules, session)
		} else {
			first.Save(session, msg.Message{})
		}
	}
	first.guess('e')
	must.Do(t, first.sync())

	here, elsewhere := first.dump(), h.newDevice().dump()
	if len(here.Saves) != 2 || len(here.Results) != 1 || len(elsewhere.Saves) != 1 || len(elsewhere.Results) != 0 {
		t.Errorf("of %d saves and %d results, %d and %d were kept",
			len(here.Saves), len(here.Results), len(elsewhere.Saves), len(elsewhere.Results))
	}
}
