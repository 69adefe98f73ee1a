package packer

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/msg"
)

// rarestOwnLetters keeps a few borrowed words from changing the language of a long list. A language's
// own letters count only if there is one for every so many entries.
const rarestOwnLetters = 200

// census counts the characters of a list, as they are written.
type census struct {
	// common is indexed by the characters of Latin, Greek and Cyrillic, which spares most lists a map.
	common [0x500]int
	others map[rune]int
}

func (c *census) add(word string) {
	for _, r := range word {
		if int(r) < len(c.common) {
			c.common[r]++
			continue
		}
		if c.others == nil {
			c.others = map[rune]int{}
		}
		c.others[r]++
	}
}

// letters returns how often each letter is written.
func (c *census) letters() map[rune]int {
	counts := map[rune]int{}
	maps.Copy(counts, c.others)
	for r, count := range c.common {
		counts[rune(r)] = count
	}
	maps.DeleteFunc(counts, func(r rune, count int) bool { return count == 0 || !lexicon.IsLetter(r) })
	return counts
}

// alphabet returns the alphabet of a language, followed by any other letters that the list needs.
func (c *census) alphabet(code string, entries int) (*lexicon.Alphabet, error) {
	counts := c.letters()
	chosen := slices.IndexFunc(lexicon.Languages, func(l lexicon.Language) bool { return l.Code == code })
	var language lexicon.Language
	switch {
	case chosen >= 0:
		language = lexicon.Languages[chosen]
	case code == "":
		language = infer(counts, entries)
	default:
		return nil, msg.Error("hangman.pack.language", "there is no alphabet for the language {code}", code)
	}

	known := lexicon.NewAlphabet(language.Code, language.Letters)
	var extra []rune
	for r := range counts {
		_, spelt := known.Tiles(string(r))
		if !spelt {
			extra = append(extra, []rune(keysFor(unicode.ToLower(r), language))...)
		}
	}
	slices.Sort(extra)
	extra = slices.DeleteFunc(slices.Compact(extra), func(r rune) bool {
		return strings.ContainsRune(language.Letters, r)
	})
	if known.Size()+len(extra) > lexicon.MaxAlphabet {
		return nil, ErrAlphabet
	}
	return lexicon.NewAlphabet(language.Code, language.Letters+string(extra)), nil
}

// keysFor returns the letters to add to a language's alphabet for one that it cannot spell.
func keysFor(letter rune, language lexicon.Language) string {
	bases := lexicon.Bases(letter)
	if bases[0] <= unicode.MaxASCII && isLatin(language) {
		// One key by itself would give its word away.
		return string(lexicon.English.Letters())
	}
	isOwn := slices.ContainsFunc(lexicon.Languages, func(l lexicon.Language) bool {
		return !isLatin(l) && strings.ContainsRune(l.Letters, letter)
	})
	if isOwn {
		return string(letter)
	}
	return bases
}

func isLatin(language lexicon.Language) bool { return strings.HasPrefix(language.Letters, "a") }

// infer returns the first language that writes the most of a list's letters. It returns no language if
// none writes even half of them.
func infer(counts map[rune]int, entries int) lexicon.Language {
	total := 0
	for _, count := range counts {
		total += count
	}
	var best lexicon.Language
	most := 0
	for _, language := range lexicon.Languages {
		f := fitOf(language, counts)
		if f.written > most && 2*f.written >= total && f.isConvincing(language, entries) {
			best = language
			most = f.written
		}
	}
	if best.Code == "" && 2*latinCount(counts) >= total {
		return lexicon.Languages[0]
	}
	return best
}

// fit counts the letters of a list that a language writes.
type fit struct {
	written int
	// beyondEnglish counts those that are not from a to z, and own those of them that have keys.
	beyondEnglish, own int
	// foreign counts the accented Latin letters that it does not write.
	foreign int
}

// isConvincing keeps borrowed words, and names from many lands, from giving a list new keys.
func (f fit) isConvincing(language lexicon.Language, entries int) bool {
	if !isLatin(language) || language.Letters == string(lexicon.English.Letters()) {
		return true
	}
	return f.own*rarestOwnLetters >= entries && f.beyondEnglish >= 4*f.foreign
}

func fitOf(language lexicon.Language, counts map[rune]int) fit {
	var f fit
	for r, count := range counts {
		small := unicode.ToLower(r)
		if r == 'İ' {
			small = 'ı' // Only a language that has ı writes this capital.
		}
		switch {
		case small <= unicode.MaxASCII:
			if isLatin(language) {
				f.written += count
			}
		case strings.ContainsRune(language.Letters, small):
			f.own += count
			f.beyondEnglish += count
		case strings.ContainsRune(language.Accented, small):
			f.beyondEnglish += count
		case lexicon.Bases(small)[0] <= unicode.MaxASCII:
			f.foreign += count
		}
	}
	f.written += f.beyondEnglish
	return f
}

// latinCount counts the letters that are from a to z once their accents are off.
func latinCount(counts map[rune]int) int {
	latin := 0
	for r, count := range counts {
		if lexicon.Bases(unicode.ToLower(r))[0] <= unicode.MaxASCII {
			latin += count
		}
	}
	return latin
}
