package words_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/games/hangman/words"
	"pocketarcade/internal/games/hangman/words/preview"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
)

const fruit = "apple grape lemon mango melon peach"

func sample(t testing.TB, name string) []byte {
	return must.Get(os.ReadFile(filepath.Join("testdata", name)))(t)
}

func read(data []byte) (preview.Reading, error) { return words.Read(data, preview.Choices{}) }

func readList(data []byte) (preview.List, error) {
	reading, err := read(data)
	return reading.List, err
}

// wordsOf returns a list's words in lower case, shortest first.
func wordsOf(t testing.TB, packed string) []string {
	var all []string
	for _, entry := range must.Get(must.Get(lexicon.Open(packed))(t).Entries())(t) {
		all = append(all, strings.ToLower(entry.Word))
	}
	return all
}

func expect(t *testing.T, name string, data []byte, want string, skipped int) preview.List {
	t.Helper()
	list, err := readList(data)
	if err != nil {
		t.Errorf("%s: %v", name, err)
		return list
	}
	got := strings.Join(wordsOf(t, list.Packed), " ")
	if got != want || list.Skipped != skipped || list.Words != len(strings.Fields(want)) {
		t.Errorf("%s: %q, with %d skipped; want %q, with %d", name, got, list.Skipped, want, skipped)
	}
	return list
}

func expectError(t *testing.T, data []byte, want string) {
	t.Helper()
	if _, err := readList(data); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("%.60q gives %v, want %q", data, err, want)
	}
}

// fruitHash is the name that release 0.1.0 gave to the six words.
const fruitHash = "f073b9a73d6a0e577cafbcbb1c8a40db"

func TestTheSameWordsSavedInAnyWayAreTheSameList(t *testing.T) {
	for _, name := range []string{
		"plain.txt", "notepad-bom-crlf.txt", "notepad-utf16.txt", "untidy.txt", "one-line.csv", "upper.plist", "binary.plist",
	} {
		if expect(t, name, sample(t, name), fruit, 0).Hash != fruitHash {
			t.Errorf("%s is packed or named differently", name)
		}
	}
	expect(t, "a table", sample(t, "spreadsheet.csv"), fruit, 1)
	expect(t, "a dictionary", sample(t, "with-hints.plist"), fruit, 0)
	expect(t, "records", sample(t, "records.plist"), fruit, 1)
}

func TestAFileIsStillKnownByTheNameThatItsStoredRunsGiveIt(t *testing.T) {
	for _, data := range [][]byte{
		sample(t, "spreadsheet.csv"), sample(t, "with-hints.plist"), sample(t, "records.plist"), sample(t, "some-unplayable.txt"),
		[]byte("apple,grape\nlemon,mango\nmelon,peach"), []byte("Apple\n\ngrape\nlemon\nice cream\nmango\nmelon\npeach"),
	} {
		if !slices.ContainsFunc(words.Earlier(data), func(list preview.List) bool { return list.Hash == fruitHash }) {
			t.Errorf("%.40q is not", data)
		}
	}
}

func TestAccentsAreKeptHoweverTheyAreEncoded(t *testing.T) {
	expect(t, "Windows-1252", sample(t, "accents-1252.txt"), "crème pêche", 0)
	expect(t, "decomposed", []byte("CRE\u0300ME\npe\u0302che"), "crème pêche", 0)
	expect(
		t,
		"numbered",
		[]byte("<array><string>cr&#232;me</string><string>p&#xEA;che</string></array>"),
		"crème pêche",
		0,
	)
	expect(t, "binary records", sample(t, "binary-records.plist"), "crème pêche pneumonoultramicroscopic", 1)
}

func TestAFileThatCannotBeReadIsRefusedWithItsCause(t *testing.T) {
	if _, err := readList(sample(t, "empty.txt")); !errors.Is(err, words.ErrNoWords) {
		t.Errorf("empty.txt gives %v", err)
	}
	for text, want := range map[string]string{
		string(sample(t, "cut-short.plist")):   "incomplete property list",
		"word,hint\n":                          "no playable word",
		"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR":  "not a plain text file",
		`{"words": ["cat", "dog"`:              "incomplete JSON",
		"[\"cat\",\n\"dog\" \"emu\"]":          "mistake at line 2",
		strings.Repeat("[", 1000):              "nested more than 64",
		`{\rtf1\ansi cat}`:                     "not a plain text file",
		"%PDF-1.7\ncat\ndog":                   "not a plain text file",
		"\xff\xd8\xff\xe0\x00\x10JFIF\x00\x01": "not a plain text file",
		"<html><p>cat</p></html>":              "not a property list",
		"<plist><string>cat</string></plist>":  "must be an array or a dictionary",
		"<array>\n<string>cat</key></array>":   "line 2 of the property list: element <string> closed by </key>",
		"<array>cat</array>":                   "outside any <string>",
		"<array/><array/>":                     "more follows",
		strings.Repeat("<array>", 1000):        "nested",
	} {
		expectError(t, []byte(text), want)
	}
}

func TestAPropertyListCutAnywhereIsIncomplete(t *testing.T) {
	for _, name := range []string{"records.plist", "binary.plist"} {
		data := sample(t, name)
		for end := len("bplist00"); end < len(data)-1; end++ {
			expectError(t, data[:end], "incomplete property list")
		}
	}
}

// manyWords returns different words, each written in a format.
func manyWords(count int, format string) []byte {
	var text []byte
	for i := range count {
		word := make([]byte, 6+i%5)
		for j, n := 0, uint64(i)*7919; j < len(word); j, n = j+1, n/26+uint64(j/5*i) {
			word[j] = 'a' + byte(n%26)
		}
		text = fmt.Appendf(text, format, word)
	}
	return text
}

func TestPastALimitTheRefusalNamesIt(t *testing.T) {
	longest := strings.Repeat("a", 45)
	expect(t, "longest", []byte(longest), longest, 0)
	expectError(t, []byte("cat\n"+longest+"a"), "45 letters")
	expectError(t, make([]byte, 32<<20+1), "32 MiB")
	expectError(t, manyWords(1_000_001, "%s\n"), "1,000,000 words")

	// One array, whose 255 members are each that same array.
	cycle := "bplist00\xaf\x10\xff" + strings.Repeat("\x00", 255) + "\x08" +
		"\x00\x00\x00\x00\x00\x00\x01\x01" + strings.Repeat("\x00", 22) + "\x01\x0a"
	expectError(t, []byte(cycle), "250 MB")

	// Forty arrays, each of which holds the next one twice.
	doubling := []byte("bplist00")
	var offsets []byte
	for next := byte(1); next <= 40; next++ {
		offsets = append(offsets, byte(len(doubling)))
		doubling = append(doubling, 0xa2, next, next)
	}
	offsets = append(offsets, byte(len(doubling)))
	doubling = append(doubling, "\x51a"...)
	trailer := [32]byte{6: 1, 7: 1, 15: 41, 31: byte(len(doubling))}
	expectError(t, slices.Concat(doubling, offsets, trailer[:]), "250 MB")
	expectError(t, []byte("<array>"+strings.Repeat("<dict/>", 1<<20+1)+"</array>"), "250 MB")
}

func TestAQuarterOfAMillionWordsOfXMLLoadAndPlay(t *testing.T) {
	data := fmt.Appendf(nil, "<plist><array>\n%s</array></plist>", manyWords(250_000, "\t<string>%s</string>\n"))
	list := must.Get(readList(data))(t)
	session := must.Get(run.Start(rules.Versions[0], run.Header{Content: list.Hash, Asset: list.Packed}))(t)
	for letter := byte('a'); !session.Status().Over; letter++ {
		if err := session.Apply(rules.Guess(letter)); err != nil {
			t.Fatal(err)
		}
	}
	word := session.State().(*rules.State).Word()
	if list.Words != 250_000 || !strings.Contains(string(data), ">"+word+"<") {
		t.Errorf("%d words, and the game ended on %q", list.Words, word)
	}
}

func TestALongXMLListLosesNothingWhereItIsCutIntoPieces(t *testing.T) {
	const count = 8000
	want := must.Get(readList(manyWords(count, "%s\n")))(t)
	const record = "<dict><key>word</key><string>%s</string></dict><true/>"
	for name, c := range map[string]struct {
		whole, entry string
		skipped      int
	}{
		"records":          {"<plist><array>%s</array></plist>", record, count},
		"a wrapped array":  {"<dict><key>a</key><true/><key>words</key> <array>%s</array><key>z</key><dict/></dict>", record, count + 2},
		"keys":             {"<dict>%s</dict>", "<key>%s</key><dict/>", 0},
		"keys with arrays": {"<dict>%s</dict>", "<key>%s</key><array><string/><dict/></array>", 0},
	} {
		list, err := readList(fmt.Appendf(nil, c.whole, manyWords(count, c.entry)))
		if err != nil || list.Hash != want.Hash || list.Skipped != c.skipped {
			t.Errorf("%s: %d words and %d skipped, %v", name, list.Words, list.Skipped, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, file := range must.Get(os.ReadDir("testdata"))(f) {
		if !file.IsDir() {
			f.Add(sample(f, file.Name()))
		}
	}
	for _, shape := range shapes {
		f.Add([]byte(shape[0]))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		reading, err := read(data)
		if err != nil {
			if strings.Contains(err.Error(), "\n") {
				t.Errorf("an error of several lines: %q", err)
			}
			return
		}
		if len(reading.Entries) != reading.List.Words {
			t.Errorf("%d words are shown, and %d are played", len(reading.Entries), reading.List.Words)
		}
		for _, skip := range reading.Skipped {
			if skip.Why.IsZero() {
				t.Errorf("%q is skipped for no reason", skip.Entry)
			}
		}
		expectToReadBack(t, reading)
		for column := range reading.Columns[:min(len(reading.Columns), 3)] {
			_, err := words.Read(data, preview.Choices{Column: column + 1})
			if err != nil && !strings.Contains(err.Error(), "limit") {
				t.Errorf("column %d is offered, and gives %v", column+1, err)
			}
		}
	})
}
