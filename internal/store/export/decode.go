package export

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"io"
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store"
)

const (
	maxText     = 16 << 10 // a pref may hold a link
	maxProfiles = 1000
	maxPrefs    = 20_000 // of one profile, which has one for each word list
	maxAssets   = 100_000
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
		return nil, 0, msg.Error("export.newer-format", "{newer} (export format {found}; this one reads {known})",
			run.ErrNewer, version, formatVersion)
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

// decoder reads fields until the first bad one, and returns zeros after it. Each
// method is given the error to keep if its field is bad.
type decoder struct {
	store.Archive
	body *bufio.Reader
	left int64 // bytes of the body that are still to be read
	// checking is true if nothing is to be kept.
	checking bool
	err      error
}

func (d *decoder) archive() {
	d.HighScore = int(d.number(errBadHighScore, math.MaxInt32))
	playing := d.text(errBadPlayer)
	if playing != "" {
		d.Prefs = append(d.Prefs, store.Pref{Key: store.PlayingKey, Value: playing})
	}
	d.list(maxProfiles, d.profile)
	d.list(maxAssets, func() {
		name := d.text(errBadAsset)
		data := d.bulk(errBadAsset)
		d.Assets = append(d.Assets, store.Asset{Name: name, Data: data})
	})
	if d.left > 0 {
		d.fail(errBadEnding)
	}
}

func (d *decoder) profile() {
	var p store.Profile
	secret := d.bytes(errBadSecret, int64(len(p.Secret)))
	if len(secret) != len(p.Secret) {
		d.fail(errBadSecret)
	}
	copy(p.Secret[:], secret)
	p.ID = p.Secret.ID()
	p.Name = d.text(errBadName)
	p.CreatedAt = d.number(errBadDate, maxTime)
	cleanName, err := identity.CleanName(p.Name)
	if err != nil || cleanName != p.Name {
		d.fail(errBadName)
	}
	d.Profiles = append(d.Profiles, p)
	d.list(maxPrefs, func() {
		key := d.text(errBadSetting)
		value := d.lines(errBadSetting)
		d.Prefs = append(d.Prefs, store.Pref{Profile: p.ID, Key: key, Value: value})
	})
	d.list(maxPrefs, func() { d.Saves = append(d.Saves, d.save(p.ID)) })
	d.list(math.MaxInt32, func() { d.Results = append(d.Results, d.result(p.ID)) })
}

func (d *decoder) save(owner identity.ID) store.Save {
	r := d.run(owner)
	return store.Save{
		Profile:  owner,
		Game:     r.Game,
		RunID:    r.RunID,
		Score:    r.Score,
		Caption:  r.Summary,
		SavedAt:  r.FinishedAt,
		File:     r.File,
		Snapshot: d.bulk(errBadSnapshot),
	}
}

func (d *decoder) result(owner identity.ID) store.Result {
	r := d.run(owner)
	r.ID = store.ResultID(r.File)
	r.Board = run.Board(d.text(errBadBoard))
	r.Won = d.number(errBadResult, 1) == 1
	game, _, _ := r.Board.Parts()
	if r.Board != "" && game != r.Game {
		d.fail(errBadBoard)
	}
	return r
}

// run reads what a save and a result both have.
func (d *decoder) run(owner identity.ID) store.Result {
	file := d.bytes(errBadRun, run.MaxSize)
	r, err := run.Decode(file)
	if errors.Is(err, run.ErrNewer) && d.err == nil {
		d.err = err
	}
	if err != nil || r.Player != owner {
		d.fail(errBadRun)
	}
	score := d.number(errBadScore, math.MaxInt32)
	summary := d.text(errBadSummary)
	finishedAt := d.number(errBadDate, maxTime)
	return store.Result{
		RunID:      r.ID(),
		Profile:    owner,
		Game:       r.Game,
		Options:    r.Options.String(),
		Course:     r.Course(),
		Ticks:      r.Ticks,
		File:       file,
		Score:      int(score),
		Summary:    summary,
		FinishedAt: finishedAt,
	}
}

func (d *decoder) list(limit int64, read func()) {
	for range d.number(errBadCount, limit) {
		if d.err != nil {
			return
		}
		read()
		if d.checking {
			d.Archive = store.Archive{}
		}
	}
}

func (d *decoder) number(ifBad error, limit int64) int64 {
	if d.err != nil {
		return 0
	}
	next, _ := d.body.Peek(binary.MaxVarintLen64) // fewer bytes come at the end
	n, size := binary.Varint(next)
	if size <= 0 || n < 0 || n > limit {
		d.fail(ifBad)
		return 0
	}
	d.skip(ifBad, int64(size))
	return n
}

func (d *decoder) skip(ifBad error, size int64) {
	d.left -= size
	if _, err := d.body.Discard(int(size)); err != nil {
		d.fail(ifBad)
	}
}

func (d *decoder) bytes(ifBad error, limit int64) []byte {
	size := d.number(ifBad, min(limit, d.left))
	if size == 0 {
		return nil
	}
	d.left -= size
	data := make([]byte, size)
	if _, err := io.ReadFull(d.body, data); err != nil {
		d.fail(ifBad)
	}
	return data
}

// bulk reads a field of any bytes, whose only limit is the size of the file.
func (d *decoder) bulk(ifBad error) []byte {
	if d.checking {
		d.skip(ifBad, d.number(ifBad, d.left))
		return nil
	}
	return d.bytes(ifBad, d.left)
}

func (d *decoder) text(ifBad error) string {
	text := d.lines(ifBad)
	if strings.Contains(text, "\n") {
		d.fail(ifBad)
	}
	return text
}

func (d *decoder) lines(ifBad error) string {
	text := string(d.bytes(ifBad, maxText))
	if !IsText(text) {
		d.fail(ifBad)
	}
	return text
}

// IsText reports whether an export can hold some text, such as the value of a pref.
func IsText(text string) bool {
	isForbidden := func(r rune) bool { return r != '\n' && unicode.IsControl(r) }
	return len(text) <= maxText && utf8.ValidString(text) && !strings.ContainsFunc(text, isForbidden)
}

func (d *decoder) fail(ifBad error) {
	if d.err == nil {
		d.err = ifBad
	}
}
