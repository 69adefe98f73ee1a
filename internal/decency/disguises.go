package decency

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// lookAlikes gives, for each Latin letter, the letters of other alphabets that
// pass for it. Unicode's own decompositions cover wide, bold and circled forms.
var lookAlikes = map[rune]string{
	'a': "аАαΑᴀɑᎪ", 'b': "вВьЬβΒʙßᏴ", 'c': "сСςᴄ¢Ꮯ", 'd': "ԁᴅđĐðÐᎠ", 'e': "еЕєЄεΕᴇ€Ꭼ", 'f': "ғҒϝϜꜰƒ",
	'g': "ԍԌɢɡᏀ", 'h': "нНһҺΗʜħᎻ", 'i': "іІιΙɪıӀᎥ", 'j': "јЈᴊᎫ", 'k': "кКκΚᴋᏦ", 'l': "ӏʟłŁᏞ",
	'm': "мМΜᴍᎷ", 'n': "пηΝɴո", 'o': "оОοΟσᴏøØօ", 'p': "рРρΡᴘᏢ", 'q': "ԛ", 'r': "гяЯʀᎡ",
	's': "ѕЅꜱᏚ", 't': "тТτΤᴛŧᎢ", 'u': "υμᴜս", 'v': "νѵᴠᏙ", 'w': "ԝωᴡᎳ", 'x': "хХχΧ",
	'y': "уУүҮγΥʏ", 'z': "ΖᴢᏃ",
}

// pictureAlphabets are the first letters of the runs from A to Z that are drawn
// in black circles, in black squares and as the halves of flags.
var pictureAlphabets = []rune{'🅐', '🅰', '🇦'}

// standIns gives the letters that a digit, a sign or another letter is written for.
var standIns = [unicode.MaxASCII + 1]string{
	'0': "o", '1': "il", '3': "e", '4': "a", '5': "s", '6': "g", '7': "t", '8': "b", '9': "g",
	'@': "a", '$': "s", '!': "i", '|': "il", '+': "t", '*': "aeiou", 'v': "u",
}

// otherLetter replaces a letter that passes for no Latin one. It keeps its word
// in one piece, and matches nothing.
const otherLetter = '?'

// A part is a stretch of a name that could be a word by itself. "BigCat 99" has
// the parts "big", "cat" and "99".
type part struct {
	// text is ASCII, in lower case.
	text string
	// spaced is true if a separator, or the start of the name, comes before it.
	spaced bool
	// disguised is true if it was written with look-alike letters.
	disguised bool
}

// split cuts a name at separators, at a capital that follows a small letter, and
// where letters meet digits or signs.
func split(name string) []part {
	var parts []part
	var previous rune
	spaced := true
	for _, r := range norm.NFKD.String(name) {
		if unicode.In(r, unicode.M, unicode.Cf) {
			continue
		}
		plain, ok := plainForm(r)
		if !ok {
			spaced = true
			continue
		}
		newCapital := unicode.IsLower(previous) && unicode.IsUpper(r)
		if spaced || newCapital || unicode.IsLetter(previous) != unicode.IsLetter(r) {
			parts = append(parts, part{spaced: spaced})
		}
		last := &parts[len(parts)-1]
		last.text += string(plain)
		last.disguised = last.disguised || r > unicode.MaxASCII
		previous = r
		spaced = false
	}
	return parts
}

// plainForm returns the ASCII character that r is read as, or false if r only
// separates words.
func plainForm(r rune) (rune, bool) {
	if r <= unicode.MaxASCII {
		inWord := unicode.IsLetter(r) || unicode.IsDigit(r) || standIns[r] != ""
		return unicode.ToLower(r), inWord
	}
	for letter, alikes := range lookAlikes {
		if strings.ContainsRune(alikes, r) {
			return letter, true
		}
	}
	for _, first := range pictureAlphabets {
		if r >= first && r < first+26 {
			return 'a' + r - first, true
		}
	}
	return otherLetter, unicode.In(r, unicode.Latin, unicode.Cyrillic, unicode.Greek)
}

// readsAs reports whether a character of a part can be read as a letter.
func readsAs(character, letter byte) bool {
	return character == letter || strings.IndexByte(standIns[character], letter) >= 0
}

// Each of these is how often a letter must come in a row to count as stretched.
// Ordinary spelling doubles letters, so "rapper" and "Tiit" are not stretched.
const (
	doubled = 2
	tripled = 3
)

// cutWord returns what follows a word at the start of text, where its letters may
// be stretched or written with stand-ins. stretched is doubled or tripled.
func cutWord(text, word string, stretched int) (rest string, found bool) {
	for word != "" {
		letter := word[0]
		needed := 1
		for needed < len(word) && word[needed] == letter {
			needed++
		}
		written := 0
		for written < len(text) && readsAs(text[written], letter) {
			written++
		}
		if written < needed {
			return "", false
		}
		word = word[needed:]
		if written < stretched {
			written = needed
		} else if written > needed && word != "" && readsAs(text[written-1], word[0]) {
			written-- // The "1" in "d1ldo" or "di1do" could belong to either letter.
		}
		text = text[written:]
	}
	return text, true
}
