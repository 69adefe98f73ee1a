// Package wordfile reads a player's word list as a job, so that in a browser the
// worker program does the reading. Package words is the reader itself.
package wordfile

import (
	"strconv"

	"pocketarcade/internal/worker"
)

// Job takes the bytes of a file, and gives the fields of a [List].
var Job = worker.Job{Name: "hangman/read-words", Do: readWords}

// List is a player's own word list.
type List struct {
	// Packed is a run's Asset, and Hash is its Content.
	Packed, Hash string
	// Words counts the different words, and Skipped the entries that were not words.
	Words, Skipped int
}

// Read returns the words in a file. It waits for the job, so it must not be called
// during a frame.
func Read(data []byte) (List, error) {
	output, err := Job.Run(data)
	if err != nil {
		return List{}, err
	}
	fields, err := worker.SplitFields(output)
	if err != nil || len(fields) != 4 {
		return List{}, worker.ErrDamaged
	}
	words, wordsErr := strconv.Atoi(fields[2])
	skipped, skippedErr := strconv.Atoi(fields[3])
	if wordsErr != nil || skippedErr != nil {
		return List{}, worker.ErrDamaged
	}
	return List{Packed: fields[0], Hash: fields[1], Words: words, Skipped: skipped}, nil
}
