package run

import (
	"encoding/binary"
	"hash/crc32"
)

// The run file's layout is described in docs/formats.md.
const (
	magic         = "\x89ARCADE"
	formatVersion = 1
	checksumSize  = 4

	flagScripted = 1 << 0

	// A move starts with one varint: its delay in ticks, above the flags that
	// say which of the input's fields are not 0 and follow it.
	moveHasOp    = 1 << 0
	moveHasA     = 1 << 1
	moveHasB     = 1 << 2
	moveFlagBits = 3
)

// Encode returns the run file. Each run has exactly one encoding.
func (r Run) Encode() []byte {
	out := make([]byte, 0, 128+len(r.Content)+3*len(r.Moves))
	out = append(out, magic...)
	out = binary.AppendUvarint(out, formatVersion)
	out = appendText(out, r.Game)
	out = binary.AppendUvarint(out, uint64(r.Rules))
	out = binary.AppendUvarint(out, uint64(len(r.Options)))
	for _, setting := range r.Options {
		out = appendText(appendText(out, setting.Key), setting.Value)
	}
	out = appendText(out, r.Content)
	out = append(out, r.Player[:]...)
	out = binary.AppendUvarint(out, r.Nonce)
	out = binary.AppendUvarint(out, uint64(r.Origin))
	out = binary.AppendUvarint(out, r.ChosenSeed)
	out = binary.AppendUvarint(out, flagIf(r.Scripted, flagScripted))
	out = binary.AppendUvarint(out, uint64(r.Ticks))
	out = binary.AppendUvarint(out, uint64(len(r.Moves)))
	previous := 0
	for _, move := range r.Moves {
		out = appendMove(out, move, previous)
		previous = move.Tick
	}
	return binary.BigEndian.AppendUint32(out, crc32.ChecksumIEEE(out))
}

func appendText(out []byte, text string) []byte {
	return append(binary.AppendUvarint(out, uint64(len(text))), text...)
}

func appendMove(out []byte, move Move, previousTick int) []byte {
	in := move.Input
	flags := flagIf(in.Op != 0, moveHasOp) | flagIf(in.A != 0, moveHasA) | flagIf(in.B != 0, moveHasB)
	out = binary.AppendUvarint(out, uint64(move.Tick-previousTick)<<moveFlagBits|flags)
	if in.Op != 0 {
		out = binary.AppendUvarint(out, uint64(in.Op))
	}
	if in.A != 0 {
		out = binary.AppendVarint(out, int64(in.A))
	}
	if in.B != 0 {
		out = binary.AppendVarint(out, int64(in.B))
	}
	return out
}

func flagIf(set bool, flag uint64) uint64 {
	if set {
		return flag
	}
	return 0
}
