// Package jobs is the registry of what the games ask of the browser's worker
// program. Most games ask nothing. It is apart from the registry of games so that
// the worker links no game's screens.
package jobs

import (
	"pocketarcade/internal/games/hangman/wordfile"
	"pocketarcade/internal/worker"
)

// All lists the worker's jobs.
var All = []worker.Job{
	wordfile.Job,
	wordfile.TextJob,
}
