package run

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"math"
	"slices"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
)

const (
	maxOptions  = 16
	maxNameSize = 64
)

// File is a run file whose form has been checked. It keeps the moves as they are
// encoded, in which one can take a byte where a [Move] takes 24.
type File struct {
	Header
	Ticks int

	moveCount    int
	encodedMoves []byte
}

// Decode reads an untrusted run file. It checks the file's form; whether the
// moves are legal is for [Resume] to find.
func Decode(data []byte) (Run, error) {
	file, err := Parse(data)
	if err != nil {
		return Run{}, err
	}
	r := Run{Header: file.Header, Ticks: file.Ticks}
	r.Moves = slices.AppendSeq(slices.Grow(r.Moves, file.moveCount), file.moves)
	return r, nil
}

// Parse checks what [Decode] does, for a caller that needs no list of the moves.
// The file refers to data, which must not change.
func Parse(data []byte) (File, error) {
	if len(data) > MaxSize {
		return File{}, ErrTooLarge
	}
	rest, isRun := bytes.CutPrefix(data, []byte(magic))
	if !isRun {
		return File{}, ErrNotARun
	}
	d := decoder{rest: rest}
	version := d.number(errBadFormat, math.MaxUint64)
	if version > newestFormat {
		return File{}, msg.Error("run.newer-format", "{newer} (run format {found}; this one reads {known})",
			ErrNewer, version, newestFormat)
	}
	end := len(data) - checksumSize
	if crc32.ChecksumIEEE(data[:end]) != binary.BigEndian.Uint32(data[end:]) {
		return File{}, errCut
	}
	file := File{Header: d.header()}
	if version == matchFormat {
		file.Players = d.players()
	}
	file.Ticks = int(d.number(errBadTicks, MaxTicks))
	file.moveCount = int(d.number(errBadMoveCount, uint64(len(d.rest))))
	file.encodedMoves = d.rest

	// Each run has one encoding, so writing what was read must give the same bytes.
	standard := appendStart(make([]byte, 0, len(data)), file.Header, file.Ticks, file.moveCount)
	previousTick := 0
	for range file.moveCount {
		move := d.move(previousTick, file.Ticks, file.seatBits())
		standard = appendMove(standard, move, previousTick, file.seatBits())
		previousTick = move.Tick
	}
	if d.err != nil {
		return File{}, d.err
	}
	if !bytes.Equal(standard, data[:end]) {
		return File{}, errNotStandard
	}
	return file, nil
}

// moves yields each move in turn.
func (f File) moves(yield func(Move) bool) {
	d := decoder{rest: f.encodedMoves}
	var move Move
	for range f.moveCount {
		move = d.move(move.Tick, f.Ticks, f.seatBits())
		if !yield(move) {
			return
		}
	}
}

// decoder reads fields until the first bad one, and returns zeros after it. Each
// method is given the error to keep if its field is bad.
type decoder struct {
	rest []byte
	err  error
}

func (d *decoder) header() Header {
	var h Header
	h.Game = d.text(errBadGame, maxNameSize)
	h.Rules = int(d.number(errBadRules, math.MaxInt32))
	for range d.number(errBadOptionCount, maxOptions) {
		key := d.text(errBadOption, maxNameSize)
		value := d.text(errBadOption, sim.MaxValueSize)
		h.Options = append(h.Options, sim.Setting{Key: key, Value: value})
	}
	h.Content = d.text(errBadContent, MaxContent)
	copy(h.Player[:], d.take(errBadPlayer, len(h.Player)))
	h.Nonce = d.number(errBadNonce, math.MaxUint64)
	h.Origin = Origin(d.number(errBadOrigin, uint64(originCount-1)))
	h.ChosenSeed = d.number(errBadSeed, largestSeed(h.Origin))
	h.Scripted = d.number(errBadFlags, flagScripted) != 0
	return h
}

// largestSeed returns the most that a header's ChosenSeed may be.
func largestSeed(origin Origin) uint64 {
	switch origin {
	case Chosen:
		return math.MaxUint64
	case Daily, Practice:
		return lastDay
	default:
		return 0
	}
}

func (d *decoder) move(previousTick, lastTick, seatBits int) Move {
	lead := d.number(errBadMoveTime, uint64(lastTick-previousTick+1)<<(seatBits+moveFlagBits)-1)
	delayAndSeat := lead >> moveFlagBits
	move := Move{Tick: previousTick + int(delayAndSeat>>seatBits)}
	move.Input.Seat = sim.Seat(delayAndSeat % (1 << seatBits))
	if lead&moveHasOp != 0 {
		move.Input.Op = uint8(d.number(errBadMove, math.MaxUint8))
	}
	if lead&moveHasA != 0 {
		move.Input.A = d.signed(errBadMove)
	}
	if lead&moveHasB != 0 {
		move.Input.B = d.signed(errBadMove)
	}
	return move
}

func (d *decoder) number(ifBad error, limit uint64) uint64 {
	n, size := binary.Uvarint(d.rest)
	if size <= 0 || n > limit {
		d.fail(ifBad)
		return 0
	}
	d.rest = d.rest[size:]
	return n
}

// signed undoes the zigzag coding of [binary.AppendVarint].
func (d *decoder) signed(ifBad error) int32 {
	n := uint32(d.number(ifBad, math.MaxUint32))
	return int32(n>>1) ^ -int32(n&1)
}

func (d *decoder) text(ifBad error, limit uint64) string {
	return string(d.take(ifBad, int(d.number(ifBad, limit))))
}

func (d *decoder) take(ifBad error, size int) []byte {
	if size > len(d.rest) {
		d.fail(ifBad)
		return nil
	}
	taken := d.rest[:size]
	d.rest = d.rest[size:]
	return taken
}

func (d *decoder) fail(ifBad error) {
	if d.err == nil {
		d.err = ifBad
	}
	d.rest = nil
}
