package game

import (
	"strconv"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

// Listing is a game without its screens, as a server has it. Only Rules must be set. The rest
// makes its boards easier to read.
type Listing struct {
	Rules   Rules
	Info    Info
	Options Options
}

// ID is that of the rules.
func (l *Listing) ID() string { return l.Rules.ID() }

// IsMode reports whether it is a mode of another game.
func (l *Listing) IsMode() bool { return l.Rules.Mode() != "" }

// Title returns the game's name, or its id if it has none.
func (l *Listing) Title() msg.Message {
	if l.Info.Title.IsZero() {
		return msg.Verbatim(l.ID())
	}
	return l.Info.Title
}

// Split says what sets one of the game's boards apart, as in "Enemies 5 · Speed 100%".
func (l *Listing) Split(board run.Board) msg.Message {
	_, version, settings := board.Parts()
	if version != l.Rules.Current().Version {
		settings = append(settings, sim.Setting{Key: rulesOption.Key, Value: strconv.Itoa(version)})
	}
	return l.Options.Describe(settings)
}
