package ui_test

import (
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/ui"
)

func TestLongTextIsBrokenOrSqueezedBeforeItIsTooSmallToRead(t *testing.T) {
	for text, want := range map[string][]string{
		"Spiel":                      {"Spiel"},
		"Gespeichertes Spiel öffnen": {"Gespeichertes", "Spiel öffnen"},
		"Tastatureinstellungen":      {"Tastatureinstellungen"},
	} {
		stage := ui.NewStage()
		box := ui.Rect{W: 100, H: 44}
		stage.Push(drawing{draw: func(c *ui.Canvas) { c.Text(text, box, ui.Style{Size: 18, Color: ui.Light}) }})
		var lines []string
		for _, shape := range stage.Rehearse(nil).Shapes {
			lines = append(lines, shape.Text)
			if shape.Size.Y < ui.SmallestText || shape.TextWidth() > box.W {
				t.Errorf("%q is set at %.1f, and is %.0f wide", shape.Text, shape.Size.Y, shape.TextWidth())
			}
		}
		if !slices.Equal(lines, want) {
			t.Errorf("got %q, want %q", lines, want)
		}
	}
}

func TestANumberIsNotBrokenAtItsSpace(t *testing.T) {
	if got := ui.Wrap("10\u00a0000 points", 16, 1); len(got) != 2 {
		t.Errorf("the lines are %q", got)
	}
}

func TestKeysAreNamedAsPlayersKnowThem(t *testing.T) {
	for key, want := range map[ui.Key]string{
		"KeyW": "W", "Digit3": "3", "BracketLeft": "[", "ShiftLeft": "Left Shift", "AltRight": "Right Alt",
		"NumpadAdd": "Num +", "Numpad4": "Num 4", "PageUp": "Page Up", "F2": "F2",
	} {
		if got := key.Name().English(); got != want {
			t.Errorf("%s is called %q, want %q", key, got, want)
		}
	}
}

func TestShortenedTextKeepsAsMuchAsFits(t *testing.T) {
	const size = 10
	for _, c := range []struct{ text, room, want string }{
		{"Żółty kot", "Żółty kot", "Żółty kot"},
		{"Żółty kot", "Żółty…", "Żółty…"},
		{"Żółty kot", "", "Ż…"},
		{"Ż", "", "Ż"},
		{strings.Repeat("W", 1<<20), "WW…", "WW…"},
	} {
		got := ui.Shorten(c.text, size, ui.TextWidth(c.room, size))
		if got != c.want {
			t.Errorf("in the room of %q, %.20q becomes %.20q, want %q", c.room, c.text, got, c.want)
		}
	}
}

func TestAFieldIsCutByCharactersAndNotByBytes(t *testing.T) {
	if ui.FirstCharacters("Żółty", 3) != "Żół" || ui.FirstCharacters("Żółty", 5) != "Żółty" {
		t.Error("it is cut in the wrong place")
	}
}
