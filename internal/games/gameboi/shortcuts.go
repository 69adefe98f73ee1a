package gameboi

import (
	"strconv"

	"pocketarcade/internal/ui"
)

// shortcutChoice returns the index of the choice that a typed digit picks. The digit 1 picks index 0.
func shortcutChoice(typed string, choices int) (index int, ok bool) {
	digit, err := strconv.Atoi(typed)
	if err != nil || digit < 1 || digit > choices {
		return 0, false
	}
	return digit - 1, true
}

// drawShortcut puts a choice's digit in the corner of its button, once the player has used a keyboard.
func (s *show) drawShortcut(c *ui.Canvas, button ui.Rect, index int, background ui.Color) {
	if !s.hasKeyboard {
		return
	}
	corner := ui.Around(button.At(0, 0).Shift(12, 13), 14, 14)
	c.Text(strconv.Itoa(index+1), corner, ui.Style{Size: 12, Color: background.Ink()})
}
