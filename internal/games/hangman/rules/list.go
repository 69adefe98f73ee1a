package rules

import (
	"cmp"
	"slices"

	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/msg"
)

// Errors of opening a run's word list.
var (
	ErrListMissing = msg.Error("hangman.list.missing", "the word list that this game uses is missing")
	ErrWrongList   = msg.Error("hangman.list.wrong", "that is not the word list that this game uses")
)

// shippedList is what the program knows of its own word list.
type shippedList struct {
	// packed is empty in a lean build. Its appendix is the opening book.
	packed, hash string
	// values holds the misses that each length forces.
	values []int
}

func (l shippedList) value(length int) int {
	if length >= len(l.values) {
		return 0
	}
	return l.values[length]
}

// ShippedAsset returns the shipped list, as a lean build needs it for a run's
// asset. In a lean build it is empty.
func ShippedAsset() string { return latest.shipped.packed }

// List is a word list that is ready to play with. It never changes.
type List struct {
	tuning  *tuning
	lexicon *lexicon.Lexicon
	hash    string
	// own is true for a list that the player brought.
	own bool
}

// OpenList returns the list that a new run with this content and asset plays
// with. Content is empty for the shipped list, or the hash of a player's own.
// It fails with [lexicon.ErrTooManyLetters] for a list that can only be practised.
func OpenList(content, asset string) (*List, error) { return latest.openList(content, asset) }

// openLexicon returns a run's list, however many letters it has.
func (t *tuning) openLexicon(content, asset string) (*lexicon.Lexicon, error) {
	own := content != ""
	hash := content
	if !own {
		hash = t.shipped.hash
	}
	switch {
	case asset == "" && !own && t.shipped.packed != "":
		asset = t.shipped.packed
	case asset == "":
		return nil, ErrListMissing
	case lexicon.Hash(asset) != hash:
		return nil, ErrWrongList
	}
	return lexicon.Open(asset)
}

func (t *tuning) openList(content, asset string) (*List, error) {
	opened, err := t.openLexicon(content, asset)
	if err != nil {
		return nil, err
	}
	if opened.Alphabet().Size() > lexicon.MaxSearched {
		return nil, lexicon.ErrTooManyLetters
	}
	return &List{tuning: t, lexicon: opened, hash: cmp.Or(content, t.shipped.hash), own: content != ""}, nil
}

// Content returns the hash of a player's own list, or "" for the shipped one.
func (l *List) Content() string {
	if !l.own {
		return ""
	}
	return l.hash
}

// Alphabet returns the letters that can be guessed.
func (l *List) Alphabet() *lexicon.Alphabet { return l.lexicon.Alphabet() }

// Lengths returns the lengths that have a word, in rising order.
func (l *List) Lengths() []int { return l.lexicon.Lengths() }

// NearestLength returns the length closest to the one wanted that has a word:
// the shorter, if two are as close. A game is played at that length.
func (l *List) NearestLength(wanted int) int {
	distance := func(length int) int { return max(length-wanted, wanted-length) }
	return slices.MinFunc(l.Lengths(), func(a, b int) int { return distance(a) - distance(b) })
}
