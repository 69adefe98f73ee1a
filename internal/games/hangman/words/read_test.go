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
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
)

const fruit = "apple grape lemon mango melon peach"

func sample(t testing.TB, name string) []byte {
	return must.Get(os.ReadFile(filepath.Join("testdata", name)))(t)
}

// shown returns a list's words, shortest first.
func shown(t testing.TB, packed string) string {
	var all []string
	opened := must.Get(lexicon.Open(packed))(t)
	for _, length := range opened.Lengths() {
		group := must.Get(opened.Group(length))(t)
		for _, word := range group.Words {
			all = append(all, group.Shown(word))
		}
	}
	return strings.Join(all, " ")
}

func expect(t *testing.T, name string, data []byte, want string, skipped int) words.List {
	t.Helper()
	list, err := words.Read(data)
	if err != nil {
		t.Errorf("%s: %v", name, err)
	} else if got := shown(t, list.Packed); got != want || list.Skipped != skipped || list.Words != len(strings.Fields(want)) {
		t.Errorf("%s: %q, with %d skipped; want %q, with %d", name, got, list.Skipped, want, skipped)
	}
	return list
}

func expectError(t *testing.T, data []byte, want string) {
	t.Helper()
	if _, err := words.Read(data); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("%.60q gives %v, want %q", data, err, want)
	}
}

func TestTheSameWordsSavedInAnyWayAreTheSameList(t *testing.T) {
	want := expect(t, "some-unplayable.txt", sample(t, "some-unplayable.txt"), fruit, 2)
	for _, name := range []string{
		"plain.txt", "notepad-bom-crlf.txt", "notepad-utf16.txt", "untidy.txt", "one-line.csv", "spreadsheet.csv",
		"upper.plist", "binary.plist", "with-hints.plist", "records.plist",
	} {
		if list := expect(t, name, sample(t, name), fruit, 0); list.Packed != want.Packed || list.Hash != want.Hash {
			t.Errorf("%s is packed or named differently", name)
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

func TestOtherOrdinaryLayouts(t *testing.T) {
	for name, c := range map[string]struct {
		text, want string
		skipped    int
	}{
		"mixed separators":     {"cat;dog\temu,fox,\n", "cat dog emu fox", 0},
		"pasted spaces":        {"\u00a0cat\u200b\ndog", "cat dog", 0},
		"quoted":               {"'cat', \"dog\", “emu”", "cat dog emu", 0},
		"a stray quote":        {"\"cat\ndog\nemu\nf\"ox", "dog emu", 2},
		"a JSON array":         {"[\n \"cat\",\n \"dog\"\n]\n", "cat dog", 0},
		"an old-style array":   {"(cat, \"dog\")", "cat dog", 0},
		"a later column":       {"no;hint;Word\n1;pet, small;cat\n2;;dog\n3;none;\n;;\n", "cat dog", 1},
		"a hint over lines":    {"hint,word\n\"a \"\"pet\"\",\nsmall\",cat\n", "cat", 0},
		"titles over a table":  {"Words\nMade on,1 May\n\nhint,word\npet,cat\n", "cat", 0},
		"a separator hint":     {"sep=;\nword;hint\ncat;pet\n", "cat", 0},
		"one headed column":    {"Word\ncat\ndog\n", "cat dog", 0},
		"word as an entry":     {"cat\nword\ndog\n", "cat dog word", 0},
		"word in one line":     {"word, cat, dog\n", "cat dog word", 0},
		"word in a later row":  {"cat,dog\nword,emu\nfox,gnu\n", "cat dog emu fox gnu word", 0},
		"word alone":           {"word\n", "word", 0},
		"a wrapped array":      {"<dict><key>v</key><true/><key>Words</key><array><string>cat</string></array></dict>", "cat", 0},
		"words with lists":     {"<dict><key>cat</key><array/><key>words</key><array><string>x</string></array></dict>", "cat words", 0},
		"comments and CDATA":   {"<array><!-- <string>x</string> --><string><![CDATA[cat]]></string><string/></array>", "cat", 0},
		"values with no word":  {"<array><real>1</real><dict/><array><string>x</string></array><string>cat</string></array>", "cat", 3},
		"a bare ampersand":     {"<array><string>r & b</string><string>cat</string></array>", "cat", 1},
		"a declared encoding":  {"<?xml version='1.0' encoding='ISO-8859-1'?><array><string>caf\xe9</string></array>", "café", 0},
		"both kinds of quote":  {"size,hint,word\n5\" long,\"a pet, small, furry\",cat\n", "cat", 0},
		"a long quoted line":   {strings.Repeat(`"cat","a, b, c",`, 10_000), "cat", 10_000},
		"padded quotes":        {"hint,word\n \"pet, small\"  , \"cat\" \n", "cat", 0},
		"an empty tabbed cell": {"a\tb\tword\n\"x\"\t\tcat\n", "cat", 0},
		"an escaped character": {"<array><string>r&amp;b</string><string>cat</string></array>", "cat", 1},
	} {
		expect(t, name, []byte(c.text), c.want, c.skipped)
	}
}

func TestAFileThatCannotBeReadIsRefusedWithItsCause(t *testing.T) {
	if _, err := words.Read(sample(t, "empty.txt")); !errors.Is(err, words.ErrNoWords) {
		t.Errorf("empty.txt gives %v", err)
	}
	for text, want := range map[string]string{
		string(sample(t, "cut-short.plist")):  "incomplete property list",
		"word,hint\n":                         "no playable word",
		"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR": "not a plain text file",
		`{"words": ["cat", "dog", "emu"]}`:    "braces",
		"<html><p>cat</p></html>":             "not a property list",
		"<plist><string>cat</string></plist>": "must be an array or a dictionary",
		"<array>\n<string>cat</key></array>":  "line 2 of the property list: element <string> closed by </key>",
		"<array>cat</array>":                  "outside any <string>",
		"<array/><array/>":                    "more follows",
		strings.Repeat("<array>", 1000):       "nested",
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
	list := must.Get(words.Read(data))(t)
	session := must.Get(run.Start(rules.Versions[0], run.Header{Content: list.Hash, Asset: list.Packed}))(t)
	for letter := byte('a'); !session.Status().Over; letter++ {
		if err := session.Apply(rules.Guess(letter)); err != nil {
			t.Fatal(err)
		}
	}
	if word := session.State().(*rules.State).Word(); list.Words != 250_000 ||
		!strings.Contains(string(data), ">"+word+"<") {
		t.Errorf("%d words, and the game ended on %q", list.Words, word)
	}
}

func TestALongXMLListLosesNothingWhereItIsCutIntoPieces(t *testing.T) {
	const count = 8000
	want := must.Get(words.Read(manyWords(count, "%s\n")))(t)
	const record = "<dict><key>word</key><string>%s</string></dict><true/>"
	for name, c := range map[string]struct {
		whole, entry string
		skipped      int
	}{
		"records":          {"<plist><array>%s</array></plist>", record, count},
		"a wrapped array":  {"<dict><key>a</key><true/><key>words</key> <array>%s</array><key>z</key><dict/></dict>", record, count},
		"keys":             {"<dict>%s</dict>", "<key>%s</key><dict/>", 0},
		"keys with arrays": {"<dict>%s</dict>", "<key>%s</key><array><string>x</string><dict/></array>", 0},
	} {
		list, err := words.Read(fmt.Appendf(nil, c.whole, manyWords(count, c.entry)))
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
	f.Fuzz(func(t *testing.T, data []byte) {
		list, err := words.Read(data)
		if err != nil {
			if strings.Contains(err.Error(), "\n") {
				t.Errorf("an error of several lines: %q", err)
			}
			return
		}
		rewritten := "<array><string>" + strings.ReplaceAll(
			shown(t, list.Packed),
			" ",
			"</string><string>",
		) + "</string></array>"
		if again, err := words.Read(
			[]byte(rewritten),
		); err != nil || again.Hash != list.Hash ||
			again.Words != list.Words {
			t.Errorf("written out and read again, it is another list: %v", err)
		}
	})
}
