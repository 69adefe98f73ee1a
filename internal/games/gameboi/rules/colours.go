package rules

import (
	"errors"
	"fmt"
	"slices"

	"pocketarcade/internal/sim"
)

// Colour is one of the pads.
type Colour int

// Normal uses the first four colours, and Hard uses all six.
const (
	Blue Colour = iota
	Red
	Green
	Yellow
	White
	Black
)

var colourNames = []string{"blue", "red", "green", "yellow", "white", "black"}

func (c Colour) String() string { return colourNames[c] }

const (
	// MaxEntry is the most colours that can be submitted.
	MaxEntry     = 8
	colourRounds = 4
	// An input holds a whole entry as one number in this base. Each colour is one digit, counting
	// from 1, and the first colour is the lowest digit.
	entryBase = 8
)

var (
	errEntryLength = fmt.Errorf("submit 1 to %d colours", MaxEntry)
	errStarted     = errors.New("this round has already been started")
	errNotStarted  = errors.New("start the round first")
	errNotFlashing = errors.New("no pattern is flashing")
)

// Submit offers up to MaxEntry colours as the pattern.
func Submit(entry ...Colour) sim.Input {
	in := sim.Input{Op: opSubmit}
	for _, colour := range slices.Backward(entry) {
		in.A = in.A*entryBase + int32(colour) + 1
	}
	return in
}

// Phase is how far a round of Colours has got.
type Phase uint8

// A round is Ready until Start, then Flashing until Watched, and then Repeating until an entry is submitted.
const (
	Ready Phase = iota
	Flashing
	Repeating
)

// Colours flashes four patterns to repeat. The second miss loses it.
type Colours struct {
	Tally
	// Pads is how many colours are in play.
	Pads  int
	Phase Phase
	// Pattern is empty until its round is started.
	Pattern []Colour
	// Previous is the pattern of the last round.
	Previous []Colour
	// Recalled is how many of its colours were repeated before the first slip.
	Recalled int

	random      sim.Rand
	firstLength int
	// varied keeps a colour from coming twice running, which would make a pattern easier than others.
	varied bool
	// secret is the entry that doubles the multiplier. It is nil once it has been found.
	secret []Colour
}

func newColours(random sim.Rand, hard bool) Level {
	c := &Colours{Tally: Tally{Rounds: colourRounds, Target: colourRounds, FatalMiss: 2}, random: random}
	if hard {
		c.Pads = 6
		c.firstLength = 5
		c.secret = []Colour{Blue, White, Red, Green, Yellow, Black}
	} else {
		c.Pads = 4
		c.firstLength = 3
		c.secret = []Colour{Blue, Red, Green, Yellow}
	}
	return c
}

// Stage implements [Level].
func (*Colours) Stage() string { return StageColours }

// Length returns the length of this round's pattern.
func (c *Colours) Length() int { return c.firstLength + len(c.Marks) }

func (c *Colours) play(in sim.Input) ([]string, error) {
	switch {
	case in == Start:
		return c.start()
	case in == Restart:
		return c.restart()
	case in == Watched:
		return nil, c.endFlash()
	case in.Op == opSubmit:
		return c.submit(in.A)
	default:
		return nil, errOtherStage
	}
}

func (c *Colours) start() ([]string, error) {
	if c.Phase != Ready {
		return nil, errStarted
	}
	// A round that was interrupted by the secret entry keeps its pattern.
	if c.Pattern == nil {
		c.choosePattern()
	}
	c.Phase = Flashing
	return []string{CueFlash}, nil
}

func (c *Colours) restart() ([]string, error) {
	if c.Phase != Flashing {
		return nil, errNotFlashing
	}
	c.choosePattern()
	return []string{CueFlash}, nil
}

func (c *Colours) endFlash() error {
	if c.Phase != Flashing {
		return errNotFlashing
	}
	c.Phase = Repeating
	return nil
}

func (c *Colours) choosePattern() {
	c.Pattern = make([]Colour, c.Length())
	for i := range c.Pattern {
		c.Pattern[i] = Colour(c.random.Below(c.Pads))
		for c.varied && i > 0 && c.Pattern[i] == c.Pattern[i-1] {
			c.Pattern[i] = Colour(c.random.Below(c.Pads))
		}
	}
}

// submit judges an entry. The secret entry is never a miss: unless it is also the pattern, the round
// is played again.
func (c *Colours) submit(packed int32) ([]string, error) {
	entry, err := c.unpack(packed)
	if err != nil {
		return nil, err
	}
	if c.Pattern == nil {
		return nil, errNotStarted
	}
	c.Phase = Ready
	matched := slices.Equal(entry, c.Pattern)
	isSecret := slices.Equal(entry, c.secret)
	var cues []string
	if matched || !isSecret {
		cues = append(cues, c.mark(matched))
		c.Recalled = recalled(entry, c.Pattern)
		c.Previous = c.Pattern
		c.Pattern = nil
	}
	if isSecret {
		cues = append(cues, CueDouble)
		c.secret = nil
	}
	return cues, nil
}

// recalled counts the colours of an entry that come before its first slip. An entry that goes on for
// too long has slipped at the pattern's last colour.
func recalled(entry, pattern []Colour) int {
	most := len(entry)
	if len(entry) > len(pattern) {
		most = len(pattern) - 1
	}
	count := 0
	for count < most && entry[count] == pattern[count] {
		count++
	}
	return count
}

// unpack returns the entry that [Submit] packed into a number.
func (c *Colours) unpack(packed int32) ([]Colour, error) {
	var entry []Colour
	for packed > 0 {
		colour := Colour(packed%entryBase - 1)
		if colour < Blue || colour > Black {
			return nil, sim.ErrUnknownInput
		}
		if int(colour) >= c.Pads {
			return nil, notOnNormal(colour)
		}
		entry = append(entry, colour)
		packed /= entryBase
	}
	if len(entry) == 0 || len(entry) > MaxEntry {
		return nil, errEntryLength
	}
	return entry, nil
}

func (c *Colours) show(v *Visible) {
	for _, colour := range c.Pattern {
		v.Pattern = append(v.Pattern, colour.String())
	}
}
