// Package chasetest plays Chase at full speed as people might, to tune and test
// it. Its players use integers only, so they play alike on every processor.
package chasetest

import (
	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

// Player is asked before each tick which direction it holds.
type Player func(s *rules.State) sim.Point

// Play goes on until the player is caught or some more ticks have passed.
func Play(session *run.Session, player Player, ticks int) {
	s := session.State().(*rules.State)
	for range ticks {
		if session.Status().Over {
			return
		}
		hold(session, &s.Player, player(s))
		session.Tick()
	}
}

// hold sends a direction, unless the player already holds it.
func hold(session *run.Session, player *rules.Player, direction sim.Point) {
	if direction != player.Held {
		_ = session.Apply(rules.Move(direction.X, direction.Y)) // The rules accept any direction.
	}
}

// directionOf returns the one of the eight directions that leads along both parts of an offset.
func directionOf(offset sim.Point) sim.Point {
	return sim.Point{X: min(max(offset.X, -1), 1), Y: min(max(offset.Y, -1), 1)}
}

// StandStill never moves.
func StandStill(*rules.State) sim.Point { return sim.Point{} }

// Wander changes direction at random.
func Wander(seed uint64) Player {
	random := sim.NewRand(seed)
	var held sim.Point
	return func(*rules.State) sim.Point {
		if random.Below(20) == 0 {
			held = sim.Point{X: random.Between(-1, 1), Y: random.Between(-1, 1)}
		}
		return held
	}
}

// Lap goes round and round, inset units in from the walls, and looks at nothing else.
// It cuts across each corner, starting cut units before it.
func Lap(inset, cut int) Player {
	next := 0
	return func(s *rules.State) sim.Point {
		left, top := inset, inset
		right := s.Arena.W - rules.Size - inset
		bottom := s.Arena.H - rules.Size - inset
		route := [...]sim.Point{
			{X: left + cut, Y: bottom},
			{X: left, Y: bottom - cut},
			{X: left, Y: top + cut},
			{X: left + cut, Y: top},
			{X: right - cut, Y: top},
			{X: right, Y: top + cut},
			{X: right, Y: bottom - cut},
			{X: right - cut, Y: bottom},
		}
		for rules.Length(route[next].Sub(s.Player.Corner())) <= 1 {
			next = (next + 1) % len(route)
		}
		return directionOf(route[next].Sub(s.Player.Corner()))
	}
}
