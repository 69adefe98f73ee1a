package decency

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/must"
	"pocketarcade/internal/tooltest"
)

// printRealNames is a module that prints each given and family name that Faker
// has in any locale.
const printRealNames = `
	import { allLocales } from "@faker-js/faker";
	const names = Object.values(allLocales)
		.flatMap(({ person }) => [person?.first_name, person?.last_name])
		.flatMap((bySex) => Object.values(bySex ?? {}).flat());
	console.log([...new Set(names)].join("\n"));`

func realNames(t *testing.T) []string {
	node := tooltest.Need(t, "node")
	if _, err := os.Stat("../../node_modules/@faker-js/faker"); err != nil {
		tooltest.Missing(t, "npm's @faker-js/faker")
	}
	output := must.Get(exec.Command(node, "--input-type=module", "--eval", printRealNames).Output())(t)
	names := strings.Split(strings.TrimSpace(string(output)), "\n")
	if len(names) < 30_000 {
		t.Fatalf("only %d names were read", len(names))
	}
	return names
}

func expectFewRefused(t *testing.T, names []string, fit func(string) bool, oneIn int) {
	t.Helper()
	refused := slices.DeleteFunc(slices.Clone(names), fit)
	t.Logf("%d of %d are refused: %q", len(refused), len(names), refused)
	if len(refused)*oneIn >= len(names) {
		t.Errorf("that is not under 1 in %d", oneIn)
	}
}

func TestFewRealNamesAreRefused(t *testing.T) {
	expectFewRefused(t, realNames(t), FitName, 2000)
}

func TestFewShippedWordsAreRefusedAsNames(t *testing.T) {
	list := must.Get(os.ReadFile("../games/hangman/words/words.plist"))(t)
	var words []string
	for _, after := range strings.Split(string(list), "<string>")[1:] {
		word, _, _ := strings.Cut(after, "<")
		words = append(words, word)
	}
	expectFewRefused(t, words, FitName, 2000)
}

func TestFewRealNamesAreRefusedByTheRulesAlone(t *testing.T) {
	rules := newNameFilter()
	rules.rescued = nil
	expectFewRefused(t, realNames(t), rules.fits, 2000)
}
