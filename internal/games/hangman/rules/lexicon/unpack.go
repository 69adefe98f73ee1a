package lexicon

import (
	"slices"
	"strings"
)

// Lexicon is a packed list, cut into its lengths but not decoded.
type Lexicon struct {
	// lines holds the packed words of each length.
	lines [MaxLength + 1]string
	// Appendix is whatever follows the words.
	Appendix string
}

// Open takes untrusted text. It fails unless some length has a word.
func Open(packed string) (*Lexicon, error) {
	var l Lexicon
	rest, intact := strings.CutPrefix(packed, heading)
	for length := 1; length <= MaxLength && intact; length++ {
		l.lines[length], rest, intact = strings.Cut(rest, "\n")
	}
	l.Appendix = rest
	if !intact || len(l.Lengths()) == 0 {
		return nil, ErrDamaged
	}
	return &l, nil
}

// Lengths returns the lengths that have a word, in rising order.
func (l *Lexicon) Lengths() []int {
	var lengths []int
	for length, line := range l.lines {
		if line != "" {
			lengths = append(lengths, length)
		}
	}
	return lengths
}

// Group is the words of one length.
type Group struct {
	// Words holds their letters, in order.
	Words    []string
	accented map[string]string
}

// Shown returns one of the words as it was written.
func (g Group) Shown(word string) string {
	shown, ok := g.accented[word]
	if ok {
		return shown
	}
	return word
}

// Group decodes the words of one length, from 1 to MaxLength.
func (l *Lexicon) Group(length int) (Group, error) {
	// The words are decoded end to end, so that they can share one string.
	var letters []byte
	accented := map[string]string{}
	word := make([]byte, 0, length)
	line := l.lines[length]
	for line != "" {
		shared := int(line[0]) - '0'
		end := 1 + length - shared
		if shared < 0 || shared > len(word) || shared == length || end > len(line) {
			return Group{}, ErrDamaged
		}
		outOfOrder := len(word) > 0 && line[1] <= word[shared]
		if outOfOrder || len(letters) == MaxWords*length {
			return Group{}, ErrDamaged
		}
		word = append(word[:shared], line[1:end]...)
		letters = append(letters, word...)
		line = line[end:]

		if strings.HasPrefix(line, "(") {
			var shown string
			shown, line, _ = strings.Cut(line[1:], ")")
			spelt, _ := Spell(shown)
			if spelt.Letters != string(word) || spelt.Shown != shown {
				return Group{}, ErrDamaged
			}
			accented[spelt.Letters] = shown
		}
	}
	if slices.ContainsFunc(letters, func(letter byte) bool { return letter < 'a' || letter > 'z' }) {
		return Group{}, ErrDamaged
	}
	all := string(letters)
	words := make([]string, len(all)/length)
	for i := range words {
		words[i] = all[i*length : (i+1)*length]
	}
	return Group{Words: words, accented: accented}, nil
}
