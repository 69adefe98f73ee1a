package practise

import (
	"slices"
	"strings"

	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/games/hangman/rules/puzzle"
	"pocketarcade/internal/sim"
)

// State is a run through a list.
type State struct {
	content  string
	alphabet *lexicon.Alphabet
	entries  []lexicon.Entry
	// listPlaces, if only some of the list is kept in entries, has the place in the list of each.
	listPlaces []int32
	allowed    int
	random     sim.Rand
	// mayPick is true until the first guess of a run that takes picks. The next must be at least leastPick.
	mayPick   bool
	leastPick int

	// order holds the places in entries of the run's words. The first is asked first.
	order []int32
	// questions has each word that has been answered once, and comebacks those that are waiting to be asked again.
	questions []Question
	comebacks []asking
	// asked counts the askings that are over.
	asked  int
	now    asking
	puzzle puzzle.Puzzle
	// previous is the puzzle of the asking before this one.
	previous puzzle.Puzzle

	// right counts the words that were right first time, and saved the misses that those left unused.
	right, saved int
	over, won    bool
}

var _ sim.Copier = (*State)(nil)

// asking is one turn of a word.
type asking struct {
	place, try int
	// due is how many askings are over before this one begins.
	due int
}

// Question is a word, and how it went the first time that it was asked.
type Question struct {
	// Place counts from 0 in the list's own order: shortest first, and then by the alphabet.
	Place int    `json:"place"`
	Word  string `json:"word"`
	Hint  string `json:"hint,omitempty"`
	Right bool   `json:"right"`
}

func newState(list *lexicon.Lexicon, setup sim.Setup) (sim.State, error) {
	isShipped := setup.Content == ""
	entries, err := entriesOf(list, isShipped)
	if err != nil {
		return nil, err
	}
	s := &State{
		content:  setup.Content,
		alphabet: list.Alphabet(),
		entries:  entries,
		allowed:  setup.Options.Int(OptionMisses),
		random:   sim.NewRand(setup.Seed),
		mayPick:  setup.Options.Get(OptionWords) == PickedWords,
	}
	for place := range entries {
		s.shuffleIn(place)
	}
	if isShipped {
		s.order = s.order[:min(len(s.order), shippedWords)]
	}
	if isShipped && !s.mayPick {
		s.dropUnasked()
	}
	s.askNext()
	return s, nil
}

// dropUnasked keeps only the run's own words, since a server holds a run for every player of a room.
func (s *State) dropUnasked() {
	all := s.entries
	s.listPlaces = slices.Clone(s.order)
	s.entries = nil
	s.order = nil
	for i, place := range s.listPlaces {
		entry := all[place]
		entry.Word = strings.Clone(entry.Word) // Otherwise it would hold on to all the words of its length.
		s.entries = append(s.entries, entry)
		s.order = append(s.order, int32(i))
	}
}

// entriesOf returns all of a player's own list, and only the shorter words of the shipped one.
func entriesOf(list *lexicon.Lexicon, isShipped bool) ([]lexicon.Entry, error) {
	if !isShipped {
		return list.Entries()
	}
	var entries []lexicon.Entry
	for length := shortestShipped; length <= longestShipped; length++ {
		group, err := list.Group(length)
		if err != nil {
			return nil, err
		}
		for _, word := range group.Words {
			entries = append(entries, group.Entry(word))
		}
	}
	return entries, nil
}

// shuffleIn adds a word at a random place in the order, so that every order is as likely as any other.
func (s *State) shuffleIn(place int) {
	s.order = append(s.order, int32(place))
	last := len(s.order) - 1
	other := s.random.Below(last + 1)
	s.order[last], s.order[other] = s.order[other], s.order[last]
}

// askNext turns to a missed word if one is due or nothing else is left, and otherwise to a new one.
func (s *State) askNext() {
	hasNew := len(s.questions) < len(s.order)
	switch {
	case len(s.comebacks) > 0 && (s.comebacks[0].due <= s.asked || !hasNew):
		s.now = s.comebacks[0]
		s.comebacks = s.comebacks[1:]
	case hasNew:
		s.now = asking{place: int(s.order[len(s.questions)]), try: 1}
	default:
		s.over = true
		s.won = true
		return
	}
	s.puzzle = puzzle.New(s.alphabet, s.entries[s.now.place])
}

// Apply implements [sim.State].
func (s *State) Apply(in sim.Input, cues *sim.Cues) error {
	switch {
	case in.Op == opGuess:
		return s.guess(in, cues)
	case in == Finish():
		s.over = true
		cues.Emit(sim.Cue{Name: CueDone})
		return nil
	case in == Pick(int(in.A)):
		return s.pick(int(in.A))
	default:
		return sim.ErrUnknownInput
	}
}

func (s *State) pick(place int) error {
	if !s.mayPick || place < s.leastPick || place >= len(s.entries) {
		return errCannotPick
	}
	if s.leastPick == 0 {
		s.order = nil
	}
	s.leastPick = place + 1
	s.shuffleIn(place)
	s.askNext()
	return nil
}

func (s *State) guess(in sim.Input, cues *sim.Cues) error {
	uncovered, err := s.puzzle.Guess(in)
	if err != nil {
		return err
	}
	s.mayPick = false
	if uncovered > 0 {
		cues.Emit(sim.Cue{Name: CueHit, N: uncovered})
	} else {
		cues.Emit(sim.Cue{Name: CueMiss})
	}
	board := s.puzzle.Board()
	switch {
	case board.Solved():
		cues.Emit(sim.Cue{Name: CueRight})
	case board.Misses() == s.allowed:
		cues.Emit(sim.Cue{Name: CueMissed})
	default:
		return nil
	}
	s.record(board)
	s.askNext()
	if s.over {
		cues.Emit(sim.Cue{Name: CueDone})
	}
	return nil
}

// record notes how the asking that has just ended went.
func (s *State) record(board puzzle.Board) {
	s.asked++
	s.previous = s.puzzle
	isRight := board.Solved()
	if !isRight && s.now.try < mostTries {
		s.comebacks = append(s.comebacks, asking{place: s.now.place, try: s.now.try + 1, due: s.asked + comebackGap})
	}
	if s.now.try > 1 {
		return
	}
	entry := s.puzzle.Entry()
	place := s.now.place
	if s.listPlaces != nil {
		place = int(s.listPlaces[place])
	}
	s.questions = append(s.questions, Question{Place: place, Word: entry.Word, Hint: entry.Hint, Right: isRight})
	if isRight {
		s.right++
		s.saved += s.allowed - board.Misses()
	}
}

// Status implements [sim.State].
func (s *State) Status() sim.Status {
	// The product can pass what an int holds on a 32-bit processor.
	bonus := int64(wordPoints-1) * int64(s.saved) / int64(s.allowed*len(s.order))
	return sim.Status{Score: wordPoints*s.right + int(bonus), Lives: s.MissesLeft(), Over: s.over, Won: s.won}
}

// Copy implements [sim.Copier].
func (s *State) Copy() sim.State {
	copied := *s
	if s.mayPick { // Only a pick changes what is in a slice.
		copied.order = slices.Clone(s.order)
	}
	return &copied
}
