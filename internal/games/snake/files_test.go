package snake_test

import (
	"os"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"pocketarcade/internal/games/snake"
	"pocketarcade/internal/ui"
)

func sample(name string) ui.File { return ui.ReadFile(name, os.DirFS("testdata/levels").Open) }

func fileOf(text string) ui.File {
	return ui.File{Name: "mine.txt", Size: int64(len(text)), Data: []byte(text)}
}

func inUTF16(text string, bigEndian bool) string {
	var out []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		if bigEndian {
			unit = unit<<8 | unit>>8
		}
		out = append(out, byte(unit), byte(unit>>8))
	}
	return string(out)
}

func TestEveryOrdinaryWayOfSavingALevelGivesTheSameLevel(t *testing.T) {
	plain := string(sample("plain.txt").Data)
	lineEnds := func(end string) string { return strings.ReplaceAll(plain, "\n", end) }
	for name, text := range map[string]string{
		"plain":                     plain,
		"trimmed, from Notepad":     string(sample("trimmed-crlf.txt").Data),
		"no last line end":          strings.TrimSpace(plain),
		"old Mac":                   lineEnds("\r"),
		"converted twice":           lineEnds("\r\r\n"),
		"double spaced":             lineEnds("\n\n"),
		"trailing space":            lineEnds(" \t \n"),
		"indented":                  "    " + lineEnds("\n    "),
		"indented by a tab":         "\t" + lineEnds("\n\t"),
		"comments between rows":     lineEnds("\n  ; note\n"),
		"no-break spaces":           strings.ReplaceAll(plain, ".", "\u00a0"),
		"DOS end of file":           lineEnds("\r\n") + "\x1a",
		"Windows-1252":              "; caf\xe9\n" + strings.ReplaceAll(plain, ".", "\xa0"),
		"UTF-16":                    inUTF16("\ufeff; 迷路\r\n"+lineEnds("\r\n"), false),
		"UTF-16 big-endian":         inUTF16("\ufeff"+plain, true),
		"UTF-16 unmarked":           inUTF16(plain, false),
		"UTF-16 big-endian, no BOM": inUTF16(plain, true),
	} {
		content, err := snake.Game.Files.Read([]ui.File{fileOf(text)})
		if err != nil || content.Data != strings.TrimSpace(plain) {
			t.Errorf("%s: %v\n%s", name, err, content.Data)
		}
	}
}

func TestABadLevelFileIsRefusedByName(t *testing.T) {
	plain := sample("plain.txt")
	for want, files := range map[string][]ui.File{
		"blocked.txt: line 4, column 11: the exit cannot be reached": {sample("blocked.txt")},
		"no-exit.txt: line 4, column 11: no gap in the right wall":   {plain, sample("no-exit.txt")},
		"stray-mark.txt: line 3, column 6: unexpected '?'":           {sample("stray-mark.txt")},
		"absent.txt: ":                           {sample("absent.txt")},
		"mine.txt: larger than the 64 KiB limit": {fileOf(string(plain.Data) + strings.Repeat("\n", 64<<10))},
		"mine.txt: not a plain text file":        {fileOf("PK\x03\x04\x14\x00\x06\x00 a word processor's zip")},
		"65 levels are too many":                 slices.Repeat([]ui.File{plain}, 65),
	} {
		if _, err := snake.Game.Files.Read(files); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzReadLevelFile(f *testing.F) {
	for _, name := range []string{"plain.txt", "trimmed-crlf.txt", "stray-mark.txt"} {
		f.Add(string(sample(name).Data))
		f.Add(inUTF16(string(sample(name).Data), false))
	}
	f.Fuzz(func(t *testing.T, data string) {
		content, err := snake.Game.Files.Read([]ui.File{fileOf(data)})
		if err != nil {
			return
		}
		if again, err := snake.Game.Files.Read([]ui.File{fileOf(content.Data)}); err != nil || again != content {
			t.Errorf("what was read does not read back: %v", err)
		}
	})
}
