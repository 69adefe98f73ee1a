package main

import (
	"cmp"
	"embed"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"pocketarcade/internal/decency"
	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/msg"
)

const (
	// listSize is how many words a language has.
	listSize = 15_000
	// A word is taken for English, or for a foreign name, if it is this much rarer than it is in English text.
	foreignMargin = 30
	// A word that is also a name is kept only if it is no rarer than this, which is once in 100,000 words.
	rarestNamesake = 500
)

// rarestShort gives the rarest that a short word may be, by its length. Short words are the likeliest to owe their
// frequency to an abbreviation or a name that is spelt the same.
var rarestShort = map[int]int{1: 300, 2: 380, 3: 540, 4: 590}

// leftOut has a file for each language, of the unwanted words that the rules here let through.
//
//go:embed leftout/*.txt
var leftOut embed.FS

// leftOutOf reads a language's file, in which a line that starts with # is a comment. A language need not have one.
func leftOutOf(code string) map[string]bool {
	text, _ := leftOut.ReadFile("leftout/" + code + ".txt")
	isLeftOut := map[string]bool{}
	for line := range strings.Lines(string(text)) {
		words, _, _ := strings.Cut(line, "#")
		for word := range strings.FieldsSeq(words) {
			isLeftOut[word] = true
		}
	}
	return isLeftOut
}

// evidence is what the sources say of words, whatever the language being made.
type evidence struct {
	folders   folders
	english   rarities
	headwords map[string][]headword
	// isName has each name of any dictionary, in lower case. One language's dictionary knows few of another's names.
	isName map[string]bool
}

func gatherEvidence(from folders) (*evidence, error) {
	english, err := readRarities(from.wordfreq, msg.EnglishCode)
	if err != nil {
		return nil, err
	}
	e := &evidence{folders: from, english: english, headwords: map[string][]headword{}, isName: map[string]bool{}}
	for _, s := range sources {
		e.headwords[s.code], err = readHeadwords(from.hunspell, s.dictionary, s.charset)
		if err != nil {
			return nil, err
		}
		for _, h := range e.headwords[s.code] {
			// The Brazilian dictionary has each town with its state, as in "Limeira-SP".
			name, _, _ := strings.Cut(h.text, "-")
			if s.isName(headword{text: name}) {
				e.isName[msg.Lower(name, s.code)] = true
			}
		}
	}
	return e, nil
}

// chooser picks a language's words.
type chooser struct {
	source
	evidence *evidence
	alphabet *lexicon.Alphabet
	own      rarities
	isFit    func(word string) bool
	leftOut  map[string]bool
}

func newChooser(s source, e *evidence) (*chooser, error) {
	c := &chooser{source: s, evidence: e, leftOut: leftOutOf(s.code)}
	i := slices.IndexFunc(lexicon.Languages, func(l lexicon.Language) bool { return l.Code == s.code })
	if i < 0 {
		return nil, fmt.Errorf("lexicon.Languages has no row for %s", s.code)
	}
	c.alphabet = lexicon.NewAlphabet(s.code, lexicon.Languages[i].Letters)
	var hasBlockList bool
	c.isFit, hasBlockList = decency.WordJudge(s.code)
	if !hasBlockList {
		return nil, fmt.Errorf("package decency has no block list for %s", s.code)
	}
	var err error
	c.own, err = readRarities(e.folders.wordfreq, s.code)
	return c, err
}

// choose returns the commonest of the dictionary's ordinary words, commonest first.
func (c *chooser) choose() ([]string, error) {
	headwords := c.evidence.headwords[c.code]
	inflected, err := inflections(c.evidence.folders.hunspell, c.dictionary, c.inflect, headwords)
	if err != nil {
		return nil, err
	}
	words := c.ordinaryWords(slices.Concat(headwords, inflected))
	slices.SortFunc(words, func(a, b string) int { return cmp.Or(c.rarity(a)-c.rarity(b), strings.Compare(a, b)) })
	var chosen []string
	isTaken := map[string]bool{}
	for _, word := range words {
		// Of words that differ only in their accents, and so play alike, the commonest stands.
		keys := c.keysOf(word)
		if keys != "" && !isTaken[keys] && len(chosen) < listSize {
			isTaken[keys] = true
			chosen = append(chosen, word)
		}
	}
	if len(chosen) < listSize {
		return nil, fmt.Errorf("the sources of %s have only %d words", c.code, len(chosen))
	}
	return chosen, nil
}

// ordinaryWords returns the headwords that are in use and fit for children, in lower case and in no order.
func (c *chooser) ordinaryWords(headwords []headword) []string {
	isWord := map[string]bool{}
	for _, h := range headwords {
		if !c.isName(h) && (c.isWord == nil || c.isWord(h)) {
			isWord[msg.Lower(h.text, c.code)] = true
		}
	}
	c.dropUndottedTwins(isWord)
	return slices.DeleteFunc(slices.Collect(maps.Keys(isWord)), func(word string) bool {
		return !c.isKnown(word) || c.leftOut[word] || !c.isFit(word) || !decency.FitWord(word)
	})
}

// dropUndottedTwins removes the spelling with е that a Russian dictionary also has of each word with ё. A twin that is
// far commoner than the word with ё is a word of its own, as небо is beside нёбо.
func (c *chooser) dropUndottedTwins(isWord map[string]bool) {
	const farCommoner = 130
	for _, word := range slices.Collect(maps.Keys(isWord)) {
		twin := strings.ReplaceAll(word, "ё", "е")
		if twin != word && c.rarity(word) < c.rarity(twin)+farCommoner {
			delete(isWord, twin)
		}
	}
}

// isKnown reports whether a word is in use as a word of this language.
func (c *chooser) isKnown(word string) bool {
	rarity := c.rarity(word)
	rarest, isShort := rarestShort[utf8.RuneCountInString(word)]
	inEnglish, isEnglish := c.evidence.english[word]
	switch {
	case rarity == 0, !hasVowel(word), isShort && rarity > rarest, c.mayBeName(word) && rarity > rarestNamesake:
		return false
	default:
		return !isEnglish || rarity < inEnglish+foreignMargin
	}
}

func (c *chooser) mayBeName(word string) bool {
	endsWord := func(ending string) bool { return strings.HasSuffix(word, ending) }
	return c.evidence.isName[word] || slices.ContainsFunc(c.placeEndings, endsWord)
}

// rarity returns 0 for a word that is too rare to have been counted.
func (c *chooser) rarity(word string) int {
	return c.own[strings.ReplaceAll(word, "ß", "ss")]
}

// keysOf returns the letters that guess a word. It returns "" unless the word is all letters of the alphabet.
func (c *chooser) keysOf(word string) string {
	tiles, _ := c.alphabet.Tiles(word)
	var keys []rune
	for _, tile := range tiles {
		if tile.Given() {
			return ""
		}
		keys = append(keys, tile.Letter)
	}
	return string(keys)
}

// hasVowel is false for most abbreviations.
func hasVowel(word string) bool {
	return strings.ContainsFunc(word, func(letter rune) bool {
		return strings.ContainsAny(lexicon.Bases(letter), "aeiouyıаеиоуыэюяєі")
	})
}

// isCapitalised reports whether a word's first letter is its only capital.
func isCapitalised(word string) bool {
	first, size := utf8.DecodeRuneInString(word)
	return unicode.IsUpper(first) && !strings.ContainsFunc(word[size:], unicode.IsUpper)
}
