package snaketest

import (
	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

// TowardsApple returns the open heading that brings the snake nearest to the apple. It looks one step ahead.
func TowardsApple(g *rules.Garden) sim.Direction {
	best, least := g.Heading, -1
	for _, quarters := range []int{0, -1, 1} {
		heading := g.Heading.Turned(quarters)
		next := g.Head().Add(heading.Step())
		gap := g.Apple.Sub(next)
		distance := gap.X*gap.X + gap.Y*gap.Y
		if !g.IsBlocked(next) && (least < 0 || distance < least) {
			best, least = heading, distance
		}
	}
	return best
}

// Graze steers by a plan, on each step, until the run is over.
func Graze(session *run.Session, plan func(*rules.Garden) sim.Direction) {
	g := session.State().(*rules.Garden)
	for !session.Status().Over {
		if g.Countdown == 0 && len(g.Turns) == 0 && plan(g) != g.Heading {
			_ = session.Apply(rules.Steer(plan(g))) // One turn is never refused.
		}
		session.Tick()
	}
}
