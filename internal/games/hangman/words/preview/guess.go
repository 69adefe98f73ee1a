package preview

import "pocketarcade/internal/msg"

// Way is one way to read a line. The zero Way leaves it to the reader.
type Way int

// The ways.
const (
	// Whole takes the line for one word or phrase.
	Whole Way = iota + 1
	// WithHint takes it for a word and its hint.
	WithHint
	// Apart takes each of its words by itself.
	Apart
	// WithoutNumber takes its number for a count, which is left out.
	WithoutNumber
	// AsTitle leaves it out.
	AsTitle
)

// Guess says how the reader took something that only the player can be sure of. "cat-gato" may be a word with its
// translation, for example, and "grand-mère" looks just the same.
type Guess struct {
	// IsOfFirstLine is true of a line that may be a title. Any other guess is about all the lines that are like Line.
	IsOfFirstLine bool
	Line          string
	// Way is the one that was taken, and Next is the one to offer in its place.
	Way, Next Way
}

// Message says what was guessed.
func (g Guess) Message() msg.Message {
	switch g.Way {
	case WithHint:
		return msg.New("hangman.guess.with-hint", "“{line}” is read as a word and its hint", g.Line)
	case Apart:
		return msg.New("hangman.guess.apart", "“{line}” is read as separate words", g.Line)
	case WithoutNumber:
		return msg.New("hangman.guess.no-number", "“{line}” is read without its number", g.Line)
	case AsTitle:
		return msg.New("hangman.guess.title", "“{line}” is read as the title", g.Line)
	default:
		return msg.New("hangman.guess.whole", "“{line}” is read as one entry to guess", g.Line)
	}
}

// Changed returns some choices with the guess's next way among them. The words will differ, so none is struck out.
func (g Guess) Changed(choices Choices) Choices {
	choices.Struck = nil
	if g.IsOfFirstLine {
		choices.FirstLine = g.Next
	} else {
		choices.Lines = g.Next
	}
	return choices
}
