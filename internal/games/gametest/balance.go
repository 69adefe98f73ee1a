package gametest

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

var seeds = flag.Int("seeds", 9, "how many runs each simulated player makes")

// Player is a simulated one.
type Player struct {
	Name string
	// Play takes a run to its end. It may return false to have that run not count.
	Play func(session *run.Session, seed uint64) (counts bool)
}

// Balance tests the difficulty of a real-time game with its default options, and logs
// the rows of docs/contributing/difficulty.md.
func Balance(t *testing.T, rules *sim.Rules, novice, expert Player, lazy ...Player) {
	seconds, score := medians(t, rules, novice)
	if seconds < 30 || seconds > 90 {
		t.Errorf("a novice lasts %d s, and should last 30 to 90", seconds)
	}
	lasts, scores := medians(t, rules, expert)
	if lasts < 120 || lasts > 360 || scores < 3*score {
		t.Errorf("an expert should last 2 to 6 minutes, and score three times a novice's %d", score)
	}
	for _, player := range lazy {
		lasts, scores := medians(t, rules, player)
		if 2*lasts > 3*seconds || 2*scores > 3*score {
			t.Errorf("%s beats a novice by more than half", player.Name)
		}
	}
}

func medians(t *testing.T, rules *sim.Rules, player Player) (seconds, score int) {
	var times, scores []int
	for seed := uint64(0); len(times) < *seeds; seed++ {
		session := Start(t, rules, seed)
		if !player.Play(session, seed) {
			continue
		}
		if !session.Status().Over || session.Run().Ticks == run.MaxTicks {
			t.Fatalf("%s never lost, on seed %d", player.Name, seed)
		}
		times = append(times, session.Run().Ticks/sim.TicksPerSecond)
		scores = append(scores, session.Status().Score)
	}
	spread := func(values []int) string {
		slices.Sort(values)
		return fmt.Sprintf("%d (%d–%d)", values[*seeds/2], values[*seeds/10], values[*seeds-1-*seeds/10])
	}
	t.Logf("| %s | %s | %s | %s |", rules.Game, player.Name, spread(times), spread(scores))
	return times[*seeds/2], scores[*seeds/2]
}
