// Package link puts a challenge or a list in the end of an address, after the #, where no
// server sees it. docs/contributing/formats.md describes it.
package link

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"math"
	"strings"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
)

const (
	// Scheme starts a link that only the desktop program opens.
	Scheme = "pocket-arcade:"
	// Prefix starts the route of a challenge.
	Prefix = "c/"
	// MaxLength bounds a whole link.
	MaxLength = 8000
	// MaxQRLength bounds one in a QR code.
	MaxQRLength = 2000

	formatVersion = 1
	checksumSize  = 4
	// maxBody is the most that is unpacked.
	maxBody = run.MaxSize
)

// Reasons for which a link is refused, beside [run.ErrNewer].
var (
	ErrDamaged  = msg.Error("link.damaged", "this link was cut short or altered; ask for it again")
	ErrTooLarge = msg.Error("link.too-large", "this link is longer than the limit of 8 KB")
)

var base64URL = base64.RawURLEncoding.Strict()

// Challenge is a game that somebody else has played, for a friend to try.
type Challenge struct {
	Name string
	// Score is the one to beat, or NoScore.
	Score int
	// Run is theirs, or only its header if there is no ghost.
	Run run.Run
}

// NoScore is for a level that is shared by itself.
const NoScore = -1

// HasGhost reports whether the run can be played back.
func (c Challenge) HasGhost() bool { return c.Run.Ticks+len(c.Run.Moves) > 0 }

// WithoutGhost keeps the game and the score.
func (c Challenge) WithoutGhost() Challenge {
	c.Run = run.Run{Header: c.Run.Header}
	return c
}

// Route returns what follows "#/".
func (c Challenge) Route() string {
	body := binary.AppendUvarint(nil, uint64(c.Score+1))
	body = binary.AppendUvarint(body, uint64(len(c.Name)))
	body = append(body, c.Name...)
	body = append(body, c.Run.Encode()...)
	return Prefix + pack(body)
}

func pack(body []byte) string {
	packed := bytes.NewBuffer([]byte{formatVersion})
	// None of this can fail: the level is a known one, and the output is a buffer.
	packer, _ := flate.NewWriter(packed, flate.BestCompression)
	_, _ = packer.Write(body)
	_ = packer.Close()
	data := packed.Bytes()
	data = binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
	return base64URL.EncodeToString(data)
}

// Within returns a link to the arcade at an address, leaving out the ghost if it
// would be too long. It returns "" if even that is.
func (c Challenge) Within(address string, length int) (link string, hasGhost bool) {
	for _, candidate := range []Challenge{c, c.WithoutGhost()} {
		link = address + "#/" + candidate.Route()
		if len(link) <= length {
			return link, candidate.HasGhost()
		}
	}
	return "", false
}

// Parse reads an untrusted route. Whether its run is legal is for a replay to find.
func Parse(route string) (c Challenge, err error) {
	body, err := unpack(route, Prefix)
	if err != nil {
		return c, err
	}
	score, scoreSize := binary.Uvarint(body)
	if scoreSize <= 0 || score > math.MaxInt32 {
		return c, ErrDamaged
	}
	body = body[scoreSize:]
	length, lengthSize := binary.Uvarint(body)
	if lengthSize <= 0 || length > uint64(len(body)-lengthSize) {
		return c, ErrDamaged
	}
	body = body[lengthSize:]
	name, nameErr := identity.CleanName(string(body[:length]))
	r, err := run.Decode(body[length:])
	switch {
	case errors.Is(err, run.ErrNewer):
		return c, msg.Error("link.newer", "this link was {newer}", err)
	case err != nil || nameErr != nil || r.IsMatch():
		return c, ErrDamaged
	}
	return Challenge{Name: name, Score: int(score) - 1, Run: r}, nil
}

func unpack(route, prefix string) ([]byte, error) {
	if len(route) > MaxLength {
		return nil, ErrTooLarge
	}
	// A message's own punctuation often ends up in a link.
	encoded := strings.TrimRight(strings.TrimPrefix(route, prefix), ".,;:!?)>'\" ")
	data, err := base64URL.DecodeString(encoded)
	if len(data) > 0 && data[0] > formatVersion {
		return nil, msg.Error("link.newer-or-altered", "this link was {newer}, or has been altered", run.ErrNewer)
	}
	end := len(data) - checksumSize
	if err != nil || end < 1 || crc32.ChecksumIEEE(data[:end]) != binary.BigEndian.Uint32(data[end:]) {
		return nil, ErrDamaged
	}
	body, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(data[1:end])), maxBody))
	if err != nil {
		return nil, ErrDamaged
	}
	return body, nil
}
