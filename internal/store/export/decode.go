package export

import (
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
	body, err := unpack(file)
	if err != nil {
		return store.Archive{}, err
	}
	return decodeBody(body)
}

func unpack(file []byte) ([]byte, error) {
	rest, isExport := bytes.CutPrefix(file, []byte(magic))
	switch {
	case len(file) > MaxSize:
		return nil, ErrTooLarge
	case !isExport && len(file) > 0 && strings.HasPrefix(magic, string(file)):
		return nil, errCut
	case !isExport:
		return nil, ErrNotAnExport
	}
	header := bytes.NewReader(rest)
	version, _ := binary.ReadUvarint(header)
	if version > formatVersion {
		return nil, fmt.Errorf("%w (export format %d; this one reads %d)", run.ErrNewer, version, formatVersion)
	}
	size, _ := binary.ReadUvarint(header)
	if size > MaxSize {
		return nil, ErrTooLarge
	}
	unpacker, err := gzip.NewReader(header)
	if err != nil {
		return nil, errCut
	}
	body, err := io.ReadAll(io.LimitReader(unpacker, int64(size)+1))
	if err != nil || uint64(len(body)) != size || version == 0 {
		return nil, errCut
	}
	return body, nil
}

func decodeBody(body []byte) (store.Archive, error) {
	d := &decoder{rest: body}
	d.HighScore = int(d.number("high score", math.MaxInt32))
	if playing := d.text("player"); playing != "" {
		d.Prefs = append(d.Prefs, store.Pref{Key: store.PlayingKey, Value: playing})
	}
	d.list(maxProfiles, d.profile)
	d.list(maxProfiles, func() {
		d.Assets = append(d.Assets, store.Asset{Name: d.text("word list"), Data: d.bytes("word list", MaxSize)})
	})
	if len(d.rest) > 0 {
		d.fail("ending")
	}
	if d.err != nil {
		return store.Archive{}, d.err
	}
	return d.Archive, nil
}

// decoder reads fields until the first bad one, and returns zeros after it.
type decoder struct {
	store.Archive
	rest []byte
	err  error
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
			Snapshot: d.bytes("snapshot", MaxSize),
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
	}
}

func (d *decoder) number(field string, limit int64) int64 {
	n, size := binary.Varint(d.rest)
	if size <= 0 || n < 0 || n > limit {
		d.fail(field)
		return 0
	}
	d.rest = d.rest[size:]
	return n
}

func (d *decoder) bytes(field string, limit int64) []byte {
	size := d.number(field, limit)
	if size > int64(len(d.rest)) {
		d.fail(field)
	}
	if size == 0 || d.err != nil {
		return nil
	}
	taken := d.rest[:size:size]
	d.rest = d.rest[size:]
	return taken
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
	d.rest = nil
}
