package smashtest

import (
	"pocketarcade/internal/games/smash/rules"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

// Skill is how well a simulated player plays Nights.
type Skill struct {
	hand hand
	// muddled is the percentage of ladybirds that the player takes for spiders.
	muddled int
	// plansAhead has the player deal with droppers and mothers before spiders that are somewhat lower.
	plansAhead bool
}

// The players of Nights. The novice and the expert have the hands that they have in the main game.
var (
	NightNovice  = Skill{hand: noviceHand, muddled: 10}
	NightRegular = Skill{hand: regularHand, muddled: 3, plansAhead: true}
	NightExpert  = Skill{hand: expertHand, plansAhead: true}
)

// PlayNight plays a session of Nights to its end.
func (s Skill) PlayNight(session *run.Session) error {
	night := session.State().(*rules.Night)
	h := s.hand
	lastID := 0
	return play(session, run.MaxTicks, func(random *sim.Rand) []sim.Point {
		if !h.isIdle() {
			return h.tick()
		}
		target, found := s.Choose(night, session.Run().Seed())
		if !found {
			return nil
		}
		h = s.hand
		if target.ID == lastID && target.Hits < rules.NewCreature(target.Kind, 0).Hits {
			h.reaction = h.reaction * 2 / 3 // Pressing the same spider again is quicker than finding another.
		}
		lastID = target.ID
		h.aimAt(target.At, target.Step, random)
		h.aim = h.aim.Add(sim.Point{X: target.Box().W / 2, Y: target.Box().H / 2})
		return h.tick()
	})
}

// Choose returns the most urgent creature that can be pressed. The seed picks the ladybirds that are mistaken.
func (s Skill) Choose(night *rules.Night, seed uint64) (target rules.Creature, found bool) {
	most := 0
	for _, creature := range night.Creatures {
		urgency := s.urgency(night, creature, seed)
		if urgency > most && s.canReach(night, creature) {
			target = creature
			most = urgency
		}
	}
	return target, most > 0
}

// urgency is roughly how far down a creature is, or 0 if it is to be left alone.
func (s Skill) urgency(night *rules.Night, c rules.Creature, seed uint64) int {
	const crowd, lastChanceY, headStart = 6, 240, 90
	y := c.Box().Center().Y
	switch {
	case c.Kind == rules.Ladybird:
		chance := sim.NewRand(seed<<16 + uint64(c.ID))
		if chance.Below(100) >= s.muddled {
			return 0
		}
	case c.Kind.IsPickUp():
		if len(night.Creatures) < crowd && y < lastChanceY {
			return 0
		}
		return y + 2*headStart
	case s.plansAhead && (c.Kind == rules.Dropper || c.Kind == rules.Mother):
		return y + headStart
	}
	return y
}

// canReach reports whether a creature is in plain sight, and still will be when a press lands.
func (s Skill) canReach(night *rules.Night, c rules.Creature) bool {
	later := c
	later.At = c.At.Add(sim.Point{X: c.Step.X * s.hand.reaction, Y: c.Step.Y * s.hand.reaction})
	later.Age += s.hand.reaction * 100
	isCovered := night.IsCovered(c.Box().Center()) || night.IsCovered(later.Box().Center())
	return !isCovered && !c.IsFaded() && !later.IsFaded()
}

// PlayBlind plays any solo mode to its end, with a player who never looks at the state.
func PlayBlind(session *run.Session, player Player) error {
	return play(session, run.MaxTicks, func(random *sim.Rand) []sim.Point { return player(nil, random) })
}
