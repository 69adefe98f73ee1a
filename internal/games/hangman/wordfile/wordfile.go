// Package wordfile reads a player's word list as a job, so that in a browser the
// worker program does the reading. Package words is the reader itself.
//
// Every function here waits for a job, so none may be called during a frame.
package wordfile

import "pocketarcade/internal/worker"

var (
	// Job takes a file and some [Choices], and gives a [Reading].
	Job = worker.Job{Name: "hangman/read-words", Do: readWords}
	// TextJob takes a packed list, and gives it as text.
	TextJob = worker.Job{Name: "hangman/write-words", Do: writeWords}
)

// List is a player's own word list.
type List struct {
	// Packed is a run's Asset, and Hash is its Content.
	Packed, Hash string
	// Words counts the different words, and Skipped the entries that were left out.
	Words, Skipped int
}

// Read returns the words in a file, with every choice left to the reader.
func Read(data []byte) (List, error) {
	reading, err := Preview(data, Choices{})
	return reading.List, err
}

// Preview reads a file or pasted text, and says how it was read.
func Preview(data []byte, choices Choices) (Reading, error) {
	var request writer
	request.text(string(data))
	request.number(choices.Column)
	request.texts(choices.Struck)
	output, err := Job.Run(request.bytes())
	if err != nil {
		return Reading{}, err
	}
	reply := newReader(output)
	reading := reply.reading()
	return reading, reply.err
}

// Text returns a packed list as text to edit, which reads back as the same list.
func Text(packed string) (string, error) {
	output, err := TextJob.Run([]byte(packed))
	return string(output), err
}
