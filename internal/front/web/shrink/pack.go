package shrink

import (
	"encoding/binary"
)

// The streams of a packed module. page/unpack.js must undo exactly what this file does.
const (
	outside     = iota // the module's size, and its other sections
	tableList          // where the tables are that were written by column
	phraseList         // what each phrase stands for
	opcodes            // with the operands that are small
	blocks             // the sizes of each function's blocks
	jumps              // how many blocks each jump goes on
	locals             // the numbers of locals that are not small
	offsets            // those of loads and stores
	floats             // those of 64 bits
	constants          // the first of the streams of integers, one for each length
	streamCount = constants + constantLengths
)

// constantLengths is how many lengths of integer are told apart. The length tells a size from an address of data, and
// that from an address of code. The last stream has the longer integers too.
const constantLengths = 5

// sectionName names the custom sections that hold the streams.
const sectionName = "packed"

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
	var streams [streamCount][]byte
	module, streams[tableList] = byColumns(module)
	_, code, after, err := cutSection(module, codeSection)
	if err != nil {
		return nil, err
	}
	section := reader{rest: code}
	count := section.number()
	head := module[:len(module)-len(after)-len(section.rest)]
	streams[outside] = appendSized(appendNumber(nil, len(module)), head)
	streams[outside] = append(appendNumber(streams[outside], count), after...)
	for _, phrase := range phrases {
		streams[phraseList] = appendSized(streams[phraseList], []byte(phrase))
	}
	for i := range count {
		p := packer{streams: &streams, function: firstFunction + i}
		p.rest = section.take(section.shortestNumber())
		p.packFunction()
		if p.failed {
			return nil, ErrUnknownLayout
		}
	}
	if section.failed || len(section.rest) > 0 {
		return nil, ErrUnknownLayout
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

func (p *packer) put(stream int, data ...byte) {
	p.streams[stream] = append(p.streams[stream], data...)
}

func (p *packer) putNumber(stream, number int) {
	p.streams[stream] = appendNumber(p.streams[stream], number)
}

func (p *packer) putSigned(stream, number int) {
	p.streams[stream] = binary.AppendVarint(p.streams[stream], int64(number))
}

func (p *packer) packFunction() {
	groups := p.shortestNumber()
	p.putNumber(opcodes, groups)
	for ; groups > 0 && !p.failed; groups-- {
		p.put(opcodes, p.numberBytes()...) // how many locals
		p.put(opcodes, p.byte())           // of which type
	}
	p.depth = 1
	for p.depth > 0 && !p.failed {
		p.packInstruction()
	}
	if len(p.rest) > 0 {
		p.fail()
	}
}

func (p *packer) packInstruction() {
	if p.packPhrase() {
		return
	}
	op := p.byte()
	if op == opConst64 && p.packReturnAddress() {
		return
	}
	if op == opConst32 && p.packJump() {
		return
	}
	p.put(opcodes, op)
	p.packOperands(op)
}

// packPhrase reports whether a phrase came next.
func (p *packer) packPhrase() bool {
	for i, phrase := range phrases {
		if len(p.rest) > len(phrase) && p.rest[0] == phrase[0] && string(p.rest[:len(phrase)]) == phrase {
			p.take(len(phrase))
			p.put(opcodes, opFirstPhrase+byte(i))
			return true
		}
	}
	return false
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
	case hasOneIndex(op):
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
		p.packConstant()
	case op == opFloat32:
		p.put(opcodes, p.take(4)...)
	case op == opFloat64:
		p.put(floats, p.take(8)...)
	case op == opExtended:
		p.packExtended()
	case !isBare(op):
		p.fail()
	}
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

// packConstant moves an integer to the stream for its length unless it is small, and leaves a mark that says which.
func (p *packer) packConstant() {
	operand := p.numberBytes()
	if operand[0] < smallConstant {
		p.put(opcodes, operand[0])
		return
	}
	which := min(len(operand), constantLengths) - 1
	p.put(opcodes, smallConstant+byte(which))
	p.put(constants+which, operand...)
}

// setAside moves an operand to a stream unless it is small, and leaves the limit as a mark.
func (p *packer) setAside(stream int, limit byte) {
	operand := p.numberBytes()
	p.put(opcodes, min(operand[0], limit))
	if operand[0] >= limit {
		p.put(stream, operand...)
	}
}
