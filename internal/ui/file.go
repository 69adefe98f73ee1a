package ui

import (
	"errors"
	"io"
	"io/fs"
)

// MaxFileSize is the most that is read of a file that a player brings.
const MaxFileSize = 32 << 20

// ErrFileTooLarge is the Err of a file over MaxFileSize.
var ErrFileTooLarge = errors.New("larger than the 32 MiB limit")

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
	file := File{Name: name}
	source, err := open(name)
	if err == nil {
		defer source.Close()
		if info, statErr := source.Stat(); statErr == nil && info.Size() > MaxFileSize {
			return File{Name: name, Size: info.Size(), Err: ErrFileTooLarge}
		}
		file.Data, err = io.ReadAll(io.LimitReader(source, MaxFileSize+1))
	}
	if file.Size = int64(len(file.Data)); file.Size > MaxFileSize {
		err = ErrFileTooLarge
	}
	if withPath, ok := errors.AsType[*fs.PathError](err); ok {
		err = withPath.Err // whoever reports it names the file
	}
	if file.Err = err; err != nil {
		file.Data = nil
	}
	return file
}
