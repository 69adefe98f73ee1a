package ui

import (
	"errors"
	"io"
	"io/fs"
	"strings"

	"pocketarcade/internal/msg"
)

// MaxFileSize is the most that is read of a file that a player brings, unless it is
// named as an export.
const MaxFileSize = 32 << 20

// ErrFileTooLarge is the Err of a file over MaxFileSize.
var ErrFileTooLarge = msg.Error("file.too-large", "larger than the 32 MiB limit")

// ExportExtension ends the name of a file that may be MaxExportSize.
const (
	ExportExtension = ".arcade"
	MaxExportSize   = 256 << 20
)

// ErrExportTooLarge is the Err of an export over MaxExportSize.
var ErrExportTooLarge = msg.Error("export.too-large", "larger than the 256 MiB limit for an export")

// FileLimit returns the most that is read of a file, and its Err if it has more.
func FileLimit(name string) (int64, error) {
	if strings.HasSuffix(name, ExportExtension) {
		return MaxExportSize, ErrExportTooLarge
	}
	return MaxFileSize, ErrFileTooLarge
}

// File is a file that the player brought.
type File struct {
	Name string
	// Size is its length in bytes, even if it was too large to read.
	Size int64
	Data []byte
	// Err says why Data is missing.
	Err error
}

// ReadFile reads a file, unless it is too large. A pipe has no size to check
// beforehand, so it is read as far as the limit.
func ReadFile(name string, open func(string) (fs.File, error)) File {
	limit, tooLarge := FileLimit(name)
	return ReadLimited(name, open, limit, tooLarge)
}

// ReadLimited is ReadFile with another limit.
func ReadLimited(name string, open func(string) (fs.File, error), limit int64, tooLarge error) File {
	source, err := open(name)
	if err != nil {
		return File{Name: name, Err: withoutPath(err)}
	}
	defer source.Close()
	info, err := source.Stat()
	if err == nil && info.Size() > limit {
		return File{Name: name, Size: info.Size(), Err: tooLarge}
	}
	data, err := io.ReadAll(io.LimitReader(source, limit+1))
	file := File{Name: name, Size: int64(len(data))}
	switch {
	case file.Size > limit:
		file.Err = tooLarge
	case err != nil:
		file.Err = withoutPath(err)
	default:
		file.Data = data
	}
	return file
}

// withoutPath takes the file's name out of an error, because whoever reports it names the file.
func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
