package sim

// Seat tells apart the players of one run. Seat 0 is the solo player.
type Seat uint8

// A match has from MinSeats to MaxSeats players.
const (
	MinSeats = 2
	MaxSeats = 4
)

// Strength is how well a robot plays.
type Strength uint8

// Person is the strength of a seat that has no robot.
const (
	Person Strength = iota
	Easy
	Medium
	Hard
)

// MaxHelp is the most help that a player can be given.
const MaxHelp = 2

// Player is whoever has one seat of a match.
type Player struct {
	// Name is empty for a guest or a robot. It decides nothing.
	Name string
	// Robot says who makes the seat's inputs. The rules must not treat a robot differently.
	Robot Strength
	// Help, from 0 to MaxHelp, makes each game easier for this player in a way of its own.
	Help int
	// Corner, below MaxSeats and different for each player, gives their colour and their place on the
	// screen. Holder says which keys or gamepad they took the seat with. Neither decides anything.
	Corner, Holder int
}
