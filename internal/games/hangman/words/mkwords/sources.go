package main

import (
	"strings"
	"unicode"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
)

// source says where one language's words come from.
type source struct {
	// code is that of one of lexicon.Languages.
	code string
	// dictionary names a Hunspell dictionary. charset is nil if that is in UTF-8.
	dictionary string
	charset    encoding.Encoding
	// isWord, if set, rules out the headwords that the dictionary marks as something else.
	isWord func(headword) bool
	// capitalNouns is set if every noun has a capital, so that a capital does not mark a name.
	capitalNouns bool
	// inflect has the flags whose endings make words too, for a dictionary whose headwords alone would be too rare.
	inflect string
	// placeEndings mark the adjectives that are mostly made from the names of places.
	placeEndings []string
}

var sources = []source{
	{code: "de", dictionary: "de_DE", isWord: isGermanWord, capitalNouns: true},
	{code: "es", dictionary: "es_ES"},
	{code: "fr", dictionary: "fr", isWord: isFrenchWord},
	{code: "it", dictionary: "it_IT"},
	{code: "pl", dictionary: "pl_PL", charset: charmap.ISO8859_2, placeEndings: []string{"ski", "cki", "dzki"}},
	{code: "pt", dictionary: "pt_BR", isWord: isPortugueseWord, inflect: "BDF"},
	{
		code:         "ru",
		dictionary:   "ru_RU",
		placeEndings: strings.Fields("нский вский рский тский йский цкий льский жский дский мский зский бский ско"),
	},
	{code: "tr", dictionary: "tr_TR"},
	{code: "uk", dictionary: "uk_UA", placeEndings: []string{"ський", "цький", "зький"}},
}

// isName reports whether a headword's capitals make it a name or an abbreviation.
func (s source) isName(h headword) bool {
	isNoun := s.capitalNouns && isCapitalised(h.text)
	return !isNoun && strings.ContainsFunc(h.text, unicode.IsUpper)
}

// isGermanWord leaves out the parts of compounds (o and h), what is forbidden (d) or never suggested (n), and most
// names. A person's name lacks the flag m. A place has S and m, so a noun with just those must be a long compound.
func isGermanWord(h headword) bool {
	const shortestCompound = 12
	if strings.ContainsAny(h.flags, "ohdn") {
		return false
	}
	switch {
	case !isCapitalised(h.text):
		return true
	case h.flags == "Sm":
		return len(h.text) >= shortestCompound
	default:
		return strings.Contains(h.flags, "m")
	}
}

// isFrenchWord keeps the parts of speech that stand alone, and no symbol (||) or word that is never suggested (--).
func isFrenchWord(h headword) bool {
	for _, mark := range []string{"||", "--", "{}", "po:loc", "po:pfx", "po:sfx", "po:err", "po:nbro", "po:titr"} {
		if strings.Contains(h.flags+" "+h.notes, mark) {
			return false
		}
	}
	return true
}

// isPortugueseWord leaves out what is forbidden or never suggested.
func isPortugueseWord(h headword) bool { return !strings.ContainsAny(h.flags, "ýÝ") }
