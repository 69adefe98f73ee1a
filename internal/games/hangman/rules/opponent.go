package rules

import (
	"slices"

	"pocketarcade/internal/games/hangman/rules/solver"
)

// opponent answers the player's guesses.
type opponent interface {
	// begin starts to choose an answer. It does not change the opponent.
	begin(guess openGuess) decision
	// candidates returns those of the possible words that may turn out to be its word.
	candidates(possible []int32) []int32
}

// openGuess is a guess that awaits an answer, with what the opponent needs to know.
type openGuess struct {
	// letter is the letter's code, as the solver takes it.
	letter byte
	// earlier holds the codes of the letters that were guessed before it.
	earlier string
	// words are all those of the game, and possible indexes the ones that fit every answer so far.
	words    []string
	possible []int32
	// uncovered holds the places already shown.
	uncovered  solver.Places
	missesLeft int
	// seed is different for each guess of each game.
	seed uint64
}

// answer is the reply to a guess.
type answer struct {
	places solver.Places
	// hasty is set if the solver ran out of work before proving it the best.
	hasty bool
	// fitting holds the possible words that fit it, if choosing it has found them.
	fitting []int32
}

// decision is the work of choosing an answer, which may be spread over many frames.
type decision interface {
	// advance does about so much more work, and reports whether the answer is ready.
	advance(work int) (done bool)
	answer() answer
}

// decided is a decision that needs no work.
type decided struct{ known answer }

func (decided) advance(int) bool { return true }

func (d decided) answer() answer { return d.known }

// normal picks its word at the start, and answers honestly.
type normal struct{ member int32 }

func (n normal) begin(guess openGuess) decision {
	return decided{answer{places: solver.PlacesOf(guess.letter, guess.words[n.member])}}
}

func (n normal) candidates([]int32) []int32 { return []int32{n.member} }

// evil picks no word, and gives the answer that is worst for the player.
type evil struct {
	workLimit int
	book      *solver.Book
}

func (e evil) begin(guess openGuess) decision { return &evilDecision{opponent: e, guess: guess} }

func (evil) candidates(possible []int32) []int32 { return possible }

// evilDecision prepares the solver's choice and then runs it.
type evilDecision struct {
	opponent evil
	guess    openGuess
	started  bool
	// words are the possible ones, and the families index them.
	words    []string
	families []solver.Family
	choice   *solver.Choice
}

func (d *evilDecision) advance(work int) bool {
	for d.choice == nil {
		d.prepare()
		if work != solver.NoLimit {
			return false
		}
	}
	return d.choice.Advance(work)
}

// prepare takes the next step towards the search. With thousands of words a step is
// as much as one frame has time for. The first does nothing, which leaves that frame
// free to acknowledge the press.
func (d *evilDecision) prepare() {
	guess := d.guess
	switch {
	case !d.started:
		d.started = true
	case d.families == nil:
		d.words = solver.Family{Members: guess.possible}.Words(guess.words)
		d.families = guess.answersAmong(solver.Split(d.words, guess.letter))
	default:
		d.choice = solver.Choose(d.words, d.families, guess.missesLeft, d.opponent.workLimit, d.opponent.book)
	}
}

func (d *evilDecision) answer() answer {
	return answer{places: d.choice.Best().Places, hasty: !d.choice.Exact()}
}

// answersAmong returns the families that evil may answer with, in its order of preference.
// It completes the word only if it has no other answer.
func (guess openGuess) answersAmong(families []solver.Family) []solver.Family {
	solver.Prefer(families, guess.seed)
	if len(families) == 1 {
		return families
	}
	length := len(guess.words[0])
	return slices.DeleteFunc(families, func(family solver.Family) bool {
		return (family.Places | guess.uncovered).Count() == length
	})
}
