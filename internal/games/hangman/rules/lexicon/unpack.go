package lexicon

import (
	"strconv"
	"strings"
)

// Lexicon is a packed list, cut into its lengths but not decoded.
type Lexicon struct {
	format   int
	alphabet *Alphabet
	// lines holds the packed words of each length.
	lines [MaxLength + 1]string
	// Appendix is whatever follows the words.
	Appendix string
}

// Entry is a word or phrase as it is written, with its hint if it has one.
type Entry struct {
	Word, Hint string
}

// Open takes untrusted text in either format. It fails unless some length has a word.
func Open(packed string) (*Lexicon, error) {
	heading, rest, _ := strings.Cut(packed, "\n")
	format, _ := strconv.Atoi(strings.TrimPrefix(heading, headingStart))
	if format < 1 || heading != headingStart+strconv.Itoa(format) {
		return nil, ErrDamaged
	}
	if format > newestFormat {
		return nil, ErrNewer
	}
	l := Lexicon{format: format, alphabet: English}
	intact := true
	if format == 2 {
		l.alphabet, rest, intact = readAlphabet(rest)
	}
	for length := 1; length <= MaxLength && intact; length++ {
		l.lines[length], rest, intact = strings.Cut(rest, "\n")
	}
	l.Appendix = rest
	if !intact || len(l.Lengths()) == 0 {
		return nil, ErrDamaged
	}
	return &l, nil
}

// Alphabet returns the letters that can be guessed.
func (l *Lexicon) Alphabet() *Alphabet { return l.alphabet }

// Lengths returns the numbers of letters that some entry has, in rising order.
func (l *Lexicon) Lengths() []int {
	var lengths []int
	for length, line := range l.lines {
		if line != "" {
			lengths = append(lengths, length)
		}
	}
	return lengths
}

// Entries decodes the whole list, shortest entries first. It works for an alphabet of any size.
func (l *Lexicon) Entries() ([]Entry, error) {
	var entries []Entry
	for _, length := range l.Lengths() {
		err := l.visit(length, func(entry Entry) { entries = append(entries, entry) })
		if err != nil {
			return nil, err
		}
		if len(entries) > MaxWords {
			return nil, ErrDamaged
		}
	}
	return entries, nil
}

// visit calls a function for each entry of one length.
func (l *Lexicon) visit(length int, each func(Entry)) error {
	if l.format == 2 {
		return l.readFormat2(length, func(spelt Spelt) { each(spelt.Entry) })
	}
	group, err := l.readFormat1(length)
	for _, word := range group.Words {
		each(group.Entry(word))
	}
	return err
}

// Groups decodes the entries of one length, from 1 to MaxLength, with a group for each shape.
func (l *Lexicon) Groups(length int) ([]Group, error) {
	if l.format == 1 {
		group, err := l.readFormat1(length)
		return []Group{group}, err
	}
	if l.alphabet.Size() > MaxSearched {
		return nil, ErrTooManyLetters
	}
	var groups []Group
	err := l.readFormat2(length, func(spelt Spelt) {
		if len(groups) == 0 || groups[len(groups)-1].shape != spelt.shape {
			groups = append(groups, Group{alphabet: l.alphabet, shape: spelt.shape, entries: map[string]Entry{}})
		}
		groups[len(groups)-1].add(spelt)
	})
	return groups, err
}

// Group decodes the single words of one length: those with no given character.
func (l *Lexicon) Group(length int) (Group, error) {
	groups, err := l.Groups(length)
	if err != nil || len(groups) == 0 || groups[0].shape != "" {
		return Group{}, err
	}
	return groups[0], nil
}
