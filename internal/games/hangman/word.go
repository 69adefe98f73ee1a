package hangman

import (
	"strings"

	"pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/ui"
)

// spelt writes a pattern as a screen reader should say it.
func spelt(pattern string) string {
	letters := strings.Join(strings.Split(strings.ToUpper(pattern), ""), " ")
	return strings.ReplaceAll(letters, string(rules.Hidden), "blank")
}

// drawWord takes two rows for a word that is too long for one.
func (v *view) drawWord(c *ui.Canvas, box ui.Rect) {
	const mostInARow = 13
	s := v.state()
	known, shown := []rune(strings.ToUpper(s.Pattern())), []rune(strings.ToUpper(s.Pattern()))
	if s.Status().Over {
		shown = []rune(strings.ToUpper(s.Word()))
	}
	c.Control(ui.Control{ID: "word", Role: ui.ImageRole, Name: string(shown), Value: spelt(string(shown)), Box: box}, ui.Behaviour{})

	rows, gap := 1, 4.0
	if len(shown) > mostInARow {
		rows = 2
	}
	columns := (len(shown) + rows - 1) / rows
	if columns > 9 {
		gap = 2
	}
	box = ui.Around(box.Center(), min(box.W, float64(columns)*box.H*0.95), box.H)
	for i, letter := range shown {
		tile, color, look := box.Row(i/columns, rows, gap).Column(i%columns, columns, gap), ui.Light, ui.Look{}
		switch turns := s.Turns(); {
		case v.won != 0:
			color = ui.Green
			look.Shift.Y = -8 * ui.Bump(ui.Span(c.Flourish(v.won, 1.2), 0.6*float64(i)/float64(len(shown)), 0.4+0.6*float64(i)/float64(len(shown))))
		case known[i] == rules.Hidden && letter != rules.Hidden:
			color = ui.Danger
		case len(turns) > 0 && turns[len(turns)-1].Places>>i&1 == 1:
			t := c.Flourish(v.hit, 0.45)
			color, look.Pivot, look.Grow = ui.Green.Mix(ui.Light, ui.Span(t, 0.6, 1)), tile.Center(), 0.25*ui.Bump(t)
		}
		c.Group(look, func() { drawTile(c, tile, string(letter), color) })
	}
}

func drawTile(c *ui.Canvas, box ui.Rect, letter string, color ui.Color) {
	if letter == string(rules.Hidden) {
		color = ui.Quiet
	}
	c.Box(box, min(box.W, box.H)/4.5, ui.Panel)
	c.Text(letter, box, ui.Style{Size: max(min(box.H*0.62, box.W*0.85), 11), Color: color})
}
