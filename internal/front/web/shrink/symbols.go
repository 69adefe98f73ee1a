package shrink

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// This file reads the table in which Go's runtime looks up its own functions. The layouts are those of
// runtime/symtab.go and runtime/runtime2.go in Go's source.

// knownGo is the release whose runtime was read to find out what it needs of the table.
// docs/contributing/download.md says what to check before changing it.
const knownGo = "go1.26"

// tableMagic starts the table, and says that an instruction counts as 1 byte and a pointer as 8.
const tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

// span is a Go slice in the program's memory.
type span struct{ Start, Length, Capacity uint64 }

func (s span) in(memory []byte) []byte { return memory[s.Start : s.Start+s.Length] }

// moduleData is the start of the runtime's type of that name. It says where the parts of the table are.
type moduleData struct {
	Header    uint64
	Names     span
	Units     span // of 4 bytes for each file of each package
	Files     span
	PCTables  span
	Functions span // the index, and then a record for each function
	Index     span // of 8 bytes for each function, and one entry more
	Buckets   uint64
	Others    [20]uint64
	FuncData  uint64
	End       uint64
}

// funcHeader is the runtime's _func.
type funcHeader struct {
	Entry         uint32
	Name          uint32
	ArgsSize      int32
	DeferReturn   uint32
	StackSizes    uint32
	Files         uint32
	Lines         uint32
	PCDataCount   uint32
	Unit          uint32
	StartLine     int32
	Flags         [3]byte
	FuncDataCount uint8
}

// function is one function's record.
type function struct {
	funcHeader
	// pcData are offsets into PCTables, or 0.
	pcData []uint32
	// funcData are offsets from FuncData, or noFuncData.
	funcData []uint32
}

const (
	noFuncData     = ^uint32(0)
	indexEntrySize = 8
	funcHeaderSize = 44
	bucketSize     = 20
)

// symbols is the table, and the memory that holds it.
type symbols struct {
	moduleData
	address   int // of moduleData
	memory    []byte
	functions []function
}

func readSymbols(module []byte) (*symbols, error) {
	memory, err := readMemory(module)
	if err != nil {
		return nil, err
	}
	s := &symbols{memory: memory}
	if !isFromKnownGo(module) || !s.findParts() {
		return nil, ErrUnknownLayout
	}
	records := s.Functions.in(memory)
	for i := range s.Index.Length - 1 {
		offset := binary.LittleEndian.Uint32(records[i*indexEntrySize+4:])
		f, ok := readFunction(records[min(int(offset), len(records)):])
		if !ok || f.Entry != firstFunction+uint32(i) {
			return nil, ErrUnknownLayout
		}
		s.functions = append(s.functions, f)
	}
	return s, nil
}

// isFromKnownGo looks in the section that names the compiler, which follows the data.
func isFromKnownGo(module []byte) bool {
	_, _, after, _ := cutSection(module, dataSection)
	return bytes.Contains(after, []byte(knownGo+"."))
}

// findParts reports whether it found moduleData, by its pointers to the table's header and to the names after that.
func (s *symbols) findParts() bool {
	const headerSize = 72
	header := bytes.LastIndex(s.memory, []byte(tableMagic))
	pointers := binary.LittleEndian.AppendUint64(nil, uint64(header))
	pointers = binary.LittleEndian.AppendUint64(pointers, uint64(header+headerSize))
	s.address = bytes.Index(s.memory, pointers)
	if header < 0 || s.address < 0 {
		return false
	}
	_, err := binary.Decode(s.memory[s.address:], binary.LittleEndian, &s.moduleData)
	inOrder := []uint64{
		s.Names.Start, s.Names.Start + s.Names.Length,
		s.Units.Start, s.Files.Start,
		s.PCTables.Start, s.PCTables.Start + s.PCTables.Length,
		s.Functions.Start, s.Index.Start + s.Index.Length*indexEntrySize, s.Functions.Start + s.Functions.Length,
		s.FuncData, s.Buckets, s.End, uint64(len(s.memory)),
	}
	return err == nil && s.Index.Length > 0 && slices.IsSorted(inOrder)
}

func readFunction(record []byte) (f function, ok bool) {
	size, err := binary.Decode(record, binary.LittleEndian, &f.funcHeader)
	if err != nil || int(f.PCDataCount) > len(record) {
		return f, false
	}
	offsets := make([]uint32, f.PCDataCount+uint32(f.FuncDataCount))
	_, err = binary.Decode(record[size:], binary.LittleEndian, offsets)
	f.pcData = offsets[:f.PCDataCount]
	f.funcData = offsets[f.PCDataCount:]
	return f, err == nil
}

// text returns the string at an offset into a part of the table.
func (s *symbols) text(part span, offset uint32) string {
	text, _, _ := bytes.Cut(part.in(s.memory)[offset:], []byte{0})
	return string(text)
}

// step is one entry of a PC table, which gives a value to each place in a function.
type step struct {
	change int64 // from the value before, which is -1 at first
	places int
}

func (s *symbols) steps(offset uint32) []step {
	var steps []step
	r := reader{rest: s.PCTables.in(s.memory)[offset:]}
	for {
		change, _ := binary.Varint(r.numberBytes())
		if change == 0 && len(steps) > 0 {
			return steps
		}
		steps = append(steps, step{change: change, places: r.number()})
	}
}
