// Package export moves a device's data as one file, which docs/contributing/formats.md
// describes. The desktop and the browser read and write the same.
package export

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"slices"
	"time"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
)

const (
	magic = "\x89ARCEXP"
	// Format 2 is laid out as 1 is, but its captions and summaries are messages and not English.
	formatVersion = 2

	// MaxSize bounds a file, unpacked.
	MaxSize = ui.MaxExportSize
)

// ErrTooLarge refuses a file to be read or written.
var ErrTooLarge = ui.ErrExportTooLarge

// FileName returns the usual name for an export.
func FileName(now time.Time) string {
	return "pocket-arcade-" + now.Format("2006-01-02-150405") + ui.ExportExtension
}

// Omissions returns a sentence about the runs that Encode leaves out of an archive
// because they are damaged, or "" if there are none.
func Omissions(a store.Archive) string {
	whole := withoutDamagedRuns(a)
	count := len(a.Saves) + len(a.Results) - len(whole.Saves) - len(whole.Results)
	if count == 0 {
		return ""
	}
	return msg.Plural("export.omissions",
		"It leaves out {count} damaged run.", "It leaves out {count} damaged runs.", count).String()
}

func withoutDamagedRuns(a store.Archive) store.Archive {
	a.Saves = without(a.Saves, func(v store.Save) bool { return store.IsDamagedRun(v.File) })
	a.Results = without(a.Results, func(v store.Result) bool { return store.IsDamagedRun(v.File) })
	return a
}

// Encode leaves out the device's own prefs and local ones, what belongs to no profile, and any run
// so damaged that an import would refuse the whole file for it; see [Omissions].
func Encode(a store.Archive) ([]byte, error) {
	a = withoutDamagedRuns(a)
	a.Prefs = withShelfOwned(a.Contents)
	var e encoder
	e.number(int64(a.HighScore))
	e.text(a.Playing().Value)
	list(&e, a.Profiles, func(p store.Profile) { e.profile(p, a) })
	list(&e, a.Assets, func(v store.Asset) {
		e.text(v.Name)
		e.bytes(v.Data)
	})
	if len(e.out) > MaxSize {
		return nil, ErrTooLarge
	}
	header := binary.AppendUvarint([]byte(magic), formatVersion)
	header = binary.AppendUvarint(header, uint64(len(e.out)))
	file := bytes.NewBuffer(header)
	packer := gzip.NewWriter(file) // into a buffer, which cannot fail
	_, _ = packer.Write(e.out)
	_ = packer.Close()
	return file.Bytes(), nil
}

func without[T any](all []T, drop func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), drop)
}

type encoder struct{ out []byte }

// profile writes a profile with all of an archive that is its own.
func (e *encoder) profile(p store.Profile, a store.Archive) {
	e.bytes(p.Secret[:])
	e.text(p.Name)
	e.number(p.CreatedAt)

	prefs := without(a.Prefs, func(v store.Pref) bool { return v.Profile != p.ID || v.IsLocal() })
	list(e, prefs, func(v store.Pref) {
		e.text(v.Key)
		e.text(v.Value)
	})
	saves := without(a.Saves, func(v store.Save) bool { return v.Profile != p.ID })
	list(e, saves, e.save)
	results := without(a.Results, func(v store.Result) bool { return v.Profile != p.ID })
	list(e, results, e.result)
}

func (e *encoder) save(v store.Save) {
	e.run(v.File, v.Score, v.Caption, v.SavedAt)
	e.bytes(v.Snapshot)
}

func (e *encoder) result(v store.Result) {
	e.run(v.File, v.Score, v.Summary, v.FinishedAt)
	e.text(string(v.Board))
	e.flag(v.Won)
}

func (e *encoder) number(n int64) { e.out = binary.AppendVarint(e.out, n) }

func (e *encoder) flag(set bool) {
	if set {
		e.number(1)
	} else {
		e.number(0)
	}
}

func (e *encoder) bytes(data []byte) {
	e.number(int64(len(data)))
	e.out = append(e.out, data...)
}

func (e *encoder) text(text string) { e.bytes([]byte(text)) }

func (e *encoder) run(file []byte, score int, words string, at int64) {
	e.bytes(file)
	e.number(int64(score))
	e.text(words)
	e.number(at)
}

func list[T any](e *encoder, items []T, write func(T)) {
	e.number(int64(len(items)))
	for _, item := range items {
		write(item)
	}
}
