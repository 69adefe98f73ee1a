package lexicon

import "unicode"

// Word is one entry of a list in format 1.
type Word struct {
	// Letters is what is guessed: a to z only.
	Letters string
	// Shown is the word as written, in lower case, with one rune for each letter.
	Shown string
}

// Spell reads text as one word of Latin letters, and reports whether it is one.
// An accent may be part of its letter or follow it as a combining mark.
func Spell(text string) (Word, bool) {
	shown := make([]rune, 0, MaxLength)
	for _, r := range text {
		r = unicode.ToLower(r)
		last := len(shown) - 1
		switch {
		case baseOf(r) != 0:
			shown = append(shown, r)
		case ligatures[r] != "":
			shown = append(shown, []rune(ligatures[r])...)
		case isAccent(r) && last >= 0:
			// An accent that makes no letter of its own with this one is dropped.
			letter, ok := withMark[letterAndMark{letter: shown[last], mark: r}]
			if ok {
				shown[last] = letter
			}
		default:
			return Word{}, false
		}
	}
	letters := make([]byte, len(shown))
	for i, r := range shown {
		letters[i] = baseOf(r)
	}
	word := Word{Letters: string(letters), Shown: string(shown)}
	if word.Shown == word.Letters {
		word.Shown = word.Letters // One copy serves for both.
	}
	return word, len(letters) > 0
}

func isAccent(r rune) bool { return r >= 0x300 && r <= 0x36f }

// baseOf returns the letter from a to z that guesses r, or 0.
func baseOf(r rune) byte {
	for r > unicode.MaxASCII {
		r = withoutMark[r]
	}
	if r < 'a' || r > 'z' {
		return 0
	}
	return byte(r)
}
