package hangman

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/sim"
)

// TakeOver implements [game.Successor]. The letters are guessed again, after the other window's.
func (v *view) TakeOver(previous game.View, unshown []sim.Input) {
	for _, guess := range unshown {
		v.guessing.queued = append(v.guessing.queued, string('a'+guess.A))
	}
	before := previous.(*view).guessing
	v.guessing.queued = append(v.guessing.queued, before.queued...)
	v.guessing.entry = before.entry
}
