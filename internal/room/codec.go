package room

import (
	"encoding/binary"
	"math"

	"pocketarcade/internal/msg"
)

// ErrBadMessage refuses bytes that Encode did not make.
var ErrBadMessage = msg.Error("room.bad-message", "that is not a message of a room")

// kind is a message's first byte.
type kind uint8

const (
	helloKind kind = iota
	movesKind
	commandKind
	snapshotKind
	watchedKind
	refusalKind
)

func kindOf(m Message) kind {
	switch m.(type) {
	case *Hello:
		return helloKind
	case *Moves:
		return movesKind
	case *Command:
		return commandKind
	case *Snapshot:
		return snapshotKind
	case *Watched:
		return watchedKind
	default:
		return refusalKind
	}
}

func (k kind) newMessage() Message {
	switch k {
	case helloKind:
		return &Hello{}
	case movesKind:
		return &Moves{}
	case commandKind:
		return &Command{}
	case snapshotKind:
		return &Snapshot{}
	case watchedKind:
		return &Watched{}
	case refusalKind:
		return &Refusal{}
	default:
		return nil
	}
}

// Encode returns a message's bytes. It does not change the message.
func Encode(m Message) []byte {
	const usualSize = 256
	c := coder{bytes: append(make([]byte, 0, usualSize), byte(kindOf(m)))}
	m.code(&c)
	return c.bytes
}

// Decode reads an untrusted message. It ignores any bytes after the last field that it knows.
func Decode(data []byte) (Message, error) {
	if len(data) == 0 {
		return nil, ErrBadMessage
	}
	m := kind(data[0]).newMessage()
	if m == nil {
		return nil, ErrBadMessage
	}
	c := coder{bytes: data[1:], isReading: true}
	m.code(&c)
	if c.hasFailed {
		return nil, ErrBadMessage
	}
	return m, nil
}

// coder writes fields or reads them, so that each message lists its fields only once.
type coder struct {
	// bytes is what has been written, or what is left to read.
	bytes     []byte
	isReading bool
	hasFailed bool
}

func (c *coder) fail() {
	c.hasFailed = true
	c.bytes = nil
}

// ranged codes a number from least to most.
func (c *coder) ranged(n *int64, least, most int64) {
	if !c.isReading {
		c.bytes = binary.AppendVarint(c.bytes, *n)
		return
	}
	value, size := binary.Varint(c.bytes)
	if size <= 0 || value < least || value > most {
		c.fail()
		return
	}
	*n = value
	c.bytes = c.bytes[size:]
}

// integer is any type of whole number that a message has.
type integer interface {
	~int | ~int32 | ~int64 | ~uint8 | ~uint64
}

func number[N integer](c *coder, n *N, least, most int64) {
	value := int64(*n)
	c.ranged(&value, least, most)
	if c.isReading {
		*n = N(value)
	}
}

func (c *coder) counts(numbers ...*int) {
	for _, n := range numbers {
		number(c, n, 0, math.MaxInt32)
	}
}

func (c *coder) moment(m *Moment) { number(c, m, 0, math.MaxInt64) }

func (c *coder) flags(flags ...*bool) {
	for _, flag := range flags {
		bit := 0
		if *flag {
			bit = 1
		}
		number(c, &bit, 0, 1)
		if c.isReading {
			*flag = bit == 1
		}
	}
}

func (c *coder) texts(texts ...*string) {
	for _, text := range texts {
		length := c.length(len(*text), math.MaxInt32)
		if !c.isReading {
			c.bytes = append(c.bytes, *text...)
			continue
		}
		*text = string(c.bytes[:length])
		c.bytes = c.bytes[length:]
	}
}

// length codes that of a text or a list. One that is read is never more than the bytes that are left.
func (c *coder) length(length, most int) int {
	number(c, &length, 0, int64(most))
	if c.isReading && length > len(c.bytes) {
		c.fail()
		return 0
	}
	return length
}

// list codes the length of a list, and makes room for one that is being read.
func list[S ~[]E, E any](c *coder, items *S, most int) {
	length := c.length(len(*items), most)
	if c.isReading && length > 0 {
		*items = make(S, length)
	}
}
