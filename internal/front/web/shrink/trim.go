package shrink

import (
	"encoding/binary"
	"maps"
	"math"
	"slices"
	"strings"
)

// The runtime needs these of a function's tables to collect garbage, move stacks and panic. They are numbered as
// in internal/abi/symtab.go. It reads the others only to print a traceback, or on other systems.
var (
	neededPCData   = []int{1, 4}       // StackMapIndex and PanicBounds
	neededFuncData = []int{0, 1, 2, 4} // both PointerMaps, StackObjects and OpenCodedDeferInfo
)

// A trimmed record has room for every kind up to the last that is needed, so that all records are of one size.
const (
	keptKinds         = 5
	trimmedRecordSize = funcHeaderSize + 2*keptKinds*4
)

// These stand in for the functions' names.
const (
	// The runtime knows its own goroutines by this prefix.
	runtimePrefix = "runtime."
	runtimeName   = runtimePrefix + "function"
	// The runtime takes a method's name apart, to panic about a nil receiver.
	otherName = "program.(*Type).function"
)

// TrimSymbols returns a module without the names, files and lines of its functions. A crash still gives its
// message and its addresses, which [Locate] turns back into lines. Nothing moves in memory, outside the table.
func TrimSymbols(module []byte) ([]byte, error) {
	s, err := readSymbols(module)
	if err != nil {
		return nil, err
	}
	names := newPool()
	pcTables := newPool()
	s.trimFuncData()
	for i := range s.functions {
		f := &s.functions[i]
		f.Name = names.add([]byte(s.shortName(f) + "\x00"))
		f.Files = 0
		f.Lines = 0
		f.Unit = 0
		f.StartLine = 0
		f.StackSizes = s.copyPCTable(f.StackSizes, pcTables)
		f.pcData = only(neededPCData, f.pcData, 0)
		for kind, offset := range f.pcData {
			f.pcData[kind] = s.copyPCTable(offset, pcTables)
		}
	}
	if !s.rewrite(names.data, pcTables.data, s.records()) {
		return nil, ErrUnknownLayout
	}
	return withMemory(module, s.memory)
}

// pool holds each of its items once. No item is at offset 0, which means "none".
type pool struct {
	data    []byte
	offsets map[string]uint32
}

func newPool() *pool { return &pool{data: []byte{0}, offsets: map[string]uint32{}} }

func (p *pool) add(item []byte) uint32 {
	offset, ok := p.offsets[string(item)]
	if !ok {
		offset = uint32(len(p.data))
		p.offsets[string(item)] = offset
		p.data = append(p.data, item...)
	}
	return offset
}

// only returns a function's offsets with none in place of those that are not needed.
func only(needed []int, offsets []uint32, none uint32) []uint32 {
	kept := slices.Repeat([]uint32{none}, keptKinds)
	for _, kind := range needed {
		if kind < len(offsets) {
			kept[kind] = offsets[kind]
		}
	}
	return kept
}

func (s *symbols) shortName(f *function) string {
	const unknownArgsSize = math.MinInt32
	name := s.text(s.Names, f.Name)
	switch {
	case f.ArgsSize == unknownArgsSize: // The runtime finds the arguments of such a function by its name.
		return name
	case strings.HasPrefix(name, runtimePrefix):
		return runtimeName
	default:
		return otherName
	}
}

// copyPCTable lets the last step run on past the function's end, so that more functions can share a table.
func (s *symbols) copyPCTable(offset uint32, to *pool) uint32 {
	if offset == 0 {
		return 0
	}
	const mostInOneByte = 127
	steps := s.steps(offset)
	last := &steps[len(steps)-1]
	last.places = max(last.places, mostInOneByte)
	var table []byte
	for _, step := range steps {
		table = appendNumber(binary.AppendVarint(table, step.change), step.places)
	}
	return to.add(append(table, 0))
}

// trimFuncData keeps the needed items, in their order. An item ends where the next begins.
func (s *symbols) trimFuncData() {
	area := s.memory[s.FuncData:s.Buckets]
	isNeeded := map[uint32]bool{noFuncData: false}
	for _, f := range s.functions {
		for kind, offset := range f.funcData {
			isNeeded[offset] = isNeeded[offset] || slices.Contains(neededFuncData, kind)
		}
	}
	starts := slices.Sorted(maps.Keys(isNeeded))
	for i, start := range starts[:len(starts)-1] {
		if !isNeeded[start] {
			clear(area[start:min(starts[i+1], uint32(len(area)))])
		}
	}
	for i := range s.functions {
		f := &s.functions[i]
		f.funcData = only(neededFuncData, f.funcData, noFuncData)
	}
}

// records returns the index, and the records that it points to.
func (s *symbols) records() []byte {
	all := slices.Clone(s.Functions.in(s.memory)[:s.Index.Length*indexEntrySize])
	for i, f := range s.functions {
		binary.LittleEndian.PutUint32(all[i*indexEntrySize+4:], uint32(len(all)))
		f.PCDataCount = keptKinds
		f.FuncDataCount = keptKinds
		// Append fails only for a type that has no fixed size.
		all, _ = binary.Append(all, binary.LittleEndian, f.funcHeader)
		all, _ = binary.Append(all, binary.LittleEndian, slices.Concat(f.pcData, f.funcData))
	}
	return all
}

// rewrite puts new parts in place of the old ones, one after another, and reports whether they fit.
func (s *symbols) rewrite(names, pcTables, functions []byte) bool {
	const alignment = 8
	area := s.memory[:s.FuncData]
	next := s.Names.Start
	clear(area[next:])
	place := func(part []byte) span {
		start := next
		size := uint64(len(part))
		copy(area[min(start, s.FuncData):], part)
		next = (start + size + alignment - 1) / alignment * alignment
		return span{Start: start, Length: size, Capacity: size}
	}
	s.Names = place(names)
	s.Units = place(nil)
	s.Files = place(nil)
	s.PCTables = place(pcTables)
	s.Functions = place(functions)
	s.Index.Start = s.Functions.Start
	_, err := binary.Encode(s.memory[s.address:], binary.LittleEndian, s.moduleData)
	return err == nil && next <= s.FuncData
}
