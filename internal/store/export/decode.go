package export

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store"
)

// Reasons for which Decode refuses a file, beside ErrTooLarge and [run.ErrNewer].
var (
	ErrNotAnExport = errors.New("not a Pocket Arcade export")
	ErrDamaged     = errors.New("the export is damaged")

	errCut = fmt.Errorf("%w: it was cut short or altered", ErrDamaged)
)

const (
	maxText     = 16 << 10 // a pref may hold a link
	maxProfiles = 1000
	maxPrefs    = 1000    // of one profile
	maxTime     = 1 << 52 // which a JavaScript number holds
)

// Decode reads an untrusted file. It checks the form of each run and whose it is,
// and takes its score on trust: only a server replays.
func Decode(file []byte) (store.Archive, error) {
	packed, size, err := readHeader(file)
	if err != nil {
		return store.Archive{}, err
	}
	// A small file can unpack to a great deal. It is first read without keeping anything,
	// so refusing it takes little memory.
	if _, err := unpack(packed, &decoder{left: size, checking: true}); err != nil {
		return store.Archive{}, err
	}
	return unpack(packed, &decoder{left: size})
}

// readHeader returns a file's packed body, and the size that it claims when unpacked.
func readHeader(file []byte) (packed []byte, size int64, err error) {
	rest, isExport := bytes.CutPrefix(file, []byte(magic))
	switch {
	case len(file) > MaxSize:
		return nil, 0, ErrTooLarge
	case !isExport && len(file) > 0 && strings.HasPrefix(magic, string(file)):
		return nil, 0, errCut
	case !isExport:
		return nil, 0, ErrNotAnExport
	}
	// A number that is cut short reads as 0, and leaves no body to unpack.
	header := bytes.NewBuffer(rest)
	version, _ := binary.ReadUvarint(header)
	claimed, _ := binary.ReadUvarint(header)
	switch {
	case version > formatVersion:
		return nil, 0, fmt.Errorf("%w (export format %d; this one reads %d)", run.ErrNewer, version, formatVersion)
	case version == 0:
		return nil, 0, errCut
	case claimed > MaxSize:
		return nil, 0, ErrTooLarge
	}
	return header.Bytes(), int64(claimed), nil
}

func unpack(packed []byte, d *decoder) (store.Archive, error) {
	unpacker, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return store.Archive{}, errCut
	}
	// The limit is one byte over the claim. Exactly that byte is left if the claim is true.
	body := &io.LimitedReader{R: unpacker, N: d.left + 1}
	d.body = bufio.NewReader(body)
	d.archive()

	// The checksum comes last, and a bad one is the better reason for any bad field.
	_, err = io.Copy(io.Discard, d.body)
	if err != nil || body.N != 1 {
		return store.Archive{}, errCut
	}
	if d.err != nil {
		return store.Archive{}, d.err
	}
	return d.Archive, nil
}

// decoder reads fields until the first bad one, and returns zeros after it.
type decoder struct {
	store.Archive
	body *bufio.Reader
	left int64 // bytes of the body that are still to be read
	// checking is true if nothing is to be kept.
	checking bool
	err      error
}

func (d *decoder) archive() {
	d.HighScore = int(d.number("high score", math.MaxInt32))
	playing := d.text("player")
	if playing != "" {
		d.Prefs = append(d.Prefs, store.Pref{Key: store.PlayingKey, Value: playing})
	}
	d.list(maxProfiles, d.profile)
	d.list(maxProfiles, func() {
		d.Assets = append(d.Assets, store.Asset{Name: d.text("word list"), Data: d.bulk("word list")})
	})
	if d.left > 0 {
		d.fail("ending")
	}
}

func (d *decoder) profile() {
	var p store.Profile
	if copy(p.Secret[:], d.bytes("secret", int64(len(p.Secret)))) != len(p.Secret) {
		d.fail("secret")
	}
	p.ID, p.Name, p.CreatedAt = p.Secret.ID(), d.text("name"), d.number("date", maxTime)
	if name, err := identity.CleanName(p.Name); err != nil || name != p.Name {
		d.fail("name")
	}
	d.Profiles = append(d.Profiles, p)
	d.list(maxPrefs, func() {
		d.Prefs = append(d.Prefs, store.Pref{Profile: p.ID, Key: d.text("setting"), Value: d.lines("setting")})
	})
	d.list(maxPrefs, func() {
		r := d.run(p.ID)
		d.Saves = append(d.Saves, store.Save{
			Profile: p.ID, Game: r.Game, RunID: r.RunID, Score: r.Score, Caption: r.Summary, SavedAt: r.FinishedAt, File: r.File,
			Snapshot: d.bulk("snapshot"),
		})
	})
	d.list(math.MaxInt32, func() {
		r := d.run(p.ID)
		r.ID, r.Board, r.Won = store.ResultID(r.File), run.Board(d.text("board")), d.number("result", 1) == 1
		if game, _, _ := r.Board.Parts(); r.Board != "" && game != r.Game {
			d.fail("board")
		}
		d.Results = append(d.Results, r)
	})
}

// run reads what a save and a result both have.
func (d *decoder) run(owner identity.ID) store.Result {
	file := d.bytes("run", run.MaxSize)
	r, err := run.Decode(file)
	if errors.Is(err, run.ErrNewer) && d.err == nil {
		d.err = err
	}
	if err != nil || r.Player != owner {
		d.fail("run")
	}
	return store.Result{
		RunID: r.ID(), Profile: owner, Game: r.Game, Options: r.Options.String(), Course: r.Course(), Ticks: r.Ticks, File: file,
		Score: int(d.number("score", math.MaxInt32)), Summary: d.text("summary"), FinishedAt: d.number("date", maxTime),
	}
}

func (d *decoder) list(limit int64, read func()) {
	for count := d.number("count", limit); count > 0 && d.err == nil; count-- {
		read()
		if d.checking {
			d.Archive = store.Archive{}
		}
	}
}

func (d *decoder) number(field string, limit int64) int64 {
	if d.err != nil {
		return 0
	}
	next, _ := d.body.Peek(binary.MaxVarintLen64) // fewer bytes come at the end
	n, size := binary.Varint(next)
	if size <= 0 || n < 0 || n > limit {
		d.fail(field)
		return 0
	}
	d.skip(field, int64(size))
	return n
}

func (d *decoder) skip(field string, size int64) {
	d.left -= size
	if _, err := d.body.Discard(int(size)); err != nil {
		d.fail(field)
	}
}

func (d *decoder) bytes(field string, limit int64) []byte {
	size := d.number(field, min(limit, d.left))
	if size == 0 {
		return nil
	}
	d.left -= size
	data := make([]byte, size)
	if _, err := io.ReadFull(d.body, data); err != nil {
		d.fail(field)
	}
	return data
}

// bulk reads bytes that may be any, and as many as the file holds.
func (d *decoder) bulk(field string) []byte {
	if d.checking {
		d.skip(field, d.number(field, d.left))
		return nil
	}
	return d.bytes(field, d.left)
}

func (d *decoder) text(field string) string {
	text := d.lines(field)
	if strings.Contains(text, "\n") {
		d.fail(field)
	}
	return text
}

func (d *decoder) lines(field string) string {
	text := string(d.bytes(field, maxText))
	if !utf8.ValidString(text) || strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && unicode.IsControl(r) }) {
		d.fail(field)
	}
	return text
}

func (d *decoder) fail(field string) {
	if d.err == nil {
		d.err = fmt.Errorf("%w: bad %s", ErrDamaged, field)
	}
}
