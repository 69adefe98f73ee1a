package ui_test

import (
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/uitest"
)

var nameRow = ui.Rect{X: 60, Y: 100, W: 120, H: 34}

type nameScreen struct {
	ui.Passive
	name string
}

func (s *nameScreen) Draw(c *ui.Canvas) {
	c.Words(s.name, nameRow, ui.Style{Size: 15, Color: ui.Light, Align: ui.AlignLeft})
}

// drawName returns the shapes of a name in its row.
func drawName(t *testing.T, name string) []ui.Shape {
	stage := ui.NewStage()
	stage.Push(&nameScreen{name: name})
	return uitest.New(t, stage.Frame).Scene.Shapes
}

func linesOf(shapes []ui.Shape) (lines []string) {
	for _, shape := range shapes {
		if shape.Kind == ui.TextShape {
			lines = append(lines, shape.Text)
		}
	}
	return lines
}

func TestAPileOfMarksIsDrawnAsAFew(t *testing.T) {
	piles := map[string]int{
		"Z" + strings.Repeat("\u030d\u030e\u0304", 20): 3,
		"Z" + strings.Repeat("\u0301\u200d\u0302", 20): 3,
		"Z" + strings.Repeat("\u0489\u20dd", 30):       3,
		"ก" + strings.Repeat("\u0e49", 60):             2,
		"ཀ" + strings.Repeat("\u0f90\u0f92\u0fb2", 20): 6,
	}
	for name, most := range piles {
		drawn := strings.ReplaceAll(strings.Join(linesOf(drawName(t, name)), ""), "\u200d", "")
		if got := utf8.RuneCountInString(drawn); got > most || got < 2 {
			t.Errorf("%+.6q is drawn with %d characters, want 2 to %d", name, got, most)
		}
	}
}

func TestScriptsThatStackMarksAreDrawnWhole(t *testing.T) {
	names := []string{
		"Nguyễn",
		"Nguye\u0302\u0303n Vie\u0323\u0302t",
		"น้ำผึ้ง",
		"ปิ่นที่",
		"लक्ष्मी फ़ूँ",
		"བསྒྲུབས་",
		"ཧཱུྃ",
		"שִּׁיר",
		"مُحَمَّد",
		"1\ufe0f\u20e3",
		"👩\u200d🚀",
	}
	for _, name := range names {
		if got := linesOf(drawName(t, name)); !slices.Equal(got, []string{name}) {
			t.Errorf("%q is drawn as %q", name, got)
		}
	}
}

func TestALongNameIsNotBrokenBetweenALetterAndItsMarks(t *testing.T) {
	name := strings.Repeat("W\u0323\u0302", 15)
	lines := linesOf(drawName(t, name))
	if len(lines) != 2 || strings.Join(lines, "") != name {
		t.Fatalf("drawn as %q", lines)
	}
	if first, _ := utf8.DecodeRuneInString(lines[1]); unicode.IsMark(first) {
		t.Errorf("the second line starts with the mark %U", first)
	}
}

func TestVeryWideCharactersAreHeldToTheirMeasureAndTheirLine(t *testing.T) {
	for _, character := range []string{"\ufdfd", "\ua9c5", "\U0001242b", "\u2e3b", "\u0bf5"} {
		for _, count := range []int{1, 16} {
			var clip ui.Rect
			for _, shape := range drawName(t, strings.Repeat(character, count)) {
				if shape.Kind == ui.ClipShape {
					clip = shape.Box()
					continue
				}
				room := min(nameRow.W, 1.25*ui.TextWidth(shape.Text, shape.Size.Y))
				if shape.Size.X > room {
					t.Errorf(
						"%d of %+q may be drawn %g wide, and have room for %g",
						count,
						character,
						shape.Size.X,
						room,
					)
				}
				if clip.H == 0 || clip.Y < nameRow.Y || clip.Bottom() > nameRow.Bottom() {
					t.Errorf("%d of %+q are clipped to %v, in the row %v", count, character, clip, nameRow)
				}
			}
		}
	}
}
