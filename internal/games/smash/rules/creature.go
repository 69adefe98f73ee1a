package rules

import "pocketarcade/internal/sim"

// Kind is a kind of creature or pick-up in Nights.
type Kind uint8

// The kinds up to Queen are spiders, which eat a dish if they reach the table. The others pass by.
const (
	Walker    Kind = iota // goes straight down
	Wanderer              // goes as the spiders of the main game do
	Slanter               // crosses from wall to wall
	Runner                // goes straight down, fast
	Helmet                // takes two presses
	Dropper               // hangs on its thread for a while, and then falls
	Mother                // splits into two hatchlings
	Hatchling             // is small and quick
	Ghost                 // cannot be pressed while it is faded
	Queen                 // takes many presses, calls hatchlings, and eats every dish
	Ladybird              // must not be pressed
	Snowflake             // slows everything for a while
	Pepper                // strikes every spider once

	// Kinds is how many kinds there are.
	Kinds
)

// traits are the numbers that set a kind apart.
type traits struct {
	// name is what a script sees, and letter stands for the kind in a plan.
	name   string
	letter rune
	// haste and bulk are as in a Spider.
	haste, bulk, hits int
}

var kindTraits = [Kinds]traits{
	Walker:    {name: "walker", letter: 's', haste: 100, hits: 1},
	Wanderer:  {name: "wanderer", letter: 'w', haste: 85, hits: 1},
	Slanter:   {name: "slanter", letter: 'z', haste: 105, hits: 1},
	Runner:    {name: "runner", letter: 'r', haste: 150, hits: 1},
	Helmet:    {name: "helmet", letter: 'H', haste: 85, hits: 2},
	Dropper:   {name: "dropper", letter: 'D', haste: 100, hits: 1},
	Mother:    {name: "mother", letter: 'M', haste: 70, bulk: 30, hits: 1},
	Hatchling: {name: "hatchling", haste: 105, bulk: -12, hits: 1},
	Ghost:     {name: "ghost", letter: 'G', haste: 70, hits: 1},
	Queen:     {name: "queen", letter: 'Q', haste: 28, bulk: 90, hits: QueenHits},
	Ladybird:  {name: "ladybird", letter: 'o', haste: 100, bulk: -12, hits: 1},
	Snowflake: {name: "snowflake", letter: '*', haste: 70, hits: 1},
	Pepper:    {name: "pepper", letter: '!', haste: 60, hits: 1},
}

func (k Kind) String() string { return kindTraits[k].name }

// IsSpider reports whether the kind is after the food.
func (k Kind) IsSpider() bool { return k <= Queen }

// IsPickUp reports whether pressing the kind helps the player.
func (k Kind) IsPickUp() bool { return k == Snowflake || k == Pepper }

// layer puts pick-ups in front of spiders, where they can be seen. Ladybirds are at the back, so a
// press that is on a spider is never punished.
func (k Kind) layer() int {
	switch {
	case k.IsPickUp():
		return 2
	case k.IsSpider():
		return 1
	default:
		return 0
	}
}

const (
	// QueenHits is how many presses the queen takes.
	QueenHits = 12
	// HangTime is the Age at which a dropper falls.
	HangTime = 5 * second / 2
	// HauntTime is how often a ghost fades. It is faded for the first fadedTime of that.
	HauntTime = 22 * second / 10

	fadedTime   = 9 * second / 10
	hangY       = 44
	fallHaste   = 380
	slanterLean = 70
)

// Creature is anything that comes down the wall in Nights. It moves as a spider does.
type Creature struct {
	Spider
	Kind Kind
	// Hits is how many more presses it takes.
	Hits int
	// Age is the time since it came, on the spiders' clock.
	Age int
}

// NewCreature returns a creature at the top of the arena, with its middle as near to x as fits.
func NewCreature(kind Kind, x int) Creature {
	own := kindTraits[kind]
	c := Creature{Spider: Spider{Haste: own.haste, Bulk: own.bulk}, Kind: kind, Hits: own.hits}
	c.At.X = clamp((x-c.Box().W/2)*Fine, 0, c.rightmost())
	if kind != Wanderer {
		c.turnY = Height * Fine // It never gets that far, so it keeps its course.
	}
	if kind == Slanter {
		c.veer(slanterLean)
	}
	if kind == Slanter && x > Width/2 {
		c.veer(-slanterLean)
	}
	return c
}

func (c *Creature) veer(lean int) {
	c.Lean = lean
	c.wantedLean = lean
}

// IsFaded reports whether presses go through it.
func (c Creature) IsFaded() bool { return c.Kind == Ghost && c.Age%HauntTime < fadedTime }

// IsHanging reports whether it is a dropper that has stopped, and has yet to fall.
func (c Creature) IsHanging() bool {
	return c.Kind == Dropper && c.At.Y >= hangY*Fine && c.Age < HangTime
}

// move plays one tick, in which the spiders' clock goes on by elapsed.
func (c *Creature) move(pace, elapsed int) {
	c.Age += elapsed
	haste := c.Haste
	switch {
	case c.IsHanging():
		haste = 0
	case c.Kind == Dropper && c.Age >= HangTime:
		haste = fallHaste
	}
	c.Step = sim.Point{Y: pace * elapsed * haste / 100}
	c.walk(elapsed / 25)
}
