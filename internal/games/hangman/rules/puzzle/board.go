package puzzle

import (
	"slices"
	"strings"

	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/sim"
)

const (
	// Hidden stands in a pattern for a letter not yet uncovered.
	Hidden = '-'
	// Hyphen stands for a real hyphen in a pattern that has a hidden letter.
	Hyphen = '\u2010'
)

// Board is what a player can see of a word being guessed, and nothing more.
type Board struct {
	Alphabet *lexicon.Alphabet
	// Keys holds the letters to offer, for reading only. It is the whole alphabet, unless that is too
	// large for a keyboard.
	Keys []rune
	// Tiles has the zero Tile for each letter not yet uncovered.
	Tiles []lexicon.Tile
	// Guessed holds the letters guessed, in the order that they were.
	Guessed string
	Hint    string
	// Answer is empty until the word is revealed. It then has a rune for each tile.
	Answer string
}

// BoardOf returns what can be seen while any of some words of a group may be the answer. They must
// all fit the guesses in the same way. An accent or a hint shows only if every one of them has it.
func BoardOf(group lexicon.Group, words []string, guessed string) Board {
	return boardOf(group, len(words), func(i int) string { return words[i] }, guessed)
}

// BoardOfMembers is [BoardOf] for the words that have some indexes in their group.
func BoardOfMembers(group lexicon.Group, members []int32, guessed string) Board {
	return boardOf(group, len(members), func(i int) string { return group.Words[members[i]] }, guessed)
}

func boardOf(group lexicon.Group, count int, wordAt func(int) string, guessed string) Board {
	first := wordAt(0)
	board := newBoard(group.Alphabet(), group.Tiles(first), guessed, group.Entry(first).Hint)
	for i := 1; i < count; i++ {
		word := wordAt(i)
		accented := slices.ContainsFunc(board.Tiles, hasAccent)
		if !accented && board.Hint == "" {
			break
		}
		if group.Entry(word).Hint != board.Hint {
			board.Hint = ""
		}
		if accented {
			board.keepAccentsOf(group.Tiles(word))
		}
	}
	return board
}

func newBoard(alphabet *lexicon.Alphabet, tiles []lexicon.Tile, guessed, hint string) Board {
	board := Board{
		Alphabet: alphabet,
		Keys:     keysFor(alphabet, tiles),
		Tiles:    make([]lexicon.Tile, len(tiles)),
		Guessed:  guessed,
		Hint:     hint,
	}
	for i, tile := range tiles {
		if tile.Given() || strings.ContainsRune(guessed, tile.Letter) {
			board.Tiles[i] = tile
		}
	}
	return board
}

// keysFor hides a word's letters among others, if its alphabet is too large to offer whole.
func keysFor(alphabet *lexicon.Alphabet, tiles []lexicon.Tile) []rune {
	const fewestKeys, fewestOthers = 28, 14
	letters := alphabet.Letters()
	if len(letters) <= lexicon.MaxSearched {
		return letters
	}
	var keys []rune
	var seed uint64
	for _, tile := range tiles {
		if !tile.Given() && !slices.Contains(keys, tile.Letter) {
			keys = append(keys, tile.Letter)
			seed = seed<<8 + uint64(tile.Letter)
		}
	}
	random := sim.NewRand(seed)
	for wanted := max(fewestKeys, len(keys)+fewestOthers); len(keys) < wanted; {
		other := letters[random.Below(len(letters))]
		if !slices.Contains(keys, other) {
			keys = append(keys, other)
		}
	}
	slices.Sort(keys)
	return keys
}

func hasAccent(tile lexicon.Tile) bool { return !tile.Given() && tile.Shown != tile.Letter }

// keepAccentsOf takes off each accent on which another word disagrees.
func (b Board) keepAccentsOf(other []lexicon.Tile) {
	for i, tile := range b.Tiles {
		if hasAccent(tile) && other[i] != tile {
			b.Tiles[i].Shown = tile.Letter
		}
	}
}

// Revealed returns the board with its answer.
func (b Board) Revealed(answer string) Board {
	b.Answer = answer
	return b
}

// IsHidden reports whether the tile at a place is yet to be uncovered.
func (b Board) IsHidden(place int) bool { return b.Tiles[place] == lexicon.Tile{} }

// Solved reports whether every letter is uncovered.
func (b Board) Solved() bool { return !slices.Contains(b.Tiles, lexicon.Tile{}) }

// Count returns how many tiles a letter has uncovered.
func (b Board) Count(letter rune) int {
	count := 0
	for _, tile := range b.Tiles {
		if tile.Letter == letter {
			count++
		}
	}
	return count
}

// Misses counts the guesses that uncovered nothing.
func (b Board) Misses() int {
	misses := 0
	for _, letter := range b.Guessed {
		if b.Count(letter) == 0 {
			misses++
		}
	}
	return misses
}

// LastGuess returns the latest letter guessed, or 0.
func (b Board) LastGuess() rune {
	var last rune
	for _, letter := range b.Guessed {
		last = letter
	}
	return last
}

// Pattern returns the word so far in lower case, with a rune for each tile.
func (b Board) Pattern() string {
	pattern := make([]rune, len(b.Tiles))
	for i, tile := range b.Tiles {
		switch {
		case b.IsHidden(i):
			pattern[i] = Hidden
		case tile.Shown == '-' && !b.Solved():
			pattern[i] = Hyphen
		default:
			pattern[i] = tile.Shown
		}
	}
	return string(pattern)
}
