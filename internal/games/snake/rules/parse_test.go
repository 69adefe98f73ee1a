package rules_test

import (
	"strings"
	"testing"

	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/games/snake/snaketest"
)

func room(width, height int) string {
	rows := make([]string, height)
	for y := range rows {
		rows[y] = "#" + strings.Repeat(".", width-2) + "#"
	}
	rows[0], rows[height-1], rows[height/2] = strings.Repeat(
		"#",
		width,
	), strings.Repeat(
		"#",
		width,
	), strings.Repeat(
		".",
		width,
	)
	return strings.Join(rows, "\n")
}

func edit(level string, line, column int, mark string) string {
	rows := strings.Split(level, "\n")
	rows[line-1] = rows[line-1][:column-1] + mark + rows[line-1][column:]
	return strings.Join(rows, "\n")
}

func TestAFaultyLevelIsRefusedWithItsPlace(t *testing.T) {
	good := room(7, 7)
	for want, text := range map[string]string{
		"no level here":                                      "\n; nothing\n",
		"line 7, column 6: the level is 6×7":                 room(6, 7),
		"line 6, column 7: the level is 7×6":                 room(7, 6),
		"line 7, column 62: the level is 62×7":               room(62, 7),
		"line 62, column 7: the level is 7×62":               room(7, 62),
		"line 1, column 3: the outer wall is open":           edit(good, 1, 3, "."),
		"line 7, column 7: the outer wall is open":           edit(good, 7, 7, ""),
		"line 2, column 1: the left wall is open":            edit(good, 2, 1, " "),
		"line 3, column 7: the right wall is open":           edit(good, 3, 7, ""),
		"line 4, column 1: no gap in the left wall":          edit(good, 4, 1, "#"),
		"line 4, column 7: a gem cannot lie in the gap":      edit(good, 4, 7, "*"),
		"line 5, column 1: the left wall has a second gap":   edit(room(7, 8), 4, 1, "."),
		"line 2, column 8: this row is longer":               edit(good, 2, 3, ".."),
		`line 2, column 3: unexpected '\t'`:                  edit(good, 2, 3, "\t"),
		"line 4, column 3: unexpected 'é'":                   "; a comment\n\n" + edit(good, 2, 3, "é"),
		"line 2, column 5: unexpected 'o'":                   "  " + strings.ReplaceAll(edit(good, 2, 3, "o"), "\n", "\n  "),
		"line 4, column 7: the exit cannot be reached":       edit(good, 4, 6, "#"),
		"line 4, column 1: the left wall is open here; its ": good + "\n\n" + good,
	} {
		if _, err := rules.ParseLevel(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestTheSmallestAndLargestLevelsAreRead(t *testing.T) {
	for _, text := range []string{room(7, 7), room(61, 61), room(8, 8), edit(edit(room(8, 8), 4, 1, "."), 5, 1, "#")} {
		if level, err := rules.ParseLevel(text); err != nil || level.String() != text {
			t.Errorf("%v, from\n%s", err, text)
		}
	}
}

func FuzzParseLevel(f *testing.F) {
	f.Add(openRoom)
	f.Add(inRoom("#a.1..v.#", "..+#A.1..", plainRow))
	f.Add("; c\n  " + strings.ReplaceAll(room(8, 8), "\n", "\n  "))
	f.Add(strings.ReplaceAll(room(7, 7), ".", "\u00a0"))
	f.Fuzz(func(t *testing.T, text string) {
		level, err := rules.ParseLevel(text)
		if err != nil {
			if strings.Contains(err.Error(), "\n") {
				t.Errorf("an error of several lines: %q", err)
			}
			return
		}
		if len(level.Pieces()) == 0 && snaketest.Shortest(level, level.Entrance, level.Exit) == nil {
			t.Error("accepted a level with no way out")
		}
		if again, err := rules.ParseLevel(level.String()); err != nil || again.String() != level.String() {
			t.Errorf("its own text does not read back: %v", err)
		}
	})
}
