package shrink

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// This file packs the operands that depend on where an instruction is in its function.

// packLabel counts a branch's target from the outside, where it is nearly always the same.
func (p *packer) packLabel() {
	p.putSigned(opcodes, p.depth-p.shortestNumber())
}

// packTable writes how many places each block has. The table lists the blocks in order, once for each place.
func (p *packer) packTable() {
	places := p.shortestNumber() + 1
	p.starts = nil
	for place := 0; place < places && !p.failed; place++ {
		block := p.shortestNumber()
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
