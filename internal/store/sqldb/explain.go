package sqldb

import (
	"errors"
	"strings"

	driver "modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

// Cause is why SQLite could not use a file, in words that its owner can act on.
type Cause string

func (c Cause) Error() string { return string(c) }

// The causes that [Explain] knows.
const (
	ErrFull     Cause = "the disk is full"
	ErrReadOnly Cause = "the folder or its files are read-only"
	// ErrNoWrite is all that SQLite tells of a quota, a limit on a file's size or
	// a broken disk.
	ErrNoWrite Cause = "the disk is full, over its quota or failing"
	ErrNoFile  Cause = "the folder is read-only, full or missing"
)

// Explain replaces SQLite's own words in an error with a [Cause], if it has one.
// errors.Is and errors.As find both the cause and all that they found before.
func Explain(err error) error {
	failure, ok := errors.AsType[*driver.Error](err)
	if !ok {
		return err
	}
	cause := causeOf(failure.Code())
	if cause == "" || errors.Is(err, cause) {
		return err
	}
	message := strings.Replace(err.Error(), failure.Error(), cause.Error(), 1)
	return explained{message: message, cause: cause, original: err}
}

func causeOf(code int) Cause {
	switch code {
	case codes.SQLITE_IOERR_WRITE, codes.SQLITE_IOERR_FSYNC, codes.SQLITE_IOERR_TRUNCATE,
		codes.SQLITE_IOERR_SHMOPEN, codes.SQLITE_IOERR_SHMSIZE:
		return ErrNoWrite
	case codes.SQLITE_READONLY_DBMOVED: // The file was moved away, whatever its permissions.
		return ""
	}
	switch code & primaryCodeMask {
	case codes.SQLITE_FULL:
		return ErrFull
	case codes.SQLITE_READONLY:
		return ErrReadOnly
	case codes.SQLITE_CANTOPEN:
		return ErrNoFile
	}
	return ""
}

type explained struct {
	message  string
	cause    Cause
	original error
}

func (e explained) Error() string   { return e.message }
func (e explained) Unwrap() []error { return []error{e.cause, e.original} }

// primaryCodeMask takes the detail off one of SQLite's extended result codes.
const primaryCodeMask = 0xff

func primaryCode(err error) int {
	if failure, ok := errors.AsType[*driver.Error](err); ok {
		return failure.Code() & primaryCodeMask
	}
	return codes.SQLITE_OK
}

// Damaged tells a file that is corrupt from one that is busy, full or unreadable.
func Damaged(err error) bool {
	code := primaryCode(err)
	return code == codes.SQLITE_CORRUPT || code == codes.SQLITE_NOTADB
}
