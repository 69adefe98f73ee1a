package play

import (
	"maps"
	"slices"

	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

// longestCatchUp is how many ticks a ghost may play in one frame.
const longestCatchUp = 5 * sim.TicksPerSecond

// followRivals keeps a ghost for each rival that the room shows. None is ever ahead of the player's own tick.
func (r *liveRun) followRivals() {
	if r.room == nil || !r.Game.Info.Ghosts {
		return
	}
	own := r.session.Run()
	rivals := r.room.Rivals()
	ghosts := map[int]*runner{}
	for seat, known := range rivals {
		ghost := r.ghosts[seat]
		if ghost == nil {
			session, _ := run.Start(r.session.Rules(), own.Header) // The player's own run began with the same.
			ghost = &runner{Env: r.Env, source: &feed{Session: session}, shown: session}
		}
		ghost.source.(*feed).recording = known
		behind := min(known.Ticks-bufferTicks, own.Ticks) - ghost.shown.Run().Ticks
		if behind > 0 {
			ghost.run(float64(min(behind, longestCatchUp)))
		}
		ghosts[seat] = ghost
	}
	r.ghosts = ghosts
}

// Ghosts implements [game.Play].
func (r *liveRun) Ghosts() []sim.State {
	var states []sim.State
	for _, seat := range slices.Sorted(maps.Keys(r.ghosts)) {
		ghost := r.ghosts[seat]
		if !ghost.shown.Status().Over {
			states = append(states, ghost.State())
		}
	}
	return states
}
