// Package decency tells which words and names are fit for children.
package decency

import (
	_ "embed"
	"path"
	"slices"
	"strings"
	"sync"
)

var (
	//go:embed block.txt
	blockList string
	//go:embed allow.txt
	allowList string
)

// wordFilter judges the words of a word list.
type wordFilter struct {
	blocked  map[string]bool
	patterns []string
	allowed  []string
}

var wordRules = sync.OnceValue(newWordFilter)

func newWordFilter() wordFilter {
	f := wordFilter{blocked: map[string]bool{}, allowed: entries(allowList)}
	for _, entry := range entries(blockList) {
		if strings.Contains(entry, "*") {
			f.patterns = append(f.patterns, entry)
			continue
		}
		for _, form := range inflections(entry) {
			f.blocked[form] = true
		}
	}
	return f
}

// entries returns the words of a list, without its comments.
func entries(list string) []string {
	var words []string
	for line := range strings.Lines(list) {
		line, _, _ = strings.Cut(line, "#")
		words = append(words, strings.Fields(line)...)
	}
	return words
}

// inflections returns a word and every form that a regular ending could give
// it. Most are not words, which does no harm.
func inflections(word string) []string {
	last := len(word) - 1
	stems := []string{word, word + word[last:]}
	switch word[last] {
	case 'e':
		stems = append(stems, word[:last])
	case 'y':
		stems = append(stems, word[:last]+"i")
	}
	forms := []string{word, word + "s"}
	for _, stem := range stems {
		for _, ending := range []string{"es", "ed", "ing", "ings", "er", "ers", "est"} {
			forms = append(forms, stem+ending)
		}
	}
	return forms
}

func (f wordFilter) blocks(word string) bool {
	return f.blocked[word] || slices.ContainsFunc(f.patterns, func(pattern string) bool {
		matched, _ := path.Match(pattern, word) // A pattern of letters and stars is never malformed.
		return matched
	})
}

// FitWord judges a word of lower-case letters.
func FitWord(word string) bool {
	filter := wordRules()
	return !filter.blocks(word) || slices.Contains(filter.allowed, word)
}
