// Package store says what a device keeps. Its sub-packages keep it in SQLite
// and in IndexedDB, and storetest holds both to one contract.
package store

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/run"
)

// ErrNewer refuses a store that a later release has written. It is left as it
// was found.
var ErrNewer = errors.New("saved by a newer version of Pocket Arcade; update to open it")

// ErrDamaged marks a failure that trying again will not mend.
var ErrDamaged = errors.New("the saved data is damaged")

// Store is one device's data. Every write is atomic, is on disk when it returns
// and is harmless when repeated. Methods block: play goes through a [Queue].
type Store interface {
	// Load reads what the arcade needs to start. It reads no finished run, so
	// it does not slow down as they add up.
	Load() (Contents, error)
	// PutProfile adds a profile, or renames one.
	PutProfile(Profile) error
	// DeleteProfile removes a profile and all that is its own. The device's high
	// score stays.
	DeleteProfile(identity.ID) error
	PutPref(Pref) error
	// PutSave replaces the profile's unfinished run of that game.
	PutSave(Save) error
	// Finish keeps a finished run, raises the bests that it beats, and removes
	// its save.
	Finish(Result) error
	// Top returns a board's best results, without their run files: highest
	// first, and earliest first among equals.
	Top(board run.Board, limit int) ([]Result, error)
	// History returns a profile's results in a game, without their run files,
	// latest first.
	History(profile identity.ID, game string, limit int) ([]Result, error)
	// File returns a result's run file, or nil if there is no such result.
	File(resultID string) ([]byte, error)
	// PutAsset keeps data that runs only name, once however many do.
	PutAsset(name string, data []byte) error
	// Asset returns nil if there is no such asset.
	Asset(name string) ([]byte, error)
	// Outbox lists what waits to be sent to a server, oldest first.
	Outbox(server string) ([]Parcel, error)
	PutParcel(Parcel) error
	DropParcel(Parcel) error
	// Dump reads everything but the outbox, as of one moment.
	Dump() (Archive, error)
	// Merge writes all of an archive or none: its results as Finish would, and then
	// the rest as the Put methods would. It only raises the high score.
	Merge(Archive) error
	Close() error
}

// Contents is what Load returns.
type Contents struct {
	Profiles  []Profile // oldest first
	Prefs     []Pref
	Saves     []Save
	Bests     []Best
	HighScore int // see [Result.RaisesHighScore]
}

// Archive is a device's data, whole. Its bests follow from its results.
type Archive struct {
	Contents
	Results []Result // with their files, oldest first
	Assets  []Asset
}

// Playing returns the device's pref that says who is playing.
func (c Contents) Playing() Pref {
	for _, pref := range c.Prefs {
		if pref.Profile == (identity.ID{}) && pref.Key == PlayingKey {
			return pref
		}
	}
	return Pref{Key: PlayingKey}
}

// Asset is data that runs only name.
type Asset struct {
	Name string
	Data []byte
}

// Profile is one player on this device. Times are Unix milliseconds.
type Profile struct {
	ID        identity.ID
	Secret    identity.Secret
	Name      string
	CreatedAt int64
}

// Pref is one remembered choice. Each is written by itself, so two windows
// that change different ones do not undo each other.
type Pref struct {
	Profile    identity.ID // zero for the device's own
	Key, Value string
}

// PlayingKey is the device's pref that holds the id of the profile that is playing.
const PlayingKey = "profile"

// Save is an unfinished run, with enough beside it for Home to describe it
// without a replay.
type Save struct {
	Profile  identity.ID
	Game     string
	RunID    string // see [run.Header.ID]
	Score    int
	Caption  string
	SavedAt  int64
	File     []byte
	Snapshot []byte // see [run.Session.Snapshot]; nil if there is none
}

// Result is a finished run.
type Result struct {
	// ID comes from the file, because two windows can finish one run in two ways.
	ID      string
	RunID   string
	Profile identity.ID
	Game    string
	Board   run.Board // "" if it sets no best
	Options string    // see [sim.Settings.String]
	Course  string    // see [run.Header.Course]
	// RaisesHighScore counts it for the device's one high score. It is not
	// stored.
	RaisesHighScore bool
	// ShareWith, if set, is the server in whose outbox it is put. It is not stored.
	ShareWith    string
	Score, Ticks int
	Won          bool
	Summary      string
	FinishedAt   int64
	File         []byte
}

// ResultID returns the ID of the result that has a run file.
func ResultID(file []byte) string {
	sum := sha256.Sum256(file)
	return hex.EncodeToString(sum[:16])
}

// Parcel is something that waits to be sent to a server.
type Parcel struct {
	Server   string
	QueuedAt int64
	Profile  identity.ID
	ResultID string // or "" for the profile's name
}

// Parcel returns the one that ShareWith asks for.
func (r Result) Parcel() Parcel { return Parcel{r.ShareWith, r.FinishedAt, r.Profile, r.ID} }

// Best is a profile's highest score on a board.
type Best struct {
	Profile identity.ID
	Board   run.Board
	Score   int
}

// Rank returns the place of the i-th of a board's top results. Equal scores
// share a place, as in 1, 2, 2, 4.
func Rank(top []Result, i int) int {
	for i > 0 && top[i-1].Score == top[i].Score {
		i--
	}
	return i + 1
}

// DatedKey is part of the key of every pref whose value starts with a date, so that
// the later of two can be told.
const DatedKey = ".daily-"
