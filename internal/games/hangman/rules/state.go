package rules

import (
	"slices"

	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/games/hangman/rules/solver"
	"pocketarcade/internal/sim"
)

// sliceWork is how much the solver does in one call of Think. It takes a fraction of
// a millisecond on a desktop, and twenty times as long on a slow phone.
const sliceWork = 25_000

// State is a game of hangman.
type State struct {
	list     *List
	settings Settings
	seed     uint64
	opponent opponent
	// group holds the words of the game's length and shape.
	group lexicon.Group
	// hastyShape is set if the solver ran out of work before proving that shape the hardest.
	hastyShape bool

	// possible indexes the group's words that fit every answer. It is never empty.
	possible  []int32
	turns     []Turn
	uncovered solver.Places
	misses    int

	// recalled holds the turns of a snapshot that are yet to be replayed.
	recalled []recalledTurn
	// pending, if set, is choosing the answer to pendingLetter.
	pending       decision
	pendingLetter rune
}

var _ sim.Thinker = (*State)(nil)

// Turn is a guess and what came of it.
type Turn struct {
	Letter rune
	// Places is where the letter was uncovered, counting letters only: nowhere, for a miss.
	Places solver.Places
	// Possible counts the words that fitted every answer afterwards.
	Possible int
	hasty    bool
}

// Hit reports whether the letter is in the word.
func (t Turn) Hit() bool { return t.Places != 0 }

func newState(t *tuning, setup sim.Setup) (sim.State, error) {
	list, err := t.openList(setup)
	if err != nil {
		return nil, err
	}
	s := &State{list: list, settings: SettingsOf(setup.Options), seed: setup.Seed}
	shown := setup.Options.Shown()
	if len(shown) > 0 && !list.own {
		return nil, ErrWrongList // A shipped list has boards, so every game has all of it.
	}
	if s.settings.Evil && !list.own && setup.Memory != nil {
		err = s.meetExpert(setup.Memory, setup.Options.Language())
	} else {
		err = s.meetOpponent(setup.Options)
	}
	if err != nil {
		return nil, err
	}
	s.possible = solver.EveryIndex(s.group.Words)
	s.recalled = s.readSnapshot(setup.Snapshot)
	return s, nil
}

// meetOpponent gives a new game its length, its group of words, and an opponent that shares nothing with other games.
func (s *State) meetOpponent(options sim.Settings) error {
	list := s.list
	length, groups, err := list.unshown(s.settings.Length, options.Shown())
	if err != nil {
		return err
	}
	s.settings.Length = length
	switch {
	case !s.settings.Evil:
		var word string
		s.group, word = anyWord(groups, s.seed)
		s.opponent = normal{member: int32(slices.Index(s.group.Words, word))}
	case list.own:
		s.group, s.hastyShape = hardestShape(groups, s.seed, s.settings.Misses, list.tuning.shapeWork)
		s.opponent = evil{workLimit: list.tuning.ownListWork}
	default:
		book, err := solver.ReadBook(list.lexicon.Appendix, s.settings.Length, list.Alphabet().Letters())
		if err != nil {
			return err
		}
		s.group = groups[0]
		s.opponent = evil{workLimit: solver.NoLimit, book: book}
	}
	return nil
}

// Think does a slice of the work of answering a guess.
func (s *State) Think(in sim.Input) (done bool) {
	letter, err := s.letterOf(in)
	if err != nil || s.Status().Over {
		return true
	}
	return s.decisionFor(letter).advance(sliceWork)
}

// decisionFor returns the decision about a guess, and begins it if need be.
func (s *State) decisionFor(letter rune) decision {
	recalled, found := s.recall(letter)
	if found {
		return decided{recalled}
	}
	if s.pending == nil || s.pendingLetter != letter {
		s.pendingLetter = letter
		s.pending = s.opponent.begin(openGuess{
			letter:     s.list.Alphabet().Code(letter),
			earlier:    s.guessedCodes(),
			words:      s.group.Words,
			possible:   s.possible,
			uncovered:  s.uncovered,
			missesLeft: s.MissesLeft(),
			seed:       s.seedFor(len(s.turns)),
		})
	}
	return s.pending
}

// guessedCodes returns the letters guessed, as the solver takes them.
func (s *State) guessedCodes() string {
	codes := make([]byte, len(s.turns))
	for i, turn := range s.turns {
		codes[i] = s.list.Alphabet().Code(turn.Letter)
	}
	return string(codes)
}

// seedFor returns the seed of the choice that is made after so many turns.
func (s *State) seedFor(turns int) uint64 {
	random := sim.NewRand(s.seed)
	for range turns {
		random.Uint64()
	}
	return random.Uint64()
}

// Apply answers a guess, first doing whatever work Think has left.
func (s *State) Apply(in sim.Input, cues *sim.Cues) error {
	letter, err := s.letterOf(in)
	if err != nil {
		return err
	}
	decision := s.decisionFor(letter)
	decision.advance(solver.NoLimit)
	answer := decision.answer()
	s.pending = nil
	s.pendingLetter = 0

	s.advanceSnapshot(letter)
	s.possible = s.wordsThatFit(s.list.Alphabet().Code(letter), answer)
	s.turns = append(s.turns, Turn{
		Letter:   letter,
		Places:   answer.places,
		Possible: len(s.possible),
		hasty:    answer.hasty,
	})
	s.uncovered |= answer.places
	if answer.places == 0 {
		s.misses++
		cues.Emit(sim.Cue{Name: CueMiss})
	} else {
		cues.Emit(sim.Cue{Name: CueHit, N: answer.places.Count()})
	}
	status := s.Status()
	if status.Won {
		cues.Emit(sim.Cue{Name: CueWin})
	} else if status.Over {
		cues.Emit(sim.Cue{Name: CueOver})
	}
	return nil
}

// wordsThatFit returns those of the possible words that give an answer to a letter. It changes nothing, because
// a copy of the state shares them.
func (s *State) wordsThatFit(letter byte, given answer) []int32 {
	if given.fitting != nil {
		return given.fitting
	}
	fitting := make([]int32, 0, len(s.possible))
	for _, member := range s.possible {
		if solver.PlacesOf(letter, s.group.Words[member]) == given.places {
			fitting = append(fitting, member)
		}
	}
	return fitting
}

// Status counts the misses left as lives. Only a win has a score.
func (s *State) Status() sim.Status {
	won := s.uncovered.Count() == s.settings.Length
	status := sim.Status{Lives: s.MissesLeft(), Over: won || s.MissesLeft() == 0, Won: won}
	if won {
		status.Score = s.list.tuning.score(s.list.table, s.settings, s.misses)
	}
	return status
}
