package shrink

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
	opFirstPhrase   = 0xd0
	opReturnAddress = 0xf0
	opJump          = 0xf1
)

// These are runs of instructions that Go writes very often.
const (
	getStack   = "\x20\x01"
	getStack64 = getStack + "\xad"
	addAddress = "\x7c\xa7" // add, and make an address of the sum
	loadInt    = "\x29\x03\x00"
	loadFloat  = "\x2b\x03\x00"
	storeInt   = "\x37\x03\x00"
	storeFloat = "\x39\x03\x00"
)

// onStack returns the instructions that make the address of a place on the stack, whose offset is below 64.
func onStack(offset byte) string { return getStack64 + string([]byte{opConst64, offset}) + addAddress }

// phrases are each packed as one opcode, which also makes unpacking quicker. A phrase must hold whole instructions,
// and none that opens or ends a construct. The first one that matches is used.
var phrases = []string{
	getStack + "\x41\x08\x6b\x22\x01\x24\x00" + getStack, // make room for a return address
	storeInt + "\x41\x00",                                // store it, and call from the first place
	"\x23\x00\x21\x01",                                   // read the stack pointer again
	"\x6a\x22\x01\x24\x00\x20\x01\x41\x08\x6a\x22\x01\x24\x00\x41\x00\x0f", // drop the frame and return
	getStack + "\x23\x02\xa7\x28\x02\x10\x4d",                              // see whether the stack must grow
	"\x50\xad\x50\x45", // compare with zero
	onStack(8), onStack(16), onStack(24), onStack(32), onStack(40), onStack(48), onStack(56),
	storeInt + onStack(8), storeInt + onStack(16), storeInt + onStack(24), storeInt + getStack64,
	addAddress + loadInt, addAddress + loadFloat,
	getStack64, getStack, addAddress, loadInt, loadFloat, storeInt, storeFloat,
}

// isBare reports whether an opcode is known to have no operands.
func isBare(op byte) bool {
	const opElse = 0x05
	return op < opBlock || op == opElse || op == opReturn || op == opDrop || op == opSelect ||
		op > opFloat64 && op <= opLastNumeric
}

// hasOneIndex reports whether an opcode's only operand is the number of a function, a global or a memory.
func hasOneIndex(op byte) bool {
	return op == opCall || op == opGlobalGet || op == opGlobalSet || op == opMemorySize || op == opMemoryGrow
}
