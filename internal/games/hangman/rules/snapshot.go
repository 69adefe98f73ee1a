package rules

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/games/hangman/rules/solver"
)

// A snapshot is a seal and then a field for each turn: its letter, its places
// in hex and, if the answer was hasty, a mark. The seal ties the turns to the
// game, so a snapshot that is damaged or of another game is ignored.
const hastyMark = "?"

type recalledTurn struct {
	letter byte
	answer answer
}

// Snapshot returns the answers given so far.
func (s *State) Snapshot() string {
	fields := make([]string, len(s.turns))
	for i, turn := range s.turns {
		fields[i] = fmt.Sprintf("%c%x", turn.Letter, uint64(turn.Places))
		if turn.hasty {
			fields[i] += hastyMark
		}
	}
	turns := strings.Join(fields, " ")
	return s.seal(turns) + " " + turns
}

func (s *State) seal(turns string) string {
	return lexicon.Hash(fmt.Sprint(s.list.hash, s.seed, s.settings, turns))
}

func (s *State) readSnapshot(snapshot string) []recalledTurn {
	seal, turns, _ := strings.Cut(snapshot, " ")
	if seal != s.seal(turns) {
		return nil
	}
	var recalled []recalledTurn
	for field := range strings.FieldsSeq(turns) {
		number, hasty := strings.CutSuffix(field[1:], hastyMark)
		places, err := strconv.ParseUint(number, 16, 64)
		if err != nil {
			return nil
		}
		recalled = append(recalled, recalledTurn{field[0], answer{solver.Places(places), hasty}})
	}
	return recalled
}

// recall returns the snapshot's answer to the next guess, unless it is a lie.
func (s *State) recall(letter byte) (answer, bool) {
	if len(s.recalled) == 0 || s.recalled[0].letter != letter {
		return answer{}, false
	}
	recalled := s.recalled[0].answer
	return recalled, slices.ContainsFunc(s.opponent.mayClaim(s.possible), func(word string) bool {
		return solver.PlacesOf(letter, word) == recalled.places
	})
}

// passRecalled moves the snapshot past a guess. Once play leaves its path, the
// rest is of no use.
func (s *State) passRecalled(letter byte) {
	if _, followed := s.recall(letter); followed && len(s.recalled) > 1 {
		s.recalled = s.recalled[1:]
	} else {
		s.recalled = nil
	}
}
