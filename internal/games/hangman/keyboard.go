package hangman

import (
	"strings"

	"pocketarcade/internal/games/hangman/rules/puzzle"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

const (
	fewestKeyColumns = 7
	// Keys are keyGap apart, or tightKeyGap if they would otherwise be too small.
	keyGap      = 4
	tightKeyGap = 2
)

// slash strikes out a letter that is not in the word.
var slash = ui.NewSprite(ui.Stroke(ui.Danger, 2.4, ui.Polyline(-10, 10, 10, -10)))

// drawField draws the text field and the Guess button. The field shakes when an entry is refused.
func (g *guessing) drawField(c *ui.Canvas, box ui.Rect) {
	buttonBox := box.CutRight(116)
	box.CutRight(ui.Gap)
	t := c.Flourish(g.refusedAt, 0.35)
	shake := 5 * ui.Wave(t, 3) * (1 - t)
	c.Group(ui.Look{Shift: ui.Pt(shake, 0)}, func() {
		c.TextField(box, fieldName, g.entry, ui.Behaviour{Edit: g.edit, Do: g.submit, Default: true, OwnKeyboard: true})
	})
	c.Button(buttonBox, ui.Button{Name: msg.New("hangman.submit", "Guess"), Color: ui.Pink, Size: 18, Do: g.submit})
}

func rowsOf(count, columns int) int { return (count + columns - 1) / columns }

// leastKeysHeight returns the height in which so many keys are just large enough to touch.
func leastKeysHeight(count int, width float64) float64 {
	const step = ui.KeyTarget + tightKeyGap
	columns := max(1, int((width+tightKeyGap)/step))
	return float64(rowsOf(count, columns))*step - tightKeyGap
}

// keyGrid returns the number of columns that makes the keys largest, and the gap between them. It takes one
// more column if that spares a key from having a row to itself.
func keyGrid(box ui.Rect, count int) (columns int, gap float64) {
	sideWith := func(columns int, gap float64) float64 {
		key := box.Row(0, rowsOf(count, columns), gap).Column(0, columns, gap)
		return min(key.W, key.H)
	}
	columns = fewestKeyColumns
	for more := columns + 1; more <= count; more++ {
		if sideWith(more, tightKeyGap) > sideWith(columns, tightKeyGap) {
			columns = more
		}
	}
	hasLoneKey := count%columns == 1
	if hasLoneKey && sideWith(columns+1, keyGap) >= ui.KeyTarget {
		columns++
	}
	if sideWith(columns, keyGap) < ui.KeyTarget {
		return columns, tightKeyGap
	}
	return columns, keyGap
}

// drawKeys draws a key for each letter, in rows. A short last row is centred.
func drawKeys(c *ui.Canvas, box ui.Rect, letters []rune, keyOf func(letter rune) ui.Button) {
	columns, gap := keyGrid(box, len(letters))
	rows := rowsOf(len(letters), columns)
	for i, letter := range letters {
		row := i / columns
		inRow := min(columns, len(letters)-row*columns)
		column := i%columns + (columns-inRow)/2
		if isRightToLeft(letters) {
			column = columns - 1 - column
		}
		c.Button(box.Row(row, rows, gap).Column(column, columns, gap), keyOf(letter))
	}
}

// plainKey returns a key that shows a capital letter.
func plainKey(c *ui.Canvas, capital string, color ui.Color, press func()) ui.Button {
	return ui.Button{
		Name:    msg.Verbatim(capital),
		Color:   color,
		Compact: true,
		Instant: true,
		Do:      press,
		Face:    func(face ui.Rect) { c.Text(capital, face, keyStyle(face, color.Ink())) },
	}
}

func keyStyle(face ui.Rect, color ui.Color) ui.Style {
	return ui.Style{Size: max(17, 0.42*min(face.W, face.H)), Color: color}
}

// letterKey returns the key of a letter. Once the letter is guessed, the key shows the answer.
func (g *guessing) letterKey(c *ui.Canvas, letter rune, board puzzle.Board) ui.Button {
	capital := g.alphabet.Capitals(string(letter))
	pick := func() { g.pick(capital) }
	guessed := strings.ContainsRune(board.Guessed, letter)
	switch {
	case guessed && board.Count(letter) > 0:
		key := plainKey(c, capital, ui.Green, pick)
		key.Value = msg.Text("hangman.key.hit", "in the word")
		return key
	case guessed:
		key := plainKey(c, capital, ui.Dark, pick)
		key.Value = msg.Text("hangman.key.miss", "not in the word")
		key.Face = func(face ui.Rect) {
			style := keyStyle(face, ui.Quiet)
			c.Text(capital, face, style)
			c.Sprite(slash, ui.Pose{At: face.Center(), Scale: style.Size / 17})
		}
		return key
	case g.entry == capital:
		return plainKey(c, capital, ui.Light, pick)
	default:
		return plainKey(c, capital, ui.Panel, pick)
	}
}
