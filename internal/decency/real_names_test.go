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

// fromFaker returns what a module prints.
func fromFaker(t *testing.T, module string) string {
	node := tooltest.Need(t, "node")
	if _, err := os.Stat("../../node_modules/@faker-js/faker"); err != nil {
		tooltest.Missing(t, "npm's @faker-js/faker")
	}
	return string(must.Get(exec.Command(node, "--input-type=module", "--eval", module).Output())(t))
}

func realNames(t *testing.T) []string {
	names := strings.Split(strings.TrimSpace(fromFaker(t, printRealNames)), "\n")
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

// printLocalNames prints the names of some locales, one locale to a line.
const printLocalNames = `
	import { allLocales } from "@faker-js/faker";
	for (const locale of "de es es_MX fr it pl pt_BR pt_PT ru tr uk".split(" ")) {
		const { first_name, last_name } = allLocales[locale].person;
		const names = [first_name, last_name].flatMap((bySex) => Object.values(bySex).flat());
		console.log([locale, ...new Set(names)].join("\t"));
	}`

func TestFewRealNamesOfEachLanguageAreRefused(t *testing.T) {
	for line := range strings.Lines(fromFaker(t, printLocalNames)) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		t.Run(fields[0], func(t *testing.T) { expectFewRefused(t, fields[1:], FitName, 500) })
	}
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
