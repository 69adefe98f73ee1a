package rules

import (
	"slices"

	"pocketarcade/internal/sim"
)

// Reach is the furthest that anything travels in a second. No enemy starts or
// appears nearer to the player.
const Reach = sim.TicksPerSecond

// arenaFor returns an arena of 8 by 11 that has room to run in, beyond the area
// of which the enemies cover 15%.
func arenaFor(enemies int) Sprite {
	const roomToRun, smallest = 20000, 17
	scale := smallest
	for 8*scale*11*scale < roomToRun+enemies*Size*Size*100/15 {
		scale++
	}
	return Sprite{W: 8 * scale, H: 11 * scale}
}

// startingPlaces scatters enemies over the far half of the arena, so that even
// the largest crowd does not begin by surrounding the player.
func (s *State) startingPlaces(count int) []sim.Point {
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
	for i := range count {
		j := s.random.Between(i, len(places)-1)
		places[i], places[j] = places[j], places[i]
	}
	return places[:count]
}

func (s *State) anywhere(margin int) Sprite {
	return spriteAt(sim.Point{
		X: s.random.Between(margin, s.Arena.W-Size-margin), Y: s.random.Between(margin, s.Arena.H-Size-margin),
	})
}

// gemPlace is a short run from the player, and off the walls.
func (s *State) gemPlace() Sprite {
	for {
		if gem := s.anywhere(Size); !s.Player.Within(Reach/2, gem) && !slices.ContainsFunc(s.Gems, gem.Overlaps) {
			return gem
		}
	}
}

// newcomerPlace is out of the player's reach, and by a wall so that following
// the walls is never safe. Every arena has such places, wherever the player is.
func (s *State) newcomerPlace() Sprite {
	for {
		if place := s.anywhere(1); s.byAWall(place) && !s.Player.Within(Reach, place) {
			return place
		}
	}
}

func (s *State) byAWall(p Sprite) bool {
	return min(p.X, p.Y, s.Arena.W-p.W-p.X, s.Arena.H-p.H-p.Y) < Size/2
}
