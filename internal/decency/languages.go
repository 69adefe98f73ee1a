package decency

import (
	"embed"
	"path"
	"slices"
	"strings"
	"sync"
)

// Each language but English has a file here, named by its code. Its entries stand under three headings.
//
//   - [names and word lists] has the slurs and obscenities that no name may hold.
//   - [word lists only] has words that are milder, or that are a name or an innocent word in some language.
//   - [allowed] has innocent words that the other entries would catch.
//
// In an entry, braces hold alternatives, and a * at either end stands for any letters. So "put{a,as}" is two
// words, and "mierd*" is every word that starts so.
//
//go:embed languages/*.txt
var languageFiles embed.FS

// patterns is a set of entries, with their braces expanded.
type patterns struct {
	whole, starts map[string]bool
	// ends and middles are few.
	ends, middles []string
}

func newPatterns(expanded []string) patterns {
	p := patterns{whole: map[string]bool{}, starts: map[string]bool{}}
	for _, entry := range expanded {
		stem := strings.Trim(entry, "*")
		switch entry {
		case stem:
			p.whole[stem] = true
		case stem + "*":
			p.whole[stem] = true
			p.starts[stem] = true
		case "*" + stem:
			p.ends = append(p.ends, stem)
		default:
			p.middles = append(p.middles, stem)
		}
	}
	return p
}

func (p patterns) match(word string) bool {
	for end := range word {
		if p.starts[word[:end]] {
			return true
		}
	}
	return p.whole[word] ||
		slices.ContainsFunc(p.ends, func(stem string) bool { return strings.HasSuffix(word, stem) }) ||
		slices.ContainsFunc(p.middles, func(stem string) bool { return strings.Contains(word, stem) })
}

// expand returns the entries with each choice of what is in their braces.
func expand(entries []string) (expanded []string) {
	for _, entry := range entries {
		before, rest, hasBraces := strings.Cut(entry, "{")
		if !hasBraces {
			expanded = append(expanded, entry)
			continue
		}
		choices, after, _ := strings.Cut(rest, "}")
		for choice := range strings.SplitSeq(choices, ",") {
			expanded = append(expanded, expand([]string{before + choice + after})...)
		}
	}
	return expanded
}

// languageList is one language's file, with its braces expanded.
type languageList struct{ inNames, inListsOnly, allowed []string }

var languageLists = sync.OnceValue(func() map[string]languageList {
	lists := map[string]languageList{}
	files, _ := languageFiles.ReadDir("languages") // Embedded files are always there.
	for _, file := range files {
		text, _ := languageFiles.ReadFile(path.Join("languages", file.Name()))
		lists[strings.TrimSuffix(file.Name(), ".txt")] = languageList{
			inNames:     expand(section(string(text), "names and word lists")),
			inListsOnly: expand(section(string(text), "word lists only")),
			allowed:     expand(section(string(text), "allowed")),
		}
	}
	return lists
})

// WordJudge returns [FitWord] for another language than English. It reports false if that language has no block list.
func WordJudge(language string) (fit func(word string) bool, found bool) {
	list, found := languageLists()[language]
	blocked := newPatterns(slices.Concat(list.inNames, list.inListsOnly))
	allowed := newPatterns(list.allowed)
	return func(word string) bool { return !blocked.match(word) || allowed.match(word) }, found
}
