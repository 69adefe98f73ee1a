package rules

import (
	"slices"
	"strings"

	"pocketarcade/internal/sim"
)

// Cues that only a Hunt emits. At is the corner of the sprite concerned.
const (
	CueWave   = "wave" // more gems appeared
	CueWake   = "wake"
	CueAim    = "aim"
	CueDash   = "dash"
	CueCrash  = "crash" // a charger hit a wall
	CueSmash  = "smash" // the wall broke
	CueFreeze = "freeze"
	CueBolt   = "bolt"
	CueZap    = "zap" // fire or a bolt popped a creature; N is its Kind
	CueHurt   = "hurt"
	CueBump   = "bump"
	CueWin    = "win"
)

// Power is what a pick-up gives. Its value is its letter in a plan, and powerNames has its cue.
type Power byte

// The powers.
const (
	Bubble Power = 'O' // takes one touch
	Freeze Power = 'F' // makes every creature still and harmless
	Bolt   Power = 'B' // makes creatures flee, and pop at a touch
)

var powerNames = map[Power]string{Bubble: CueBubble, Freeze: CueFreeze, Bolt: CueBolt}

// PowerTime is how long a freeze or a bolt lasts, on the Clock.
const PowerTime = 4 * Second

// Pickup is a power that lies in the arena.
type Pickup struct {
	Sprite
	Power Power
}

// Hunt is a designed arena whose gems come in waves. A wave may bring creatures and pick-ups too, and the next begins
// when its last gem is taken. A stage of Arenas and a run of Little Chase are both hunts. Nothing in one is random.
type Hunt struct {
	Timer
	Ground    Ground
	Player    Player
	Creatures []Creature
	Gems      []Sprite
	Pickups   []Pickup
	// GemsTaken counts up to GemsInAll, over all the waves.
	GemsTaken, GemsInAll int
	HasBubble            bool
	// Frozen and Charged are what is left of a freeze and of a bolt.
	Frozen, Charged int

	// plan has a row of text for each row of tiles. A row has a word for the ground, and then one for each wave.
	plan []string
	wave int
	// velocity is the player's last step, and skid is the time for which any ground is as slippery as ice.
	velocity sim.Point
	skid     int
}

func newHunt(plan string, setup sim.Setup) Hunt {
	h := Hunt{
		Timer:     newTimer(setup, BeatTicks),
		GemsInAll: strings.Count(plan, "*"),
		plan:      strings.Split(strings.TrimSpace(plan), "\n"),
	}
	h.readPanel(0, func(cell sim.Point, letter byte) { h.Ground[cell.Y][cell.X] = Tile(letter) })
	h.beginWave()
	for i := range h.Creatures {
		h.Creatures[i].appear()
	}
	return h
}

// readPanel visits each cell of one of the plan's grids, which stand side by side.
func (h *Hunt) readPanel(panel int, visit func(cell sim.Point, letter byte)) {
	for y, row := range h.plan {
		for x, letter := range []byte(strings.Fields(row)[panel]) {
			visit(sim.Point{X: x, Y: y}, letter)
		}
	}
}

func (h *Hunt) beginWave() {
	h.wave++
	h.readPanel(h.wave, func(cell sim.Point, letter byte) {
		place := SpriteIn(cell)
		switch letter {
		case '.':
		case '@':
			h.Player = Player{Body: bodyAt(place.Corner()), Goal: place.Corner()}
		case '*':
			h.Gems = append(h.Gems, place)
		case byte(Bubble), byte(Freeze), byte(Bolt):
			h.Pickups = append(h.Pickups, Pickup{Sprite: place, Power: Power(letter)})
		default:
			h.Creatures = append(h.Creatures, newCreature(kindOf(letter), place.Corner(), Warning))
		}
	})
}

func kindOf(letter byte) Kind {
	for kind := range AllKinds {
		if species[kind].letter == letter {
			return kind
		}
	}
	panic("chase: a plan has the unknown letter " + string(rune(letter)))
}

// Apply steers the player. What is asked during the countdown waits for its end.
func (h *Hunt) Apply(in sim.Input, _ *sim.Cues) error { return h.Player.steer(in, HuntArena) }

// IsCleared reports whether every gem has been taken.
func (h *Hunt) IsCleared() bool { return h.GemsTaken == h.GemsInAll }

// advance plays all of a tick but what a touch does. It reports whether play is going on.
func (h *Hunt) advance(cues *sim.Cues) (isPlaying bool) {
	if h.Countdown > 0 {
		h.countDown(cues)
		return false
	}
	h.Clock += h.speed
	h.runDown(&h.Frozen)
	h.runDown(&h.Charged)
	h.runDown(&h.skid)
	h.movePlayer()
	h.takePickup(cues)
	h.takeGem(cues)
	if h.IsCleared() {
		cues.Emit(sim.Cue{Name: CueWin, At: h.Player.Corner()})
		return false
	}
	for i := range h.Creatures {
		h.act(&h.Creatures[i], cues)
	}
	return true
}

func (h *Hunt) takeGem(cues *sim.Cues) {
	i := slices.IndexFunc(h.Gems, h.Player.Overlaps)
	if i < 0 {
		return
	}
	h.GemsTaken++
	cues.Emit(sim.Cue{Name: CueGem, At: h.Gems[i].Corner()})
	h.Gems = slices.Delete(h.Gems, i, i+1)
	if len(h.Gems) > 0 || h.IsCleared() {
		return
	}
	known := len(h.Creatures)
	h.beginWave()
	cues.Emit(sim.Cue{Name: CueWave})
	for _, newcomer := range h.Creatures[known:] {
		cues.Emit(sim.Cue{Name: CueWarning, At: newcomer.Corner()})
	}
}

func (h *Hunt) takePickup(cues *sim.Cues) {
	i := slices.IndexFunc(h.Pickups, func(p Pickup) bool { return p.Overlaps(h.Player.Sprite) })
	if i < 0 {
		return
	}
	pickup := h.Pickups[i]
	h.Pickups = slices.Delete(h.Pickups, i, i+1)
	switch pickup.Power {
	case Bubble:
		h.HasBubble = true
	case Freeze:
		h.Frozen = PowerTime
	case Bolt:
		h.Charged = PowerTime
	}
	cues.Emit(sim.Cue{Name: powerNames[pickup.Power], At: pickup.Corner()})
}

func (h *Hunt) isBurning(s Sprite) bool { return h.Ground.under(s).HeatAt(h.Clock) == Burning }

// touches reports whether a creature is there, and overlaps the player.
func (h *Hunt) touches(c *Creature) bool { return c.Mood != Coming && c.Overlaps(h.Player.Sprite) }

// IsThreat reports whether a creature's touch would hurt.
func (h *Hunt) IsThreat(c *Creature) bool {
	return c.Mood != Coming && c.Kind != Friend && h.Frozen == 0 && h.Charged == 0
}
