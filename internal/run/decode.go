package run

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"math"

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

// Decode reads an untrusted run file. It checks the file's form; whether the
// moves are legal is for [Resume] to find.
func Decode(data []byte) (Run, error) {
	if len(data) > MaxSize {
		return Run{}, ErrTooLarge
	}
	rest, isRun := bytes.CutPrefix(data, []byte(magic))
	if !isRun {
		return Run{}, ErrNotARun
	}
	d := decoder{rest: rest}
	if version := d.number("format", math.MaxUint64); version > formatVersion {
		return Run{}, fmt.Errorf("%w (run format %d; this one reads %d)", ErrNewer, version, formatVersion)
	}
	end := len(data) - checksumSize
	if crc32.ChecksumIEEE(data[:end]) != binary.BigEndian.Uint32(data[end:]) {
		return Run{}, fmt.Errorf("%w: it was cut short or altered", ErrDamaged)
	}
	r := Run{Header: d.header()}
	r.Ticks = int(d.number("length in ticks (2 hours at most)", MaxTicks))
	r.Moves = d.moves(r.Ticks)
	if d.err != nil {
		return Run{}, d.err
	}
	if !bytes.Equal(r.Encode(), data) {
		return Run{}, fmt.Errorf("%w: it is not written the standard way", ErrDamaged)
	}
	return r, nil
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

func (d *decoder) moves(ticks int) []Move {
	var moves []Move
	tick := 0
	for range d.number("move count", uint64(len(d.rest))) {
		lead := d.number("move time", uint64(ticks-tick+1)<<moveFlagBits-1)
		tick += int(lead >> moveFlagBits)
		var in sim.Input
		if lead&moveHasOp != 0 {
			in.Op = uint8(d.number("move", math.MaxUint8))
		}
		if lead&moveHasA != 0 {
			in.A = d.signed("move")
		}
		if lead&moveHasB != 0 {
			in.B = d.signed("move")
		}
		if d.err != nil {
			return nil
		}
		moves = append(moves, Move{tick, in})
	}
	return moves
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
