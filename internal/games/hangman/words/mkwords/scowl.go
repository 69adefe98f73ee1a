package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"pocketarcade/internal/decency"
)

// debianSCOWL is where the scowl package puts its lists.
const debianSCOWL = "/usr/share/dict/scowl"

// notWords are SCOWL's names of letters, their plurals, and a few abbreviations.
const notWords = "b c d e f g h j k l m n o p q r s t u v w x y z cs gs ks ls ms rs ts mkay"

// readSCOWL returns the ordinary words that are fit for children, in order.
func readSCOWL(folder string) ([]string, error) {
	var words []string
	for _, spelling := range []string{"english", "american"} {
		for _, size := range []string{"10", "20", "35", "40", "50"} {
			data, err := os.ReadFile(filepath.Join(folder, spelling+"-words."+size))
			if err != nil {
				return nil, fmt.Errorf("%w (is Debian's scowl package installed?)", err)
			}
			words = append(words, strings.Fields(string(data))...)
		}
	}
	dropped := strings.Fields(notWords)
	words = slices.DeleteFunc(words, func(word string) bool {
		notLetter := func(r rune) bool { return r < 'a' || r > 'z' }
		return strings.ContainsFunc(word, notLetter) || slices.Contains(dropped, word) || !decency.FitWord(word)
	})
	slices.Sort(words)
	return slices.Compact(words), nil
}
