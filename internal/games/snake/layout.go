package snake

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/ui"
)

const bannerHeight = 44

var fieldSize = ui.Pt(ui.Width-2*ui.Gap, 336)

func fieldAround(center ui.Point) ui.Rect { return ui.Around(center, fieldSize.X, fieldSize.Y) }

// parts are what a view of one snake draws, wherever [layOut] puts them.
type parts interface {
	// drawBanner is left out on a short upright screen.
	drawBanner(c *ui.Canvas, box ui.Rect)
	drawMaze(c *ui.Canvas, field ui.Rect)
	// drawPrompts draws over the field.
	drawPrompts(c *ui.Canvas, field ui.Rect)
	drawButtons(c *ui.Canvas, left, right ui.Rect)
	drawTurnHint(c *ui.Canvas, buttons ui.Rect)
}

// layOut draws a view's parts. A run that is only being watched has no buttons.
func layOut(c *ui.Canvas, area ui.Rect, play game.Play, v parts) {
	if area.IsWide() {
		layOutWide(c, game.SidesOf(area, fieldSize), play, v)
	} else {
		layOutUpright(c, area, play, v)
	}
}

func layOutWide(c *ui.Canvas, sides game.Sides, play game.Play, v parts) {
	v.drawBanner(c, sides.Left.CutBottom(bannerHeight+ui.Gap))
	field := fieldAround(ui.Pt(ui.Width/2, 0))
	c.InField(sides.Showing(field), func() {
		c.Clip(field.Inset(-4, -4), func() { v.drawMaze(c, field) })
		v.drawPrompts(c, field)
	})
	if !game.Watched(play) {
		v.drawButtons(c, sides.LeftThumb, sides.RightThumb)
		v.drawTurnHint(c, sides.RightThumb)
	}
}

func layOutUpright(c *ui.Canvas, area ui.Rect, play game.Play, v parts) {
	banner, field, buttons := cutUpright(area, !game.Watched(play))
	if banner.H > 0 {
		v.drawBanner(c, banner)
	}
	v.drawMaze(c, field)
	if buttons.H > 0 {
		v.drawButtons(c, buttons.Column(0, 2, ui.Gap), buttons.Column(1, 2, ui.Gap))
	}
	v.drawPrompts(c, field)
	v.drawTurnHint(c, buttons)
}

// cutUpright shares out an upright area. A part that is left out has no height.
func cutUpright(area ui.Rect, hasButtons bool) (banner, field, buttons ui.Rect) {
	rest := area.Inset(ui.Gap, 0)
	rest.CutBottom(ui.Gap)
	spareHeight := rest.H - 420
	if hasButtons {
		buttons = rest.CutBottom(74 + min(spareHeight*0.4, 80))
		rest.CutBottom(ui.Gap)
	}
	field = fieldAround(rest.Center())
	if rest.H >= field.H+bannerHeight {
		field = field.Shift(0, bannerHeight/2)
		banner = ui.Rect{X: field.X, Y: field.Y - bannerHeight, W: field.W, H: bannerHeight - 6}
	}
	return banner, field, buttons
}

// fieldOnStage returns where a press meets the field, during live play.
func fieldOnStage(area ui.Rect) ui.Rect {
	if area.IsWide() {
		return game.SidesOf(area, fieldSize).Field
	}
	_, field, _ := cutUpright(area, true)
	return field
}
