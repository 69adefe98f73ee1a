package rules

import "pocketarcade/internal/sim"

// These kinds are met only in a Hunt.
const (
	// Sleeper runs at a player who comes inside its ring, until it tires.
	Sleeper = Kinds + iota
	// Charger shows a line, and then dashes along it until it hits a wall.
	Charger
	// Ghost floats over walls, mud and fire.
	Ghost
	// Friend only bumps.
	Friend
	AllKinds // how many there are, with those of the solo run
)

// species holds each kind's letter in a plan, its name for scripts, and its percentage of the player's speed.
var species = [AllKinds]struct {
	letter byte
	name   string
	pace   int
}{
	Plodder:  {'p', "plodder", 22},
	Stalker:  {'s', "stalker", 33},
	Sprinter: {'r', "sprinter", 46},
	Sleeper:  {'z', "sleeper", 66},
	Charger:  {'c', "charger", 16},
	Ghost:    {'g', "ghost", 32},
	Friend:   {'f', "friend", 26},
}

// Mood is what a creature is doing.
type Mood uint8

// A creature that is Coming is only a mark, at the place where it will appear.
const (
	Coming Mood = iota
	Chasing
	Asleep
	Waking
	Aiming
	Dashing
	Dazed
	Retreating
)

var moodNames = [...]string{"coming", "chasing", "asleep", "waking", "aiming", "dashing", "dazed", "retreating"}

const (
	// Earshot is the radius of a sleeper's ring, in units. It wakes when the player's middle is inside.
	Earshot = 27
	// arrivalGap is the units that the player must be away from a mark for its creature to appear.
	arrivalGap = 24
	// A dash is dashSteps steps a tick, each at the player's speed.
	dashSteps = 2
)

// These times are on the Clock.
const (
	wakeTime   = Second / 2
	awakeTime  = Second * 3 / 2
	deafTime   = Second * 3 / 2
	strollTime = Second * 3 / 2
	// AimTime is how long a charger shows its line.
	AimTime  = Second
	dazeTime = Second
	awayTime = 5 * Second
)

// Creature is an enemy in a Hunt.
type Creature struct {
	Enemy
	Mood Mood
	// Left is the time that the mood has still to last. A sleeper hears nothing until that has run out.
	Left int
	// Dash is one step along a charger's line, in fine parts.
	Dash sim.Point

	home sim.Point
}

func newCreature(kind Kind, home sim.Point, due int) Creature {
	return Creature{Enemy: Enemy{Body: bodyAt(home), Kind: kind}, Left: due, home: home}
}

func (c *Creature) become(mood Mood, time int) {
	c.Mood = mood
	c.Left = time
}

// appear turns a mark into its creature.
func (c *Creature) appear() {
	if c.Kind == Sleeper {
		c.become(Asleep, 0)
		return
	}
	c.become(Chasing, strollTime)
}

// pop sends a creature away for a while. It comes back where it first appeared.
func (c *Creature) pop(cues *sim.Cues) {
	cues.Emit(sim.Cue{Name: CueZap, At: c.Corner(), N: int(c.Kind)})
	*c = newCreature(c.Kind, c.home, awayTime)
}

// act plays one tick of a creature.
func (h *Hunt) act(c *Creature, cues *sim.Cues) {
	c.Was = c.At
	if h.Frozen > 0 && c.Mood != Coming {
		return
	}
	h.runDown(&c.Left)
	toPlayer := h.Player.At.Sub(c.At)
	switch {
	case c.Mood == Dashing:
		h.dash(c, cues)
	case c.Mood == Retreating, c.Mood == Chasing && h.Charged > 0:
		h.walk(c, c.At.Sub(h.Player.At))
	case c.Mood == Chasing:
		h.walk(c, toPlayer)
	}
	if c.Left == 0 {
		h.changeMood(c, toPlayer, cues)
	}
	if c.Mood != Coming && c.Kind != Ghost && h.isBurning(c.Sprite) {
		c.pop(cues)
	}
}

// changeMood moves on a creature whose mood has had its time, if there is a reason to.
func (h *Hunt) changeMood(c *Creature, toPlayer sim.Point, cues *sim.Cues) {
	emit := func(name string) { cues.Emit(sim.Cue{Name: name, At: c.Corner(), N: int(c.Kind)}) }
	switch c.Mood {
	case Coming:
		if !c.Within(arrivalGap, h.Player.Sprite) {
			c.appear()
			emit(CueEnemy)
		}
	case Asleep:
		if Length(toPlayer) < Earshot*Fine {
			c.become(Waking, wakeTime)
			emit(CueWake)
		}
	case Waking:
		c.become(Chasing, awakeTime)
	case Chasing:
		if c.Kind == Sleeper {
			c.become(Asleep, deafTime)
		}
		if c.Kind == Charger && Length(toPlayer) > Size*Fine {
			c.Dash = Stride(toPlayer, h.playerStride())
			c.become(Aiming, AimTime)
			emit(CueAim)
		}
	case Aiming:
		c.become(Dashing, 0)
		emit(CueDash)
	case Dazed, Retreating:
		c.become(Chasing, strollTime)
	case Dashing: // Only a wall ends it.
	}
}

// walk takes the best step along a way that neither a wall nor another creature stops.
func (h *Hunt) walk(c *Creature, way sim.Point) {
	pace := species[c.Kind].pace
	stride := h.strideOn(c.Sprite, pace)
	if c.Kind == Ghost {
		stride = h.strideAt(pace)
	}
	for _, step := range stepsAlong(way, stride) {
		to := c.At.Add(step)
		isOpen := h.Ground.IsOpen(to) || c.Kind == Ghost && isInside(to)
		if step != (sim.Point{}) && isOpen && !h.wouldJostle(c, to) {
			c.moveTo(to)
			return
		}
	}
}

// wouldJostle reports whether a step would take a creature into, or further into, another that is chasing.
func (h *Hunt) wouldJostle(c *Creature, to sim.Point) bool {
	distance := func(a, b sim.Point) int { return max(abs(a.X-b.X), abs(a.Y-b.Y)) }
	for i := range h.Creatures {
		other := &h.Creatures[i]
		if other != c && other.Mood == Chasing && distance(to, other.At) < min(spacing, distance(c.At, other.At)) {
			return true
		}
	}
	return false
}

func (h *Hunt) dash(c *Creature, cues *sim.Cues) {
	at := c.At
	for range dashSteps {
		next := at.Add(c.Dash)
		if !h.Ground.IsOpen(next) {
			c.become(Dazed, dazeTime)
			cues.Emit(sim.Cue{Name: CueCrash, At: c.Corner()})
			h.Ground.smash(next, cues)
			break
		}
		at = next
	}
	c.moveTo(at)
}

// LineEnd returns where the corner of a charger that is aiming or dashing will stop, in units.
func (h *Hunt) LineEnd(c *Creature) sim.Point {
	end := c.Body
	for h.Ground.IsOpen(end.At.Add(c.Dash)) {
		end.moveTo(end.At.Add(c.Dash))
	}
	return end.Corner()
}
