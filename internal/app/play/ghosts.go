package play

import (
	"maps"
	"slices"

	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

const (
	// ghostDelay is how many ticks a rival is shown behind what is known, so that their run does not
	// stop and start as its pieces arrive.
	ghostDelay = sim.TicksPerSecond / 2
	// longestCatchUp is how many ticks a ghost may play in one frame.
	longestCatchUp = 5 * sim.TicksPerSecond
)

// growing is the [source] of a rival's run that is still being played.
type growing struct {
	*run.Session
	known run.Run
}

// Step implements [source].
func (g *growing) Step() bool {
	played := g.Run()
	if played.Ticks >= g.known.Ticks {
		return false
	}
	for _, move := range g.known.Moves[min(len(played.Moves), len(g.known.Moves)):] {
		if move.Tick > played.Ticks {
			break
		}
		_ = g.Apply(move.Input) // The server has played it already.
	}
	return g.Tick()
}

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
			ghost = &runner{Env: r.Env, source: &growing{Session: session}, shown: session}
		}
		ghost.source.(*growing).known = known
		behind := min(known.Ticks-ghostDelay, own.Ticks) - ghost.shown.Run().Ticks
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
