package game

import (
	"pocketarcade/internal/match"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// Match is how several players play a game on one device. The game supplies one round. The arcade
// seats the players, runs the robots, shows the scores, and leads from round to round to a podium.
type Match struct {
	// Versions holds every released version, oldest first.
	Versions []*match.Game
	// Goal says in one short sentence how a round is won.
	Goal msg.Message
	// Help says in a few words what help does for a player in this game.
	Help msg.Message
	// Way, if it has a key, is an option of the rules that chooses among ways to play. The players are
	// asked for one of its values as the match starts.
	Way Option
	// Controls are those that each player who uses the touch screen gets in their corner.
	Controls Controls
	// NewView returns the view of one round. Its play's State is the [match.Round], and its Ticks
	// are those of the whole match. A real-time round is drawn in a square. Key events and cues say
	// which seat they belong to, and so must the inputs that the view sends.
	NewView func(MatchPlay) View
}

// Controls is a kind of touch control. The view is given its presses as keys of the player's seat.
type Controls uint8

const (
	// OwnControls leaves every touch to the view, which must work out whose it is.
	OwnControls Controls = iota
	// TurnButtons are two buttons, which press TurnLeftKey and TurnRightKey.
	TurnButtons
	// Stick is dragged, and holds down keys whose actions are the four directions on the screen.
	Stick
)

// The keys that TurnButtons press. They have no action.
const (
	TurnLeftKey  ui.Key = "TurnLeft"
	TurnRightKey ui.Key = "TurnRight"
)

// MatchPlay is the round that the shell lends to a view.
type MatchPlay interface {
	Play
	// Seats returns every player, in the order of their seats.
	Seats() []Seat
}
