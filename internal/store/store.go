// Package store says what a device keeps. Its sub-packages keep it in SQLite, in
// IndexedDB and in memory, and storetest holds all three to one contract.
package store

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
)

// ErrNewer refuses a store that a later release has written. It is left as it
// was found.
var ErrNewer = msg.Error("store.newer", "saved by a newer version of Pocket Arcade; update to open it")

// ErrDamaged marks a failure that trying again will not mend.
var ErrDamaged = msg.Error("store.damaged", "the saved data is damaged")

// DamagedBy returns an error that wraps [ErrDamaged] and says what the damage is.
func DamagedBy(cause error) error {
	return msg.Error("store.damaged.because", "{damaged}: {cause}", ErrDamaged, cause)
}

// ErrOvertaken refuses a write that would undo what another window has stored since
// this one last looked. Nothing is written, and trying again will not help.
var ErrOvertaken = msg.Error("store.overtaken", "another window has changed it")

// ErrDisconnected marks a failure that may last until the program starts again.
var ErrDisconnected = msg.Error("store.disconnected", "the browser's storage is not answering")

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
	// SwapPref is PutPref if the pref still has the value old, or has the new one
	// already. Otherwise it returns ErrOvertaken. A missing pref has the value "".
	SwapPref(pref Pref, old string) error
	// PutSave keeps an unfinished run. It returns ErrOvertaken if that run has been
	// finished, or if the save does not continue the stored one; see [Continues].
	PutSave(Save) error
	// DropSave gives up an unfinished run. It returns ErrOvertaken if the stored run
	// has gone further than this save of it.
	DropSave(Save) error
	// Finish keeps a finished run, raises the bests that it beats, and removes its
	// save. It returns ErrOvertaken if the run has been finished in another way, or
	// if the result does not continue the stored save.
	Finish(Result) error
	// Top returns a board's best results, without their run files: highest
	// first, and earliest first among equals.
	Top(board run.Board, limit int) ([]Result, error)
	// History returns a profile's results in a game, without their run files,
	// latest first.
	History(profile identity.ID, game string, limit int) ([]Result, error)
	// Results returns a profile's results in every game, without their run files,
	// oldest first.
	Results(profile identity.ID) ([]Result, error)
	// File returns a result's run file, or nil if there is no such result.
	File(resultID string) ([]byte, error)
	// PutAsset keeps data that runs refer to by name, such as a word list. It is kept once.
	PutAsset(name string, data []byte) error
	// DropAsset removes an asset, if there is one of that name.
	DropAsset(name string) error
	// Asset returns nil if there is no such asset.
	Asset(name string) ([]byte, error)
	// Count says how much there is of what Load leaves out.
	Count() (Counts, error)
	// Dump reads everything, as of one moment.
	Dump() (Archive, error)
	// Merge writes all of an archive or none, and is never overtaken. It keeps every
	// result as Finish would, and then the rest as the Put methods would, passing over
	// any save that PutSave would refuse. It only raises the high score.
	Merge(Archive) error
	Close() error
}

// Contents is what Load returns.
type Contents struct {
	Profiles  []Profile // oldest first
	Prefs     []Pref    // by profile and key
	Saves     []Save    // by profile, game and run
	Bests     []Best    // by profile and board
	HighScore int       // see [Result.RaisesHighScore]
}

// Counts is how many results and assets a store has.
type Counts struct{ Results, Assets int }

// Archive is a device's data, whole. Its bests follow from its results.
type Archive struct {
	Contents
	Results []Result // with their files, oldest first
	Assets  []Asset
}

// Pref returns the value of a profile's pref, or "".
func (c Contents) Pref(profile identity.ID, key string) string {
	for _, pref := range c.Prefs {
		if pref.Profile == profile && pref.Key == key {
			return pref.Value
		}
	}
	return ""
}

// Playing returns the device's pref that says who is playing.
func (c Contents) Playing() Pref {
	return Pref{Key: PlayingKey, Value: c.Pref(identity.ID{}, PlayingKey)}
}

// PlayingID returns the profile that plays when the arcade starts: the one that was
// chosen last or, failing that, the oldest. With no profiles it is zero.
func (c Contents) PlayingID() identity.ID {
	chosen, err := identity.ParseID(c.Playing().Value)
	if err == nil && c.HasProfile(chosen) {
		return chosen
	}
	if len(c.Profiles) > 0 {
		return c.Profiles[0].ID
	}
	return identity.ID{}
}

// HasProfile reports whether there is a profile with an id.
func (c Contents) HasProfile(id identity.ID) bool {
	return slices.ContainsFunc(c.Profiles, func(p Profile) bool { return p.ID == id })
}

// Asset is data that runs refer to by name, because it is too large for them to hold.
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

// Save is an unfinished run, with enough beside it for Home to describe it
// without a replay. A store keeps one for each run, so starting a run in one window
// never replaces another's.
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
	// ID comes from the file, because two devices can finish one run in two ways.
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
	Score, Ticks    int
	Won             bool
	Summary         string
	FinishedAt      int64
	File            []byte
}

// ResultID returns the ID of the result that has a run file.
func ResultID(file []byte) string {
	sum := sha256.Sum256(file)
	return hex.EncodeToString(sum[:16])
}

// Best is a profile's highest score on a board.
type Best struct {
	Profile identity.ID
	Board   run.Board
	Score   int
}
