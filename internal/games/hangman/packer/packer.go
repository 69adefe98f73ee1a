// Package packer turns the entries of a word list into the form that the rules take. It needs
// Unicode's tables, so it is kept out of the browser's first download.
package packer

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/msg"
)

// Errors that refuse a whole list.
var (
	ErrNoWords      = msg.Error("hangman.pack.no-words", "no playable word")
	ErrTooManyWords = msg.Error("hangman.pack.too-many-words", "more than the limit of 1,000,000 words")
	ErrAlphabet     = msg.Error("hangman.pack.alphabet", "more than the limit of 30,000 different letters")
)

// Reasons for skipping an entry. Another reason names a character that cannot be played.
var (
	ErrNoLetter = msg.Error("hangman.skip.no-letter", "it has no letter")
	ErrTooLong  = msg.Error(
		"hangman.skip.too-long",
		"it is longer than the limit of 45 letters, or 64 characters in all",
	)
)

// List is a packed list.
type List struct {
	// Packed is a run's Asset, and Hash is its Content. The order of the entries changes neither.
	Packed, Hash string
	// Words counts the different entries.
	Words    int
	Alphabet *lexicon.Alphabet
	// Skipped holds the entries that cannot be played, in the order given.
	Skipped []Skipped
}

// Skipped is an entry that cannot be played.
type Skipped struct {
	// Index is its place among the entries given.
	Index int
	// Why is a message.
	Why error
}

// Pack packs entries. The language is the code of one of [lexicon.Languages], or "" to tell it from
// the letters. A hint that is too long is cut short. With [ErrNoWords], the list still has Skipped.
func Pack(entries []lexicon.Entry, language string) (List, error) {
	letters := census{}
	var skipped []Skipped
	// words has each entry's word once it is tidy, or "" if it is skipped.
	words := make([]string, len(entries))
	for i, entry := range entries {
		word := Tidy(entry.Word)
		if err := checkTidy(word); err != nil {
			skipped = append(skipped, Skipped{Index: i, Why: err})
			continue
		}
		words[i] = word
		letters.add(word)
	}
	alphabet, err := letters.alphabet(language, len(entries)-len(skipped))
	if err != nil {
		return List{}, err
	}
	list := List{Alphabet: alphabet, Skipped: skipped}
	if !list.packFormat1(entries, words) {
		list.packFormat2(entries, words)
	}
	if list.Words == 0 {
		return List{Skipped: list.Skipped}, ErrNoWords
	}
	if list.Words > lexicon.MaxWords {
		return List{}, ErrTooManyWords
	}
	list.Hash = lexicon.Hash(list.Packed)
	return list, nil
}

// packFormat1 packs the entries if format 1 can hold them, and reports whether it can.
func (l *List) packFormat1(entries []lexicon.Entry, tidy []string) bool {
	if !l.Alphabet.IsEnglish() {
		return false
	}
	words := make([]lexicon.Word, 0, len(entries))
	for i, entry := range entries {
		if tidy[i] == "" {
			continue
		}
		word, ok := lexicon.Spell(strings.TrimFunc(entry.Word, isBlank))
		if !ok || len(word.Letters) > lexicon.MaxLength || tidyHint(entry.Hint) != "" {
			return false
		}
		words = append(words, word)
	}
	l.Packed, l.Words = lexicon.PackCounting(words)
	l.Alphabet = lexicon.English
	return true
}

func (l *List) packFormat2(entries []lexicon.Entry, tidy []string) {
	kept := make([]lexicon.Spelt, 0, len(entries))
	for i, entry := range entries {
		if tidy[i] == "" {
			continue
		}
		// The alphabet was made to have every letter of these entries.
		spelt, _ := l.Alphabet.Spell(lexicon.Entry{Word: tidy[i], Hint: tidyHint(entry.Hint)})
		kept = append(kept, spelt)
	}
	l.Packed, l.Words = l.Alphabet.Pack(kept)
}

// Check says why a word or phrase cannot be played, as a message. It returns nil if it can.
func Check(word string) error { return checkTidy(Tidy(word)) }

func checkTidy(word string) error {
	if len(word) > lexicon.MaxWordBytes {
		return ErrTooLong
	}
	letters := 0
	given := 0
	for _, r := range word {
		switch {
		case isPlainLetter(r):
			letters++
		case lexicon.IsLetter(r):
			letters += utf8.RuneCountInString(lexicon.Bases(unicode.ToLower(r)))
		case lexicon.IsSilent(r):
		case !lexicon.IsGiven(r), strings.ContainsRune(lexicon.Punctuation, r) && !strings.Contains(word, " "):
			return msg.Error("hangman.skip.symbol", "{symbol} is not a letter", strconv.QuoteRune(r))
		default:
			given++
		}
	}
	if letters == 0 {
		return ErrNoLetter
	}
	if letters > lexicon.MaxLength || letters+given > lexicon.MaxTiles {
		return ErrTooLong
	}
	return nil
}

// isPlainLetter is a quick test for most of the letters that are met. Each takes one tile.
func isPlainLetter(r rune) bool {
	isGreekOrCyrillic := r >= 'α' && r <= 'ω' || r >= 'Ѐ' && r <= 'џ'
	return isGreekOrCyrillic || r < utf8.RuneSelf && unicode.IsLetter(r)
}

// Tidy returns a word or phrase as format 2 keeps it: composed, with single spaces, and none around it.
func Tidy(word string) string {
	word = strings.TrimFunc(word, isBlank)
	if len(word) > lexicon.MaxWordBytes {
		return word // It will be skipped, and could be the size of a whole file.
	}
	if strings.ContainsFunc(word, unicode.IsSpace) {
		word = strings.Join(strings.Fields(word), " ")
	}
	return norm.NFC.String(word)
}

// isBlank is true of space, including the invisible kinds that come with pasted text.
func isBlank(r rune) bool {
	invisible := r >= '\u200b' && r <= '\u200f' || r == '\u2060'
	return invisible || unicode.IsSpace(r)
}

func tidyHint(hint string) string {
	if hint == "" {
		return ""
	}
	hint = strings.ToValidUTF8(hint[:min(len(hint), 2*utf8.UTFMax*lexicon.MaxHint)], "")
	words := strings.FieldsFunc(hint, func(r rune) bool { return unicode.IsSpace(r) || lexicon.IsUnprintable(r) })
	runes := []rune(norm.NFC.String(strings.Join(words, " ")))
	if len(runes) > lexicon.MaxHint {
		return string(runes[:lexicon.MaxHint-1]) + "…"
	}
	return string(runes)
}
