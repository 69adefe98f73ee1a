package userdata_test

import (
	"crypto/rand"
	"testing"
	"time"

	"pocketarcade/internal/games/snake"
	"pocketarcade/internal/identity"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/server/servertest"
	"pocketarcade/internal/store"
	"pocketarcade/internal/store/sqlite"
	"pocketarcade/internal/userdata"
)

// unlistedStore fails a test that reads all of a profile's results.
type unlistedStore struct {
	store.Store
	t *testing.T
}

func (s unlistedStore) Results(identity.ID) ([]store.Result, error) {
	s.t.Error("all the results are read")
	return nil, nil
}

func TestTheDailyRecordAndTheLastBoardAreKnownWithoutReadingResults(t *testing.T) {
	folder := t.TempDir()
	first := openWindow(t, folder, 1)
	day := first.Today()
	attempt := run.Header{Player: first.Profile().ID, Origin: run.Daily, ChosenSeed: uint64(day)}
	outcome, _ := first.Finish(snake.Game.Rules, servertest.Snake(t, attempt, 1))
	first.settle()

	saved := unlistedStore{must.Get(sqlite.Open(folder))(t), t}
	config := userdata.Config{Store: saved, Now: time.Now, Random: rand.Reader, Written: func() {}}
	second := must.Get(userdata.Open(config))(t)
	second.Poll()
	if second.Dailies()[day][snake.Game.ID()].Score != outcome.Score || second.LastBoard() != outcome.Board {
		t.Errorf("the dailies are %v, and the last board is %q", second.Dailies(), second.LastBoard())
	}
	must.Do(t, second.Close())
}
