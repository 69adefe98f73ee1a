package shrink

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// The streams of a packed module. page/unpack.js has the same numbers, and must undo exactly what this file does.
const (
	outside   = iota // the module's size, and its other sections
	opcodes          // and the operands that are small
	blocks           // the sizes of each function's blocks
	jumps            // how many blocks each jump goes on
	locals           // the other operands, by kind
	offsets          //
	constants        //
	streamCount
)

// sectionName names the custom sections that hold the streams.
const sectionName = "packed"

// These are WebAssembly's opcodes.
const (
	opBlock        = 0x02
	opIf           = 0x04
	opEnd          = 0x0b
	opBranch       = 0x0c
	opBranchIf     = 0x0d
	opBranchTable  = 0x0e
	opReturn       = 0x0f
	opCall         = 0x10
	opCallIndirect = 0x11
	opDrop         = 0x1a
	opSelect       = 0x1b
	opLocalGet     = 0x20
	opLocalTee     = 0x22
	opGlobalGet    = 0x23
	opGlobalSet    = 0x24
	opFirstLoad    = 0x28
	opLastStore    = 0x3e
	opMemorySize   = 0x3f
	opMemoryGrow   = 0x40
	opConst32      = 0x41
	opConst64      = 0x42
	opFloat32      = 0x43
	opFloat64      = 0x44
	opLastNumeric  = 0xc4
	opExtended     = 0xfc
	// These follow opExtended. The ones below them have no operands.
	opMemoryInit = 8
	opMemoryCopy = 10
	opMemoryFill = 11
)

// These opcodes are the packer's own.
const (
	opReturnAddress = 0xf0
	opJump          = 0xf1
)

// An operand stays beside its opcode if it is below these.
const (
	smallLocal    = 2
	smallOffset   = 32
	smallConstant = 32
)

// firstFunction is the number that Go gives its first function. An address is a function's number, and then
// 16 bits for a place in the function.
const firstFunction = 0x1000

// Pack returns a module that has no code, and only carries the given one in a form that compresses better.
// page/unpack.js gives back every byte.
//
// Go must be able to leave a function and resume it at any call. So it cuts each function into blocks, starts it
// with a table from places to blocks, and fills it with addresses and depths that differ at every call. Here they
// are written as differences from what the table predicts, so that one call looks like the next. Operands that
// vary go to streams of their own, which leaves long repeats among the opcodes.
func Pack(module []byte) ([]byte, error) {
	_, code, after, err := cutSection(module, codeSection)
	if err != nil {
		return nil, err
	}
	section := reader{rest: code}
	count := section.number()
	head := module[:len(module)-len(after)-len(section.rest)]
	var streams [streamCount][]byte
	streams[outside] = appendSized(appendNumber(nil, len(module)), head)
	streams[outside] = append(appendNumber(streams[outside], count), after...)
	for i := range count {
		p := packer{streams: &streams, function: firstFunction + i}
		p.rest = section.take(p.shortest(&section))
		p.packFunction()
		if p.failed || section.failed {
			return nil, ErrUnknownLayout
		}
	}
	packed := []byte(wasmHeader)
	for _, stream := range streams {
		packed = append(packed, customSection)
		packed = appendSized(packed, append(appendSized(nil, []byte(sectionName)), stream...))
	}
	return packed, nil
}

// packer packs one function.
type packer struct {
	reader
	streams  *[streamCount][]byte
	function int
	// depth counts the constructs that are open, with the function itself.
	depth int
	// starts holds the first place of each block, and then the place after the last.
	starts []int
	// block is the one being read, which ends with the construct at blockDepth.
	block      int
	blockDepth int
}

func (p *packer) put(stream int, data ...byte) { p.streams[stream] = append(p.streams[stream], data...) }

func (p *packer) putNumber(stream, number int) {
	p.streams[stream] = appendNumber(p.streams[stream], number)
}

func (p *packer) putSigned(stream, number int) {
	p.streams[stream] = binary.AppendVarint(p.streams[stream], int64(number))
}

// shortest reads a number that will be written afresh, and so must have no padding.
func (p *packer) shortest(from *reader) int {
	size := len(from.rest)
	number := from.number()
	if size-len(from.rest) != len(appendNumber(nil, number)) {
		p.fail()
	}
	return number
}

func (p *packer) packFunction() {
	groups := p.shortest(&p.reader)
	p.putNumber(opcodes, groups)
	for ; groups > 0 && !p.failed; groups-- {
		p.put(opcodes, p.numberBytes()...) // how many locals
		p.put(opcodes, p.byte())           // of which type
	}
	p.depth = 1
	for p.depth > 0 && !p.failed {
		op := p.byte()
		if op == opConst64 && p.packReturnAddress() || op == opConst32 && p.packJump() {
			continue
		}
		p.put(opcodes, op)
		p.packOperands(op)
	}
	if len(p.rest) > 0 {
		p.fail()
	}
}

func (p *packer) packOperands(op byte) {
	switch {
	case op >= opBlock && op <= opIf:
		p.depth++
		p.put(opcodes, p.numberBytes()...)
	case op == opEnd:
		if p.depth == p.blockDepth {
			p.block++
			p.blockDepth--
		}
		p.depth--
	case op == opBranch || op == opBranchIf:
		p.packLabel()
	case op == opBranchTable:
		p.packTable()
	case op == opCall || op == opGlobalGet || op == opGlobalSet || op == opMemorySize || op == opMemoryGrow:
		p.put(opcodes, p.numberBytes()...)
	case op == opCallIndirect:
		p.put(opcodes, p.numberBytes()...)
		p.put(opcodes, p.numberBytes()...)
	case op >= opLocalGet && op <= opLocalTee:
		p.setAside(locals, smallLocal)
	case op >= opFirstLoad && op <= opLastStore:
		p.put(opcodes, p.numberBytes()...) // the alignment
		p.setAside(offsets, smallOffset)
	case op == opConst32 || op == opConst64:
		p.setAside(constants, smallConstant)
	case op == opFloat32:
		p.put(opcodes, p.take(4)...)
	case op == opFloat64:
		p.put(opcodes, p.take(8)...)
	case op == opExtended:
		p.packExtended()
	case !isBare(op):
		p.fail()
	}
}

// isBare reports whether an opcode is known to have no operands.
func isBare(op byte) bool {
	const opElse = 0x05
	return op < opBlock || op == opElse || op == opReturn || op == opDrop || op == opSelect ||
		op > opFloat64 && op <= opLastNumeric
}

func (p *packer) packExtended() {
	op := p.byte()
	p.put(opcodes, op)
	switch {
	case op == opMemoryCopy:
		p.put(opcodes, p.take(2)...)
	case op == opMemoryFill:
		p.put(opcodes, p.take(1)...)
	case op >= opMemoryInit:
		p.fail()
	}
}

// setAside moves an operand to a stream unless it is small, and leaves the limit as a mark.
func (p *packer) setAside(stream int, limit byte) {
	operand := p.numberBytes()
	p.put(opcodes, min(operand[0], limit))
	if operand[0] >= limit {
		p.put(stream, operand...)
	}
}

// packLabel counts a branch's target from the outside, where it is nearly always the same.
func (p *packer) packLabel() {
	p.putSigned(opcodes, p.depth-p.shortest(&p.reader))
}

// packTable writes how many places each block has. The table lists the blocks in order, once for each place.
func (p *packer) packTable() {
	places := p.shortest(&p.reader) + 1
	p.starts = nil
	for place := 0; place < places && !p.failed; place++ {
		block := p.shortest(&p.reader)
		if block == len(p.starts) {
			p.starts = append(p.starts, place)
		} else if block != len(p.starts)-1 {
			p.fail()
		}
	}
	p.starts = append(p.starts, places)
	for block, end := range p.starts[1:] {
		p.putNumber(blocks, end-p.starts[block])
	}
	p.putNumber(blocks, 0)
	p.block = -1 // The table has a construct of its own.
	p.blockDepth = p.depth
}

// nextStart is where a call that ends this block returns to.
func (p *packer) nextStart() int {
	if p.block+1 < len(p.starts) {
		return p.starts[p.block+1]
	}
	return 0
}

// packReturnAddress reports whether the constant that comes next was an address in this function.
func (p *packer) packReturnAddress() bool {
	ahead := p.reader
	written := ahead.numberBytes()
	address, _ := binary.Uvarint(written)
	if address>>16 != uint64(p.function) || !bytes.Equal(written, signedBytes(int(address))) {
		return false
	}
	p.reader = ahead
	p.put(opcodes, opReturnAddress)
	p.putSigned(opcodes, int(address&0xffff)-p.nextStart())
	return true
}

// packJump reports whether the constant that comes next was the place that a jump goes to.
func (p *packer) packJump() bool {
	const setPlace = "\x21\x00" // local.set 0
	ahead := p.reader
	place := ahead.number()
	ahead.expect(setPlace)
	target, isStart := slices.BinarySearch(p.starts, place)
	if ahead.failed || target == len(p.starts) || !bytes.HasPrefix(p.rest, signedBytes(place)) {
		return false
	}
	if !isStart {
		target--
	}
	p.take(len(signedBytes(place)))
	p.put(opcodes, opJump)
	p.putSigned(jumps, target-p.block)
	p.putNumber(opcodes, place-p.starts[target])
	return true
}

// signedBytes writes a number that is not negative as a signed one, whose last byte has the sign in bit 6.
func signedBytes(number int) []byte {
	written := appendNumber(nil, number)
	last := len(written) - 1
	if written[last]&0x40 == 0 {
		return written
	}
	written[last] |= 0x80
	return append(written, 0)
}
