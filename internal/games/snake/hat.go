package snake

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/ui"
)

// drawHat stands the player's hat, if they wear one, on the head. It stays upright, and is small enough to leave the
// cell above in view.
func (f figure) drawHat(c *ui.Canvas, cell float64, play game.Play) {
	game.DrawHat(c, game.HatOf(play), f.head.Shift(0, -0.42*cell), 1.05*cell)
}
