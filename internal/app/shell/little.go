package shell

import "pocketarcade/internal/game"

// IsLittle reports whether the profile that is playing is a small child's.
func (a *Arcade) IsLittle() bool { return a.Data.IsLittle(a.Me()) }

// IsLittleMode reports whether it is the [LittleMode] of a game.
func (g *Game) IsLittleMode() bool {
	_, mode := game.SplitID(g.ID())
	return mode == LittleMode
}

// suited returns the Env of the game's Little mode, if a Little profile is opening the game and has brought
// nothing of its own to play. Otherwise it returns e.
func (e Env) suited(launch Launch) Env {
	mode, found := e.Game.Mode(LittleMode)
	if found && e.IsLittle() && launch.Own.Data == "" {
		return e.For(mode)
	}
	return e
}
