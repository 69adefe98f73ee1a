package rules

import (
	"pocketarcade/internal/games/hangman/rules/puzzle"
	"pocketarcade/internal/sim"
)

// Guess is the input that guesses a letter from 'a' to 'z'. [puzzle.Guess] takes any letter.
func Guess(letter byte) sim.Input { return puzzle.Guess(rune(letter)) }

// letterOf returns the letter that an input guesses, or why it may not.
func (s *State) letterOf(in sim.Input) (rune, error) {
	return puzzle.LetterOf(in, s.list.Alphabet(), s.Guessed())
}
