// Package wordfile reads a player's word list as a job, so that in a browser the
// worker program does the reading. Package words is the reader itself.
//
// Every function here waits for a job, so none may be called during a frame.
package wordfile

import (
	"bytes"
	"math"
	"strings"

	"pocketarcade/internal/games/hangman/words/preview"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/worker"
)

// MaxShown is how many entries, and how many skipped ones, [Preview] lists.
const MaxShown = 1000

var (
	// Job takes a file and some [Choices], and gives a [Reading].
	Job = worker.Job{Name: "hangman/read-words", Do: readWords}
	// TextJob takes a packed list, and gives it as text.
	TextJob = worker.Job{Name: "hangman/write-words", Do: writeWords}

	// sheetJob has the name that package sheet gives it, which a lean build cannot import.
	sheetJob = worker.Job{Name: "sheets/to-text", Do: convertSheet}
)

// Package preview describes these types.
type (
	// Choices are what a player settles in the preview.
	Choices = preview.Choices
	// Reading says how a file is read.
	Reading = preview.Reading
	// List is a player's own word list.
	List = preview.List
	// Entry is a word or a phrase, with its hint.
	Entry = preview.Entry
	// Guess is a point on which a file can be read in more ways than one.
	Guess = preview.Guess
	// Skip is something that is left out.
	Skip = preview.Skip
)

// Pack returns a list of some entries, each of which is a word or phrase with or without a hint after a dash.
func Pack(entries []string) (packed string, err error) {
	var text strings.Builder
	for _, entry := range entries {
		text.WriteString("- " + entry + "\n") // A line with a bullet is never a title.
	}
	reading, err := Preview([]byte(text.String()), Choices{Lines: preview.Whole, FirstLine: preview.Whole})
	return reading.List.Packed, err
}

// Preview reads a file or pasted text, and says how it was read. It lists only the first [MaxShown] entries.
func Preview(data []byte, choices Choices) (Reading, error) {
	return read(data, choices, MaxShown)
}

// ReadWhole is Preview with every entry listed.
func ReadWhole(data []byte, choices Choices) (Reading, error) {
	return read(data, choices, math.MaxInt32)
}

func read(data []byte, choices Choices, most int) (Reading, error) {
	text, otherSheets, err := unpack(data)
	if err != nil {
		return Reading{}, err
	}
	var request writer
	request.text(text)
	request.number(choices.Column)
	request.texts(choices.Struck)
	request.number(int(choices.Lines))
	request.number(int(choices.FirstLine))
	request.number(most)
	output, err := Job.Run(request.bytes())
	if err != nil {
		return Reading{}, err
	}
	reply := newReader(output)
	reading := reply.reading()
	for _, name := range otherSheets {
		why := msg.New("hangman.skip.sheet", "another sheet; to use it, save the file while that sheet is open")
		reading.Skipped = append(reading.Skipped, Skip{Entry: name, Why: why})
		reading.List.Skipped++
	}
	return reading, reply.err
}

// unpack turns a spreadsheet into text, and leaves any other file as it is.
func unpack(data []byte) (text string, otherSheets []string, err error) {
	if !bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		return string(data), nil, nil
	}
	output, err := sheetJob.Run(data)
	if err != nil {
		return "", nil, err
	}
	reply := newReader(output)
	text = reply.text()
	return text, reply.fields, reply.err
}

// Text returns a packed list as text to edit, which reads back as the same list.
func Text(packed string) (string, error) {
	output, err := TextJob.Run([]byte(packed))
	return string(output), err
}
