// Package sim holds what a game's rules are made of.
//
// Rules are pure: integers only, no clock, no goroutine, no ranging over a map
// and no randomness but [Rand]. The same setup and inputs then give the same
// state on every processor, so a run can be saved, replayed and verified from
// its inputs alone.
package sim

// TicksPerSecond is the rate at which real-time rules advance.
const TicksPerSecond = 60

// Rules is one version of one game. After a release, any change of outcome is
// a new version, and the old one stays so that its runs still verify.
type Rules struct {
	Game     string
	Version  int
	Options  []Option
	Commands []Command
	// Seated is true for the rules of a match, whose setup has players.
	Seated bool
	// AvoidsShown is true if the rules take the option [ShownKey] too.
	AvoidsShown bool
	// Daily, if set, chooses the other options of a day's challenge in a language.
	// Otherwise it has the defaults.
	Daily func(random *Rand, language string) Settings
	// New returns the state at tick 0. The options are complete and valid; the
	// content is untrusted.
	New func(Setup) (State, error)
}

// Setup is everything that decides a game before its first input.
type Setup struct {
	Seed    uint64
	Options Settings
	// Daily is true for a day's challenge, whose seed everyone shares.
	Daily bool
	// Content is what the player brought, in the game's own form. It is empty
	// for the shipped game.
	Content string
	// Asset is data too large for a run to hold, such as a word list. It is
	// untrusted, and empty unless the program was given or has fetched it.
	Asset string
	// Snapshot, if any, is what a [Thinker] gave when this run was saved. It may
	// only make replaying the same inputs quicker.
	Snapshot string
	// Memory is nil unless the program keeps one.
	Memory Memory
	// Players has one entry for each seat of a match. It is empty for a solo run.
	Players []Player
	// Round counts the earlier rounds of a match. MatchSeed is the same for them all.
	Round     int
	MatchSeed uint64
}

// State is a game in progress. Once its status is over it is given no more
// inputs or ticks.
type State interface {
	// Apply takes an untrusted input. If it returns an error it has changed
	// nothing and emitted no cue.
	Apply(in Input, cues *Cues) error
	Status() Status
	// Visible returns what a player can see and nothing hidden, as a value
	// that marshals to a JSON object.
	Visible() any
}

// RealTime is a State that advances by itself. Any other is turn-based.
type RealTime interface {
	State
	// Tick emits at least one cue if it ends the run.
	Tick(cues *Cues)
}

// TurnTaker is a RealTime that is partly played in turns, as a match can be.
type TurnTaker interface {
	RealTime
	// Turn returns the seat that is being waited for, during those parts.
	Turn() (seat Seat, isTurnBased bool)
}

// TurnTicks is how long a turn is left to be seen, before a replay shows the next.
const TurnTicks = TicksPerSecond * 5 / 4

// Forker is a RealTime that can be copied. A game whose ticks are slow to compute
// implements it, so that seeking in a long replay need not start from the beginning.
type Forker interface {
	RealTime
	// Fork returns a state that goes on by itself.
	Fork() RealTime
}

// Coaster is a RealTime that can pass its uneventful ticks all at once. A replay that nobody watches uses that.
type Coaster interface {
	RealTime
	// Coast leaves the state as some number of ticks would, and returns that number, which is from 0 to most.
	// It emits no cues, and stops short of any tick that could end the run.
	Coast(most int) (ticks int)
}

// Copier is a State that is too slow to copy by replaying its run.
type Copier interface {
	State
	// Copy returns the state as it stands, for reading only.
	Copy() State
}

// Thinker is a State for which an input can take long thought, which no frame may
// wait for. So the shell has the run played on in the background and learns the
// outcome from a snapshot. Failing that, it has the thinking done in slices.
type Thinker interface {
	Copier
	// Think does under a millisecond of the work that applying an input needs,
	// and reports whether it is all done. It changes no outcome, and an input
	// that would be refused needs no thought.
	Think(in Input) (done bool)
	// Snapshot returns what lets the inputs so far be replayed with no thought.
	// Verification never uses it.
	Snapshot() string
	// Learn takes a snapshot of this run after some further inputs, which then need
	// no thought. It changes no outcome, and ignores a snapshot that does not fit.
	Learn(snapshot string)
}

// Status is the part of a state that every game has.
type Status struct {
	Score int
	Lives int
	Over  bool
	Won   bool
	// Countdown is true while a real-time game is waiting to begin.
	Countdown bool `json:",omitempty"`
}

// Input is one thing a player did. The game gives Op, A and B their meaning.
type Input struct {
	Seat Seat
	Op   uint8
	A, B int32
}

// Cue tells a view that something happened. Nothing flows back to the rules.
type Cue struct {
	// Seat is the player whom it concerns.
	Seat Seat
	Name string
	At   Point
	N    int
}

// Cues collects cues in the order they happened.
type Cues []Cue

// Emit adds a cue.
func (c *Cues) Emit(cue Cue) { *c = append(*c, cue) }

// Phase returns "countdown" while there are ticks left to count down, and then "play".
func Phase(countdown int) string {
	if countdown > 0 {
		return "countdown"
	}
	return "play"
}
