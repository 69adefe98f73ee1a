package rules

import (
	"errors"
	"fmt"
	"slices"

	"pocketarcade/internal/sim"
)

// Colour is one of the pads.
type Colour int

// Normal has the first four.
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
	// entryBase packs an entry into one number, a digit from 1 for each colour.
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

// A round is Flashing from Start until Watched.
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
	// Pattern is empty until its round is started. Previous is the last round's.
	Pattern, Previous []Colour

	random      sim.Rand
	firstLength int
	secret      []Colour // nil once it has been found
}

func newColours(random sim.Rand, hard bool) Level {
	c := &Colours{Tally: Tally{Rounds: colourRounds, Target: colourRounds, FatalMiss: 2}, random: random}
	if hard {
		c.Pads, c.firstLength, c.secret = 6, 5, []Colour{Blue, White, Red, Green, Yellow, Black}
	} else {
		c.Pads, c.firstLength, c.secret = 4, 3, []Colour{Blue, Red, Green, Yellow}
	}
	return c
}

// Stage implements [Level].
func (*Colours) Stage() string { return StageColours }

// Length returns that of this round's pattern.
func (c *Colours) Length() int { return c.firstLength + len(c.Marks) }

func (c *Colours) play(in sim.Input) ([]string, error) {
	switch {
	case in.Op == opSubmit:
		return c.submit(in.A)
	case in != Start && in != Watched && in != Restart:
		return nil, errOtherStage
	case in == Start && c.Phase != Ready:
		return nil, errStarted
	case in != Start && c.Phase != Flashing:
		return nil, errNotFlashing
	case in == Watched:
		c.Phase = Repeating
		return nil, nil
	}
	if c.Pattern == nil || in == Restart {
		c.Pattern = make([]Colour, c.Length())
		for i := range c.Pattern {
			c.Pattern[i] = Colour(c.random.Below(c.Pads))
		}
	}
	c.Phase = Flashing
	return []string{CueFlash}, nil
}

func (c *Colours) submit(packed int32) (cues []string, err error) {
	entry, err := c.unpack(packed)
	if err != nil {
		return nil, err
	}
	if c.Pattern == nil {
		return nil, errNotStarted
	}
	c.Phase = Ready
	matched, found := slices.Equal(entry, c.Pattern), slices.Equal(entry, c.secret)
	if matched || !found {
		cues = append(cues, c.mark(matched))
		c.Pattern, c.Previous = nil, c.Pattern
	}
	if found {
		cues, c.secret = append(cues, CueDouble), nil
	}
	return cues, nil
}

func (c *Colours) unpack(packed int32) (entry []Colour, err error) {
	for ; packed > 0; packed /= entryBase {
		colour := Colour(packed%entryBase - 1)
		if colour < Blue || colour > Black {
			return nil, sim.ErrUnknownInput
		}
		if int(colour) >= c.Pads {
			return nil, notOnNormal(colour)
		}
		entry = append(entry, colour)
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
