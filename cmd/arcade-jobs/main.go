//go:build js

// Command arcade-jobs is the browser's worker program. The page runs it in a Web
// Worker, through internal/front/web/page/jobs-worker.js.
package main

import (
	"syscall/js"

	"pocketarcade/internal/games/jobs"
	"pocketarcade/internal/worker"
)

// main does the one job that it was started for.
func main() {
	job := js.Global().Get("arcadeJob")
	input := make([]byte, job.Get("input").Length())
	js.CopyBytesToGo(input, job.Get("input"))

	reply := worker.Answer(jobs.All, job.Get("name").String(), input)

	array := js.Global().Get("Uint8Array").New(len(reply))
	js.CopyBytesToJS(array, reply)
	job.Set("reply", array)
}
