// Package sheet writes CSV files for spreadsheets, in which players' text stays text.
package sheet

import (
	"bytes"
	"encoding/csv"
	"regexp"

	"pocketarcade/internal/msg"
)

// ContentType is that of what [Encode] returns.
const ContentType = "text/csv; charset=utf-8"

// byteOrderMark tells Excel that a file is in UTF-8.
const byteOrderMark = "\ufeff"

// formulaStart matches where a spreadsheet would begin a formula: at the start of a cell, and after a semicolon,
// at which Excel splits cells in many countries. Some editions take full-width signs for formulas too.
var formulaStart = regexp.MustCompile(`(^|;)([\s"]*[-=+@－＝＋＠])`)

// Text puts an apostrophe before anything in a cell that could be read as a formula.
func Text(cell string) string { return formulaStart.ReplaceAllString(cell, "$1'$2") }

// These head the columns that every sheet of scores has.
var (
	Rank  = msg.New("csv.rank", "Rank")
	Name  = msg.New("csv.name", "Name")
	Score = msg.New("csv.score", "Score")
)

// Heading returns a row of titles in a language.
func Heading(language *msg.Language, titles ...msg.Message) []string {
	var row []string
	for _, title := range titles {
		row = append(row, language.Format(title))
	}
	return row
}

// Encode returns the file. Any cell that a player wrote must have been through [Text].
func Encode(rows [][]string) []byte {
	body := bytes.NewBufferString(byteOrderMark)
	writer := csv.NewWriter(body)
	writer.UseCRLF = true
	_ = writer.WriteAll(rows) // Writing to a buffer never fails.
	return body.Bytes()
}
