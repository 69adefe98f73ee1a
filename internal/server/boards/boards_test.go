package boards_test

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/server/boards"
	"pocketarcade/internal/server/servertest"
	"pocketarcade/internal/store"
)

const board run.Board = "snake/1/speed=100"

var saturday = time.Date(2030, 1, 5, 12, 0, 0, 0, time.UTC)

func register(t testing.TB, b *boards.Boards, n int) boards.Player {
	player, _, err := b.Register(t.Context(), fmt.Sprint("id", n), fmt.Sprint("Player ", n), fmt.Sprint("hash", n))
	must.Do(t, err)
	return player
}

func submit(t testing.TB, b *boards.Boards, player boards.Player, runID int, points int64) (boards.Score, error) {
	score, _, err := b.Submit(
		t.Context(),
		boards.Score{Player: player, RunID: fmt.Sprint(runID), Board: board, Points: points},
		[]byte{0, byte(runID)},
	)
	return score, err
}

// walk reads a whole ladder in small pages.
func walk(t testing.TB, b *boards.Boards, period boards.Period) (lines []string) {
	for after := boards.Top; ; {
		page := must.Get(b.Page(t.Context(), boards.LadderOf(board, period), after, 3))(t)
		if len(page) == 0 {
			return lines
		}
		lines, after = append(lines, describe(page)...), page[len(page)-1].Cursor()
	}
}

func describe(scores []boards.Score) (lines []string) {
	for _, s := range scores {
		lines = append(lines, fmt.Sprintf("%d. %s %d (%d)", s.Rank, s.Player.ID, s.Points, s.ID))
	}
	return lines
}

// model is the boards worked out the plain way.
type model struct {
	scores map[int64]boards.Score
	banned map[string]bool
}

func (m model) recount(period boards.Period) []boards.Score {
	var ladder []boards.Score
	for _, s := range slices.SortedFunc(maps.Values(m.scores), func(a, b boards.Score) int {
		return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(a.ID, b.ID))
	}) {
		at := time.UnixMilli(s.CreatedAt)
		periods := []boards.Period{boards.AllTime, boards.Day(at), boards.Week(at)}
		if s.Term != "" {
			periods = []boards.Period{boards.Term(s.Term)}
		}
		seated := slices.ContainsFunc(
			ladder,
			func(above boards.Score) bool { return above.Player.Number == s.Player.Number },
		)
		if !s.Hidden && !m.banned[s.Player.ID] && !seated && slices.Contains(periods, period) {
			ladder = append(ladder, s)
			ladder[len(ladder)-1].Rank = int64(
				1 + slices.IndexFunc(ladder, func(above boards.Score) bool { return above.Points == s.Points }),
			)
		}
	}
	return ladder
}

// meddle does one random thing to the boards and to the model.
func (m model) meddle(t *testing.T, b *boards.Boards, random *rand.Rand, step int) {
	ctx, player := t.Context(), register(t, b, random.IntN(14))
	var some boards.Score
	if ids := slices.Sorted(maps.Keys(m.scores)); len(ids) > 0 {
		some = m.scores[ids[random.IntN(len(ids))]]
	}
	switch choice := random.IntN(24); {
	case choice < 3 && some.ID != 0 && !some.Hidden:
		must.Do(t, b.Delete(ctx, some.ID, some.Player))
		delete(m.scores, some.ID)
	case choice < 6 && some.ID != 0:
		some.Hidden = !some.Hidden
		must.Do(t, b.SetHidden(ctx, some.ID, some.Hidden))
		m.scores[some.ID] = some
	case choice < 8:
		m.banned[player.ID] = choice == 6
		must.Do(t, b.SetBanned(ctx, player.Number, m.banned[player.ID]))
	case choice == 8:
		must.Do(t, b.DeletePlayer(ctx, player.Number))
		maps.DeleteFunc(m.scores, func(_ int64, s boards.Score) bool { return s.Player.Number == player.Number })
	default:
		// Many ties, on both sides of each boundary between the tallies' digits.
		points := max(0, int64(random.IntN(3))<<(6*random.IntN(7))+int64(random.IntN(3))-1)
		if score, err := submit(t, b, player, step, points); err == nil && !m.banned[player.ID] {
			m.scores[score.ID] = score
		} else if !errors.Is(err, boards.ErrBanned) || !m.banned[player.ID] {
			t.Fatalf("banned is %v, and submitting gave %v", m.banned[player.ID], err)
		}
	}
}

func (m model) compare(t *testing.T, b *boards.Boards, period boards.Period) {
	t.Helper()
	want := m.recount(period)
	if got := walk(t, b, period); !slices.Equal(got, describe(want)) {
		t.Fatalf("%s has\n%q\nwant\n%q", period, got, describe(want))
	}
	for i, s := range want {
		from := max(0, i-1)
		to := min(len(want), from+4)
		got, more, err := b.Around(t.Context(), boards.LadderOf(board, period), s.Player.ID, 4)
		if err != nil || !slices.Equal(describe(got), describe(want[from:to])) || more != (to < len(want)) {
			t.Fatalf("around %s: %q, %v, %v; want %q", s.Player.ID, describe(got), more, err, describe(want[from:to]))
		}
	}
}

func TestRanksEqualAPlainRecountAfterAnyMixOfChanges(t *testing.T) {
	servertest.OnBoth(t, func(t *testing.T, newDatabase servertest.NewDatabase) {
		b, now, random := servertest.Open(t, newDatabase(t)), saturday, rand.New(rand.NewPCG(1, 2))
		b.Now = func() time.Time { return now }
		m := model{map[int64]boards.Score{}, map[string]bool{}}
		for step := range 400 {
			now = now.Add(15 * time.Minute)
			if m.meddle(t, b, random, step); step == 250 {
				must.Do(t, b.Archive(t.Context(), "autumn"))
				for id, s := range m.scores {
					s.Term = "autumn"
					m.scores[id] = s
				}
			}
			if step%10 == 0 {
				for _, period := range []boards.Period{boards.AllTime, boards.Day(now), boards.Week(now), boards.Week(saturday), boards.Term("autumn")} {
					m.compare(t, b, period)
				}
			}
		}
		if len(m.recount(boards.AllTime)) < 8 || len(m.recount(boards.Term("autumn"))) < 3 {
			t.Error("the boards were too empty to show anything")
		}
	})
}

func TestCopiesThatStartAndWriteAtOnceAgree(t *testing.T) {
	servertest.OnBoth(t, func(t *testing.T, newDatabase servertest.NewDatabase) {
		source, copies := newDatabase(t), make([]*boards.Boards, 3)
		var work sync.WaitGroup
		for i := range copies {
			work.Go(func() { copies[i] = servertest.Open(t, source) })
		}
		work.Wait()
		m, results := model{scores: map[int64]boards.Score{}}, make([]boards.Score, 300)
		for i := range results {
			b, runID := copies[i%len(copies)], i/2 // each run is sent twice, to two copies
			player := register(t, b, runID%20)
			work.Go(func() { results[i] = must.Get(submit(t, b, player, runID, int64(runID*37%100)))(t) })
		}
		work.Wait()
		for _, score := range results {
			m.scores[score.ID] = score
		}
		if len(m.scores) != len(results)/2 ||
			must.Get(copies[0].ID(t.Context()))(t) != must.Get(copies[2].ID(t.Context()))(t) {
			t.Fatalf("%d scores from %d runs, or two ids", len(m.scores), len(results)/2)
		}
		m.compare(t, copies[1], boards.AllTime)
	})
}

func TestABackupRestoresEverythingToEitherDatabase(t *testing.T) {
	servertest.OnBoth(t, func(t *testing.T, newDatabase servertest.NewDatabase) {
		ctx, original := t.Context(), servertest.Open(t, newDatabase(t))
		m, random := model{map[int64]boards.Score{}, map[string]bool{}}, rand.New(rand.NewPCG(3, 4))
		for step := range 60 {
			m.meddle(t, original, random, step)
		}
		backup, restored := servertest.Open(t, servertest.NewSQLite(t)), servertest.Open(t, newDatabase(t))
		must.Do(t, original.CopyTo(ctx, backup))
		must.Do(t, backup.CopyTo(ctx, restored))
		for step := range 30 {
			m.meddle(t, restored, random, 60+step)
		}
		m.compare(t, restored, boards.AllTime)
		for id, s := range m.scores {
			if file := must.Get(restored.File(ctx, id))(t); len(file) != 2 || fmt.Sprint(file[1]) != s.RunID {
				t.Errorf("run %s has the file %v", s.RunID, file)
			}
		}
		if must.Get(restored.ID(ctx))(t) != must.Get(original.ID(ctx))(t) {
			t.Error("the id changed, and with it every token")
		}
		if err := backup.CopyTo(ctx, restored); err == nil || !strings.Contains(err.Error(), "has players already") {
			t.Errorf("restoring over players gave %v", err)
		}
		m.compare(t, restored, boards.AllTime)
	})
}

func TestANewerDatabaseIsRefusedUntouched(t *testing.T) {
	servertest.OnBoth(t, func(t *testing.T, newDatabase servertest.NewDatabase) {
		source, statement := newDatabase(t), `PRAGMA user_version = 999`
		if strings.HasPrefix(source, "postgres") {
			statement = `UPDATE schema_version SET version = 999`
		}
		b := servertest.Open(t, source)
		must.Do(t, b.Exec(statement))
		must.Do(t, b.Close())
		before, _ := os.ReadFile(source)
		_, err := boards.Open(t.Context(), source)
		if after, _ := os.ReadFile(source); !errors.Is(err, store.ErrNewer) || !slices.Equal(before, after) {
			t.Errorf("got %v", err)
		}
	})
}

func TestTheRevisionFollowsChangesThatOtherProgramsMake(t *testing.T) {
	servertest.OnBoth(t, func(t *testing.T, newDatabase servertest.NewDatabase) {
		b := servertest.Open(t, newDatabase(t))
		ann := register(t, b, 1)
		must.Get(submit(t, b, ann, 1, 50))(t)
		seen := []string{must.Get(b.Revision(t.Context()))(t)}

		must.Get(submit(t, b, ann, 2, 40))(t)
		if must.Get(b.Revision(t.Context()))(t) != seen[0] {
			t.Error("a score that is on no ladder changed the revision")
		}
		for _, statement := range []string{
			`UPDATE players SET name = 'Bob'`,
			`UPDATE scores SET summary = 'changed'`,
			`UPDATE bests SET minus_score = -60`,
			`INSERT INTO bests (player, ladder, minus_score, score_id) VALUES (1, 'other', -40, 2)`,
			`DELETE FROM bests`,
			`DELETE FROM scores`,
			`DELETE FROM players`,
		} {
			must.Do(t, b.Exec(statement))
			revision := must.Get(b.Revision(t.Context()))(t)
			if slices.Contains(seen, revision) {
				t.Errorf("%s gave an old revision", statement)
			}
			seen = append(seen, revision)
		}
	})
}
