package rules

import "pocketarcade/internal/sim"

// huntSight is the state of a Hunt that a script sees. It has every key of a solo run's.
type huntSight struct {
	Phase    string          `json:"phase"`
	Arena    size            `json:"arena"`
	Player   Sprite          `json:"player"`
	Enemies  []creatureSight `json:"enemies"`
	Marks    []Sprite        `json:"marks"`
	Gems     []Sprite        `json:"gems"`
	GemsLeft int             `json:"gems_left"`
	Pickups  []pickupSight   `json:"pickups"`
	Tile     int             `json:"tile"`
	Ground   []string        `json:"ground"`
	Bubble   bool            `json:"bubble"`
	Freeze   bool            `json:"freeze"`
	Bolt     bool            `json:"bolt"`
}

type creatureSight struct {
	Sprite
	Kind    string  `json:"kind"`
	Mood    string  `json:"mood"`
	LineEnd *Sprite `json:"line_end,omitempty"`
}

type pickupSight struct {
	Sprite
	Kind string `json:"kind"`
}

// Visible returns the state for the script protocol.
func (h *Hunt) Visible() any { return h.sight() }

func (h *Hunt) sight() huntSight {
	seen := huntSight{
		Phase:    sim.Phase(h.Countdown),
		Arena:    size{W: HuntArena.W, H: HuntArena.H},
		Player:   h.Player.Sprite,
		Enemies:  []creatureSight{},
		Marks:    []Sprite{},
		Gems:     append([]Sprite{}, h.Gems...),
		GemsLeft: h.GemsInAll - h.GemsTaken,
		Pickups:  []pickupSight{},
		Tile:     TileSize,
		Ground:   h.groundSight(),
		Bubble:   h.HasBubble,
		Freeze:   h.Frozen > 0,
		Bolt:     h.Charged > 0,
	}
	for _, c := range h.Creatures {
		if c.Mood == Coming {
			seen.Marks = append(seen.Marks, c.Sprite)
			continue
		}
		enemy := creatureSight{Sprite: c.Sprite, Kind: species[c.Kind].name, Mood: moodNames[c.Mood]}
		if c.Mood == Aiming || c.Mood == Dashing {
			end := spriteAt(h.LineEnd(&c))
			enemy.LineEnd = &end
		}
		seen.Enemies = append(seen.Enemies, enemy)
	}
	for _, p := range h.Pickups {
		seen.Pickups = append(seen.Pickups, pickupSight{Sprite: p.Sprite, Kind: powerNames[p.Power]})
	}
	return seen
}

// groundSight gives each tile its letter in a plan, except that a vent is shown by its heat.
func (h *Hunt) groundSight() (rows []string) {
	heatLetters := [...]byte{Cold: 'v', Glowing: '!', Burning: '^'}
	for _, tiles := range h.Ground {
		var row []byte
		for _, tile := range tiles {
			letter := byte(tile)
			if tile == EarlyVent || tile == LateVent {
				letter = heatLetters[tile.HeatAt(h.Clock)]
			}
			row = append(row, letter)
		}
		rows = append(rows, string(row))
	}
	return rows
}
