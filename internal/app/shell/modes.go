package shell

import (
	"slices"

	"pocketarcade/internal/game"
	"pocketarcade/internal/sim"
)

// MainModes returns the modes that the game's main screen leads to. Those are all but the Little one and
// any that has an opening of its own.
func (g *Game) MainModes() []*Game {
	var modes []*Game
	for _, mode := range g.Modes {
		if !mode.IsLittleMode() && mode.Flow.Open == nil {
			modes = append(modes, mode)
		}
	}
	return modes
}

// mainScreenOf returns the game whose main screen leads to a mode, or nil.
func (a *Arcade) mainScreenOf(mode *Game) *Game {
	for _, g := range a.Games {
		if slices.ContainsFunc(g.MainModes(), func(m *Game) bool { return m.ID() == mode.ID() }) {
			return g
		}
	}
	return nil
}

// InfoFor returns the game's Info, with the music and scenery of the world that a run's options lead to.
func (g *Game) InfoFor(options sim.Settings) game.Info {
	info := g.Info
	if g.Stages == nil {
		return info
	}
	world := g.Stages.WorldOf(options.Int(sim.StageKey))
	if world.Music != nil {
		info.Music = world.Music
	}
	if world.Scenery != nil {
		info.Scenery = world.Scenery
	}
	return info
}
