package decency

import (
	_ "embed"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

//go:embed names.txt
var nameList string

// Disguises are digits, signs and other scripts' letters that stand in for Latin
// ones, each above the letter that it passes for.
const (
	disguises = "013457@$!аеорсухікмтнвѕαεικνορτυ"
	passFor   = "oieastasiaeopcyxikmthbsaeikvoptu"
)

// FitName judges a player's name by its words. It sees through case, accents,
// look-alike characters and spaced-out letters, and knows only English.
func FitName(name string) bool {
	plain := strings.Map(dropMarks, norm.NFKD.String(name))
	names := entries(nameList)
	fit := func(word string) bool { return FitWord(word) || slices.Contains(names, word) }
	for _, reading := range []string{plain, splitAtCapitals(plain)} {
		reading = strings.ToLower(reading)
		for _, text := range []string{reading, strings.Map(unmask, reading)} {
			words := strings.FieldsFunc(text, func(r rune) bool { return r < 'a' || r > 'z' })
			for _, word := range append(words, spelledOut(words)...) {
				if !fit(word) {
					return false
				}
			}
		}
	}
	return true
}

func dropMarks(r rune) rune {
	if unicode.In(r, unicode.M, unicode.Cf) {
		return -1
	}
	return r
}

func unmask(r rune) rune {
	if i := slices.Index([]rune(disguises), r); i >= 0 {
		return rune(passFor[i])
	}
	return r
}

func splitAtCapitals(text string) string {
	var split []rune
	for _, r := range text {
		if len(split) > 0 && unicode.IsUpper(r) && unicode.IsLower(split[len(split)-1]) {
			split = append(split, ' ')
		}
		split = append(split, r)
	}
	return string(split)
}

// spelledOut joins each run of single letters into a word.
func spelledOut(words []string) []string {
	var letters strings.Builder
	for _, word := range words {
		if len(word) > 1 {
			word = " "
		}
		letters.WriteString(word)
	}
	return strings.Fields(letters.String())
}
