package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"unicode"

	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/games/hangman/wordfile"
	"pocketarcade/internal/games/hangman/words"
	"pocketarcade/internal/games/hangman/words/preview"
	"pocketarcade/internal/ui"
)

type wordsCommand struct {
	File       string `arg:"" help:"A word list."`
	JSON       bool   `help:"Print the words, hints and skipped entries as JSON."`
	Column     int    `placeholder:"N" xor:"column" help:"Take the words from this column of a table, counting from 1."`
	AllColumns bool   `xor:"column" help:"Take every cell of a table for a word."`
	Lines      string `enum:"guess,whole,hints,words,counts" default:"guess" help:"Read unclear lines as ${enum}."`
	FirstLine  string `enum:"guess,whole,title" default:"guess" help:"Read an unclear first line as ${enum}."`
}

// wayNames are the values of --lines and --first-line.
var wayNames = []string{
	0:                     "guess",
	preview.Whole:         "whole",
	preview.WithHint:      "hints",
	preview.Apart:         "words",
	preview.WithoutNumber: "counts",
	preview.AsTitle:       "title",
}

func wayNamed(name string) preview.Way { return preview.Way(slices.Index(wayNames, name)) }

type wordsReport struct {
	Title   string          `json:"title,omitempty"`
	Words   []reportedWord  `json:"words"`
	Skipped []reportedEntry `json:"skipped"`
}

type reportedWord struct {
	Word string `json:"word"`
	Hint string `json:"hint,omitempty"`
}

type reportedEntry struct {
	Entry string `json:"entry"`
	Why   string `json:"why"`
}

// Run prints a list in a form that is itself a list, with what is skipped on standard error.
func (c *wordsCommand) Run() error {
	if c.Column < 0 {
		return usageError{fmt.Errorf("--column counts from 1, so it cannot be %d", c.Column)}
	}
	reading, err := c.read()
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	report := reportOn(reading)
	if err := c.tellOfGuesses(reading.Guesses); err != nil {
		return err
	}
	for _, skipped := range report.Skipped {
		say(fmt.Sprintf("skipped %q: %s", skipped.Entry, skipped.Why))
	}
	unlisted := reading.List.Skipped - len(report.Skipped)
	if unlisted > 0 {
		say(fmt.Sprintf("skipped %d more", unlisted))
	}
	if c.JSON {
		encoder := json.NewEncoder(os.Stdout)
		encoder.SetEscapeHTML(false)
		return encoder.Encode(report)
	}
	out := bufio.NewWriter(os.Stdout)
	for _, word := range report.Words {
		fmt.Fprintln(out, strings.TrimSuffix(word.Word+"\t"+word.Hint, "\t"))
	}
	return out.Flush()
}

// tellOfGuesses names each guess that no flag has settled. It fails if a flag has had no effect.
func (c *wordsCommand) tellOfGuesses(guesses []preview.Guess) error {
	for _, flag := range []struct {
		name, value   string
		isOfFirstLine bool
	}{{"--first-line", c.FirstLine, true}, {"--lines", c.Lines, false}} {
		chosen := wayNamed(flag.value)
		i := slices.IndexFunc(guesses, func(g preview.Guess) bool { return g.IsOfFirstLine == flag.isOfFirstLine })
		switch {
		case chosen == 0 && i >= 0:
			say(
				fmt.Sprintf(
					"%s; if that is wrong, try %s %s",
					guesses[i].Message().English(),
					flag.name,
					wayNames[guesses[i].Next],
				),
			)
		case chosen != 0 && (i < 0 || guesses[i].Way != chosen):
			return fmt.Errorf("%s: %s %s does not apply to this list", c.File, flag.name, flag.value)
		}
	}
	return nil
}

func (c *wordsCommand) read() (wordfile.Reading, error) {
	file := ui.ReadFile(c.File, openFile)
	if file.Err != nil {
		return wordfile.Reading{}, file.Err
	}
	choices := wordfile.Choices{Column: c.Column, Lines: wayNamed(c.Lines), FirstLine: wayNamed(c.FirstLine)}
	if c.AllColumns {
		choices.Column = preview.EveryColumn
	}
	reading, err := wordfile.ReadWhole(file.Data, choices)
	switch {
	case err != nil:
		return reading, err
	case c.Column > max(1, len(reading.Columns)):
		return reading, fmt.Errorf("there is no column %d", c.Column)
	case reading.List.Words == 0:
		return reading, words.ErrNoWords
	default:
		return reading, nil
	}
}

// reportOn gives single words in lower case, and phrases as they are written.
func reportOn(reading wordfile.Reading) wordsReport {
	lower := unicode.ToLower
	list, err := lexicon.Open(reading.List.Packed)
	if err == nil && list.Alphabet().Language() == "tr" {
		lower = unicode.TurkishCase.ToLower
	}
	report := wordsReport{
		Title:   reading.Title,
		Words:   make([]reportedWord, 0, len(reading.Entries)),
		Skipped: []reportedEntry{},
	}
	for _, entry := range reading.Entries {
		word := entry.Word
		if !strings.Contains(word, " ") {
			word = strings.Map(lower, word)
		}
		report.Words = append(report.Words, reportedWord{Word: word, Hint: entry.Hint})
	}
	for _, skip := range reading.Skipped {
		report.Skipped = append(report.Skipped, reportedEntry{Entry: skip.Entry, Why: skip.Why.English()})
	}
	return report
}
