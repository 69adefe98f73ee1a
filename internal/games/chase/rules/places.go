package rules

import (
	"slices"

	"pocketarcade/internal/sim"
)

// Reach is the furthest that anything travels in a second. No enemy starts or
// appears nearer to the player.
const Reach = sim.TicksPerSecond

// arenaFor returns the smallest arena, in the proportions 8 by 11, that holds some enemies. It has an area of which
// they cover 15%, and some room to run on top of that.
func arenaFor(enemies int) Sprite {
	const roomToRun, smallestScale = 20000, 17
	neededArea := roomToRun + enemies*Size*Size*100/15
	scale := smallestScale
	for 8*scale*11*scale < neededArea {
		scale++
	}
	return Sprite{W: 8 * scale, H: 11 * scale}
}

// startingPlaces scatters enemies over the far half of the arena, so that even
// the largest crowd does not begin by surrounding the player.
func (s *State) startingPlaces(count int) []sim.Point {
	// The places lie on a grid, and each is shifted at random by up to jitter units.
	const jitter = 2
	const pitch = spacing/Fine + jitter
	var places []sim.Point
	for y := jitter; y < s.Arena.H/2; y += pitch {
		for x := s.Arena.W % pitch / 2; x+pitch <= s.Arena.W; x += pitch {
			place := sim.Point{X: x + s.random.Between(0, jitter), Y: y + s.random.Between(0, jitter)}
			if !s.Player.Within(Reach, spriteAt(place)) {
				places = append(places, place)
			}
		}
	}
	// This shuffles only as many places as are needed.
	for i := range count {
		j := s.random.Between(i, len(places)-1)
		places[i], places[j] = places[j], places[i]
	}
	return places[:count]
}

// anywhere returns a random place that is at least margin units from every wall.
func (w *World) anywhere(margin int) Sprite {
	return spriteAt(sim.Point{
		X: w.random.Between(margin, w.Arena.W-Size-margin),
		Y: w.random.Between(margin, w.Arena.H-Size-margin),
	})
}

// gemPlace returns a place that is at least a short run from the player, and clear of the walls and other gems.
func (s *State) gemPlace() Sprite {
	for {
		gem := s.anywhere(Size)
		if !s.Player.Within(Reach/2, gem) && !slices.ContainsFunc(s.Gems, gem.Overlaps) {
			return gem
		}
	}
}

// newcomerPlace returns a place out of the player's reach. It is by a wall, so that following the walls is never safe.
// The loop ends, because every arena has such places wherever the player is.
func (s *State) newcomerPlace() Sprite {
	for {
		place := s.anywhere(1)
		if s.byAWall(place) && !s.Player.Within(Reach, place) {
			return place
		}
	}
}

func (w *World) byAWall(p Sprite) bool {
	return min(p.X, p.Y, w.Arena.W-p.W-p.X, w.Arena.H-p.H-p.Y) < Size/2
}
