package lexicon

import (
	"slices"
	"strings"
)

// readFormat1 decodes the words of one length.
func (l *Lexicon) readFormat1(length int) (Group, error) {
	// The words are decoded end to end, so that they can share one string.
	var letters []byte
	accented := map[string]Entry{}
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
			accented[spelt.Letters] = Entry{Word: shown}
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
	return Group{Words: words, alphabet: l.alphabet, entries: accented}, nil
}
