//go:build !lean

package wordfile

import "pocketarcade/internal/games/hangman/words"

// Earlier returns the lists that release 0.1.0 may have made of a file. It is nil in a lean build.
var Earlier = words.Earlier

func readWords(input []byte) ([]byte, error) {
	request := newReader(input)
	data := request.text()
	var choices Choices
	choices.Column = request.number()
	choices.Struck = request.texts()
	choices.Lines = request.way()
	choices.FirstLine = request.way()
	most := request.number()
	if request.err != nil {
		return nil, request.err
	}
	reading, err := words.Read([]byte(data), choices)
	if err != nil {
		return nil, err
	}
	reading.Entries = reading.Entries[:min(len(reading.Entries), most)]
	reading.Skipped = reading.Skipped[:min(len(reading.Skipped), most)]
	var reply writer
	reply.reading(reading)
	return reply.bytes(), nil
}

func writeWords(packed []byte) ([]byte, error) {
	text, err := words.Text(string(packed))
	return []byte(text), err
}
