package shrink

import "slices"

// A segment starts with its memory, 0, and then "i32.const OFFSET; end".
const (
	segmentStart = "\x00\x41"
	offsetEnd    = "\x0b"
)

// JoinSegments returns a module whose memory starts out the same, but is written as one piece.
//
// Go's linker leaves out every run of zeros by cutting the data into 100,000 segments, each with an
// address. Zeros compress to almost nothing and addresses do not.
func JoinSegments(module []byte) ([]byte, error) {
	memory, err := readMemory(module)
	if err != nil {
		return nil, err
	}
	return withMemory(module, memory)
}

// readMemory returns a copy of what a module's memory holds at the start.
func readMemory(module []byte) ([]byte, error) {
	_, section, _, err := cutSection(module, dataSection)
	if err != nil {
		return nil, err
	}
	r := reader{rest: section}
	var memory []byte
	for left := r.number(); left > 0 && !r.failed; left-- {
		r.expect(segmentStart)
		offset := r.number()
		r.expect(offsetEnd)
		data := r.sized()
		missing := max(0, offset+len(data)-len(memory))
		memory = append(memory, make([]byte, missing)...)
		copy(memory[offset:], data)
	}
	return memory, r.err()
}

func withMemory(module, memory []byte) ([]byte, error) {
	before, _, after, err := cutSection(module, dataSection)
	if err != nil {
		return nil, err
	}
	const oneSegmentAtZero = "\x01" + segmentStart + "\x00" + offsetEnd
	section := appendSized([]byte(oneSegmentAtZero), memory)
	return slices.Concat(before, appendSized([]byte{dataSection}, section), after), nil
}
