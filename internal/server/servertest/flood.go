package servertest

import (
	"testing"

	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

// Flood looks for an input that a game takes again and again with no time
// passing, and repeats it until the run is as large as a run can be.
func Flood(t testing.TB, game string, header run.Header) (session *run.Session, floods bool) {
	const (
		operations = 8
		many       = 100_000
	)
	// Some games take nothing until their countdown is over.
	for _, wait := range []int{0, 4 * sim.TicksPerSecond} {
		for op := range uint8(operations) {
			session = start(t, game, header)
			for range wait {
				session.Tick()
			}
			taken := 0
			for session.Apply(sim.Input{Op: op}) == nil {
				session.TakeCues()
				taken++
			}
			if taken > many {
				return session, true
			}
		}
	}
	return nil, false
}
