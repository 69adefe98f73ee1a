package rules

import (
	"errors"
	"slices"
	"strconv"

	"pocketarcade/internal/match"
	"pocketarcade/internal/sim"
)

const (
	// LittleChoices is how many answers a puzzle offers.
	LittleChoices = 3
	// littleLimit is the largest number in a Little sum.
	littleLimit   = 10
	patternLength = 5
)

// LittleVersions lists every version of the rules of Little GameBoi, oldest first.
var LittleVersions = []*sim.Rules{{
	Game:     "gameboi-little",
	Version:  1,
	Commands: []sim.Command{answerCommand, {Name: "colour", Args: "COLOUR", Parse: parseColour}},
	New:      newLittle,
}}

var errNotOffered = errors.New("that is not one of the answers that are left")

// NextColour chooses the colour that comes next in a pattern.
func NextColour(colour Colour) sim.Input { return sim.Input{Op: opSubmit, A: int32(colour)} }

func parseColour(args []string) (sim.Input, error) {
	colour, err := sim.Choose("a colour", args[0], colourNames...)
	return NextColour(Colour(colour)), err
}

// Puzzle is a sum, or a pattern of colours to go on with.
type Puzzle struct {
	// Question has no text if the puzzle is a pattern. Its answer is then a [Colour].
	Question
	// Things is how many there are to count at first. Change is how many are added or, below 0, taken away.
	Things, Change int
	Pattern        []Colour
	Choices        [LittleChoices]int
	// Tried marks the choices that have been made, and were wrong.
	Tried [LittleChoices]bool
}

// IsPattern reports whether the puzzle is one of colours.
func (p Puzzle) IsPattern() bool { return len(p.Pattern) > 0 }

// Input returns the input that makes one of the choices.
func (p Puzzle) Input(choice int) sim.Input {
	if p.IsPattern() {
		return NextColour(Colour(p.Choices[choice]))
	}
	return Answer(p.Choices[choice])
}

// Little is GameBoi for a small child. A wrong choice is only taken away, so every puzzle ends solved.
type Little struct {
	Puzzles []Puzzle
	Solved  int
}

// newLittle starts with small sums and ends with taking away, with a pattern between each pair.
func newLittle(setup sim.Setup) (sim.State, error) {
	random := sim.NewRand(setup.Seed)
	const small = littleLimit / 2
	puzzles := slices.Concat(
		littleSums('+', 2, small, 2, &random),
		[]Puzzle{newPattern([]int{0, 1}, &random)},
		littleSums('+', small+1, littleLimit, 2, &random),
		[]Puzzle{newPattern([]int{0, 1, random.Below(LittleChoices-1) + 1}, &random)},
		littleSums('-', 2, small, 1, &random),
		littleSums('-', small+1, littleLimit, 1, &random),
	)
	return &Little{Puzzles: puzzles}, nil
}

// littleSums returns some different sums, whose largest number lies between least and most.
func littleSums(operator byte, least, most, count int, random *sim.Rand) []Puzzle {
	facts := slices.DeleteFunc(rangeFacts(operator, most), func(f fact) bool { return f.first+f.second < least })
	var puzzles []Puzzle
	for _, i := range match.Shuffled(len(facts), random)[:count] {
		puzzles = append(puzzles, newLittleSum(facts[i], random))
	}
	return puzzles
}

// newLittleSum offers three numbers in a row, of which the answer may be any.
func newLittleSum(f fact, random *sim.Rand) Puzzle {
	p := Puzzle{Question: f.question(), Things: f.first, Change: f.second}
	if f.operator == '-' {
		p.Things = f.first + f.second
		p.Change = -f.second
	}
	lowest := p.Answer - random.Below(LittleChoices)
	lowest = min(max(lowest, 1), littleLimit-LittleChoices+1)
	for i := range p.Choices {
		p.Choices[i] = lowest + i
	}
	return p
}

// newPattern repeats a motif, in which each number stands for a colour.
func newPattern(motif []int, random *sim.Rand) Puzzle {
	colours := match.Shuffled(int(Yellow)+1, random)[:LittleChoices]
	var p Puzzle
	for i := range patternLength {
		p.Pattern = append(p.Pattern, Colour(colours[motif[i%len(motif)]]))
	}
	p.Answer = colours[motif[patternLength%len(motif)]]
	slices.Sort(colours)
	copy(p.Choices[:], colours)
	return p
}

// Apply takes one of the choices of the puzzle that is being asked. The N of its cue is that choice's place.
func (l *Little) Apply(in sim.Input, cues *sim.Cues) error {
	p := &l.Puzzles[l.Solved]
	choice := slices.Index(p.Choices[:], int(in.A))
	if choice < 0 || in != p.Input(choice) || p.Tried[choice] {
		return errNotOffered
	}
	if p.Choices[choice] != p.Answer {
		p.Tried[choice] = true
		cues.Emit(sim.Cue{Name: CueWrong, N: choice})
		return nil
	}
	l.Solved++
	cues.Emit(sim.Cue{Name: CueRight, N: choice})
	return nil
}

// Status implements [sim.State]. The score is how many puzzles are solved.
func (l *Little) Status() sim.Status {
	isOver := l.Solved == len(l.Puzzles)
	return sim.Status{Score: l.Solved, Over: isOver, Won: isOver}
}

// VisibleLittle is the state of the script protocol for Little GameBoi.
type VisibleLittle struct {
	Question string   `json:"question,omitempty"`
	Pattern  []string `json:"pattern,omitempty"`
	// Choices are those that are left.
	Choices []string `json:"choices,omitempty"`
	Left    int      `json:"left"`
}

// Visible returns a [VisibleLittle].
func (l *Little) Visible() any {
	v := VisibleLittle{Left: len(l.Puzzles) - l.Solved}
	if v.Left == 0 {
		return v
	}
	p := l.Puzzles[l.Solved]
	v.Question = p.Text
	for _, colour := range p.Pattern {
		v.Pattern = append(v.Pattern, colourNames[colour])
	}
	for i, choice := range p.Choices {
		switch {
		case p.Tried[i]:
		case p.IsPattern():
			v.Choices = append(v.Choices, colourNames[choice])
		default:
			v.Choices = append(v.Choices, strconv.Itoa(choice))
		}
	}
	return v
}
