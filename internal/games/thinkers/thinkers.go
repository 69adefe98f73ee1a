// Package thinkers is the registry of the games whose moves can take long thought. It is apart from the registry of
// games so that the browser's thinker links no game's screens.
package thinkers

import (
	hangman "pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/memo"
	"pocketarcade/internal/think"
	"pocketarcade/internal/worker"
)

// memoryBytes is enough for one player's games.
const memoryBytes = 8 << 20

// NewJob returns the job that thinks for those games, with an empty memory.
func NewJob() worker.Job { return think.NewJob(hangman.Versions, memo.NewMemory(memoryBytes)) }
