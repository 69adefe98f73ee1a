package store

import "pocketarcade/internal/run"

// HasProgress reports whether a player would lose anything with the run: a move, a
// point or the day's one attempt. A save that cannot be read may hold any of them.
func (s Save) HasProgress() bool {
	r, err := run.Decode(s.File)
	if err != nil {
		return true
	}
	return len(r.Moves) > 0 || s.Score > 0 || r.Origin == run.Daily
}
