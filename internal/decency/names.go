package decency

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
	"unicode"
)

var (
	//go:embed insults.txt
	insultList string
	//go:embed names.txt
	nameList string
)

// A wordSet holds words by their first letter.
type wordSet map[byte][]string

func (s wordSet) add(words ...string) {
	for _, word := range words {
		s[word[0]] = append(s[word[0]], word)
	}
}

// cut returns what follows each of the set's words that text starts with.
func (s wordSet) cut(text string, stretched int) (rests []string) {
	if text == "" {
		return nil
	}
	for _, first := range []byte(text[:1] + standIns[text[0]]) {
		for _, word := range s[first] {
			rest, found := cutWord(text, word, stretched)
			if !found {
				continue
			}
			rests = append(rests, rest)
			// The third "s" in "asssucker" stretches nothing: it starts the next word.
			unstretched, ok := strings.CutPrefix(text, word)
			if ok && unstretched != rest {
				rests = append(rests, unstretched)
			}
		}
	}
	return rests
}

// nameFilter judges names. Its sets differ in where their words count.
type nameFilter struct {
	// anywhere holds words that count even in the middle of another.
	anywhere wordSet
	// unlessVowel is like anywhere, but its words do not count before a vowel.
	unlessVowel wordSet
	// insults count whole, or run together with one another or with companions.
	insults wordSet
	// companions are harmless words that are often joined to an insult.
	companions wordSet
	// blocked holds words that count only whole.
	blocked wordSet
	// blockedStarts holds stems that count at the start of a word.
	blockedStarts wordSet
	// rescued are real names and innocent words that the rules would refuse.
	rescued []string
}

var nameRules = sync.OnceValue(newNameFilter)

func newNameFilter() nameFilter {
	f := nameFilter{
		anywhere:      wordSet{},
		unlessVowel:   wordSet{},
		insults:       wordSet{},
		companions:    wordSet{},
		blocked:       wordSet{},
		blockedStarts: wordSet{},
		rescued:       slices.Concat(entries(nameList), entries(allowList)),
	}
	anywhere := section(insultList, "anywhere")
	unlessVowel := section(insultList, "unless a vowel follows")
	f.anywhere.add(anywhere...)
	f.unlessVowel.add(unlessVowel...)
	f.companions.add(section(insultList, "companions")...)
	for _, word := range slices.Concat(anywhere, unlessVowel, section(insultList, "as a word")) {
		f.insults.add(formsInNames(word)...)
	}
	const shortestStart = 6 // Shorter stems start real names, as "smut" does Smutný.
	for _, entry := range entries(blockList) {
		stem := strings.Trim(entry, "*")
		if stem != entry && len(stem) >= shortestStart {
			f.blockedStarts.add(stem)
		} else {
			f.blocked.add(formsInNames(stem)...)
		}
	}
	return f
}

// section returns the words under one of a list's headings.
func section(list, heading string) []string {
	_, words, _ := strings.Cut(list, "["+heading+"]")
	words, _, _ = strings.Cut(words, "\n[")
	return entries(words)
}

// formsInNames returns a word and its inflections. A very short word gets only
// its plural, since its other forms are often names, such as Cummings.
func formsInNames(word string) []string {
	if len(word) > 3 {
		return inflections(word)
	}
	if strings.HasSuffix(word, "s") {
		return []string{word, word + "es"}
	}
	return []string{word, word + "s"}
}

// FitName judges a player's name. It sees through case, accents, look-alike
// characters, digits for letters, and words that are stretched, spaced out or run
// together. In other languages than English it knows fewer disguises.
func FitName(name string) bool { return nameRules().fits(name) && otherNameRules().fits(name) }

func (f nameFilter) fits(name string) bool {
	parts := split(name)
	for start := range parts {
		for end := start + 1; end <= len(parts); end++ {
			if f.spellsInsult(parts[start:end]) {
				return false
			}
		}
	}
	return !slices.ContainsFunc(f.unbrokenWords(parts), f.hidesInsult)
}

// spellsInsult reports whether neighbouring parts, read as one word, are unfit.
func (f nameFilter) spellsInsult(parts []part) bool {
	var joined strings.Builder
	for _, p := range parts {
		joined.WriteString(p.text)
	}
	text := joined.String()
	switch {
	case isNumber(text):
		return false
	case len(parts) == 1 && f.rescues(parts[0]):
		return false
	case isNameAndInitial(parts):
		return slices.Contains(f.anywhere.cut(text, doubled), "")
	}
	return slices.Contains(f.blocked.cut(text, tripled), "") ||
		len(f.blockedStarts.cut(text, tripled)) > 0 ||
		f.isCompound(text)
}

func (f nameFilter) rescues(p part) bool { return !p.disguised && slices.Contains(f.rescued, p.text) }

// isNumber reports whether text has only digits and decoration. "455" is just a
// number, though "a55" is not.
func isNumber(text string) bool { return strings.Trim(text, "0123456789*!|+") == "" }

// isNameAndInitial reports whether parts are written like "Ana L", as children
// who share a given name write theirs.
func isNameAndInitial(parts []part) bool {
	if len(parts) != 2 {
		return false
	}
	name, initial := parts[0], parts[1]
	return len(name.text) >= 3 && len(initial.text) == 1 && initial.spaced
}

// isCompound reports whether text is made wholly of insults and companions, with
// at least one insult.
func (f nameFilter) isCompound(text string) bool {
	// Words are cut off the front of the text in every possible way. These hold the
	// lengths that can be left, with no insult cut off yet and with at least one.
	afterCompanions := map[int]bool{len(text): true}
	afterInsult := map[int]bool{}
	for left := len(text); left > 0; left-- {
		if !afterCompanions[left] && !afterInsult[left] {
			continue
		}
		remaining := text[len(text)-left:]
		for _, rest := range f.insults.cut(remaining, tripled) {
			afterInsult[len(rest)] = true
		}
		for _, rest := range f.companions.cut(remaining, tripled) {
			afterCompanions[len(rest)] = true
			afterInsult[len(rest)] = afterInsult[len(rest)] || afterInsult[left]
		}
	}
	return afterInsult[0]
}

// unbrokenWords returns the words between separators, without any rescued name.
// Single characters in a row count as one word.
func (f nameFilter) unbrokenWords(parts []part) []string {
	var words strings.Builder
	for i, p := range parts {
		spelledOut := i > 0 && len(p.text) == 1 && len(parts[i-1].text) == 1
		if p.spaced && !spelledOut {
			words.WriteString(" ")
		}
		if f.rescues(p) {
			words.WriteString(" ")
		} else {
			words.WriteString(p.text)
		}
	}
	return strings.Fields(words.String())
}

// hidesInsult reports whether a word holds one that counts in the middle of others.
func (f nameFilter) hidesInsult(word string) bool {
	if !strings.ContainsFunc(word, unicode.IsLetter) {
		return false
	}
	for start := range len(word) {
		if len(f.anywhere.cut(word[start:], doubled)) > 0 {
			return true
		}
		for _, rest := range f.unlessVowel.cut(word[start:], doubled) {
			if rest == "" || !strings.ContainsAny(rest[:1], "aeiou") {
				return true
			}
		}
	}
	return false
}
