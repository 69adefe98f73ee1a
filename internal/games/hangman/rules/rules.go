// Package rules is hangman against an opponent that is either fair, or evil and
// perfect.
package rules

import (
	"strconv"

	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/sim"
)

// Versions lists every version of the rules, oldest first.
var Versions = []*sim.Rules{version(1, &v1)}

var v1 = tuning{
	shipped:           readFacts(factsV1),
	folder:            "v1",
	read:              builtIn,
	englishSupplement: englishSupplement,
	ownListWork:       60_000_000,
	shapeWork:         8_000_000,
	valuePoints:       25,
	evilFactor:        3,
}

// latest is the tuning of new runs.
var latest = &v1

// tuning is what may differ between versions.
type tuning struct {
	shipped []*Shipped
	// folder holds the shipped lists, and read returns one of them by its path.
	folder string
	read   func(path string) string
	// englishSupplement must be true of that folder's English list.
	englishSupplement string
	// ownListWork is the most that the solver does for one guess on a player's
	// own list. How it counts work decides the answers that reach this limit.
	ownListWork int
	// shapeWork is the most that it does to choose the shape of a phrase, as a game starts.
	shapeWork int
	// valuePoints and evilFactor are parts of the score.
	valuePoints int
	evilFactor  int
}

// Cues that the rules emit.
const (
	CueHit  = "hit" // N is the number of letters uncovered
	CueMiss = "miss"
	CueWin  = "win"       // follows the last hit
	CueOver = "game-over" // follows the last miss
)

// Keys of the options, and the values of OptionMode.
const (
	OptionLength = "length"
	OptionMisses = "misses"
	OptionMode   = "mode"

	ModeEvil   = "evil"
	ModeNormal = "normal"
)

// MaxMisses is the most misses that a game may allow. With that many, a game in the
// letters from a to z cannot be lost.
const MaxMisses = 26

// Settings are the options of a game.
type Settings struct {
	// Length is the word's length. Misses is the number that loses the game.
	Length, Misses int
	Evil           bool
}

// SettingsOf reads resolved options.
func SettingsOf(options sim.Settings) Settings {
	return Settings{
		Length: options.Int(OptionLength),
		Misses: options.Int(OptionMisses),
		Evil:   options.Get(OptionMode) == ModeEvil,
	}
}

// Options is the reverse of [SettingsOf].
func (s Settings) Options() sim.Settings {
	mode := ModeNormal
	if s.Evil {
		mode = ModeEvil
	}
	return sim.Settings{
		{Key: OptionLength, Value: strconv.Itoa(s.Length)},
		{Key: OptionMisses, Value: strconv.Itoa(s.Misses)},
		{Key: OptionMode, Value: mode},
	}
}

func version(number int, t *tuning) *sim.Rules {
	return &sim.Rules{
		Game:    "hangman",
		Version: number,
		Options: []sim.Option{
			{Key: OptionLength, Default: "7", Min: 1, Max: lexicon.MaxLength},
			{Key: OptionMisses, Default: "6", Min: 1, Max: MaxMisses},
			{Key: OptionMode, Default: ModeEvil, Choices: []string{ModeEvil, ModeNormal}},
			t.languageOption(),
		},
		Commands:    []sim.Command{guessCommand},
		AvoidsShown: true,
		Daily:       t.daily,
		New:         func(setup sim.Setup) (sim.State, error) { return newState(t, setup) },
	}
}

// daily allows a few more misses than evil can force, so that a careful player who
// is not a solver can win.
func (t *tuning) daily(random *sim.Rand, language string) sim.Settings {
	length := random.Between(7, 11)
	misses := t.shippedIn(language).values[length] + random.Between(4, 6)
	return Settings{Length: length, Misses: misses, Evil: true}.Options()
}

// score is the worth of a win. A length is as hard as the misses that it forces
// on a shipped list, and of two that force as many the longer counts for
// more. Each miss allowed and each miss made then takes away an equal share.
func (t *tuning) score(table *Shipped, s Settings, missesMade int) int {
	difficulty := t.valuePoints*(table.values[s.Length]+1) + s.Length
	shares := 2*MaxMisses - s.Misses - missesMade
	score := difficulty * shares
	if s.Evil {
		score *= t.evilFactor
	}
	return score
}
