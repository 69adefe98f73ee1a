package rules

import "pocketarcade/internal/sim"

// Sectors holds the prizes of the wheel's equal sectors, clockwise from the top.
var Sectors = [...]int{1, 2, 1, 3, 1, 2, 1, 3}

const (
	sectorDegrees = 360 / len(Sectors)
	// clearance is how many degrees the pointer keeps from the line between two sectors.
	clearance = 5
)

// Stop is the place on the wheel that came to rest under the pointer, in degrees
// clockwise from the start of the first sector.
type Stop int

// Sector returns the index of the sector that the stop lies in.
func (s Stop) Sector() int { return int(s) / sectorDegrees }

// Prize returns what the stop multiplies the multiplier by.
func (s Stop) Prize() int { return Sectors[s.Sector()] }

func (s *State) spin(in sim.Input) ([]string, error) {
	if in != Spin {
		return nil, errOtherStage
	}
	sector := s.wheelRandom.Below(len(Sectors))
	stop := Stop(sector*sectorDegrees + s.wheelRandom.Between(clearance, sectorDegrees-clearance))
	s.Stops = append(s.Stops, stop)
	s.Multiplier *= stop.Prize()
	return []string{CueSpin}, nil
}

// WheelLuck returns what the three spins of a run with a seed come to. Nothing that a player does changes them.
func WheelLuck(seed uint64) int {
	seeds := sim.NewRand(seed)
	s := State{Multiplier: 1, wheelRandom: sim.NewRand(seeds.Uint64())}
	for range 3 {
		_, _ = s.spin(Spin) // Only another input is refused.
	}
	return s.Multiplier
}
