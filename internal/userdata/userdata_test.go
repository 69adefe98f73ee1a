package userdata_test

import (
	"math/rand/v2"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games"
	"pocketarcade/internal/games/chase"
	"pocketarcade/internal/games/snake"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/server/servertest"
	"pocketarcade/internal/store/export"
	"pocketarcade/internal/store/memory"
	"pocketarcade/internal/userdata"
)

// begin saves a new run of Snake, with some moves or none.
func (w *window) begin(withMoves bool) string {
	played := servertest.Snake(w.t, w.FreshHeader(), 1).Run()
	played.Ticks = 0
	if withMoves {
		played.Ticks = played.Moves[1].Tick
		played.Moves = played.Moves[:1]
	} else {
		played.Moves = nil
	}
	w.Save(must.Get(snake.Game.Rules.Resume(played))(w.t), msg.Message{})
	w.settle()
	return played.ID()
}

func TestANewRunReplacesOnlyAnUntouchedOne(t *testing.T) {
	w := openWindow(t, t.TempDir(), 1)
	w.begin(false)
	begun := w.begin(true)
	untouched := w.begin(false)
	w.Resume()
	w.settle()
	saves := w.Saves(w.Profile().ID, snake.Game.ID())
	if len(saves) != 2 || saves[0].RunID != begun || saves[1].RunID != untouched {
		t.Errorf("the saves are %+v", saves)
	}
}

func TestAnExportIncludesWhatCannotBeSaved(t *testing.T) {
	w := openWindow(t, t.TempDir(), 1)
	w.Finish(snake.Game.Rules, servertest.Snake(t, w.FreshHeader(), 1))
	w.settle()
	w.fuse.blowAfter(0)
	w.Finish(snake.Game.Rules, servertest.Snake(t, w.FreshHeader(), 2))
	w.begin(true)
	w.KeepAsset(game.Content{Data: "list", Asset: "apple"})
	w.EditPref("level", "first")
	w.EditPref("level", "second")
	w.Rename(w.Profile().ID, "Ann")

	for file, results := range map[string]int{string(w.export()): 2, string(must.Get(w.Unsaved())(t)): 1} {
		got := must.Get(export.Decode([]byte(file)))(t)
		if len(got.Results) != results || len(got.Saves) != 1 || len(got.Assets) != 1 ||
			got.Pref(w.Profile().ID, "level") != "second" || got.Profiles[0].Name != "Ann" {
			t.Errorf("it has %+v", got)
		}
	}
	if w.Failure() == nil {
		t.Error("saving did not fail")
	}
}

func TestAStaleWindowCannotOverwriteAnEdit(t *testing.T) {
	folder := t.TempDir()
	first := openWindow(t, folder, 1)
	second := openWindow(t, folder, 2)
	second.EditPref("level", "an hour's work")
	second.settle()
	first.EditPref("level", "one wall")
	first.EditPref("level", "two walls")
	first.settle()
	if got := first.Pref("level"); got != "an hour's work" {
		t.Errorf("the level is %q", got)
	}
}

func TestAFrameIsAskedForAtMidnight(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		time.Sleep(24*time.Hour - 100*time.Second) // the bubble starts at midnight
		var asked atomic.Bool
		lib := must.Get(userdata.Open(userdata.Config{
			Store:   memory.New(),
			Now:     time.Now,
			Random:  rand.NewChaCha8([32]byte{}),
			Written: func() { asked.Store(true) },
		}))(t)
		defer lib.Close()
		var shown run.Day
		frames := 0
		for range 101 {
			synctest.Wait()
			if asked.Swap(false) {
				lib.Poll()
				shown = lib.Today()
				frames++
			}
			time.Sleep(time.Second)
		}
		if shown != lib.Today() || frames != 3 {
			t.Errorf("%v is shown on %v, after %d frames", shown, lib.Today(), frames)
		}
	})
}

func TestOptionsStoredForAllGamesAtOnceBecomeEachGamesOwn(t *testing.T) {
	w := openWindow(t, t.TempDir(), 1)
	w.SetPref("option.enemies", "20")
	w.SetPref("option.speed", "50")
	w.MigrateOptions(games.All.Rulebook())
	got := w.Options(w.Profile().ID, chase.Game.Rules.Current()).String()
	if got != "enemies=20/speed=50" || w.Pref("option.chase.enemies") != "20" || w.Pref("option.enemies") != "" {
		t.Errorf("Chase has %s, and the shared pref is %q", got, w.Pref("option.enemies"))
	}
}

func TestDeletingAProfileDeletesTheListsThatOnlyItUses(t *testing.T) {
	w := openWindow(t, t.TempDir(), 1)
	private := game.Content{Data: "private", Asset: "diary"}
	w.KeepAsset(private)
	w.KeepAsset(game.Content{Data: "shared", Asset: "apple"})
	w.SetPref("one.content", "private")
	w.SetPref("two.content", "shared")
	leaver := w.Profile().ID
	w.SetPrefOf(w.AddProfile(), "two.content", "shared")

	w.Delete(leaver)
	if assets := w.dump().Assets; len(assets) != 1 || assets[0].Name != "shared" {
		t.Errorf("the device has %q", assets)
	}
	w.KeepAsset(private)
	if assets := w.dump().Assets; len(assets) != 2 {
		t.Errorf("after the list is brought again, the device has %q", assets)
	}
}
