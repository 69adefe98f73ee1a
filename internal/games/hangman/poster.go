package hangman

import "pocketarcade/internal/ui"

// drawPoster shows the devil over a word whose one missing letter he keeps changing.
func drawPoster(c *ui.Canvas, box ui.Rect, opened ui.Time) {
	t := c.Flourish(opened, 1.8)
	c.Box(box, ui.Corner, darkPink.Mix(ui.Dark, 0.8))
	size := min(box.H/1.1, box.W/1.8)
	devil := box.Center().Shift(-0.48*size, 0)
	word := ui.Around(box.Center().Shift(0.4*size, 0), 0.86*size, 0.38*size)
	if box.H > 0.6*box.W {
		size = min(box.H/1.6, box.W/1.2)
		devil = box.Center().Shift(0, -0.24*size)
		word = ui.Around(box.Center().Shift(0, 0.44*size), 0.86*size, 0.38*size)
	}
	c.Disc(devil, 0.42*size, ui.Pink.Fade(0.14))
	chuckle := 0.05 * size * (1 - t) * ui.Wave(t, 5)
	drawDevil(c, devil.Shift(0, chuckle), size/68, ui.Gaze(devil, word.Center()), true)

	changing := [...]string{"C", "H", "B", "R", "?"}
	letters := [...]string{changing[int(t*float64(len(changing)-1))], "A", "T"}
	for i, letter := range letters {
		tile := word.Column(i, len(letters), 0.03*size)
		color := ui.Light
		if i == 0 {
			color = ui.Yellow
		}
		c.Box(tile, 0.06*size, color)
		c.Text(letter, tile, ui.Style{Size: 0.26 * size, Color: ui.Dark})
	}
}
