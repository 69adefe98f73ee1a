package worker

import "syscall/js"

// Serve gives the Web Worker a function that does jobs, and never returns.
func Serve(jobs []Job) {
	js.Global().Set("arcadeAnswer", js.FuncOf(func(_ js.Value, args []js.Value) any {
		name, sent := args[0].String(), args[1]
		input := make([]byte, sent.Length())
		js.CopyBytesToGo(input, sent)

		reply := Answer(jobs, name, input)

		array := js.Global().Get("Uint8Array").New(len(reply))
		js.CopyBytesToJS(array, reply)
		return array
	}))
	select {}
}
