package decency

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// In these languages one accent can part an insult from an ordinary word, as with coño and cono. So a name is judged
// as it is written, and only long entries count without their accents too.
const shortestUnaccented = 6

// readings are the ways in which a word of a name is read: with digits and signs as Latin letters, and with those and
// Latin letters as the Cyrillic ones that they look like.
var readings = []*strings.Replacer{
	strings.NewReplacer(strings.Fields("0 o 1 i 3 e 4 a 5 s 7 t @ a $ s а a е e о o р p с c у y х x і i")...),
	strings.NewReplacer(strings.Fields("0 о 3 з 6 б @ а a а c с e е i і k к m м o о p р t т x х y у")...),
}

// otherLanguages judges names by the lists of all the languages but English.
type otherLanguages struct {
	blocked, allowed patterns
	// rescued are real names that an entry would catch.
	rescued []string
}

var otherNameRules = sync.OnceValue(func() otherLanguages {
	var blocked, allowed []string
	for _, list := range languageLists() {
		blocked = append(blocked, list.inNames...)
		allowed = append(allowed, list.allowed...)
	}
	for _, entry := range slices.Clone(blocked) {
		plain := withoutAccents(entry)
		if plain != entry && len([]rune(strings.Trim(plain, "*"))) >= shortestUnaccented {
			blocked = append(blocked, plain)
		}
	}
	return otherLanguages{blocked: newPatterns(blocked), allowed: newPatterns(allowed), rescued: entries(nameList)}
})

func withoutAccents(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsMark(r):
			return -1
		case r == 'ı':
			return 'i'
		case r == 'ł':
			return 'l'
		default:
			return r
		}
	}, norm.NFD.String(text))
}

func (o otherLanguages) fits(name string) bool {
	// A change of case may part two words, as in "SoyPuta", or be a disguise, as in "pUtA".
	words := slices.Concat(wordsOf(name), wordsOf(strings.ToLower(name)))
	return !slices.ContainsFunc(slices.Compact(words), o.refuses)
}

func (o otherLanguages) refuses(word string) bool {
	// A number at either end may stand for letters, or be just a number.
	bare := strings.Trim(word, "0123456789")
	if bare == "" || slices.Contains(o.rescued, bare) {
		return false
	}
	var meanings []string
	for _, reading := range readings {
		for _, written := range slices.Compact([]string{word, bare}) {
			read := reading.Replace(written)
			meanings = append(meanings, unstretched(read, 1), unstretched(read, 2))
		}
	}
	return slices.ContainsFunc(slices.Compact(meanings), o.blocks)
}

func (o otherLanguages) blocks(word string) bool {
	return o.blocked.match(word) && !o.allowed.match(word)
}

// wordsOf cuts a name at separators, and at a capital that follows a small letter. Its words are in lower case, and
// single characters in a row count as one of them.
func wordsOf(name string) []string {
	var spaced strings.Builder
	var previous rune
	for _, r := range norm.NFKC.String(name) {
		if unicode.In(r, unicode.M, unicode.Cf) {
			continue
		}
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '@' && r != '$' {
			r = ' '
		}
		if unicode.IsLower(previous) && unicode.IsUpper(r) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(unicode.ToLower(r))
		previous = r
	}
	var words []string
	followsSingle := false
	for word := range strings.FieldsSeq(spaced.String()) {
		isSingle := len([]rune(word)) == 1
		if isSingle && followsSingle {
			words[len(words)-1] += word
		} else {
			words = append(words, word)
		}
		followsSingle = isSingle
	}
	return words
}

// unstretched shortens each run of three or more of one letter to some length.
func unstretched(word string, length int) string {
	var plain []rune
	for letters := []rune(word); len(letters) > 0; {
		run := 1
		for run < len(letters) && letters[run] == letters[0] {
			run++
		}
		kept := run
		if run >= tripled {
			kept = length
		}
		plain = append(plain, letters[:kept]...)
		letters = letters[run:]
	}
	return string(plain)
}
