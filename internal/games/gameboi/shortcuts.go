package gameboi

import (
	"strconv"

	"pocketarcade/internal/ui"
)

// mainButton is the ID of the button that moves a screen on, so that it keeps
// the focus as its name changes.
const mainButton = "main"

// numbered returns which of some choices a typed digit picks, counting from 0.
func numbered(text string, choices int) (i int, picks bool) {
	n, err := strconv.Atoi(text)
	return n - 1, err == nil && n >= 1 && n <= choices
}

// drawShortcut puts a choice's digit in its corner, once the player has shown
// that they have a keyboard.
func (s *show) drawShortcut(c *ui.Canvas, box ui.Rect, i int, face ui.Color) {
	if s.keyboard {
		c.Text(strconv.Itoa(i+1), ui.Around(box.At(0, 0).Shift(12, 13), 14, 14), ui.Style{Size: 12, Color: face.Ink()})
	}
}
