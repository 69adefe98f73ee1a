package lexicon

import (
	"slices"
	"strings"
)

// Lexicon is a packed list, cut into its lengths but not decoded.
type Lexicon struct {
	lines    [MaxLength + 1]string
	Appendix string
}

// Open takes untrusted text. It fails unless some length has a word.
func Open(packed string) (*Lexicon, error) {
	var l Lexicon
	rest, intact := strings.CutPrefix(packed, heading)
	for length := 1; length <= MaxLength && intact; length++ {
		l.lines[length], rest, intact = strings.Cut(rest, "\n")
	}
	if l.Appendix = rest; !intact || len(l.Lengths()) == 0 {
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
	if shown, accented := g.accented[word]; accented {
		return shown
	}
	return word
}

// Group decodes the words of one length, from 1 to MaxLength.
func (l *Lexicon) Group(length int) (Group, error) {
	letters, accented := []byte(nil), map[string]string{}
	word := make([]byte, 0, length)
	for line := l.lines[length]; line != ""; {
		shared := int(line[0]) - '0'
		end := 1 + length - shared
		if shared < 0 || shared > len(word) || shared == length || end > len(line) || len(letters) == MaxWords*length {
			return Group{}, ErrDamaged
		}
		if len(word) > 0 && line[1] <= word[shared] {
			return Group{}, ErrDamaged // out of order
		}
		word, line = append(word[:shared], line[1:end]...), line[end:]
		letters = append(letters, word...)
		if rest, bracketed := strings.CutPrefix(line, "("); bracketed {
			var shown string
			shown, line, _ = strings.Cut(rest, ")")
			if spelt, _ := Spell(shown); spelt != (Word{string(word), shown}) {
				return Group{}, ErrDamaged
			}
			accented[string(word)] = shown
		}
	}
	if slices.ContainsFunc(letters, func(letter byte) bool { return letter < 'a' || letter > 'z' }) {
		return Group{}, ErrDamaged
	}
	words, all := make([]string, len(letters)/length), string(letters)
	for i := range words {
		words[i] = all[i*length:][:length]
	}
	return Group{words, accented}, nil
}
