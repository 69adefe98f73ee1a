package worker

import "syscall/js"

// Serve does the one job that a worker program was started for.
func Serve(jobs []Job) {
	job := js.Global().Get("arcadeJob")
	input := make([]byte, job.Get("input").Length())
	js.CopyBytesToGo(input, job.Get("input"))

	reply := Answer(jobs, job.Get("name").String(), input)

	array := js.Global().Get("Uint8Array").New(len(reply))
	js.CopyBytesToJS(array, reply)
	job.Set("reply", array)
}
