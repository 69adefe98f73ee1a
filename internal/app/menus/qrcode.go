package menus

import (
	"pocketarcade/internal/msg"
	"pocketarcade/internal/qr"
	"pocketarcade/internal/ui"
)

// CodeSprite returns the QR code of a link, one unit across, or nil if the link is too long for one.
// It draws each row's runs of dark modules as bars, which leaves no seams between them.
func CodeSprite(address string) *ui.Sprite {
	code, err := qr.Encode(address)
	if err != nil {
		return nil
	}
	var dark ui.Path
	module := 1 / float64(code.Size())
	for y := range code.Size() {
		start := 0
		for x := range code.Size() + 1 { // the module past the edge is light, and ends the last bar
			if code.Dark(x, y) {
				continue
			}
			if start < x {
				bar := ui.Rect{W: float64(x-start) * module, H: module}.Shift(float64(start)*module, float64(y)*module)
				dark = append(dark, ui.RoundRect(bar, 0)...)
			}
			start = x + 1
		}
	}
	return ui.NewSprite(ui.Fill(ui.White, ui.RoundRect(ui.Rect{W: 1, H: 1}, 0.02)), ui.Fill(ui.Backdrop, dark))
}

// DrawCode draws what [CodeSprite] returned, as large as a box allows. It draws nothing for nil.
func DrawCode(c *ui.Canvas, box ui.Rect, code *ui.Sprite) {
	if code == nil {
		return
	}
	side := min(box.W, box.H)
	square := ui.Around(box.Center(), side, side)
	c.Sprite(code, ui.Pose{At: square.At(0, 0), Scale: side})
	c.Describe(ui.ImageRole, msg.Text("share.code", "QR code"), square)
}
