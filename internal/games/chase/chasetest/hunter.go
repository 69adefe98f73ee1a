package chasetest

import (
	"math"

	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

// These are what a Hunter counts an imagined course by. The unit is that of one step nearer to a gem.
const (
	prizeWorth  = 30 // for each moment that a gem or a pick-up has been had
	ventWorth   = 150
	heartWorth  = 4000
	bubbleWorth = 1500
	// comfort is the gap, in units, that it likes to keep from a creature.
	comfort = 8
	// giveUpTicks ends the run of a Hunter that is getting nowhere.
	giveUpTicks = 180 * sim.TicksPerSecond
)

// Hunter plays a stage of Arenas, with the reactions and mistakes of a Dodger. It imagines holding each direction
// briefly and then making for the nearest gem, and also holding it for longer to get away. It takes the best course.
type Hunter struct {
	dodger *rules.Dodger
	skill  rules.Skill
	// searches is how many decisions it takes to pick the next gem, and searching is how many of them are left.
	// Meanwhile it only keeps out of danger.
	searches, searching int
	// lastGemAt is a time on the clock. The longer ago it is, the closer the Hunter will go to a creature.
	gemsTaken, lastGemAt int
	cues                 sim.Cues // of imagined ticks, which nobody reads
}

// NoviceHunter has the Novice's reactions and mistakes, and looks 0.6 seconds ahead. After each gem, it takes half a
// second to pick the next.
func NoviceHunter(seed uint64) *Hunter {
	skill := novice
	skill.FirstLeg = 5
	skill.SecondLeg = 7
	return &Hunter{dodger: rules.NewDodger(skill, seed), skill: skill, searches: 2}
}

// ExpertHunter has the Expert's reactions, and looks 0.9 seconds ahead. A stage is the same on every seed, so it makes
// a few small mistakes, for its runs to differ.
func ExpertHunter(seed uint64) *Hunter {
	skill := expert
	skill.FirstLeg = 3
	skill.SecondLeg = 15
	skill.Misjudges = 1
	skill.Slips = 3
	return &Hunter{dodger: rules.NewDodger(skill, seed), skill: skill}
}

// Play plays a stage to its end.
func (h *Hunter) Play(session *run.Session) {
	s := session.State().(*rules.Stage)
	decide := func(decided []sim.Point) sim.Point { return h.decide(s, decided) }
	for range giveUpTicks {
		if session.Status().Over {
			return
		}
		if s.Countdown == 0 {
			hold(session, &s.Player, h.dodger.Hold(decide))
		}
		session.Tick()
	}
}

func (h *Hunter) decide(s *rules.Stage, decided []sim.Point) sim.Point {
	now := h.look(s)
	for _, direction := range decided {
		h.imagine(now, direction)
	}
	if len(now.Gems) == 0 || now.Hearts == 0 { // It expects the run to be over, but may be mistaken.
		now = h.look(s)
	}
	h.searching = max(h.searching-1, 0)
	if now.GemsTaken > h.gemsTaken {
		h.gemsTaken = now.GemsTaken
		h.searching = h.searches
		h.lastGemAt = now.Clock
	}
	routes := routesTo(now)
	best := 0
	bestWorth := math.MinInt
	for i, direction := range rules.Compass {
		brief := h.worthOf(now, routes, direction, h.skill.FirstLeg)
		long := h.worthOf(now, routes, direction, h.skill.FirstLeg+h.skill.SecondLeg)
		if max(brief, long) > bestWorth {
			best = i
			bestWorth = max(brief, long)
		}
	}
	if h.worthOf(now, routes, sim.Point{}, h.skill.FirstLeg) >= bestWorth {
		return sim.Point{}
	}
	return h.dodger.Fumble(best)
}

// look returns a copy of the stage, in which every creature is a little out of place.
func (h *Hunter) look(s *rules.Stage) *rules.Stage {
	seen := s.Fork().(*rules.Stage)
	for i := range seen.Creatures {
		c := &seen.Creatures[i]
		at := h.dodger.Misjudge(c.At)
		if seen.Ground.IsOpen(at) {
			c.At = at
			c.X = at.X / rules.Fine
			c.Y = at.Y / rules.Fine
		}
	}
	return seen
}

// imagine holds a direction for a moment.
func (h *Hunter) imagine(s *rules.Stage, direction sim.Point) {
	h.cues = h.cues[:0]
	_ = s.Apply(rules.Move(direction.X, direction.Y), &h.cues) // The rules accept any direction.
	for range rules.MomentTicks {
		if !s.IsCleared() && s.Hearts > 0 {
			s.Tick(&h.cues)
		}
	}
}

// worthOf judges the course that holds a direction for some moments, and then follows the routes.
func (h *Hunter) worthOf(now *rules.Stage, routes *routes, direction sim.Point, held int) int {
	s := now.Fork().(*rules.Stage)
	worth := 0
	boldness := 1 + (now.Clock-h.lastGemAt)/(2*rules.Second)
	for moment := range h.skill.FirstLeg + h.skill.SecondLeg {
		hasPrize := s.GemsTaken > now.GemsTaken || len(s.Pickups) < len(now.Pickups)
		if moment >= held {
			direction = routes.directionFrom(s.Player.Sprite)
		}
		if moment >= held && (hasPrize || h.searching > 0) {
			direction = awayFromNearest(s)
		}
		h.imagine(s, direction)
		worth -= unease(s) / boldness
		switch {
		case h.searching > 0:
		case hasPrize:
			worth += prizeWorth
		default:
			worth -= routes.distanceFrom(s.Player.Sprite)
		}
	}
	if now.HasBubble && !s.HasBubble {
		worth -= bubbleWorth
	}
	return worth - heartWorth*(now.Hearts-s.Hearts)
}

// gapTo returns the units between the player and a creature.
func gapTo(s *rules.Stage, c *rules.Creature) int {
	offset := c.Corner().Sub(s.Player.Corner())
	return max(offset.X, -offset.X, offset.Y, -offset.Y) - rules.Size
}

// unease is the cost of a moment that is spent on a hot vent, or near creatures that are awake.
func unease(s *rules.Stage) (total int) {
	cell := rules.CellOf(s.Player.Sprite)
	if s.Ground[cell.Y][cell.X].HeatAt(s.Clock+rules.Second/4) == rules.Burning {
		total += ventWorth
	}
	for i := range s.Creatures {
		c := &s.Creatures[i]
		if s.IsThreat(c) && c.Mood != rules.Asleep {
			lack := max(comfort-gapTo(s, c), 0)
			total += 3 * lack * lack
		}
	}
	return total
}

// awayFromNearest returns the direction that leads away from the nearest creature that is chasing.
func awayFromNearest(s *rules.Stage) (direction sim.Point) {
	nearest := rules.Reach / 2
	for i := range s.Creatures {
		c := &s.Creatures[i]
		if c.Mood == rules.Chasing && gapTo(s, c) < nearest {
			nearest = gapTo(s, c)
			direction = directionOf(s.Player.Corner().Sub(c.Corner()))
		}
	}
	return direction
}
