package shrink

import (
	"bytes"
	"slices"
)

// table is a part of a module that is made of rows of equal width. One row is much like the next, so a table
// compresses better when it is written a column at a time.
type table struct {
	start int // in the module
	width int // in bytes
	rows  int
}

// findTables returns the large tables that have a row for each function. It leaves out any that it cannot find.
func findTables(module []byte) []table {
	var tables []table
	_, elements, after, err := cutSection(module, elementSection)
	if err == nil {
		const width = 2 // Nearly every function's number takes two bytes.
		tables = append(tables, table{len(module) - len(after) - len(elements), width, len(elements) / width})
	}

	s, err := readSymbols(module)
	_, data, after, _ := cutSection(module, dataSection)
	if err != nil || !bytes.HasSuffix(data, s.memory) {
		return tables
	}
	memoryStart := len(module) - len(after) - len(s.memory)
	add := func(start, end uint64, width int) {
		tables = append(tables, table{memoryStart + int(start), width, int(end-start) / width})
	}
	indexEnd := s.Index.Start + s.Index.Length*indexEntrySize
	add(s.Index.Start, indexEnd, indexEntrySize)
	add(indexEnd, s.Functions.Start+s.Functions.Length, trimmedRecordSize)
	add(s.Buckets, s.End, bucketSize)
	return tables
}

// byColumns returns a module with its tables written a column at a time, and the list of those tables.
func byColumns(module []byte) (turned, list []byte) {
	turned = slices.Clone(module)
	for _, t := range findTables(module) {
		for row := range t.rows {
			for column := range t.width {
				turned[t.start+column*t.rows+row] = module[t.start+row*t.width+column]
			}
		}
		list = appendNumber(list, t.start)
		list = appendNumber(list, t.width)
		list = appendNumber(list, t.rows)
	}
	return turned, list
}
