package app

import (
	"slices"
	"strconv"

	"pocketarcade/internal/game"
	"pocketarcade/internal/library"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// drawPicker lets the player choose a game's option for their next run.
func drawPicker(c *ui.Canvas, box ui.Rect, a *App, g *game.Game) {
	picker := g.Picker
	value := a.library.Options(a.me(), g.Rules()).Int(picker.Key)
	step, _ := slices.BinarySearch(picker.Values, value)
	c.Box(box, ui.Corner, ui.Panel)
	box = ui.Around(box.Center(), box.W-ui.Gap, ui.TouchTarget)
	words := box.CutLeft(76)
	c.Text(picker.Label, words.CutTop(18), ui.Style{Size: 13, Color: ui.Quiet})
	c.Text(msg.Number(value), words, ui.Style{Size: 23, Color: g.Accent})
	c.Slider(box, ui.Slider{
		Name: msg.Verbatim(picker.Label), Value: msg.Number(value), Color: g.Accent,
		Step: min(step, len(picker.Values)-1), Last: len(picker.Values) - 1,
		Set: func(step int) { a.library.SetPref(library.OptionKey(picker.Key), strconv.Itoa(picker.Values[step])) },
	})
}
