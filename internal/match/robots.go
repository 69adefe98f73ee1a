package match

import "pocketarcade/internal/sim"

// Robots makes the inputs of all the robots in one match. The zero value is ready to use.
type Robots struct {
	// round is the one that the robots in seats were made for.
	round Round
	seats []Robot // nil for a person
}

// Play returns what the robots do now. Call it before each tick of a real-time round, and whenever a
// robot should take its turn in a turn-based one.
func (r *Robots) Play(s *State) []sim.Input {
	turn, isTurnBased := s.Turn()
	if s.isOver() || s.breakLeft > 0 && !isTurnBased {
		return nil
	}
	if r.round != s.present() {
		r.takeSeats(s)
	}
	var inputs []sim.Input
	for seat := range sim.Seat(len(r.seats)) {
		if r.seats[seat] == nil || isTurnBased && seat != turn {
			continue
		}
		for _, in := range r.seats[seat].Play(r.round) {
			in.Seat = seat
			inputs = append(inputs, in)
		}
	}
	return inputs
}

func (r *Robots) takeSeats(s *State) {
	round, g := s.Round(s.Number())
	r.round = round
	r.seats = make([]Robot, len(s.Players()))
	// Inverting the seed keeps the robots' luck apart from that of the rounds.
	seeds := sim.NewRand(^s.setup.Seed + uint64(s.Number())<<32)
	for seat, player := range s.Players() {
		random := sim.NewRand(seeds.Uint64())
		if player.Robot != sim.Person {
			r.seats[seat] = g.NewRobot(sim.Seat(seat), player.Robot, &random)
		}
	}
}

// IsRobotsTurn reports whether a turn-based round is waiting for a robot.
func (s *State) IsRobotsTurn() bool {
	turn, isTurnBased := s.Turn()
	return isTurnBased && s.Players()[turn].Robot != sim.Person
}
