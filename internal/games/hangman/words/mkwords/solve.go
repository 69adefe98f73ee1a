package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/games/hangman/rules/solver"
)

// study says how a list's opening book is made.
type study struct {
	// games is how many are played at each length. Other lengths are quick to solve with no book.
	games map[int]int
	// byFrequency has the letters, commonest first.
	byFrequency string
}

var englishStudy = study{
	games:       map[int]int{3: 1300, 4: 1300, 5: 3900, 6: 2600, 7: 1300, 8: 104},
	byFrequency: "esaiortnlducpmhgbyfwkvzxjq",
}

// studyOf plans the book of another language. Its list is a quarter of the size, and needs far fewer games.
func studyOf(alphabet *lexicon.Alphabet, words []string) study {
	all := strings.Join(words, "")
	letters := slices.Clone(alphabet.Letters())
	slices.SortStableFunc(letters, func(a, b rune) int {
		return strings.Count(all, string(b)) - strings.Count(all, string(a))
	})
	// Every other game opens with the next letter.
	eachOpening := 2 * len(letters)
	games := map[int]int{}
	for length := 3; length <= 8; length++ {
		games[length] = 2 * eachOpening
	}
	return study{games: games, byFrequency: string(letters)}
}

// solve returns a packed list's opening book, and the value of each length, as in "3=13".
func solve(packed string, plan study) (book string, values []string, err error) {
	list, err := lexicon.Open(packed)
	if err != nil {
		return "", nil, err
	}
	for _, length := range list.Lengths() {
		group, err := list.Group(length)
		if err != nil {
			return "", nil, err
		}
		values = append(values, fmt.Sprintf("%d=%d", length, solver.Value(group.Words)))
		book += solver.Study(group.Words, plan.games[length], list.Alphabet().Letters(), plan.byFrequency)
	}
	return book, values, nil
}

// solveAndWrite writes a language's list, with its opening book as the appendix, and its line of facts.txt.
func solveAndWrite(game, code, packed string, plan study) error {
	book, values, err := solve(packed, plan)
	if err != nil {
		return err
	}
	packed += book
	folder := filepath.Join(game, listsFolder)
	if err := os.WriteFile(filepath.Join(folder, code+".words"), []byte(packed), 0o644); err != nil {
		return err
	}
	line := fmt.Sprintln(code, lexicon.Hash(packed), strings.Join(values, " "))
	fmt.Print(line)
	return putFacts(filepath.Join(folder, "facts.txt"), code, line)
}

// putFacts adds or replaces one language's line.
func putFacts(path, code, line string) error {
	old, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	lines := slices.Collect(strings.Lines(string(old)))
	lines = slices.DeleteFunc(lines, func(other string) bool { return strings.HasPrefix(other, code+" ") })
	lines = append(lines, line)
	slices.Sort(lines)
	return os.WriteFile(path, []byte(strings.Join(lines, "")), 0o644)
}

// supplementGames is how many games the supplement samples at each length, besides trying every opening.
const supplementGames = 1300

// writeSupplement writes the further facts for the English list's book. It takes several minutes.
func writeSupplement(game string) error {
	folder := filepath.Join(game, listsFolder)
	packed, err := os.ReadFile(filepath.Join(folder, "en.words"))
	if err != nil {
		return err
	}
	list, err := lexicon.Open(string(packed))
	if err != nil {
		return err
	}
	letters := list.Alphabet().Letters()
	var text []byte
	for _, length := range slices.Sorted(maps.Keys(englishStudy.games)) {
		group, err := list.Group(length)
		if err != nil {
			return err
		}
		book, err := solver.ReadBook(list.Appendix, length, letters)
		if err != nil {
			return err
		}
		facts := solver.Supplement(group.Words, book, supplementGames, letters, englishStudy.byFrequency)
		text = append(text, facts...)
	}
	return os.WriteFile(filepath.Join(folder, "en.book"), text, 0o644)
}
