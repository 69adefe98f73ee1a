package hangman

import (
	"strings"

	"pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/games/hangman/rules/puzzle"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// spellOut writes a pattern letter by letter, as a screen reader should say it.
func spellOut(pattern string) string {
	var spoken []string
	for _, letter := range strings.ToUpper(pattern) {
		if letter == puzzle.Hidden {
			spoken = append(spoken, msg.Text("hangman.blank", "blank"))
		} else {
			spoken = append(spoken, string(letter))
		}
	}
	return strings.Join(spoken, " ")
}

// drawWord draws a tile for each letter. Once the game is over it shows the letters that were not found.
func (v *view) drawWord(c *ui.Canvas, box ui.Rect) {
	s := v.state()
	word := strings.ToUpper(s.Pattern())
	if s.Status().Over {
		word = strings.ToUpper(s.Word())
	}
	control := ui.Control{ID: "word", Role: ui.ImageRole, Name: word, Value: spellOut(word), Box: box}
	c.Control(control, ui.Behaviour{})

	pattern := []rune(s.Pattern())
	letters := []rune(word)
	for i, letter := range letters {
		tile := tileBox(box, i, len(letters))
		color := ui.Light
		var look ui.Look
		switch {
		case v.wonAt != 0:
			// The letters jump one after another.
			delay := 0.6 * float64(i) / float64(len(letters))
			jump := ui.Span(c.Flourish(v.wonAt, 1.2), delay, delay+0.4)
			color = ui.Green
			look.Shift.Y = -8 * ui.Bump(jump)
		case pattern[i] == puzzle.Hidden && letter != puzzle.Hidden:
			color = ui.Danger
		case foundByLastGuess(s, i):
			t := c.Flourish(v.hitAt, 0.45)
			color = ui.Green.Mix(ui.Light, ui.Span(t, 0.6, 1))
			look = ui.Look{Pivot: tile.Center(), Grow: 0.25 * ui.Bump(t)}
		}
		c.Group(look, func() { drawTile(c, tile, string(letter), color) })
	}
}

// foundByLastGuess reports whether the latest guess uncovered a place in the word.
func foundByLastGuess(s *rules.State, place int) bool {
	turns := s.Turns()
	if len(turns) == 0 {
		return false
	}
	// Places has one bit for each place in the word.
	return turns[len(turns)-1].Places&(1<<place) != 0
}

// tileBox returns the box of the tile at a place in a word of some length. A long word takes two rows.
func tileBox(box ui.Rect, place, length int) ui.Rect {
	const mostInARow = 13
	rows := 1
	if length > mostInARow {
		rows = 2
	}
	columns := (length + rows - 1) / rows
	gap := 4.0
	if columns > 9 {
		gap = 2
	}
	width := min(box.W, float64(columns)*box.H*0.95)
	box = ui.Around(box.Center(), width, box.H)
	return box.Row(place/columns, rows, gap).Column(place%columns, columns, gap)
}

func drawTile(c *ui.Canvas, box ui.Rect, letter string, color ui.Color) {
	const smallestText = 11
	if letter == string(puzzle.Hidden) {
		color = ui.Quiet
	}
	size := min(box.H*0.62, box.W*0.85)
	c.Box(box, min(box.W, box.H)/4.5, ui.Panel)
	c.Text(letter, box, ui.Style{Size: max(size, smallestText), Color: color})
}
