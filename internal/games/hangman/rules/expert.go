package rules

import (
	"strconv"

	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/games/hangman/rules/solver"
	"pocketarcade/internal/sim"
)

// These are roughly what a studied length takes in memory, for each of its words and for each byte of its books.
const (
	bytesPerWord     = 100
	bytesPerBookByte = 1
)

// expert gives the same answers as [evil] with no limit, and shares its work with other games through a memory. It
// never plays a player's own list, where an answer can depend on how much work it took.
type expert struct{ game *solver.Game }

// studiedLength is what every evil game of one length of a shipped list can share.
type studiedLength struct {
	group lexicon.Group
	index *solver.Index
}

// meetExpert is [State.meetOpponent] for an evil game on a shipped list.
func (s *State) meetExpert(memory sim.Memory, language string) error {
	length := s.list.NearestLength(s.settings.Length)
	name := "hangman/" + s.list.hash + "/" + strconv.Itoa(length) + "/"
	studied, err := sim.Remember(memory, name, func() (studiedLength, int, error) {
		return s.list.study(length, s.list.tuning.supplement(language))
	})
	if err != nil {
		return err
	}
	s.settings.Length = length
	s.group = studied.group
	s.opponent = expert{studied.index.NewGame(&solver.Notes{Memory: memory, Name: name})}
	return nil
}

// study prepares one length of a shipped list, whose book may have a supplement.
func (l *List) study(length int, supplement string) (studied studiedLength, bytes int, err error) {
	groups, err := l.lexicon.Groups(length)
	if err != nil {
		return studiedLength{}, 0, err
	}
	books := l.lexicon.Appendix + supplement
	book, err := solver.ReadBook(books, length, l.Alphabet().Letters())
	if err != nil {
		return studiedLength{}, 0, err
	}
	words := groups[0].Words
	bytes = bytesPerWord*len(words) + bytesPerBookByte*len(books)
	return studiedLength{group: groups[0], index: solver.NewIndex(words, book)}, bytes, nil
}

func (e expert) begin(guess openGuess) decision {
	asked := solver.Guess{
		Members:    guess.possible,
		Earlier:    guess.earlier,
		Letter:     guess.letter,
		MissesLeft: guess.missesLeft,
	}
	return expertDecision{e.game.Race(asked, guess.answersAmong)}
}

func (expert) candidates(possible []int32) []int32 { return possible }

type expertDecision struct{ race *solver.Race }

func (d expertDecision) advance(work int) bool { return d.race.Advance(work) }

func (d expertDecision) answer() answer {
	best := d.race.Best()
	return answer{places: best.Places, fitting: best.Members}
}
