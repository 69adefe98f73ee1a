package store

import (
	"bytes"
	"errors"

	"pocketarcade/internal/run"
)

// HasProgress reports whether a player would lose anything with the run: a move, a
// point or the day's one attempt. A save that cannot be read may hold any of them.
func (s Save) HasProgress() bool {
	r, err := run.Decode(s.File)
	if err != nil {
		return true
	}
	return len(r.Moves) > 0 || s.Score > 0 || r.Origin == run.Daily
}

// Continues reports whether a run file may take the place of the stored file of the
// same run: it must hold all that the stored one does. Nothing is stored if stored is
// nil. Anything may replace a damaged file, and a damaged file replaces no good one.
func Continues(file, stored []byte) bool {
	if stored == nil || bytes.Equal(file, stored) {
		return true
	}
	earlier, err := run.Decode(stored)
	if err != nil {
		return !errors.Is(err, run.ErrNewer)
	}
	later, err := run.Decode(file)
	return err == nil && later.Continues(earlier)
}

// IsDamagedRun reports whether a stored run file is one that no release can read.
func IsDamagedRun(file []byte) bool {
	_, err := run.Decode(file)
	return err != nil && !errors.Is(err, run.ErrNewer)
}
