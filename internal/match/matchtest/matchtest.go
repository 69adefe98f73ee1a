// Package matchtest plays matches with no screen, and measures whether they are fair.
package matchtest

import (
	"math"
	"testing"

	"pocketarcade/internal/match"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/tooltest"
)

// Robots returns players that are robots of those strengths. [sim.Person] is a seat for a person.
func Robots(strengths ...sim.Strength) []sim.Player {
	players := make([]sim.Player, len(strengths))
	for seat, strength := range strengths {
		players[seat] = sim.Player{Robot: strength, Corner: seat}
	}
	return players
}

// Start begins a match of one game on a chosen seed. options are keys and values in turn.
func Start(t testing.TB, g *match.Game, seed uint64, players []sim.Player, options ...string) *run.Session {
	t.Helper()
	header := run.Header{Origin: run.Chosen, ChosenSeed: seed, Players: players}
	for i := 0; i < len(options); i += 2 {
		header.Options = append(header.Options, sim.Setting{Key: options[i], Value: options[i+1]})
	}
	return must.Get(run.Start(match.Of(g.Game+"-match", g), header))(t)
}

// StateOf returns the match that a session is playing.
func StateOf(session *run.Session) *match.State { return session.State().(*match.State) }

// Finish plays a match to its end, and returns each seat's score. person, which may be nil, plays
// the first seat as a robot would.
func Finish(t testing.TB, session *run.Session, person match.Robot) []int {
	t.Helper()
	state := StateOf(session)
	var robots match.Robots
	for !session.Status().Over {
		inputs := robots.Play(state)
		turn, isTurnBased := state.Turn()
		if person != nil && (isTurnBased && turn == 0 || !isTurnBased && state.BreakLeft() == 0) {
			round, _ := state.Round(state.Number())
			inputs = append(inputs, person.Play(round)...)
		}
		movesBefore := len(session.Run().Moves)
		for _, in := range inputs {
			_ = session.Apply(in) // A robot's press may come at a bad moment, as a person's may.
		}
		if !isTurnBased {
			session.Tick()
		} else if len(session.Run().Moves) == movesBefore {
			t.Fatalf("seed %d: seat %d made no move on its turn", session.Run().Seed(), turn+1)
		}
		session.TakeCues()
	}
	return match.Scores(state.Standings())
}

// Count returns how many matches to measure: 1,000 under ARCADE_SOAK, and otherwise some fewer.
func Count(fewer int) int {
	if tooltest.Soak {
		return 1000
	}
	return fewer
}

// Shares returns each seat's share of the wins, in percent, over some seeded matches. play returns
// the scores of one. Seats that tie for first place share that win.
func Shares(matches int, play func(seed uint64) []int) []float64 {
	var shares []float64
	for seed := range uint64(matches) {
		scores := play(seed)
		if shares == nil {
			shares = make([]float64, len(scores))
		}
		leaders := match.Leaders(scores)
		for _, seat := range leaders {
			shares[seat] += 100 / float64(len(leaders)*matches)
		}
	}
	return shares
}

// CheckFair plays matches of one round between equal robots, with 2, 3 and 4 seats. Over 1,000
// matches each seat's share of the wins must be within 5 points of even. Fewer matches are allowed
// the wider margin that chance then needs. A real-time round must last from 15 to 90 seconds.
func CheckFair(t *testing.T, g *match.Game, matches int, options ...string) {
	margin := 5 * math.Sqrt(1000/float64(matches))
	options = append([]string{match.OptionRounds, "1"}, options...)
	equals := Robots(sim.Medium, sim.Medium, sim.Medium, sim.Medium)
	for seats := sim.MinSeats; seats <= sim.MaxSeats; seats++ {
		shortest, longest := math.MaxInt, 0
		shares := Shares(matches, func(seed uint64) []int {
			session := Start(t, g, seed, equals[:seats], options...)
			scores := Finish(t, session, nil)
			seconds := session.Run().Ticks / sim.TicksPerSecond
			shortest = min(shortest, seconds)
			longest = max(longest, seconds)
			return scores
		})
		t.Logf("%d seats win %.1f%% of %d matches, of %d to %d seconds", seats, shares, matches, shortest, longest)
		for seat, share := range shares {
			if math.Abs(share-100/float64(seats)) > margin {
				t.Errorf("seat %d of %d wins %.1f%%", seat+1, seats, share)
			}
		}
		isRealTime := longest > 0
		if isRealTime && (shortest < 15 || longest > 90) {
			t.Errorf("with %d seats a round lasts from %d to %d seconds", seats, shortest, longest)
		}
	}
}
