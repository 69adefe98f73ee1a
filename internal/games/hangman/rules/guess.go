package rules

import (
	"pocketarcade/internal/games/hangman/rules/puzzle"
	"pocketarcade/internal/sim"
)

var guessCommand = sim.Command{
	Name:  "guess",
	Args:  "X",
	Parse: func(args []string) (sim.Input, error) { return puzzle.ParseGuess(args[0]) },
}

// Guess is the input that guesses a letter from 'a' to 'z'. [puzzle.Guess] takes any letter.
func Guess(letter byte) sim.Input { return puzzle.Guess(rune(letter)) }

// letterOf returns the letter that an input guesses, or why it may not.
func (s *State) letterOf(in sim.Input) (rune, error) {
	return puzzle.LetterOf(in, s.list.Alphabet(), s.Guessed())
}
