// Package puzzle is what every kind of hangman shares: reading a guess, the board that a player
// sees, and one fixed word being guessed. It works for an alphabet of any size.
package puzzle

import (
	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/sim"
)

// Puzzle is one fixed word being guessed. A copy of it goes on by itself. How many misses are
// allowed is for its user to say.
type Puzzle struct {
	alphabet *lexicon.Alphabet
	entry    lexicon.Entry
	tiles    []lexicon.Tile
	guessed  string
}

// New starts on an entry that the alphabet can spell, as it can every entry of its list.
func New(alphabet *lexicon.Alphabet, entry lexicon.Entry) Puzzle {
	tiles, _ := alphabet.Tiles(entry.Word)
	return Puzzle{alphabet: alphabet, entry: entry, tiles: tiles}
}

// Guess takes an untrusted input, and returns how many tiles it uncovered: none, for a miss. If it
// returns an error it has changed nothing.
func (p *Puzzle) Guess(in sim.Input) (uncovered int, err error) {
	letter, err := LetterOf(in, p.alphabet, p.guessed)
	if err != nil {
		return 0, err
	}
	p.guessed += string(letter)
	return p.Board().Count(letter), nil
}

// Entry returns the word as it is written, with its hint.
func (p *Puzzle) Entry() lexicon.Entry { return p.entry }

// Board returns what the player can see. It says whether the word is solved, and counts the misses.
func (p *Puzzle) Board() Board { return newBoard(p.alphabet, p.tiles, p.guessed, p.entry.Hint) }

// Revealed returns the board with its answer, for when the guessing is over.
func (p *Puzzle) Revealed() Board {
	answer := make([]rune, len(p.tiles))
	for i, tile := range p.tiles {
		answer[i] = tile.Shown
	}
	return p.Board().Revealed(string(answer))
}
