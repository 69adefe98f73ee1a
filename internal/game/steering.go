package game

import (
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// Steering turns the direction keys that the people in a match hold into inputs, for rules in
// which a direction stays held until the next one.
type Steering struct {
	Play MatchPlay
	// Held returns the direction that the rules have for a seat, and Move makes the input that changes it.
	Held func(sim.Seat) sim.Point
	Move func(dx, dy int) sim.Input

	keys [sim.MaxSeats]ui.Directions
}

// Read takes in an event, and reports whether it was about a direction. FocusLost lets go of every seat's keys.
func (s *Steering) Read(e ui.Event) bool {
	switch {
	case e.Kind == ui.FocusLost:
		clear(s.keys[:])
	case int(e.Seat) >= len(s.keys) || !s.keys[e.Seat].Read(e):
		return false
	}
	s.Update()
	return true
}

// Update tells the rules of each direction that they have wrong. Call it before each tick too,
// because a match may have been saved while keys were down.
func (s *Steering) Update() {
	for i, seat := range s.Play.Seats() {
		dx, dy := s.keys[i].Held()
		if seat.Robot != sim.Person || s.Held(sim.Seat(i)) == (sim.Point{X: dx, Y: dy}) {
			continue
		}
		in := s.Move(dx, dy)
		in.Seat = sim.Seat(i)
		_ = s.Play.Send(in) // A refusal can only mean that play has stopped.
	}
}
