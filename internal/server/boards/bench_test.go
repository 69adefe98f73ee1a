package boards_test

import (
	"context"
	"flag"
	"math/rand/v2"
	"testing"
	"time"

	"pocketarcade/internal/must"
	"pocketarcade/internal/server/boards"
	"pocketarcade/internal/server/servertest"
)

var manyPlayers = flag.Int64("players", 10_000_000, "how many players BenchmarkRank ranks")

// BenchmarkRank finds the ranks of random scores among ten million players. It
// compares that with an indexed COUNT(*), and with the same among 100,000.
func BenchmarkRank(b *testing.B) {
	servertest.OnBoth(b, func(b *testing.B, newDatabase servertest.NewDatabase) {
		ladder, random := boards.LadderOf(board, boards.AllTime), rand.New(rand.NewPCG(1, 1))
		crowded := func(players int64) *boards.Boards {
			source := newDatabase(b)
			kept := servertest.Open(b, source)
			must.Do(b, kept.Exec(`DROP INDEX bests_by_rank`)) // building it afterwards is many times quicker
			must.Do(b, kept.Crowd(b.Context(), ladder, players))
			must.Do(b, kept.Exec(`CREATE INDEX bests_by_rank ON bests (ladder, minus_score, score_id)`))
			must.Do(b, kept.Exec(`VACUUM`)) // after which PostgreSQL counts from the index alone
			return kept
		}
		few, many := crowded(100_000), crowded(*manyPlayers)
		timed := func(total *time.Duration, rank func(context.Context, boards.Ladder, int64) (int64, error), score int64) int64 {
			start := time.Now()
			defer func() { *total += time.Since(start) }()
			return must.Get(rank(b.Context(), ladder, score))(b)
		}

		var amongFew, amongMany, counting, unused time.Duration
		const counts = 10
		for i := range int64(counts) {
			score := 50_000 + i*100_000
			if got, want := timed(&unused, many.Rank, score), timed(&counting, many.CountRank, score); got != want {
				b.Fatalf("%d has rank %d, and a count gives %d", score, got, want)
			}
		}
		for b.Loop() {
			score := random.Int64N(1_000_000)
			timed(&amongFew, few.Rank, score)
			timed(&amongMany, many.Rank, score)
		}
		each := amongMany.Seconds() / float64(b.N)
		b.ReportMetric(each*1000, "ms/rank")
		b.ReportMetric(counting.Seconds()/counts/each, "x-faster-than-count")
		b.ReportMetric(amongMany.Seconds()/amongFew.Seconds(), "x-among-100k")
	})
}
