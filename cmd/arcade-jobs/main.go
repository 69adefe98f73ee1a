//go:build js

// Command arcade-jobs is the browser's worker program. The page runs it in a Web
// Worker, through internal/front/web/page/jobs-worker.js.
package main

import (
	"pocketarcade/internal/games/jobs"
	"pocketarcade/internal/worker"
)

func main() {
	worker.Serve(jobs.All)
}
