package web

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// These are from the binary format of WebAssembly.
const (
	wasmHeaderSize = 8
	dataSection    = 11
	// A segment starts with its memory, 0, and then "i32.const OFFSET; end".
	segmentStart = "\x00\x41"
	offsetEnd    = "\x0b"
)

var errStrangeWasm = errors.New("the compiler's output is not laid out as expected")

// joinSegments returns a program whose memory starts out the same, but is written as one piece.
//
// Go's linker leaves out every run of zeros by cutting the data into 100,000 segments, each with an
// address. Zeros compress to almost nothing and addresses do not, so this takes 7% off the download.
func joinSegments(program []byte) ([]byte, error) {
	if len(program) < wasmHeaderSize {
		return nil, errStrangeWasm
	}
	joined := bytes.Clone(program[:wasmHeaderSize])
	rest := program[wasmHeaderSize:]
	for len(rest) > 0 {
		kind := rest[0]
		section, after, err := cutSized(rest[1:])
		if err == nil && kind == dataSection {
			section, err = asOneSegment(section)
		}
		if err != nil {
			return nil, err
		}
		joined = appendSized(append(joined, kind), section)
		rest = after
	}
	return joined, nil
}

func asOneSegment(section []byte) ([]byte, error) {
	count, rest, err := cutNumber(section)
	if err != nil {
		return nil, err
	}
	var memory []byte
	for range count {
		var offset int
		var data []byte
		offset, data, rest, err = cutSegment(rest)
		if err != nil {
			return nil, err
		}
		missing := max(0, offset+len(data)-len(memory))
		memory = append(memory, make([]byte, missing)...)
		copy(memory[offset:], data)
	}
	const oneSegmentAtZero = "\x01" + segmentStart + "\x00" + offsetEnd
	return appendSized([]byte(oneSegmentAtZero), memory), nil
}

func cutSegment(from []byte) (offset int, data, rest []byte, err error) {
	rest, isSegment := bytes.CutPrefix(from, []byte(segmentStart))
	offset, rest, err = cutNumber(rest) // it is signed but never negative, and so reads the same
	rest, hasEnd := bytes.CutPrefix(rest, []byte(offsetEnd))
	if err != nil || !isSegment || !hasEnd {
		return 0, nil, nil, errStrangeWasm
	}
	data, rest, err = cutSized(rest)
	return offset, data, rest, err
}

func cutNumber(from []byte) (number int, rest []byte, err error) {
	value, size := binary.Uvarint(from)
	if size <= 0 {
		return 0, nil, errStrangeWasm
	}
	return int(value), from[size:], nil
}

func cutSized(from []byte) (data, rest []byte, err error) {
	size, rest, err := cutNumber(from)
	if err != nil || size > len(rest) {
		return nil, nil, errStrangeWasm
	}
	return rest[:size], rest[size:], nil
}

func appendSized(to, data []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(data))), data...)
}
