package online_test

import (
	"errors"
	"net/http"
	"strconv"
	"testing"
	"time"

	"pocketarcade/internal/must"
	"pocketarcade/internal/online"
	"pocketarcade/internal/online/nethttp"
	"pocketarcade/internal/run"
	"pocketarcade/internal/server/boards"
	"pocketarcade/internal/server/servertest"
	"pocketarcade/internal/store"
	"pocketarcade/internal/store/memory"
)

// device has one profile, which shares with a real server.
type device struct {
	t       *testing.T
	store   store.Store
	profile store.Profile
	server  *servertest.Server
}

func newDevice(t *testing.T) *device {
	d := &device{t, memory.New(), servertest.Profile(1, "Ann"), servertest.Start(t, servertest.NewSQLite(t))}
	must.Do(t, d.store.PutProfile(d.profile))
	d.set(online.ConsentKey, string(online.Yes))
	return d
}

func (d *device) set(key, value string) {
	must.Do(d.t, d.store.PutPref(store.Pref{Profile: d.profile.ID, Key: key + d.server.URL, Value: value}))
}

func (d *device) get(key string) string {
	return must.Get(d.store.Load())(d.t).Pref(d.profile.ID, key+d.server.URL)
}

func (d *device) finish(at int64, levels int) {
	session := servertest.Snake(d.t, run.Header{Player: d.profile.ID, Nonce: uint64(at)}, levels)
	file := session.Run().Encode()
	must.Do(d.t, d.store.Finish(store.Result{
		ID: store.ResultID(file), RunID: session.Run().ID(), Profile: d.profile.ID, Game: "snake",
		Board: session.Board(), Score: session.Status().Score, FinishedAt: at, File: file,
	}))
}

// launch starts an uploader, and stops it once it has something to say.
func (d *device) launch() (receipt online.Receipt, removed bool) {
	queue := store.NewQueue(d.store, func() {})
	defer queue.Close()
	uploader := online.StartUploader(must.Get(nethttp.Dial(d.server.URL))(d.t), queue, time.Now, func() {})
	defer uploader.Stop()
	servertest.Eventually(d.t, "a round has ended", func() bool {
		receipt = uploader.Overall(d.profile.ID)
		removed = uploader.TakeWritten()
		return receipt != online.Receipt{} || removed
	})
	return receipt, removed
}

func (d *device) expectOnline(count int) []boards.Score {
	d.t.Helper()
	scores := must.Get(d.server.Boards.Latest(d.t.Context(), 0, 100, true))(d.t)
	if len(scores) != count {
		d.t.Fatalf("the server has %d scores, want %d", len(scores), count)
	}
	return scores
}

func TestBestsAndRunsFinishedWhileSharingAreSentOnce(t *testing.T) {
	d := newDevice(t)
	d.finish(1, 1)
	d.finish(2, 3)
	d.finish(3, 2)
	d.set(online.SinceKey, strconv.Itoa(3))
	if receipt, _ := d.launch(); receipt != (online.Receipt{Done: true}) {
		t.Fatalf("it says %+v", receipt)
	}
	d.expectOnline(2)
	before := d.server.Requests.Load()
	d.launch()
	if asked := d.server.Requests.Load() - before; asked != 2 {
		t.Errorf("with nothing to send, it made %d requests", asked)
	}
}

func TestARunThatTheServerHasNoBoardForHoldsNothingUp(t *testing.T) {
	d := newDevice(t)
	for i, board := range []run.Board{"snake/1/stage=3", "snake-unheard/1/speed=100"} {
		id, _, _ := board.Parts()
		file := run.Run{Header: run.Header{Game: id, Rules: 1, Player: d.profile.ID, Nonce: uint64(10 + i)}}.Encode()
		must.Do(t, d.store.Finish(store.Result{
			ID: store.ResultID(file), RunID: string(board), Profile: d.profile.ID, Game: id,
			Board: board, Score: 9999, File: file,
		}))
	}
	d.finish(1, 1)
	receipt, _ := d.launch()
	if receipt != (online.Receipt{Done: true}) {
		t.Fatalf("it says %+v", receipt)
	}
	d.expectOnline(1)
}

func TestAScoreThatItsPlayerDeletedIsNotSentAgain(t *testing.T) {
	d := newDevice(t)
	d.finish(1, 1)
	d.launch()
	score := d.expectOnline(1)[0]
	must.Do(t, d.server.Boards.Delete(t.Context(), score.ID, score.Player))
	d.launch()
	d.expectOnline(0)
}

func TestAPlayerDeletedFromTheServerIsAskedAgain(t *testing.T) {
	d := newDevice(t)
	d.finish(1, 1)
	d.launch()
	must.Do(t, d.server.Boards.DeletePlayer(t.Context(), d.expectOnline(1)[0].Player.Number))
	if _, removed := d.launch(); !removed || d.get(online.ConsentKey) != string(online.Unasked) {
		t.Errorf("the consent is %q", d.get(online.ConsentKey))
	}
	d.expectOnline(0)
}

func TestAServerStartedAfreshIsSentEverythingAgain(t *testing.T) {
	d := newDevice(t)
	d.finish(1, 1)
	d.set(online.JoinedKey, "the server that was here before")
	d.launch()
	d.expectOnline(1)
}

func TestANewNameIsSentOnce(t *testing.T) {
	d := newDevice(t)
	d.finish(1, 1)
	d.launch()
	d.profile.Name = "Annie"
	must.Do(t, d.store.PutProfile(d.profile))
	d.set(online.RenamedKey, "1")
	d.launch()
	if name := d.expectOnline(1)[0].Player.Name; name != "Annie" || d.get(online.RenamedKey) != "" {
		t.Errorf("the server has %q, and the mark is %q", name, d.get(online.RenamedKey))
	}
}

func TestNothingIsCalledDeliveredWhileTheServerIsDown(t *testing.T) {
	d := newDevice(t)
	d.server.Instead.Store(new(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(http.StatusBadGateway)
	})))
	if receipt, _ := d.launch(); receipt.Done || !errors.Is(receipt.Err, online.ErrDown) {
		t.Errorf("it says %+v", receipt)
	}
}
