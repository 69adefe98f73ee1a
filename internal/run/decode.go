package run

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"math"
	"slices"

	"pocketarcade/internal/sim"
)

// Reasons for which Decode refuses a file.
var (
	ErrTooLarge = errors.New("larger than the 1 MiB limit for a run")
	ErrNotARun  = errors.New("not a Pocket Arcade run file")
	ErrDamaged  = errors.New("the run file is damaged")
	ErrNewer    = errors.New("made by a newer version of Pocket Arcade")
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
	version := d.number("format", math.MaxUint64)
	if version > formatVersion {
		return File{}, fmt.Errorf("%w (run format %d; this one reads %d)", ErrNewer, version, formatVersion)
	}
	end := len(data) - checksumSize
	if crc32.ChecksumIEEE(data[:end]) != binary.BigEndian.Uint32(data[end:]) {
		return File{}, fmt.Errorf("%w: it was cut short or altered", ErrDamaged)
	}
	file := File{Header: d.header()}
	file.Ticks = int(d.number("length in ticks (2 hours at most)", MaxTicks))
	file.moveCount = int(d.number("move count", uint64(len(d.rest))))
	file.encodedMoves = d.rest

	// Each run has one encoding, so writing what was read must give the same bytes.
	standard := appendStart(make([]byte, 0, len(data)), file.Header, file.Ticks, file.moveCount)
	previousTick := 0
	for range file.moveCount {
		move := d.move(previousTick, file.Ticks)
		standard = appendMove(standard, move, previousTick)
		previousTick = move.Tick
	}
	if d.err != nil {
		return File{}, d.err
	}
	if !bytes.Equal(standard, data[:end]) {
		return File{}, fmt.Errorf("%w: it is not written the standard way", ErrDamaged)
	}
	return file, nil
}

// moves yields each move in turn.
func (f File) moves(yield func(Move) bool) {
	d := decoder{rest: f.encodedMoves}
	var move Move
	for range f.moveCount {
		move = d.move(move.Tick, f.Ticks)
		if !yield(move) {
			return
		}
	}
}

// decoder reads fields until the first bad one, and returns zeros after it.
type decoder struct {
	rest []byte
	err  error
}

func (d *decoder) header() Header {
	var h Header
	h.Game = d.text("game", maxNameSize)
	h.Rules = int(d.number("rules version", math.MaxInt32))
	for range d.number("option count", maxOptions) {
		h.Options = append(h.Options, sim.Setting{Key: d.text("option", maxNameSize), Value: d.text("option", maxNameSize)})
	}
	h.Content = d.text("content", MaxContent)
	copy(h.Player[:], d.take("player", len(h.Player)))
	h.Nonce = d.number("nonce", math.MaxUint64)
	h.Origin = Origin(d.number("origin", uint64(originCount-1)))
	h.ChosenSeed = d.number("seed", [...]uint64{Chosen: math.MaxUint64, Daily: lastDay, Practice: lastDay}[h.Origin])
	h.Scripted = d.number("flags", flagScripted) != 0
	return h
}

func (d *decoder) move(previousTick, lastTick int) Move {
	lead := d.number("move time", uint64(lastTick-previousTick+1)<<moveFlagBits-1)
	move := Move{Tick: previousTick + int(lead>>moveFlagBits)}
	if lead&moveHasOp != 0 {
		move.Input.Op = uint8(d.number("move", math.MaxUint8))
	}
	if lead&moveHasA != 0 {
		move.Input.A = d.signed("move")
	}
	if lead&moveHasB != 0 {
		move.Input.B = d.signed("move")
	}
	return move
}

func (d *decoder) number(field string, limit uint64) uint64 {
	n, size := binary.Uvarint(d.rest)
	if size <= 0 || n > limit {
		d.fail(field)
		return 0
	}
	d.rest = d.rest[size:]
	return n
}

// signed undoes the zigzag coding of [binary.AppendVarint].
func (d *decoder) signed(field string) int32 {
	n := uint32(d.number(field, math.MaxUint32))
	return int32(n>>1) ^ -int32(n&1)
}

func (d *decoder) text(field string, limit uint64) string {
	return string(d.take(field, int(d.number(field, limit))))
}

func (d *decoder) take(field string, size int) []byte {
	if size > len(d.rest) {
		d.fail(field)
		return nil
	}
	taken := d.rest[:size]
	d.rest = d.rest[size:]
	return taken
}

func (d *decoder) fail(field string) {
	if d.err == nil {
		d.err = fmt.Errorf("%w: bad %s", ErrDamaged, field)
	}
	d.rest = nil
}
