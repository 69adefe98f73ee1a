package server_test

import (
	"net/http"
	"runtime"
	"strings"
	"testing"

	"pocketarcade/internal/games"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/server/servertest"
)

// allocated returns how many bytes some work asks for, whether or not it keeps them.
func allocated(work func()) int {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return int(after.TotalAlloc - before.TotalAlloc)
}

func expectThrift(t *testing.T, what string, size, times int, work func()) {
	t.Helper()
	used := allocated(work)
	t.Logf("%s: %d KiB for %d KiB", what, used>>10, size>>10)
	if used > times*size {
		t.Errorf("%s takes %d times its size, want %d at most", what, used/size, times)
	}
}

func TestMemoryFollowsTheSizeOfARun(t *testing.T) {
	ann := start(t, servertest.NewSQLite(t)).join("Ann")
	flooded := 0
	for _, g := range games.All {
		session, floods := servertest.Flood(t, g.ID(), ann.fresh())
		if !floods {
			continue
		}
		flooded++
		file := session.Run().Encode()
		body := runBody(file)
		// The request is counted at both of its ends, with its way into the database.
		expectThrift(t, "posting "+g.ID(), len(file), 30, func() {
			posted := decode[score](ann.do("POST /high_scores", body).is(http.StatusCreated))
			if posted.Score != session.Status().Score {
				t.Errorf("%s scores %d, want %d", g.ID(), posted.Score, session.Status().Score)
			}
		})
		// Watching needs one list of the moves, at 24 bytes for each.
		expectThrift(t, "watching "+g.ID(), len(file), 30, func() {
			tape := must.Get(run.NewTape(g.Rules.Current(), must.Get(run.Decode(file))(t)))(t)
			playback := tape.At(0)
			playback.Step()
			tape.At(tape.Length())
		})
	}
	if flooded == 0 {
		t.Error("no game takes a flood of inputs")
	}
}

func TestMemoryFollowsTheSizeOfABody(t *testing.T) {
	c := start(t, servertest.NewSQLite(t))
	body := `{"name":[` + strings.Repeat(`{"":0},`, 290_000) + `0]}`
	expectThrift(t, "a body of many parts", len(body), 5, func() {
		c.ask("POST /players", body).is(http.StatusBadRequest, "too many parts")
	})
}
