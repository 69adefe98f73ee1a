package ui

import (
	"unicode/utf8"

	"pocketarcade/internal/msg"
)

const (
	areaTextSize = 16
	areaLine     = 22
)

// TextArea draws several lines of text that can be typed into. A browser shows and edits the text itself.
// The example is shown while there is no text.
func (c *Canvas) TextArea(box Rect, name msg.Message, text string, example []string, behaviour Behaviour) {
	control := Control{ID: name.ID(), Role: TextAreaRole, Name: name.String(), Value: text, Box: box}
	feel := c.Control(control, behaviour)
	c.Box(box, 12, Backdrop)
	if feel.Focused {
		c.Outline(box, 12, 2.5, Light)
	} else {
		c.Outline(box, 12, 2, feel.Tint(Edge))
	}
	if text == "" {
		room := areaRoom(box).Shift(4, 0)
		for _, line := range example[:min(len(example), int(room.H/areaLine))] {
			c.Text(line, room.CutTop(areaLine), Style{Size: areaTextSize, Color: Quiet, Align: AlignLeft})
		}
	}
	if !c.controls.stage.frame.NativeControls {
		c.drawPage(c.controls.pageOf(control), feel.Focused)
	}
}

func areaRoom(box Rect) Rect { return box.Inset(Margin, Gap) }

// page is a text area's text, broken into lines and scrolled so that the caret shows.
type page struct {
	text  string
	room  Rect
	lines []textLine
	// caret is a place in the text, in bytes. caretLine is the line that has it.
	caret, caretLine int
	// first is the line at the top, and visible is how many there is room for.
	first, visible int
}

// textLine is a part of a text, in bytes. It leaves out the line break.
type textLine struct{ start, end int }

func newPage(text string, box Rect, caret, first int) page {
	p := page{text: text, room: areaRoom(box), caret: caret}
	p.lines = breakLines(text, p.room.W)
	p.visible = max(1, int(p.room.H/areaLine))
	for i, line := range p.lines {
		if line.start <= caret {
			p.caretLine = i
		}
	}
	first = min(first, len(p.lines)-p.visible, p.caretLine)
	p.first = max(first, p.caretLine-p.visible+1, 0)
	return p
}

// breakLines breaks a line that is too wide after its last space, or else where it runs out of room.
func breakLines(text string, width float64) []textLine {
	var lines []textLine
	start := 0
	afterSpace := 0
	used := 0.0
	for i, r := range text {
		if r == '\n' {
			lines = append(lines, textLine{start, i})
			start = i + 1
			used = 0
			continue
		}
		if used+areaWidth(r) > width && i > start {
			end := i
			if afterSpace > start {
				end = afterSpace
			}
			lines = append(lines, textLine{start, end})
			start = end
			used = lineWidth(text[start:i])
		}
		used += areaWidth(r)
		if r == ' ' {
			afterSpace = i + 1
		}
	}
	return append(lines, textLine{start, len(text)})
}

// areaWidth gives a tab enough room to be told from a space.
func areaWidth(r rune) float64 {
	if r == '\t' {
		return 1.5 * areaTextSize
	}
	return float64(runeWidth(r)) * areaTextSize / 1000
}

func lineWidth(text string) (width float64) {
	for _, r := range text {
		width += areaWidth(r)
	}
	return width
}

// caretX returns how far the caret is from the start of its line.
func (p page) caretX() float64 { return lineWidth(p.text[p.lines[p.caretLine].start:p.caret]) }

// placeAt returns the place in a line that is nearest to a distance from its start.
func (p page) placeAt(lineNumber int, x float64) int {
	line := p.lines[min(max(lineNumber, 0), len(p.lines)-1)]
	for i, r := range p.text[line.start:line.end] {
		if x < areaWidth(r)/2 {
			return line.start + i
		}
		x -= areaWidth(r)
	}
	isWrapped := line.end < len(p.text) && p.text[line.end] != '\n'
	if isWrapped { // Its very end counts as the start of the next line.
		_, last := utf8.DecodeLastRuneInString(p.text[:line.end])
		return line.end - last
	}
	return line.end
}

func (c *Canvas) drawPage(p page, showsCaret bool) {
	room := p.room
	for _, line := range p.lines[p.first:min(p.first+p.visible, len(p.lines))] {
		c.drawTabbed(p.text[line.start:line.end], room.CutTop(areaLine))
	}
	if showsCaret {
		at := p.room.At(0, 0).Shift(p.caretX(), (float64(p.caretLine-p.first)+0.5)*areaLine)
		c.Box(Around(at, 2, areaLine-3), 1, Yellow)
	}
	c.ScrollBar(Rect{p.room.Right() + 4, p.room.Y, 3, p.room.H}, p.first, p.visible, len(p.lines))
}

// drawTabbed draws a line in pieces, since a font has nothing for a tab.
func (c *Canvas) drawTabbed(line string, box Rect) {
	start := 0
	for i, r := range line + "\t" {
		if r != '\t' {
			continue
		}
		piece := line[start:i]
		pieceBox := box.CutLeft(lineWidth(piece) + 0.01)
		c.Text(piece, pieceBox, Style{Size: areaTextSize, Color: Light, Align: AlignLeft})
		box.CutLeft(areaWidth(r))
		start = i + 1
	}
}

// ScrollBar shows which of some rows are in view. It draws nothing if all are.
func (c *Canvas) ScrollBar(track Rect, first, visible, total int) {
	if total <= visible {
		return
	}
	c.Box(track, track.W/2, Edge)
	thumb := track
	thumb.H = max(16, track.H*float64(visible)/float64(total))
	thumb.Y += (track.H - thumb.H) * float64(first) / float64(total-visible)
	c.Box(thumb, track.W/2, Quiet)
}
