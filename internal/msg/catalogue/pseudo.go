package catalogue

import (
	"strings"
	"unicode"
)

// The pseudo-language is English with an accent on every letter. So a plain letter on the screen did
// not come from the catalogue, and taking the accents off gives the English back.
const (
	plainLetters    = "abcdefghijklmnopqrstuvwxyz"
	accentedLetters = "åḃçďéḟĝĥîĵķĺṁñöṗɋŕšţûṽŵẋýž"
)

var (
	addAccents    = letterReplacer(plainLetters, accentedLetters)
	removeAccents = letterReplacer(accentedLetters, plainLetters)
)

// letterReplacer replaces each letter of one alphabet, small or capital, with that of another.
func letterReplacer(from, to string) *strings.Replacer {
	var pairs []string
	replacements := []rune(to)
	for i, letter := range []rune(from) {
		pairs = append(pairs, string(letter), string(replacements[i]))
		pairs = append(pairs, string(unicode.ToUpper(letter)), string(unicode.ToUpper(replacements[i])))
	}
	return strings.NewReplacer(pairs...)
}

// Pseudo translates an English catalogue into the pseudo-language, in which "Play" is "Ṗĺåý".
func (c Catalogue) Pseudo() Catalogue {
	pseudo := Catalogue{}
	for key, text := range c {
		if strings.HasPrefix(key, "names.") {
			continue // A name is stored, and is then the same in every language.
		}
		pseudo[key] = placeholderPattern.ReplaceAllStringFunc(addAccents.Replace(text), FromPseudo)
	}
	return pseudo
}

// FromPseudo turns text in the pseudo-language back into English.
func FromPseudo(text string) string { return removeAccents.Replace(text) }
