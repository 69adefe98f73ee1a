package rules

import (
	"slices"

	"pocketarcade/internal/games/hangman/rules/solver"
	"pocketarcade/internal/sim"
)

// opponent answers the player's guesses.
type opponent interface {
	// consider begins to choose an answer. It changes nothing.
	consider(d dilemma) thought
	// mayClaim returns those of the possible words that it could yet call its own.
	mayClaim(possible []string) []string
}

// dilemma is a guess to be answered.
type dilemma struct {
	letter byte
	// possible holds the words that fit every answer so far.
	possible []string
	// uncovered holds the places already shown.
	uncovered  solver.Places
	missesLeft int
	// seed is different for each guess of each game.
	seed uint64
}

// thought is an answer being chosen.
type thought interface {
	// advance does about so much more work, and reports whether it is done.
	advance(work int) (done bool)
	answer() answer
}

// answer is the reply to a guess. As a thought, it is already done.
type answer struct {
	places solver.Places
	// hasty is set if the solver ran out of work before proving it the best.
	hasty bool
}

func (answer) advance(int) bool { return true }
func (a answer) answer() answer { return a }

// normal fixes a word at the start.
type normal struct{ word string }

func newNormal(words []string, seed uint64) normal {
	random := sim.NewRand(seed)
	return normal{words[random.Below(len(words))]}
}

func (n normal) consider(d dilemma) thought { return answer{places: solver.PlacesOf(d.letter, n.word)} }
func (n normal) mayClaim([]string) []string { return []string{n.word} }

// evil fixes no word, and gives the answer that is worst for the player.
type evil struct {
	workLimit int
	book      *solver.Book
}

func (e evil) consider(d dilemma) thought { return &scheme{evil: e, dilemma: d} }

func (evil) mayClaim(possible []string) []string { return possible }

// scheme is evil's thought. Setting out thousands of words takes a while too, so
// each part of that has a slice to itself, after a first that only takes the guess.
type scheme struct {
	evil
	dilemma
	taken    bool
	families []solver.Family
	choice   *solver.Choice
}

func (s *scheme) advance(work int) bool {
	for s.choice == nil {
		if s.prepare(); work != solver.NoLimit {
			return false
		}
	}
	return s.choice.Advance(work)
}

func (s *scheme) prepare() {
	switch {
	case !s.taken:
		s.taken = true
	case s.families == nil:
		s.families = solver.Split(s.possible, s.letter)
		solver.Prefer(s.families, s.seed)
		// An answer that completes the word is worth nothing, so never better than another.
		completes := func(f solver.Family) bool { return (f.Places | s.uncovered).Count() == len(s.possible[0]) }
		if len(s.families) > 1 {
			s.families = slices.DeleteFunc(s.families, completes)
		}
	default:
		s.choice = solver.Choose(s.possible, s.families, s.missesLeft, s.workLimit, s.book)
	}
}

func (s *scheme) answer() answer { return answer{s.choice.Best().Places, !s.choice.Exact()} }
