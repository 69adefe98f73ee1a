package wordfile

import (
	"strconv"

	"pocketarcade/internal/games/hangman/words/preview"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/worker"
)

// writer makes a message to or from the worker program.
type writer struct{ fields []string }

func (w *writer) text(text string) { w.fields = append(w.fields, text) }

func (w *writer) number(number int) { w.text(strconv.Itoa(number)) }

func (w *writer) texts(texts []string) {
	w.number(len(texts))
	w.fields = append(w.fields, texts...)
}

func (w *writer) bytes() []byte { return worker.JoinFields(w.fields...) }

// reader takes a writer's message apart. Once err is set, every value is empty.
type reader struct {
	fields []string
	err    error
}

func newReader(data []byte) *reader {
	fields, err := worker.SplitFields(data)
	return &reader{fields: fields, err: err}
}

func (r *reader) fail() {
	r.fields = nil
	r.err = worker.ErrDamaged
}

func (r *reader) text() string {
	if len(r.fields) == 0 {
		r.fail()
		return ""
	}
	text := r.fields[0]
	r.fields = r.fields[1:]
	return text
}

func (r *reader) number() int {
	number, err := strconv.Atoi(r.text())
	if err != nil {
		r.fail()
		return 0
	}
	return number
}

func (r *reader) way() preview.Way { return preview.Way(r.number()) }

// count reads how many items follow.
func (r *reader) count() int {
	count := r.number()
	if count < 0 || count > len(r.fields) {
		r.fail()
		return 0
	}
	return count
}

func (r *reader) texts() []string {
	var texts []string
	for range r.count() {
		texts = append(texts, r.text())
	}
	return texts
}

func (r *reader) reading() Reading {
	var reading Reading
	reading.Title = r.text()
	entries := r.count()
	reading.Entries = make([]Entry, 0, entries)
	for range entries {
		var entry Entry
		entry.Word = r.text()
		entry.Hint = r.text()
		entry.Struck = r.text() == "true"
		reading.Entries = append(reading.Entries, entry)
	}
	for range r.count() {
		entry := r.text()
		why, isWhole := msg.Unflatten(r.texts())
		if !isWhole {
			r.fail()
		}
		reading.Skipped = append(reading.Skipped, Skip{Entry: entry, Why: why})
	}
	for range r.count() {
		var guess Guess
		guess.IsOfFirstLine = r.text() == "true"
		guess.Line = r.text()
		guess.Way = r.way()
		guess.Next = r.way()
		reading.Guesses = append(reading.Guesses, guess)
	}
	reading.Columns = r.texts()
	reading.Column = r.number()
	reading.List.Packed = r.text()
	reading.List.Hash = r.text()
	reading.List.Words = r.number()
	reading.List.Skipped = r.number()
	return reading
}

func (w *writer) reading(reading Reading) {
	// Growing by steps would be slow for a long list.
	const fieldsOfEntry, spare = 3, 1000
	w.fields = append(make([]string, 0, fieldsOfEntry*len(reading.Entries)+spare), w.fields...)
	w.text(reading.Title)
	w.number(len(reading.Entries))
	for _, entry := range reading.Entries {
		w.text(entry.Word)
		w.text(entry.Hint)
		w.text(strconv.FormatBool(entry.Struck))
	}
	w.number(len(reading.Skipped))
	for _, skip := range reading.Skipped {
		w.text(skip.Entry)
		w.texts(skip.Why.Flatten())
	}
	w.number(len(reading.Guesses))
	for _, guess := range reading.Guesses {
		w.text(strconv.FormatBool(guess.IsOfFirstLine))
		w.text(guess.Line)
		w.number(int(guess.Way))
		w.number(int(guess.Next))
	}
	w.texts(reading.Columns)
	w.number(reading.Column)
	w.text(reading.List.Packed)
	w.text(reading.List.Hash)
	w.number(reading.List.Words)
	w.number(reading.List.Skipped)
}
