package run

import (
	"encoding/binary"
	"hash/crc32"
)

// The run file's layout is described in docs/contributing/formats.md.
const (
	magic        = "\x89ARCADE"
	checksumSize = 4

	// A solo run is written in the first format, which has no place for players or seats.
	soloFormat   = 1
	matchFormat  = 2
	newestFormat = matchFormat

	flagScripted = 1 << 0

	// A move starts with one varint: its delay in ticks, above the flags that
	// say which of the input's fields are not 0 and follow it.
	moveHasOp    = 1 << 0
	moveHasA     = 1 << 1
	moveHasB     = 1 << 2
	moveFlagBits = 3
	// In a match, the input's seat lies between the delay and those flags.
	moveSeatBits = 2
)

// Encode returns the run file. Each run has exactly one encoding.
func (r Run) Encode() []byte {
	out := make([]byte, 0, 128+len(r.Content)+3*len(r.Moves))
	out = appendStart(out, r.Header, r.Ticks, len(r.Moves))
	previous := 0
	for _, move := range r.Moves {
		out = appendMove(out, move, previous, r.seatBits())
		previous = move.Tick
	}
	return binary.BigEndian.AppendUint32(out, crc32.ChecksumIEEE(out))
}

func (h Header) format() uint64 {
	if h.IsMatch() {
		return matchFormat
	}
	return soloFormat
}

// seatBits returns how many bits of each move hold its seat.
func (h Header) seatBits() int {
	if h.IsMatch() {
		return moveSeatBits
	}
	return 0
}

// appendStart writes all that comes before the moves.
func appendStart(out []byte, h Header, ticks, moveCount int) []byte {
	out = append(out, magic...)
	out = binary.AppendUvarint(out, h.format())
	out = appendText(out, h.Game)
	out = binary.AppendUvarint(out, uint64(h.Rules))
	out = binary.AppendUvarint(out, uint64(len(h.Options)))
	for _, setting := range h.Options {
		out = appendText(out, setting.Key)
		out = appendText(out, setting.Value)
	}
	out = appendText(out, h.Content)
	out = append(out, h.Player[:]...)
	out = binary.AppendUvarint(out, h.Nonce)
	out = binary.AppendUvarint(out, uint64(h.Origin))
	out = binary.AppendUvarint(out, h.ChosenSeed)
	out = binary.AppendUvarint(out, flagIf(h.Scripted, flagScripted))
	if h.IsMatch() {
		out = appendPlayers(out, h.Players)
	}
	out = binary.AppendUvarint(out, uint64(ticks))
	out = binary.AppendUvarint(out, uint64(moveCount))
	return out
}

func appendText(out []byte, text string) []byte {
	return append(binary.AppendUvarint(out, uint64(len(text))), text...)
}

func appendMove(out []byte, move Move, previousTick, seatBits int) []byte {
	in := move.Input
	flags := flagIf(in.Op != 0, moveHasOp) | flagIf(in.A != 0, moveHasA) | flagIf(in.B != 0, moveHasB)
	delayAndSeat := uint64(move.Tick-previousTick)<<seatBits | uint64(in.Seat)
	out = binary.AppendUvarint(out, delayAndSeat<<moveFlagBits|flags)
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
