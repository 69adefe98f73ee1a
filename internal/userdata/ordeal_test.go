package userdata_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"pocketarcade/internal/games/hangman"
	"pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/games/snake"
	"pocketarcade/internal/identity"
	"pocketarcade/internal/must"
	"pocketarcade/internal/online"
	"pocketarcade/internal/online/nethttp"
	"pocketarcade/internal/run"
	"pocketarcade/internal/server"
	"pocketarcade/internal/server/servertest"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/store"
	"pocketarcade/internal/store/sqlite"
	"pocketarcade/internal/userdata"
)

// ordeal is one player with two windows on one device, to whom everything happens.
type ordeal struct {
	t       *testing.T
	random  *rand.Rand
	folder  string
	windows [2]*window
	player  identity.ID
	// playing is the game of hangman that each window has on screen, if any.
	playing [2]*run.Session
	exports [][]byte

	// address stays the same, while the server behind it may be replaced.
	address, server *servertest.Server

	// acknowledged holds each run as it was whenever a window showed a move or a score.
	acknowledged [][]byte
	refusals     int
}

func TestNothingAcknowledgedIsLostWhateverHappens(t *testing.T) {
	seeds, refusals := 6, 0
	if os.Getenv("ARCADE_SOAK") != "" {
		seeds = 300
	}
	for seed := range seeds {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			o := newOrdeal(t, uint64(seed))
			steps := []func(int){
				o.guess, o.guess, o.guess, o.guess, o.guess, o.guess, o.guess, o.guess, o.playSnake, o.playSnake,
				o.focus, o.kill, o.damage, o.export, o.importOld, o.clearAndImport,
				o.stopServer, o.startServer, o.replaceServer,
			}
			for range 90 {
				steps[o.random.IntN(len(steps))](o.random.IntN(2))
			}
			o.checkDevice()
			o.checkServer()
			refusals += o.refusals
		})
	}
	if refusals == 0 {
		t.Error("the windows never got in each other's way, so little was tested")
	}
}

func newOrdeal(t *testing.T, seed uint64) *ordeal {
	o := &ordeal{t: t, random: rand.New(rand.NewPCG(seed, 0)), folder: t.TempDir()}
	o.address = servertest.Start(t, servertest.NewSQLite(t))
	o.replaceServer(0)
	o.open(0)
	o.player = o.windows[0].Profile().ID
	o.windows[0].Share()
	o.windows[0].settle()
	o.open(1)
	return o
}

func (o *ordeal) open(i int) {
	o.windows[i] = openWindow(o.t, o.folder, o.random.Uint64())
	o.windows[i].Connect(must.Get(nethttp.Dial(o.address.URL))(o.t))
	o.playing[i] = nil
}

func (o *ordeal) guess(i int) {
	w := o.windows[i]
	if o.playing[i] == nil {
		o.playing[i] = o.openHangman(w)
	}
	session := o.playing[i]
	letter := byte('a' + o.random.IntN(26))
	for session.Apply(rules.Guess(letter)) != nil { // It has been guessed already.
		letter = byte('a' + o.random.IntN(26))
	}
	if !o.keep(i, session) || session.Status().Over {
		o.playing[i] = nil
	}
}

func (o *ordeal) openHangman(w *window) *run.Session {
	save, found := w.Saved(o.player, hangman.Game.ID())
	if found {
		return must.Get(hangman.Game.Rules.Resume(must.Get(run.Decode(save.File))(o.t)))(o.t)
	}
	header := w.FreshHeader()
	header.Options = sim.Settings{
		{Key: rules.OptionMisses, Value: "15"},
		{Key: rules.OptionMode, Value: rules.ModeNormal},
	}
	return must.Get(run.Start(hangman.Game.Rules.Current(), header))(o.t)
}

func (o *ordeal) playSnake(i int) {
	o.keep(i, servertest.Snake(o.t, o.windows[i].FreshHeader(), o.random.IntN(3)))
}

// keep saves a run as the play screen does, and reports whether that would then show it.
func (o *ordeal) keep(i int, session *run.Session) bool {
	w, played := o.windows[i], session.Run()
	g := hangman.Game
	if played.Game == snake.Game.ID() {
		g = snake.Game
	}
	if session.Status().Over {
		w.Finish(g.Rules, session)
	} else {
		w.Save(session, g.Text.Caption(session.State()))
	}
	w.settle()
	if w.fuse.isBlown() {
		return false
	}
	must.Do(o.t, w.Failure())
	if w.ClaimOn(played.ID()) != userdata.Held {
		o.refusals++
		return false
	}
	o.acknowledged = append(o.acknowledged, played.Encode())
	return true
}

func (o *ordeal) focus(i int) {
	w := o.windows[i]
	w.Resume()
	w.settle()
	if o.playing[i] != nil && w.ClaimOn(o.playing[i].Run().ID()) == userdata.Lost {
		o.playing[i] = nil
	}
}

// kill comes before, between or after the two halves of a write.
func (o *ordeal) kill(i int) {
	o.windows[i].fuse.blowAfter(o.random.IntN(3))
	[]func(int){o.guess, o.playSnake}[o.random.IntN(2)](i)
	o.windows[i].kill()
	o.open(i)
}

func (o *ordeal) damage(int) {
	unlock := must.Get(sqlite.Folder(o.folder).Lock())(o.t)
	defer unlock()
	must.Do(o.t, os.Truncate(filepath.Join(o.folder, sqlite.FileName), int64(o.random.IntN(3))*3000))
}

func (o *ordeal) export(i int) { o.exports = append(o.exports, o.windows[i].export()) }

func (o *ordeal) importOld(i int) {
	if len(o.exports) > 0 {
		o.windows[i].importFile(o.exports[o.random.IntN(len(o.exports))])
	}
}

func (o *ordeal) clearAndImport(i int) {
	file := o.windows[i].export()
	o.windows[0].kill()
	o.windows[1].kill()
	o.folder = o.t.TempDir()
	o.open(0)
	o.windows[0].importFile(file)
	o.open(1)
}

func (o *ordeal) stopServer(int) {
	o.address.Instead.Store(new(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(http.StatusBadGateway)
	})))
}

func (o *ordeal) startServer(int) {
	o.address.Instead.Store(new(http.HandlerFunc(o.server.Config.Handler.ServeHTTP)))
}

func (o *ordeal) replaceServer(int) {
	o.server = servertest.Start(o.t, servertest.NewSQLite(o.t), func(c *server.Config) { c.PublicURL = o.address.URL })
	o.startServer(0)
}

func (o *ordeal) stored() store.Archive {
	w := o.windows[0]
	pending := userdata.Fetch(w.Data, store.Store.Dump)
	w.settle()
	all, _, err := pending.Get()
	must.Do(o.t, err)
	return all
}

func (o *ordeal) checkDevice() {
	all := o.stored()
	files := map[string][]byte{}
	note := func(runID string, file []byte) {
		if files[runID] != nil {
			o.t.Errorf("run %s is stored twice", runID)
		}
		files[runID] = file
	}
	for _, save := range all.Saves {
		note(save.RunID, save.File)
	}
	for _, result := range all.Results {
		note(result.RunID, result.File)
	}
	for _, file := range o.acknowledged {
		played := must.Get(run.Decode(file))(o.t)
		if !store.Continues(files[played.ID()], file) {
			o.t.Errorf("move %d of a run of %s is lost", len(played.Moves), played.Game)
		}
	}
	if len(all.Profiles) != 1 || all.Profiles[0].ID != o.player {
		o.t.Errorf("the profiles are %v", all.Profiles)
	}
}

func (o *ordeal) checkServer() {
	o.startServer(0)
	w, all := o.windows[0], o.stored()
	w.RecheckServer()
	servertest.Eventually(o.t, "the server has the scores", func() bool { return w.Uploader().Overall(o.player).Done })
	must.Do(o.t, w.Uploader().Overall(o.player).Err)

	client := must.Get(nethttp.Dial(o.address.URL))(o.t)
	for _, best := range all.Bests {
		top := must.Get(client.Top(o.t.Context(), best.Board, online.AllTime, 10))(o.t)
		if len(top) != 1 || top[0].Score != best.Score {
			o.t.Errorf("the best on %s is %d, and the server has %v", best.Board, best.Score, top)
		}
	}
	ranked := slices.DeleteFunc(all.Results, func(r store.Result) bool { return r.Board == "" })
	scores := must.Get(o.server.Boards.Latest(o.t.Context(), 0, 1000, true))(o.t)
	if len(ranked) == 0 || len(scores) != len(ranked) {
		o.t.Errorf("the server has %d scores, and the device %d", len(scores), len(ranked))
	}
}
