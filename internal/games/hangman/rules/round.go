package rules

import (
	"slices"

	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/games/hangman/rules/puzzle"
	"pocketarcade/internal/match"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
)

// A letter uncovered, or a miss on one's own secret word, is worth basePoints. Each step of help adds helpPoints.
const (
	basePoints = 10
	helpPoints = 5
)

// Round is a round of a match. It has a word for each seat, which that seat either sets or is the
// first to guess at. So every seat has every place in the order of turns once.
type Round struct {
	list    *List
	players []sim.Player
	misses  int
	// first is the seat of the first word.
	first int
	// devils holds the devil's side of each word. It is nil if the players set the words.
	devils []*quickDevil
	// shown has the words that the match has had so far, oldest first.
	shown []string

	// word is nil while a secret word is being spelt.
	word  guessedWord
	spelt string
	turn  sim.Seat
	// finished holds the last board of each word that is over.
	finished []puzzle.Board
	scores   []int
}

var (
	_ match.TurnBased = (*Round)(nil)
	_ match.Follower  = (*Round)(nil)
)

// guessedWord is a secret word, or the devil's.
type guessedWord interface {
	Guess(in sim.Input) (uncovered int, err error)
	Board() puzzle.Board
	Revealed() puzzle.Board
}

func newRound(t *tuning, setup sim.Setup) (sim.State, error) {
	list, err := t.openList(setup)
	if err != nil {
		return nil, err
	}
	r := &Round{
		list:    list,
		players: setup.Players,
		misses:  setup.Options.Int(OptionMisses),
		first:   setup.Round,
		scores:  make([]int, len(setup.Players)),
	}
	if setup.Options.Get(OptionWord) == WordDevil {
		r.devils, err = dealDevils(list, setup)
		if err != nil {
			return nil, err
		}
	}
	r.startWord()
	return r, nil
}

// Follow implements [match.Follower].
func (r *Round) Follow(previous match.Round) {
	r.shown = slices.Clone(previous.(*Round).shown)
	r.startWord()
}

func (r *Round) startWord() {
	r.turn = r.Owner()
	r.word = nil
	if r.devils != nil {
		devil := r.devils[len(r.finished)]
		devil.avoid(r.list, r.shown)
		r.word = devil
	}
}

// Owner returns the seat that sets the present word, or is the first to guess at the devil's.
func (r *Round) Owner() sim.Seat { return r.OwnerOf(min(len(r.finished), len(r.players)-1)) }

// OwnerOf is Owner for any of the round's words, counted from 0.
func (r *Round) OwnerOf(word int) sim.Seat { return sim.Seat((r.first + word) % len(r.players)) }

// Turn implements [match.TurnBased].
func (r *Round) Turn() sim.Seat { return r.turn }

// Apply takes a guess, or part of a secret word, from the seat whose turn it is.
func (r *Round) Apply(in sim.Input, cues *sim.Cues) error {
	switch {
	case in.Seat != r.turn:
		return msg.Error("hangman.match.not-turn", "it is not your turn")
	case r.IsSetting():
		return r.applyToSecret(in, cues)
	case in.Op >= opSpell && in.Op <= opHide:
		return msg.Error("hangman.match.guessing", "it is time to guess")
	default:
		return r.guess(in, cues)
	}
}

func (r *Round) applyToSecret(in sim.Input, cues *sim.Cues) error {
	alphabet := r.list.Alphabet()
	switch {
	case in.Op == 0:
		return msg.Error("hangman.match.setting", "set a word first")
	case in.Op == opSpell && in.A == 0:
		longer := r.spelt + string(in.B)
		if _, err := measureSecret(alphabet, longer); err != nil {
			return err
		}
		r.spelt = longer
	case in.Op == opClear && in.A == 0 && in.B == 0:
		r.spelt = ""
	case in.Op == opHide && in.A == 0 && in.B == 0:
		if err := CheckSecret(alphabet, r.spelt); err != nil {
			return err
		}
		r.word = new(puzzle.New(alphabet, lexicon.Entry{Word: tidySecret(r.spelt)}))
		r.spelt = ""
		cues.Emit(sim.Cue{Seat: r.turn, Name: CueWordSet})
		r.passTurn()
	default:
		return sim.ErrUnknownInput
	}
	return nil
}

func (r *Round) guess(in sim.Input, cues *sim.Cues) error {
	uncovered, err := r.word.Guess(in)
	if err != nil {
		return err
	}
	if uncovered > 0 {
		r.scores[r.turn] += uncovered * r.PointsOf(r.turn)
		cues.Emit(sim.Cue{Seat: r.turn, Name: CueHit, N: uncovered})
	} else {
		if r.IsSecret() {
			r.scores[r.Owner()] += r.PointsOf(r.Owner())
		}
		cues.Emit(sim.Cue{Seat: r.turn, Name: CueMiss})
	}

	board := r.word.Board()
	switch {
	case board.Solved():
		r.finishWord(CueWordFound, cues)
	case board.Misses() == r.misses:
		r.finishWord(CueWordLost, cues)
	default:
		r.passTurn()
	}
	return nil
}

// passTurn skips the seat that knows the word.
func (r *Round) passTurn() {
	r.turn = (r.turn + 1) % sim.Seat(len(r.players))
	if r.IsSecret() && r.turn == r.Owner() {
		r.passTurn()
	}
}

func (r *Round) finishWord(cue string, cues *sim.Cues) {
	cues.Emit(sim.Cue{Seat: r.turn, Name: cue})
	last := r.word.Revealed()
	r.finished = append(r.finished, last)
	r.shown = append(r.shown, last.Answer)
	if !r.Status().Over {
		r.startWord()
	}
}

// PointsOf returns what a seat gets for each letter that it uncovers, and each miss on its secret word.
func (r *Round) PointsOf(seat sim.Seat) int { return basePoints + helpPoints*r.players[seat].Help }

// Status implements [sim.State].
func (r *Round) Status() sim.Status { return sim.Status{Over: len(r.finished) == len(r.players)} }

// Standings implements [match.Round]. Nobody is ever out.
func (r *Round) Standings() []match.Standing {
	standings := make([]match.Standing, len(r.scores))
	for seat, score := range r.scores {
		standings[seat].Score = score
	}
	return standings
}

// IsSecret reports whether the players set the words.
func (r *Round) IsSecret() bool { return r.devils == nil }

// IsSetting reports whether the round is waiting for a secret word.
func (r *Round) IsSetting() bool { return r.word == nil }

// Misses returns how many the guessers may make between them, on each word.
func (r *Round) Misses() int { return r.misses }

// Alphabet returns the letters that can be guessed.
func (r *Round) Alphabet() *lexicon.Alphabet { return r.list.Alphabet() }

// Finished returns the last board of each word that is over, for reading only.
func (r *Round) Finished() []puzzle.Board { return slices.Clip(r.finished) }

// Board returns what the players can see of the present word. It has no tiles while that is being set.
func (r *Round) Board() puzzle.Board {
	switch {
	case r.Status().Over:
		return r.finished[len(r.finished)-1]
	case r.IsSetting():
		return puzzle.Board{Alphabet: r.Alphabet(), Keys: r.Alphabet().Letters()}
	default:
		return r.word.Board()
	}
}

type visibleRound struct {
	visibleState
	Phase string `json:"phase"`
	// Setter is a seat, from 1. It is 0 for the devil.
	Setter int      `json:"setter,omitempty"`
	Words  []string `json:"words"`
	Scores []int    `json:"scores"`
}

// Visible returns what the script protocol shows. Nothing of a secret word is in it until it is guessed.
func (r *Round) Visible() any {
	visible := visibleRound{
		visibleState: visibleOf(r.Board(), r.misses),
		Phase:        "guess",
		Words:        []string{},
		Scores:       slices.Clone(r.scores),
	}
	if r.IsSetting() {
		visible.Phase = "spell"
	}
	if r.IsSecret() {
		visible.Setter = int(r.Owner()) + 1
	}
	for _, board := range r.finished {
		visible.Words = append(visible.Words, board.Answer)
	}
	return visible
}
