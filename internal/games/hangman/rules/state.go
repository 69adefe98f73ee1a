package rules

import (
	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/games/hangman/rules/solver"
	"pocketarcade/internal/sim"
)

// sliceWork is a fraction of a millisecond of the solver's work, since a slow
// phone takes twenty times as long over it.
const sliceWork = 25_000

// State is a game of hangman.
type State struct {
	list     *List
	settings Settings
	seed     uint64
	group    lexicon.Group
	opponent opponent

	// possible holds the words that fit every answer. It is never empty.
	possible  []string
	turns     []Turn
	uncovered solver.Places
	misses    int

	// recalled holds the turns of a snapshot that are yet to be replayed.
	recalled []recalledTurn
	// thought, if any, is the answer being chosen for thoughtLetter.
	thought       thought
	thoughtLetter byte
}

var _ sim.Thinker = (*State)(nil)

// Turn is a guess and what came of it.
type Turn struct {
	Letter byte
	// Places is where the letter was uncovered: nowhere, for a miss.
	Places solver.Places
	// Possible counts the words that fitted every answer afterwards.
	Possible int
	hasty    bool
}

// Hit reports whether the letter is in the word.
func (t Turn) Hit() bool { return t.Places != 0 }

func newState(t *tuning, setup sim.Setup) (sim.State, error) {
	list, err := t.openList(setup.Content, setup.Asset)
	if err != nil {
		return nil, err
	}
	s := &State{list: list, settings: SettingsOf(setup.Options), seed: setup.Seed}
	s.settings.Length = list.NearestLength(s.settings.Length)
	if s.group, err = list.lexicon.Group(s.settings.Length); err != nil {
		return nil, err
	}
	s.possible = s.group.Words
	switch {
	case !s.settings.Evil:
		s.opponent = newNormal(s.possible, s.seed)
	case list.own:
		s.opponent = evil{workLimit: t.ownListWork}
	default:
		book, err := solver.ReadBook(list.lexicon.Appendix, s.settings.Length)
		if err != nil {
			return nil, err
		}
		s.opponent = evil{workLimit: solver.NoLimit, book: book}
	}
	s.recalled = s.readSnapshot(setup.Snapshot)
	return s, nil
}

// Think does a slice of the work of answering a guess.
func (s *State) Think(in sim.Input) (done bool) {
	letter, err := s.letterOf(in)
	return err != nil || s.Status().Over || s.thoughtFor(letter).advance(sliceWork)
}

// thoughtFor returns the thought about a guess, and begins it if need be.
func (s *State) thoughtFor(letter byte) thought {
	if recalled, found := s.recall(letter); found {
		return recalled
	}
	if s.thought == nil || s.thoughtLetter != letter {
		s.thought, s.thoughtLetter = s.opponent.consider(dilemma{
			letter: letter, possible: s.possible, uncovered: s.uncovered,
			missesLeft: s.MissesLeft(), seed: s.seedFor(len(s.turns)),
		}), letter
	}
	return s.thought
}

// seedFor returns the seed of the choice that is made after so many turns.
func (s *State) seedFor(turns int) uint64 {
	random := sim.NewRand(s.seed)
	for range turns {
		random.Uint64()
	}
	return random.Uint64()
}

// Apply answers a guess, with whatever thought that still needs.
func (s *State) Apply(in sim.Input, cues *sim.Cues) error {
	letter, err := s.letterOf(in)
	if err != nil {
		return err
	}
	thought := s.thoughtFor(letter)
	thought.advance(solver.NoLimit)
	answer := thought.answer()
	// A copy may share the words, but none is taken while a snapshot is replayed.
	kept := s.possible[:0]
	if len(s.turns) == 0 || len(s.recalled) == 0 {
		kept = make([]string, 0, len(s.possible))
	}
	s.passRecalled(letter)
	s.thought, s.thoughtLetter = nil, 0

	for _, word := range s.possible {
		if solver.PlacesOf(letter, word) == answer.places {
			kept = append(kept, word)
		}
	}
	s.possible = kept
	s.turns = append(s.turns, Turn{letter, answer.places, len(s.possible), answer.hasty})
	s.uncovered |= answer.places
	if answer.places == 0 {
		s.misses++
		cues.Emit(sim.Cue{Name: CueMiss})
	} else {
		cues.Emit(sim.Cue{Name: CueHit, N: answer.places.Count()})
	}
	if status := s.Status(); status.Won {
		cues.Emit(sim.Cue{Name: CueWin})
	} else if status.Over {
		cues.Emit(sim.Cue{Name: CueOver})
	}
	return nil
}

// Status counts the misses left as lives. Only a win has a score.
func (s *State) Status() sim.Status {
	if s.uncovered.Count() == s.settings.Length {
		return sim.Status{Score: s.list.tuning.score(s.settings, s.misses), Lives: s.MissesLeft(), Over: true, Won: true}
	}
	return sim.Status{Lives: s.MissesLeft(), Over: s.MissesLeft() == 0}
}
