//go:build js

// Command arcade-thinker works out the browser's slow moves. The page keeps it running in
// a Web Worker, through internal/front/web/page/jobs-worker.js.
package main

import (
	"pocketarcade/internal/games/thinkers"
	"pocketarcade/internal/worker"
)

func main() {
	worker.Serve([]worker.Job{thinkers.NewJob()})
}
