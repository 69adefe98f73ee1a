package together

import (
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/match"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

var errRobotsSeat = msg.Error("together.robots-seat", "it is the robot's turn")

// shownRound is a round with its game's view. It is the [game.MatchPlay] of that view.
type shownRound struct {
	game.Play
	match  *view
	number int
	state  match.Round
	game   *shell.Game
	view   game.View
	// isSummedUp is true once the round's outcome has been announced.
	isSummedUp bool
}

func newShownRound(v *view, number int) *shownRound {
	state, _ := v.state.Round(number)
	r := &shownRound{
		Play:   v.play,
		match:  v,
		number: number,
		state:  state,
		game:   v.gameOf(number),
	}
	v.round = r // The game's view may ask for its area as it is made.
	r.view = r.game.Match.NewView(r)
	return r
}

func (r *shownRound) isOver() bool { return r.state.Status().Over }

func (r *shownRound) isTurnBased() bool {
	_, isTurnBased := r.state.(match.TurnBased)
	return isTurnBased
}

// music returns nil before and after play.
func (r *shownRound) music() *sound.Sound {
	if r.isOver() || r.state.Status().Countdown {
		return nil
	}
	return r.game.Info.Music
}

func (r *shownRound) State() sim.State   { return r.state }
func (r *shownRound) Seats() []game.Seat { return r.match.seats }
func (r *shownRound) Live() bool         { return r.Play.Live() && !r.isOver() }
func (r *shownRound) Area() ui.Rect      { return r.match.fieldIn(r.Play.Area()) }

// Ticks has no fraction once the round is over, since its state then stands still.
func (r *shownRound) Ticks() (whole int, fraction float64) {
	whole, fraction = r.Play.Ticks()
	if r.isOver() {
		return whole, 0
	}
	return whole, fraction
}

// Send keeps people from playing for a robot, and from playing a round that they cannot yet see.
func (r *shownRound) Send(in sim.Input) error {
	seats := r.Seats()
	switch {
	case r.isOver():
		return match.ErrBreak
	case int(in.Seat) < len(seats) && seats[in.Seat].Robot != sim.Person:
		return errRobotsSeat
	default:
		return r.Play.Send(in)
	}
}
