package rules

import (
	"errors"
	"slices"

	"pocketarcade/internal/sim"
)

// SumsPerTurn is how many sums a player is asked in a round of a match.
const SumsPerTurn = 3

// singleGo is the tally of a level that has one round.
var singleGo = Tally{Rounds: 1, Target: never, FatalMiss: never}

// span is the whole numbers from least to most.
type span struct{ least, most int }

// band is a set of facts that are about as hard as each other.
type band struct {
	// times is true for multiplying and dividing, and false for adding and subtracting.
	times         bool
	first, second span
	// carries keeps to facts whose units add up to more than ten.
	carries bool
}

// bands holds, for each amount of help, the band of each sum of a turn. Each band has enough facts
// for four players, whatever the other bands have taken.
var bands = [sim.MaxHelp + 1][SumsPerTurn]band{
	{
		{first: span{23, 69}, second: span{6, 9}, carries: true},
		{first: span{6, 9}, second: span{6, 9}, times: true},
		{first: span{34, 68}, second: span{23, 49}, carries: true},
	},
	{
		{first: span{5, 9}, second: span{6, 9}},
		{first: span{3, 5}, second: span{2, 5}, times: true},
		{first: span{13, 19}, second: span{4, 8}, carries: true},
	},
	{
		{first: span{3, 8}, second: span{1, 1}},
		{first: span{3, 7}, second: span{2, 2}},
		{first: span{3, 6}, second: span{3, 4}},
	},
}

// patternLengths holds the length of a pattern for each amount of help.
var patternLengths = [sim.MaxHelp + 1]int{7, 5, 4}

// pick returns one of the band's facts. If undo is set, it is a subtraction or a division.
func (b band) pick(undo bool, random *sim.Rand) fact {
	pair := "+-"
	if b.times {
		pair = "*/"
	}
	f := fact{operator: pair[0]}
	if undo {
		f.operator = pair[1]
	}
	for {
		f.first = random.Between(b.first.least, b.first.most)
		f.second = random.Between(b.second.least, b.second.most)
		if !b.carries || f.first%10+f.second%10 > 10 {
			return f
		}
	}
}

// givesAway reports whether seeing one fact answered tells the answer to another, as 7 × 8 does to
// 8 × 7 and to 56 ÷ 7.
func (f fact) givesAway(other fact) bool {
	sameNumbers := f.first == other.first && f.second == other.second
	swappedNumbers := f.first == other.second && f.second == other.first
	return isTimesOrDivide(f.operator) == isTimesOrDivide(other.operator) && (sameNumbers || swappedNumbers)
}

// dealRoundSums returns the sums of each seat. Players with the same help get the same operations in
// the same order, with other numbers.
func dealRoundSums(players []sim.Player, random *sim.Rand) [][]Question {
	sums := make([][]Question, len(players))
	var dealt []fact
	for place := range SumsPerTurn {
		undo := random.Below(2) == 0
		for seat, player := range players {
			from := bands[player.Help][place]
			next := from.pick(undo, random)
			for slices.ContainsFunc(dealt, next.givesAway) {
				next = from.pick(undo, random)
			}
			dealt = append(dealt, next)
			sums[seat] = append(sums[seat], next.question())
		}
	}
	return sums
}

func newRoundColours(player sim.Player, random sim.Rand) *Colours {
	return &Colours{
		Tally:       singleGo,
		Pads:        int(Yellow) + 1,
		random:      random,
		firstLength: patternLengths[player.Help],
		varied:      true,
	}
}

// MatchSigns is how many signs are in play in a match.
const MatchSigns = int(Scissors) + 1

var errMatchSign = errors.New("a match has only rock, paper and scissors")

// Pick is a player's secret choice of a sign, to be played against all the others at once.
type Pick struct {
	Tally
	sign Sign
}

// Stage implements [Level].
func (*Pick) Stage() string { return StageDuel }

func (p *Pick) play(in sim.Input) ([]string, error) {
	if in.Op != opThrow {
		return nil, errOtherStage
	}
	if int(in.A) >= MatchSigns {
		return nil, errMatchSign
	}
	p.sign = Sign(in.A)
	p.mark(true)
	return []string{CuePicked}, nil
}

func (*Pick) show(*Visible) {}
