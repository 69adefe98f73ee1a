package rules

import (
	"slices"
	"strconv"

	"pocketarcade/internal/sim"
)

// The keys of the options of Sums.
const (
	OptionRange      = "range"
	OptionTables     = "tables"
	OptionOperations = "operations"
	OptionCount      = "count"
)

// The values of OptionOperations.
const (
	Add      = "add"
	Subtract = "subtract"
	Multiply = "multiply"
	Divide   = "divide"
)

// The values that the options of Sums can have. Operations is in the order of operators.
var (
	Ranges     = []string{"10", "20", "100"}
	Tables     = []string{"1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"}
	Operations = []string{Add, Subtract, Multiply, Divide}
)

const (
	// FactsPerTable is how many questions it takes to ask the whole of a times table.
	FactsPerTable = largestFactor
	// mostSums is enough for all the tables at once.
	mostSums = FactsPerTable * largestFactor
	// mostTries is how often a sum is asked before it is left for the summary.
	mostTries = 3
	// comebackGap is how many other questions come before a missed sum is asked again.
	comebackGap = 3
)

// SumsVersions lists every version of the rules of Sums, oldest first.
var SumsVersions = []*sim.Rules{{
	Game:    "gameboi-sums",
	Version: 1,
	Options: []sim.Option{
		{Key: OptionRange, Default: "20", Choices: Ranges},
		{Key: OptionTables, Choices: Tables, Several: true},
		{Key: OptionOperations, Default: Add + "," + Subtract, Choices: Operations, Several: true},
		{Key: OptionCount, Default: strconv.Itoa(FactsPerTable), Min: 1, Max: mostSums},
	},
	Commands: []sim.Command{answerCommand},
	New:      newSums,
}}

// OperationsAsked returns the operations that some settings lead to. Times tables are only multiplied
// and divided, and are multiplied if neither was chosen.
func OperationsAsked(options sim.Settings) []string {
	chosen := sim.List(options.Get(OptionOperations))
	if options.Get(OptionTables) == "" {
		return chosen
	}
	chosen = slices.DeleteFunc(chosen, func(name string) bool { return name == Add || name == Subtract })
	if len(chosen) == 0 {
		return []string{Multiply}
	}
	return chosen
}

// Sum is one of the sums that a run of Sums sets.
type Sum struct {
	Question
	// Tries counts the answers given to it, and IsSolved is true if the last was right.
	Tries    int
	IsSolved bool
}

// RightFirstTime reports whether the sum has scored.
func (s Sum) RightFirstTime() bool { return s.IsSolved && s.Tries == 1 }

// Sums is Maths for practice. It cannot be lost, and a missed sum comes back.
type Sums struct {
	// Set has the sums in the order in which they are first asked. It follows from the seed alone.
	Set   []Sum
	Maths *Maths

	// queue holds places in Set: that of the sum being asked, and then those of the sums to come.
	queue []int
}

func newSums(setup sim.Setup) (sim.State, error) {
	random := sim.NewRand(setup.Seed)
	questions := deal(pilesFor(setup.Options), setup.Options.Int(OptionCount), &random)
	s := &Sums{Maths: plannedMaths(questions)}
	for i, question := range questions {
		s.Set = append(s.Set, Sum{Question: question})
		s.queue = append(s.queue, i)
	}
	return s, nil
}

// pilesFor returns the facts that may be asked, in one pile for each operation and times table.
func pilesFor(options sim.Settings) [][]fact {
	tables := sim.List(options.Get(OptionTables))
	var piles [][]fact
	for _, name := range OperationsAsked(options) {
		operator := operators[slices.Index(Operations, name)]
		if len(tables) == 0 {
			piles = append(piles, rangeFacts(operator, options.Int(OptionRange)))
		}
		for _, table := range tables {
			piles = append(piles, tableFacts(operator, slices.Index(Tables, table)+1))
		}
	}
	return piles
}

// Apply takes an answer to the sum being asked.
func (s *Sums) Apply(in sim.Input, cues *sim.Cues) error {
	if !isWellFormed(in) || in.Op != opAnswer {
		return sim.ErrUnknownInput
	}
	place := s.queue[0]
	s.queue = s.queue[1:]
	sum := &s.Set[place]
	sum.Tries++
	sum.IsSolved = int(in.A) == sum.Answer
	if !sum.IsSolved && sum.Tries < mostTries {
		later := min(comebackGap, len(s.queue))
		s.queue = slices.Insert(s.queue, later, place)
		s.Maths.planned = slices.Insert(s.Maths.planned, later, sum.Question)
		s.Maths.Rounds++
	}
	cues.Emit(sim.Cue{Name: s.Maths.answer(int(in.A))})
	return nil
}

// Left returns how many questions there are to come, if none of them is missed.
func (s *Sums) Left() int { return len(s.queue) }

// IsComeback reports whether the sum being asked is one that was missed.
func (s *Sums) IsComeback() bool { return len(s.queue) > 0 && s.Set[s.queue[0]].Tries > 0 }

// Status implements [sim.State]. The score is how many sums were right first time.
func (s *Sums) Status() sim.Status {
	status := sim.Status{Over: s.Left() == 0, Won: s.Left() == 0}
	for _, sum := range s.Set {
		if sum.RightFirstTime() {
			status.Score++
		}
	}
	return status
}

// VisibleSums is the state of the script protocol for Sums.
type VisibleSums struct {
	Stage      string `json:"stage"`
	Question   string `json:"question,omitempty"`
	Correction string `json:"correction,omitempty"`
	Left       int    `json:"left"`
	// Sums lists those that have been answered.
	Sums []VisibleSum `json:"sums"`
}

// VisibleSum is a sum that has been answered.
type VisibleSum struct {
	Question       string `json:"question"`
	RightFirstTime bool   `json:"right_first_time"`
}

// Visible returns a [VisibleSums].
func (s *Sums) Visible() any {
	var level Visible
	s.Maths.show(&level)
	v := VisibleSums{
		Stage:      StageMaths,
		Question:   level.Question,
		Correction: level.Correction,
		Left:       s.Left(),
		Sums:       []VisibleSum{},
	}
	if s.Left() == 0 {
		v.Stage = StageDone
	}
	for _, sum := range s.Set {
		if sum.Tries > 0 {
			v.Sums = append(v.Sums, VisibleSum{sum.Text, sum.RightFirstTime()})
		}
	}
	return v
}
