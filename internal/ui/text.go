package ui

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

//go:generate go run ./font/widths widths.go

// Align places a line of text in its box.
type Align uint8

// Text is centred unless it asks otherwise.
const (
	AlignCenter Align = iota
	AlignLeft
	AlignRight
)

// Anchor returns the fraction of a line's width that lies left of its anchor.
func (a Align) Anchor() float64 {
	switch a {
	case AlignLeft:
		return 0
	case AlignRight:
		return 1
	default:
		return 0.5
	}
}

// Style is how text is set.
type Style struct {
	Size  float64
	Color Color
	Align Align
}

const (
	capHeight  = 0.705 // of the font's size
	lineHeight = 1.3
	// maxAscent and maxDescent are how far ink may reach above and below the baseline.
	maxAscent  = 1.4
	maxDescent = 0.65
	// guessLeeway is how much wider than its guessed width a line may be drawn.
	guessLeeway = 1.25
)

// Text draws one line in the vertical middle of a box. If it would not fit, it is made smaller or, where that is easier
// to read, broken into two. It is decoration: what matters to a screen reader needs a control too.
func (c *Canvas) Text(text string, box Rect, style Style) {
	text = withoutPiledMarks(c.Retell(text))
	lines, size := breakInTwo(text, box, style.Size)
	if lines == nil {
		c.line(text, box, style)
		return
	}
	style.Size = size
	for i, line := range lines {
		c.line(line, Around(box.Center(), box.W, 2*size*tightLineHeight).Row(i, 2, 0), style)
	}
}

// line draws text on one line, however small that makes it.
func (c *Canvas) line(text string, box Rect, style Style) {
	size := fittedSize(text, box.W, style.Size)
	if text == "" || size == 0 {
		return
	}
	baseline := box.At(style.Align.Anchor(), 0.5).Shift(0, size*capHeight/2)
	shape := Shape{
		Kind:  TextShape,
		Text:  text,
		Color: style.Color,
		Align: style.Align,
		At:    baseline,
		Size:  Point{box.W, size},
		Zoom:  c.view.zoom,
	}
	if strings.ContainsFunc(text, isGuessed) {
		// The painters squeeze a line to this width, however wide the system's font is.
		shape.Size.X = min(box.W, guessLeeway*max(size, TextWidth(text, size)))
	}
	if !strings.ContainsFunc(text, canOverflowLine) {
		c.add(shape)
		return
	}
	line := Rect{X: box.X, Y: baseline.Y - maxAscent*size, W: box.W, H: (maxAscent + maxDescent) * size}
	c.Clip(line.Inset(-size/4, 0), func() { c.add(shape) })
}

// Words is Text for something of unknown length, such as a name. Where one line
// would be too small to read, it is broken in the middle into two.
func (c *Canvas) Words(text string, box Rect, style Style) {
	const smallest = 11
	text = c.Retell(text)
	isOneWord := !strings.ContainsFunc(text, isBreak)
	if TextWidth(text, smallest) <= box.W || isOneWord && fittedSize(text, box.W, smallest) >= SmallestText {
		c.Text(text, box, style)
		return
	}
	lines := Wrap(text, smallest, box.W)
	isTooWide := func(line string) bool { return fittedSize(line, box.W, smallest) < SmallestText }
	if len(lines) != 2 || slices.ContainsFunc(lines, isTooWide) {
		lines = halves(text)
	}
	style.Size = smallest
	for i, line := range lines {
		c.Text(line, Around(box.Center(), box.W, 2*(smallest+1)).Row(i, 2, 0), style)
	}
}

// halves cuts text into two lines that are as near as can be in width. A letter keeps its marks.
func halves(text string) []string {
	var starts []int
	for i, r := range text {
		if i == 0 || !unicode.In(r, unicode.M, unicode.Cf) {
			starts = append(starts, i)
		}
	}
	if len(starts) < 2 {
		return []string{text, ""}
	}
	wider := func(cut int) float64 { return max(TextWidth(text[:cut], 1), TextWidth(text[cut:], 1)) }
	middle := slices.MinFunc(starts[1:], func(a, b int) int { return cmp.Compare(wider(a), wider(b)) })
	return []string{text[:middle], text[middle:]}
}

// Label draws one line that a screen reader reads too.
func (c *Canvas) Label(text string, box Rect, style Style) {
	c.Text(text, box, style)
	c.Describe(LabelRole, text, box)
}

// Heading draws the line that names a screen or a dialog.
func (c *Canvas) Heading(text string, box Rect, style Style) {
	c.Text(text, box, style)
	c.Describe(HeadingRole, text, box)
}

// Paragraph draws wrapped text in the vertical middle of a box, smaller if it
// would not fit.
func (c *Canvas) Paragraph(text string, box Rect, style Style) {
	text = c.Retell(text)
	for style.Size > 6 && ParagraphHeight(text, style.Size, box.W) > box.H {
		style.Size -= 0.5
	}
	lines := Wrap(text, style.Size, box.W)
	rest := Around(box.Center(), box.W, float64(len(lines))*style.Size*lineHeight)
	for _, line := range lines {
		c.line(withoutPiledMarks(line), rest.CutTop(style.Size*lineHeight), style)
	}
	c.Describe(LabelRole, text, box)
}

// ParagraphHeight returns the height of text wrapped to a width.
func ParagraphHeight(text string, size, width float64) float64 {
	return float64(len(Wrap(text, size, width))) * size * lineHeight
}

// Wrap breaks text at spaces into lines no wider than width. A word that is
// wider by itself gets a line of its own.
func Wrap(text string, size, width float64) []string {
	var lines []string
	for word := range strings.FieldsFuncSeq(text, isBreak) {
		last := len(lines) - 1
		if last >= 0 && TextWidth(lines[last]+" "+word, size) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// TextWidth measures text from one table, so that both front ends and the tests
// lay out alike. Characters outside the table get a generous guess.
func TextWidth(text string, size float64) float64 {
	total := 0
	for _, r := range text {
		total += runeWidth(r)
	}
	return float64(total) * size / 1000
}

// widthBlock holds the widths of consecutive characters, in thousandths of the
// font's size. A width of 0 marks one that the font lacks.
type widthBlock struct {
	first  rune
	widths []uint16
}

// tableWidth returns 0 for a character that the font lacks.
func tableWidth(r rune) int {
	for _, block := range widthBlocks {
		i := int(r - block.first)
		if i >= 0 && i < len(block.widths) {
			return int(block.widths[i])
		}
	}
	return 0
}

// HasGlyph reports whether the arcade's own font draws a character.
func HasGlyph(r rune) bool { return !isGuessed(r) }

// isGuessed reports whether a character is drawn in a system font, whose widths
// are unknown.
func isGuessed(r rune) bool { return tableWidth(r) == 0 }

func runeWidth(r rune) int {
	const firstWideRune = 0x2e80 // East Asian scripts and emoji
	width := tableWidth(r)
	switch {
	case width != 0:
		return width
	case unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf):
		return 0
	case unicode.Is(oversized, r):
		return 3000
	case r >= firstWideRune:
		return 1100
	default:
		return 700
	}
}
