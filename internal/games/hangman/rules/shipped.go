package rules

import (
	_ "embed" // for the facts
	"slices"
	"strconv"
	"strings"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
)

// factsV1 has a line for each language: its code, the hash of its list, and the misses that each length forces, as in
// "3=13". Package mkwords writes it.
//
//go:embed lists/v1/facts.txt
var factsV1 string

// Shipped is what the program knows of one language's list, with no need of its words.
type Shipped struct {
	language, hash string
	lengths        []int
	// values holds the misses that each length forces.
	values map[int]int
}

// readFacts trusts its text, which tests compare with the lists.
func readFacts(facts string) (all []*Shipped) {
	for line := range strings.Lines(facts) {
		fields := strings.Fields(line)
		list := &Shipped{language: fields[0], hash: fields[1], values: map[int]int{}}
		for _, field := range fields[2:] {
			before, after, _ := strings.Cut(field, "=")
			length, _ := strconv.Atoi(before)
			list.values[length], _ = strconv.Atoi(after)
			list.lengths = append(list.lengths, length)
		}
		all = append(all, list)
	}
	return all
}

// ShippedIn returns a language's list. A result that a newer version stored may name a language that this one lacks,
// and gets the English list.
func ShippedIn(language string) *Shipped { return latest.shippedIn(language) }

// ShippedAsset returns a language's list as a lean build needs it for a run's asset. In a lean build it is empty.
func ShippedAsset(language string) string { return latest.packed(language) }

func (t *tuning) shippedIn(language string) *Shipped {
	i := slices.IndexFunc(t.shipped, func(list *Shipped) bool { return list.language == language })
	if i < 0 {
		return t.shippedIn(msg.EnglishCode)
	}
	return t.shipped[i]
}

// tableFor returns the list whose values set the scores. A player's own list is scored as English is.
func (t *tuning) tableFor(setup sim.Setup) *Shipped {
	if setup.Content != "" {
		return t.shippedIn(msg.EnglishCode)
	}
	return t.shippedIn(setup.Options.Language())
}

// packed returns a list with its opening book as the appendix.
func (t *tuning) packed(language string) string { return t.read(t.folder + "/" + language + ".words") }

// supplement returns further facts for a list's book, if it has any.
func (t *tuning) supplement(language string) string {
	if language != msg.EnglishCode {
		return ""
	}
	return t.englishSupplement
}

func (t *tuning) languageOption() sim.Option {
	codes := make([]string, len(t.shipped))
	for i, list := range t.shipped {
		codes[i] = list.language
	}
	return sim.LanguageOption(codes...)
}

// Lengths returns the lengths that have a word, in rising order, for reading only.
func (l *Shipped) Lengths() []int { return l.lengths }

// NearestLength is as [List.NearestLength].
func (l *Shipped) NearestLength(wanted int) int { return nearest(l.lengths, wanted) }

// Odds looks up the length nearest to one.
func (l *Shipped) Odds(length int) Odds {
	return Odds{Forced: l.values[l.NearestLength(length)], Solved: true}
}
