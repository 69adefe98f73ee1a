// Package shrink makes the WebAssembly that Go compiles a smaller download.
// docs/contributing/download.md says how, and what each step gains.
package shrink

import (
	"encoding/binary"
	"errors"
	"slices"
)

// These are from the binary format of WebAssembly.
const (
	wasmHeader     = "\x00asm\x01\x00\x00\x00"
	customSection  = 0
	elementSection = 9
	codeSection    = 10
	dataSection    = 11
)

// ErrUnknownLayout means that a module is not as this package expects. It can still be served as it is.
var ErrUnknownLayout = errors.New("the compiler's output is not laid out as expected")

// reader reads a module's bytes in order. After a failure it is empty and gives zeros, so a caller
// need only check at the end.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) fail() {
	r.rest = nil
	r.failed = true
}

func (r *reader) err() error {
	if r.failed {
		return ErrUnknownLayout
	}
	return nil
}

func (r *reader) take(size int) []byte {
	if size < 0 || size > len(r.rest) {
		r.fail()
		return nil
	}
	taken := r.rest[:size]
	r.rest = r.rest[size:]
	return taken
}

func (r *reader) byte() byte {
	taken := r.take(1)
	if r.failed {
		return 0
	}
	return taken[0]
}

func (r *reader) expect(text string) {
	if string(r.take(len(text))) != text {
		r.fail()
	}
}

// numberBytes returns a number as it is written: seven bits to a byte, with the top bit set in all but the last.
func (r *reader) numberBytes() []byte {
	last := slices.IndexFunc(r.rest, func(b byte) bool { return b < 0x80 })
	if last < 0 {
		r.fail()
		return []byte{0}
	}
	return r.take(last + 1)
}

// number reads an unsigned number. A signed one that is not negative reads the same.
func (r *reader) number() int {
	value, size := binary.Uvarint(r.numberBytes())
	if size <= 0 || value >= 1<<31 {
		r.fail()
		return 0
	}
	return int(value)
}

// shortestNumber reads a number that will be written afresh, and so must have no padding.
func (r *reader) shortestNumber() int {
	size := len(r.rest)
	number := r.number()
	if size-len(r.rest) != len(appendNumber(nil, number)) {
		r.fail()
	}
	return number
}

func (r *reader) sized() []byte { return r.take(r.number()) }

func appendNumber(to []byte, number int) []byte { return binary.AppendUvarint(to, uint64(number)) }

func appendSized(to, data []byte) []byte { return append(appendNumber(to, len(data)), data...) }

// cutSection returns the contents of a module's section, and the whole sections on each side of it.
func cutSection(module []byte, kind byte) (before, contents, after []byte, err error) {
	r := reader{rest: module}
	r.expect(wasmHeader)
	for len(r.rest) > 0 {
		before = module[:len(module)-len(r.rest)]
		isWanted := r.byte() == kind
		contents = r.sized()
		if isWanted {
			return before, contents, r.rest, r.err()
		}
	}
	return nil, nil, nil, ErrUnknownLayout
}
