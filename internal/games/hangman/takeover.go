package hangman

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/hangman/rules/puzzle"
	"pocketarcade/internal/sim"
)

// TakeOver implements [game.Successor]. Another window has played on, so the guesses made here did
// not count. They are queued again, to be played after the other window's.
func (v *view) TakeOver(previous game.View, unshown []sim.Input) {
	for _, guess := range unshown {
		v.guessing.queued = append(v.guessing.queued, string(puzzle.Typed(guess)))
	}
	old := previous.(*view).guessing
	v.guessing.queued = append(v.guessing.queued, old.queued...)
	v.guessing.entry = old.entry
}
