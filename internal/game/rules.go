// Package game holds the parts that a game is described by, and what its view is lent. None of
// them knows about screens, so a server can use them too. shell.Game puts them together.
package game

import (
	"fmt"
	"strings"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

// Rules is all that it takes to play a game from a script, to verify a run and to rank it.
type Rules struct {
	// Versions holds every released version, oldest first.
	Versions []*sim.Rules
	// Summary says how a finished run went, as in "Level 6 · 14 gems". It is stored with the
	// score, so it must be made of messages that are [msg.Storable].
	Summary func(sim.State) msg.Message
	// Ranks, if set, says which endings belong on a board. Otherwise all do.
	Ranks func(sim.Status) bool
	// Par, if set, returns the scores that earn medals in the daily challenge that has a seed and some options.
	Par func(seed uint64, options sim.Settings) Par
	// Asset is set if the rules need data that a run only names.
	Asset *Asset
	// Substitute, if set, says when a run could not have an option as it was asked for, and what
	// it has instead.
	Substitute func(sim.State, sim.Settings) (key string, note msg.Message)
	// Room is how it is played in a room.
	Room Room
	// DeviceHighScore has the best score with the default options kept for the whole device. A
	// device has one such number, so only one game may ask for it.
	DeviceHighScore bool
}

// Asset is the shipped game's bulk data, in each of its rules' languages. The browser version is built without the
// data, under the tag "lean", and fetches it by name when it is first needed.
type Asset struct{ Name, Data func(language string) string }

// ID names the game on the command line, in addresses and in runs.
func (r Rules) ID() string { return r.Current().Game }

// ModeID returns the id of one of a game's modes, as in "gameboi-sums".
func ModeID(gameID, mode string) string { return gameID + "-" + mode }

// SplitID is the reverse of [ModeID]. The mode of a game's own id is "".
func SplitID(id string) (gameID, mode string) {
	gameID, mode, _ = strings.Cut(id, "-")
	return gameID, mode
}

// Mode returns the name of the mode that the rules are of, or "" if they are a game's own.
func (r Rules) Mode() string {
	_, mode := SplitID(r.ID())
	return mode
}

// Current returns the version that new runs play.
func (r Rules) Current() *sim.Rules { return r.Versions[len(r.Versions)-1] }

// Version returns one version by its number.
func (r Rules) Version(number int) (*sim.Rules, error) {
	for _, version := range r.Versions {
		if version.Version == number {
			return version, nil
		}
	}
	newest := r.Current().Version
	if number > newest {
		return nil, msg.Error("rules.newer", "{reason} ({game} rules {version}; this one has {newest})",
			run.ErrNewer, r.ID(), number, newest)
	}
	return nil, msg.Error("rules.unknown", "{game} has no rules version {version}", r.ID(), number)
}

// IsRanked reports whether a run that ended with a status belongs on a board.
func (r Rules) IsRanked(status sim.Status) bool { return r.Ranks == nil || r.Ranks(status) }

// NeverRanks is the [Rules.Ranks] of a mode that has no boards.
func NeverRanks(sim.Status) bool { return false }

// RanksWins is the [Rules.Ranks] of a game in which only a win scores.
func RanksWins(status sim.Status) bool { return status.Won }

// HasBoards reports whether any run can belong on a board.
func (r Rules) HasBoards() bool { return r.IsRanked(sim.Status{Over: true, Won: true}) }

// Resume replays a run under the version that it was played by.
func (r Rules) Resume(played run.Run) (*run.Session, error) {
	version, err := r.Version(played.Rules)
	if err != nil {
		return nil, err
	}
	return run.Resume(version, played)
}

// Tape is Resume for a run that is to be played back.
func (r Rules) Tape(played run.Run) (*run.Tape, error) {
	version, err := r.Version(played.Rules)
	if err != nil {
		return nil, err
	}
	return run.NewTape(version, played)
}

// Find returns the one of some games that has an id.
func Find[G interface{ ID() string }](games []G, id string) (found G, err error) {
	var ids []string
	for _, g := range games {
		if g.ID() == id {
			return g, nil
		}
		ids = append(ids, g.ID())
	}
	asked := fmt.Sprintf("%.32q", id)
	return found, msg.Error("game.unknown", "no game is called {id} (there is: {ids})", asked, strings.Join(ids, ", "))
}

// ErrNoAsset refuses a run that was played with a player's own file, if that file was not given.
var ErrNoAsset = msg.Error("run.no-asset", "it was played with a player's own file")

// Rulebook holds the rules of several games.
type Rulebook []Rules

// Replay decodes an untrusted run file and plays it to its last tick. It is how a score is
// verified. brought is whatever own content the run may name.
func (b Rulebook) Replay(file []byte, brought ...Content) (*run.Session, error) {
	played, err := run.Decode(file)
	if err != nil {
		return nil, err
	}
	rules, err := Find(b, played.Game)
	if err != nil {
		return nil, err
	}
	for _, content := range brought {
		if content.Data == played.Content {
			played.Asset = content.Asset
		}
	}
	if rules.Asset != nil && played.Content != "" && played.Asset == "" {
		return nil, ErrNoAsset
	}
	return rules.Resume(played)
}
