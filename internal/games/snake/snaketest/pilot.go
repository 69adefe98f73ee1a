package snaketest

import (
	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

// Pilot steers through every gem of each level.
type Pilot struct{ routes map[*rules.Level][]sim.Point }

// Next returns the heading that the snake needs now, and whether it has yet to
// be asked for.
func (p *Pilot) Next(s *rules.State) (heading sim.Direction, turn bool) {
	if p.routes == nil {
		p.routes = map[*rules.Level][]sim.Point{}
	}
	if p.routes[s.Level] == nil {
		p.routes[s.Level] = WithGems(s.Level)
	}
	heading = sim.Heading(s.Head(), p.routes[s.Level][len(s.Trail)])
	return heading, s.Countdown == 0 && heading != s.Course()
}

// ClearLevels plays until some more levels are cleared, or the run is over.
func (p *Pilot) ClearLevels(session *run.Session, levels int) {
	s := session.State().(*rules.State)
	goal := s.Number + levels
	for s.Number < goal && !session.Status().Over {
		heading, turn := p.Next(s)
		if turn {
			_ = session.Apply(rules.Steer(heading)) // A refusal ends in a crash, which the caller sees.
		}
		session.Tick()
	}
}
