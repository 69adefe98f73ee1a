package together

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// corner is one of the four places at the screen, with its look.
type corner struct {
	// place has 0 or 1 for each axis, from the top left.
	place sim.Point
	color ui.Color
	shape *ui.Sprite
}

// corners are in the order in which they are handed out, so that the first two players sit opposite
// each other. Stored matches hold places in this list.
var corners = [sim.MaxSeats]corner{
	{sim.Point{X: 0, Y: 1}, ui.Blue, rounded(ui.Circle(0, 0, 10))},
	{sim.Point{X: 1, Y: 0}, ui.Orange, rounded(ui.Polygon(0, -12, 11.5, 8, -11.5, 8))},
	{sim.Point{X: 1, Y: 1}, ui.Green, rounded(ui.Polygon(-8.5, -8.5, 8.5, -8.5, 8.5, 8.5, -8.5, 8.5))},
	{sim.Point{X: 0, Y: 0}, ui.Pink, rounded(ui.Star(5, 12, 6.8))},
}

func rounded(outline ui.Path) *ui.Sprite {
	return ui.NewSprite(ui.Fill(ui.Tinted, outline), ui.Stroke(ui.Tinted, 3.5, outline))
}

var (
	guestName = msg.Storable(msg.New("together.guest-name", "Player {number}"))
	robotName = msg.Storable(msg.New("together.robot-name", "Robot {number}"))
)

func nameOf(player sim.Player) msg.Message {
	switch {
	case player.Name != "":
		return msg.Verbatim(player.Name)
	case player.Robot != sim.Person:
		return robotName.With(player.Corner + 1)
	default:
		return guestName.With(player.Corner + 1)
	}
}

func seatOf(player sim.Player) game.Seat {
	look := corners[player.Corner]
	return game.Seat{
		Player: player,
		Label:  nameOf(player).String(),
		Color:  look.color,
		Shape:  look.shape,
		Touch:  player.Robot == sim.Person && holder(player.Holder) == byTouch,
		Corner: look.place,
	}
}

func seatsOf(players []sim.Player) []game.Seat {
	seats := make([]game.Seat, len(players))
	for i, player := range players {
		seats[i] = seatOf(player)
	}
	return seats
}

// strengthNames are in the order of the strengths, from [sim.Easy].
func strengthNames() []msg.Message {
	return []msg.Message{
		msg.New("together.strength.easy", "Easy"),
		msg.New("together.strength.medium", "Medium"),
		msg.New("together.strength.hard", "Hard"),
	}
}

// helpNames are in the order of the levels of help.
func helpNames() []msg.Message {
	return []msg.Message{
		msg.New("together.help.none", "None"),
		msg.New("together.help.some", "Some"),
		msg.New("together.help.lots", "Lots"),
	}
}
