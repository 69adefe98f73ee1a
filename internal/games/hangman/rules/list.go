package rules

import (
	"cmp"
	"slices"

	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
)

// Errors of opening a run's word list.
var (
	ErrListMissing = msg.Error("hangman.list.missing", "the word list that this game uses is missing")
	ErrWrongList   = msg.Error("hangman.list.wrong", "that is not the word list that this game uses")
)

// List is a word list that is ready to play with. It never changes.
type List struct {
	tuning  *tuning
	lexicon *lexicon.Lexicon
	hash    string
	// table has the values that set the scores.
	table *Shipped
	// own is true for a list that the player brought.
	own bool
}

// OpenList returns the list that a new run plays with, given its content, asset and options. Content is empty for a
// shipped list, or the hash of a player's own. It fails with [lexicon.ErrTooManyLetters] for a list that can only be
// practised.
func OpenList(setup sim.Setup) (*List, error) { return latest.openList(setup) }

// openLexicon returns a run's list, however many letters it has.
func (t *tuning) openLexicon(setup sim.Setup) (*lexicon.Lexicon, error) {
	switch {
	case setup.Asset == "" && setup.Content == "":
		return t.openBuiltIn(setup.Memory, setup.Options.Language())
	case setup.Asset == "":
		return nil, ErrListMissing
	case lexicon.Hash(setup.Asset) != t.hashOf(setup):
		return nil, ErrWrongList
	}
	return lexicon.Open(setup.Asset)
}

// openBuiltIn returns the program's own copy of a shipped list. The memory may be nil.
func (t *tuning) openBuiltIn(memory sim.Memory, language string) (*lexicon.Lexicon, error) {
	return sim.Remember(memory, "hangman/"+t.folder+"/"+language, func() (*lexicon.Lexicon, int, error) {
		packed := t.packed(language)
		if packed == "" {
			return nil, 0, ErrListMissing
		}
		opened, err := lexicon.Open(packed)
		return opened, len(packed), err
	})
}

func (t *tuning) hashOf(setup sim.Setup) string { return cmp.Or(setup.Content, t.tableFor(setup).hash) }

func (t *tuning) openList(setup sim.Setup) (*List, error) {
	opened, err := t.openLexicon(setup)
	if err != nil {
		return nil, err
	}
	if opened.Alphabet().Size() > lexicon.MaxSearched {
		return nil, lexicon.ErrTooManyLetters
	}
	own := setup.Content != ""
	return &List{tuning: t, lexicon: opened, hash: t.hashOf(setup), table: t.tableFor(setup), own: own}, nil
}

// Content returns the hash of a player's own list, or "" for a shipped one.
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
func (l *List) NearestLength(wanted int) int { return nearest(l.Lengths(), wanted) }

func nearest(lengths []int, wanted int) int {
	distance := func(length int) int { return max(length-wanted, wanted-length) }
	return slices.MinFunc(lengths, func(a, b int) int { return distance(a) - distance(b) })
}
