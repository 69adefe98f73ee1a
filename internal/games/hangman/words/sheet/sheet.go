// Package sheet turns an Excel workbook into text for package words. Its library is larger than all
// the rest of the reader, so in a browser it has a worker program of its own, cmd/arcade-sheets.
package sheet

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/textfile"
	"pocketarcade/internal/worker"
)

// JobName is the name of [Convert] as a job. Its start tells a browser which program to fetch.
const JobName = "sheets/to-text"

const (
	maxUnpackedSize = 64 << 20
	maxTextSize     = 32 << 20
	// mostCoverRows is how many rows a sheet may have and still give way to a longer one.
	mostCoverRows = 3
)

var (
	errDamaged  = msg.Error("hangman.sheet.damaged", "a damaged or incomplete spreadsheet or ZIP file")
	errTooLarge = msg.Error("hangman.sheet.too-large", "a spreadsheet that unpacks to more than the limit of 64 MiB")
	errTooLong  = msg.Error("hangman.sheet.too-long", "a spreadsheet with more text than the limit of 32 MiB")
)

// Convert is a [worker.Func]. It reads the sheet that was open when the workbook was saved, unless
// that is empty or only a cover. Its fields are the text, and the names of the other
// sheets that have something in them.
func Convert(data []byte) (output []byte, err error) {
	// The library trusts some of the numbers in a file.
	defer func() {
		if recover() != nil {
			err = errDamaged
		}
	}()
	if err := checkArchive(data); err != nil {
		return nil, err
	}
	// With equal limits the library writes no temporary file.
	limits := excelize.Options{UnzipSizeLimit: maxUnpackedSize, UnzipXMLSizeLimit: maxUnpackedSize}
	book, err := excelize.OpenReader(bytes.NewReader(data), limits)
	if err != nil {
		return nil, errDamaged
	}
	defer book.Close()

	names := slices.DeleteFunc(book.GetSheetList(), func(name string) bool { return filledRows(book, name) == 0 })
	if len(names) == 0 {
		return worker.JoinFields(""), nil
	}
	chosen := max(0, slices.Index(names, book.GetSheetName(book.GetActiveSheetIndex())))
	isList := func(name string) bool { return filledRows(book, name) > mostCoverRows }
	if !isList(names[chosen]) && slices.ContainsFunc(names, isList) {
		chosen = slices.IndexFunc(names, isList)
	}
	text, err := textOf(book, names[chosen])
	if err != nil {
		return nil, err
	}
	others := slices.Delete(names, chosen, chosen+1)
	return worker.JoinFields(append([]string{text}, others...)...), nil
}

// checkArchive goes by the sizes that the archive declares. Package zip fails a file that passes its own.
func checkArchive(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return errDamaged
	}
	isWorkbook := func(file *zip.File) bool { return strings.EqualFold(file.Name, "xl/workbook.xml") }
	if !slices.ContainsFunc(archive.File, isWorkbook) {
		return textfile.ErrNotText
	}
	var size uint64
	for _, file := range archive.File {
		size += min(file.UncompressedSize64, maxUnpackedSize+1)
	}
	if size > maxUnpackedSize {
		return errTooLarge
	}
	return nil
}

// filledRows counts the rows that have something in them, until they are too many for a cover. It
// counts a damaged row, so that reading the sheet says so.
func filledRows(book *excelize.File, name string) int {
	rows, err := book.Rows(name)
	if err != nil {
		return 0 // A sheet can be only a chart.
	}
	defer rows.Close()
	filled := 0
	for filled <= mostCoverRows && rows.Next() {
		cells, err := rows.Columns()
		if err != nil || len(cells) > 0 {
			filled++
		}
	}
	return filled
}

// textOf writes a sheet with tabs between its cells. One column is written as plain lines, since
// people paste whole lines such as "apple - a fruit" into it.
func textOf(book *excelize.File, name string) (string, error) {
	rows, err := book.Rows(name)
	if err != nil {
		return "", errDamaged
	}
	defer rows.Close()
	var table, lines strings.Builder
	writer := csv.NewWriter(&table)
	writer.Comma = '\t'
	isTable := false
	for rows.Next() {
		cells, err := rows.Columns()
		if err != nil {
			return "", errDamaged
		}
		size := table.Len() + len(cells)
		for _, cell := range cells {
			size += len(cell)
		}
		if size > maxTextSize {
			return "", errTooLong
		}
		isTable = isTable || len(cells) > 1
		if !isTable {
			lines.WriteString(strings.Join(cells, "") + "\n")
		}
		_ = writer.Write(cells) // A Builder never fails.
	}
	writer.Flush()
	switch {
	case rows.Error() != nil:
		return "", errDamaged
	case isTable:
		return "sep=\t\n" + table.String(), nil
	default:
		return lines.String(), nil
	}
}
