package rules

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/games/hangman/rules/solver"
)

// A snapshot holds the answers given so far, so that resuming a game needs no search.
//
// It is a checksum and then a field for each turn: its letter, its places in hex and,
// if the answer was hasty, this mark. The checksum covers the game's setup too, so a
// snapshot that is damaged or of another game is ignored.
const hastyMark = "?"

type recalledTurn struct {
	letter rune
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
	return s.checksum(turns) + " " + turns
}

// Learn takes the answers to the next guesses from a snapshot of a game that has gone the same way so far.
func (s *State) Learn(snapshot string) {
	recalled := s.readSnapshot(snapshot)
	if len(recalled) <= len(s.turns) {
		return
	}
	isSame := func(turn Turn, other recalledTurn) bool {
		return turn.Letter == other.letter && turn.Places == other.answer.places
	}
	if slices.EqualFunc(s.turns, recalled[:len(s.turns)], isSame) {
		s.recalled = recalled[len(s.turns):]
	}
}

func (s *State) checksum(turns string) string {
	return lexicon.Hash(fmt.Sprint(s.list.hash, s.seed, s.settings, turns))
}

func (s *State) readSnapshot(snapshot string) []recalledTurn {
	checksum, turns, _ := strings.Cut(snapshot, " ")
	if checksum != s.checksum(turns) {
		return nil
	}
	var recalled []recalledTurn
	for field := range strings.FieldsSeq(turns) {
		letter, size := utf8.DecodeRuneInString(field)
		number, hasty := strings.CutSuffix(field[size:], hastyMark)
		places, err := strconv.ParseUint(number, 16, 64)
		if err != nil {
			return nil
		}
		recalled = append(recalled, recalledTurn{
			letter: letter,
			answer: answer{places: solver.Places(places), hasty: hasty},
		})
	}
	return recalled
}

// recall returns the snapshot's answer to the next guess, if it has one and some word fits it.
func (s *State) recall(letter rune) (answer, bool) {
	if len(s.recalled) == 0 || s.recalled[0].letter != letter {
		return answer{}, false
	}
	recalled := s.recalled[0].answer
	code := s.list.Alphabet().Code(letter)
	fits := slices.ContainsFunc(s.opponent.candidates(s.possible), func(member int32) bool {
		return solver.PlacesOf(code, s.group.Words[member]) == recalled.places
	})
	return recalled, fits
}

// advanceSnapshot moves the snapshot past a guess. If the guess is not the one that
// the snapshot has, the rest of the snapshot is dropped.
func (s *State) advanceSnapshot(letter rune) {
	_, followed := s.recall(letter)
	if followed && len(s.recalled) > 1 {
		s.recalled = s.recalled[1:]
	} else {
		s.recalled = nil
	}
}
