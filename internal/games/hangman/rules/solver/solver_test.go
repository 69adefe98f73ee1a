package solver_test

import (
	"cmp"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/games/hangman/rules/solver"
	"pocketarcade/internal/must"
	"pocketarcade/internal/tooltest"
)

func showOnly(letters, word string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(letters, r) {
			return r
		}
		return '-'
	}, word)
}

// bruteForce is the definition of a set's value. It shares no code with the solver.
type bruteForce map[string]int

func (known bruteForce) value(words []string) int {
	key := strings.Join(words, " ")
	if value, found := known[key]; found || len(words) == 1 {
		return value
	}
	best := len(words)
	for letter := 'a'; letter <= 'z'; letter++ {
		if !strings.ContainsRune(key, letter) {
			continue
		}
		families := map[string][]string{}
		for _, word := range words {
			shown := showOnly(string(letter), word)
			families[shown] = append(families[shown], word)
		}
		if len(families) == 1 {
			continue
		}
		worst := 0
		for shown, family := range families {
			worst = max(worst, known.worth(family, !strings.ContainsRune(shown, letter)))
		}
		best = min(best, worst)
	}
	known[key] = best
	return best
}

func (known bruteForce) worth(family []string, miss bool) int {
	if miss {
		return 1 + known.value(family)
	}
	return known.value(family)
}

// smallLists visits seeded lists whose words are often one letter apart, as
// that is what makes a list hard.
func smallLists(quick, soaking uint64, visit func(words []string, random *rand.Rand)) {
	if tooltest.Soak {
		quick = soaking
	}
	for seed := range quick {
		random := rand.New(rand.NewPCG(seed, 0))
		length, letters := 1+random.IntN(5), 2+random.IntN(9)
		word := []byte(strings.Repeat("a", length))
		var words []string
		for range 1 + random.IntN(16) {
			for range 1 + random.IntN(2)*random.IntN(2*length) {
				word[random.IntN(length)] = 'a' + byte(random.IntN(letters))
			}
			words = append(words, string(word))
		}
		slices.Sort(words)
		visit(slices.Compact(words), random)
	}
}

func TestValueEqualsBruteForce(t *testing.T) {
	smallLists(3000, 30_000, func(words []string, random *rand.Rand) {
		want := bruteForce{}.value(words)
		if got := solver.Value(words); got != want {
			t.Fatalf("%v: value %d, want %d", words, got, want)
		}
		random.Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
		if !solver.Forces(words, want, nil) || solver.Forces(words, want+1, nil) {
			t.Fatalf("%v: out of order, the value is not %d", words, want)
		}
		if ceiling, exact := solver.Ceiling(words, random.IntN(3000)); ceiling < want || exact && ceiling != want {
			t.Fatalf("%v: ceiling %d, exact %v, for a value of %d", words, ceiling, exact, want)
		}
	})
}

func TestListsThatBeatTheLargestFamilyHaveTheirKnownValues(t *testing.T) {
	for list, want := range map[string]int{
		"dig jay ken net she":                                         2,
		"bat cat hat mat rot tow ups zoo":                             3,
		"best bill fill gilt hill kill mill pill room week wore zeta": 5,
	} {
		if got := solver.Value(strings.Fields(list)); got != want {
			t.Errorf("%s: value %d, want %d", list, got, want)
		}
	}
}

func TestTheChoiceIsTheFirstFamilyOfTheGreatestWorthHoweverItIsSliced(t *testing.T) {
	smallLists(1500, 15_000, func(words []string, random *rand.Rand) {
		letter := 'a' + byte(random.IntN(4))
		families, missesLeft := solver.Split(words, letter), 1+random.IntN(6)
		solver.Prefer(families, random.Uint64())
		known := bruteForce{}
		worth := func(f solver.Family) int { return min(missesLeft, known.worth(f.Words(words), f.Places == 0)) }
		want := slices.MaxFunc(families, func(a, b solver.Family) int { return worth(a) - worth(b) })
		game := solver.NewIndex(words, nil).NewGame(nil)
		guess := solver.Guess{Members: solver.EveryIndex(words), Letter: letter, MissesLeft: missesLeft}
		for _, slice := range []int{1, 500, solver.NoLimit} {
			choice := choose(words, families, missesLeft, solver.NoLimit, slice)
			if choice.Best().Places != want.Places || !choice.Exact() {
				t.Fatalf("%v, in slices of %d: chose %v, want %v", words, slice, choice.Best(), want)
			}
			race := game.Race(guess, func([]solver.Family) []solver.Family { return slices.Clone(families) })
			for done := false; !done; {
				done = race.Advance(slice)
			}
			if race.Best().Places != want.Places {
				t.Fatalf("%v, in slices of %d: the race chose %v, want %v", words, slice, race.Best(), want)
			}
		}
	})
}

func choose(words []string, families []solver.Family, missesLeft, limit, slice int) *solver.Choice {
	choice := solver.Choose(words, families, missesLeft, limit, nil)
	for done := false; !done; {
		done = choice.Advance(slice)
	}
	return choice
}

func TestAChoiceCutShortIsTheSameHoweverItIsSliced(t *testing.T) {
	cutShort := 0
	smallLists(1000, 10_000, func(words []string, random *rand.Rand) {
		families, limit := solver.Split(words, 'a'), random.IntN(1500)
		whole, sliced := choose(
			words,
			families,
			9,
			limit,
			solver.NoLimit,
		), choose(
			words,
			families,
			9,
			limit,
			1+random.IntN(99),
		)
		if whole.Best().Places != sliced.Best().Places || whole.Exact() != sliced.Exact() {
			t.Fatalf("%v, limit %d: slicing changed the choice", words, limit)
		}
		if !whole.Exact() {
			cutShort++
		}
	})
	if cutShort < 50 {
		t.Errorf("only %d choices were cut short", cutShort)
	}
}

func shipped(t *testing.T, length int) (words []string, book string) {
	list, err := lexicon.Open(rules.ShippedAsset("en"))
	if err != nil {
		t.Fatal(err)
	}
	group, err := list.Group(length)
	if err != nil {
		t.Fatal(err)
	}
	return group.Words, list.Appendix
}

func TestTheShippedBookIsTrue(t *testing.T) {
	_, book := shipped(t, 1)
	checkFacts(t, book, "", 12)
}

func TestTheShippedSupplementIsTrue(t *testing.T) {
	_, book := shipped(t, 1)
	checkFacts(t, string(must.Get(os.ReadFile("../lists/v1/en.book"))(t)), book, 4)
}

func TestANewSupplementIsTrue(t *testing.T) {
	words, _ := shipped(t, 4)
	empty := must.Get(solver.ReadBook("", 4, english))(t)
	checkFacts(t, solver.Supplement(words, empty, 0, english, "ea"), "", 2)
}

// checkFacts proves a sample of a book's facts, or all of them when soaking. Each is proved with the help of the
// trusted facts and those already proved, and of no others.
func checkFacts(t *testing.T, book, trusted string, sample int) {
	if book == "" {
		t.Fatal("the book is empty")
	}
	lines := strings.Split(strings.TrimSpace(book), "\n")
	slices.SortStableFunc(lines, func(a, b string) int { // small sets first
		return cmp.Or(strings.Count(a, "-")-strings.Count(b, "-"), len(b)-len(a))
	})
	stride := max(len(lines)/sample, 1)
	if tooltest.Soak {
		stride = 1
	}
	var proved strings.Builder
	proved.WriteString(trusted)
	for i := 0; i < len(lines); i += stride {
		fields := append(strings.Fields(lines[i]), "")
		pattern, sign, lacking := fields[0], fields[1], fields[3]
		misses, _ := strconv.Atoi(fields[2])
		words, _ := shipped(t, len(pattern))
		words = slices.DeleteFunc(words, func(word string) bool {
			return showOnly(pattern, word) != pattern || strings.ContainsAny(word, lacking)
		})
		help, err := solver.ReadBook(proved.String(), len(pattern), english)
		if err != nil || solver.Forces(words, misses, help) != (sign == ">=") {
			t.Fatalf("%q is false: %v", lines[i], err)
		}
		proved.WriteString(lines[i] + "\n")
	}
}

func TestABookChangesNoChoice(t *testing.T) {
	start, shippedBook := shipped(t, 4)
	for name, text := range map[string]string{"shipped": shippedBook, "newly studied": solver.Study(start, 1, english, "esaiortnlducpmhgbyfwkvzxjq")} {
		book, err := solver.ReadBook(text, 4, english)
		if err != nil || text == "" {
			t.Fatalf("%s book of %d bytes: %v", name, len(text), err)
		}
		words := start
		for i, letter := range []byte("aestl") {
			families := solver.Split(words, letter)
			solver.Prefer(families, uint64(i))
			booked := solver.Choose(words, families, 26, solver.NoLimit, book)
			booked.Advance(solver.NoLimit)
			plain := choose(words, families, 26, solver.NoLimit, solver.NoLimit)
			if plain.Best().Places != booked.Best().Places {
				t.Fatalf("the %s book changed the answer to %c", name, letter)
			}
			words = booked.Best().Words(words)
		}
	}
}

func TestALineThatIsNoFactIsRefused(t *testing.T) {
	for _, line := range []string{"--- = 3", "--- < many", "---"} {
		if _, err := solver.ReadBook(line, 3, english); err == nil {
			t.Errorf("%q was accepted", line)
		}
	}
}

func TestSplitKeepsManyFamiliesApart(t *testing.T) {
	var words []string
	for _, other := range []string{"b", "c"} {
		for n := range int64(64) {
			words = append(words, strings.NewReplacer("0", other, "1", "a").Replace(strconv.FormatInt(64+n, 2))+other)
		}
	}
	families := solver.Split(words, 'a')
	if len(families) != 64 {
		t.Fatalf("%d families, want 64", len(families))
	}
	for i, family := range families {
		if !slices.Equal(family.Members, []int32{int32(i), int32(i + 64)}) ||
			family.Places != solver.PlacesOf('a', words[i]) {
			t.Errorf("family %d is %v", i, family)
		}
	}
}

var english = lexicon.English.Letters()
