package chase

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// drawPrompts shows the countdown and, on a first play, the hints. aim points at the player.
func (v *solo) drawPrompts(c *ui.Canvas, countdown int, aim msg.Message, player ui.Point, pad ui.Rect) {
	box := v.field.box
	if countdown > 0 {
		number, t := game.Beat(v.play, countdown, rules.BeatTicks)
		c.Countdown(box.At(0.5, 0.45), number, t, ui.Blue)
	}
	if !v.play.FirstPlay() {
		return
	}
	if countdown > 0 {
		c.Hint(aim.String(), player.Shift(0, -14))
	}
	if countdown > 0 || !v.controls.used {
		tip := pad.Center().Shift(0, -16)
		if pad.H < ui.TouchTarget { // A short screen has no thumb pad to point at.
			tip = box.At(0.5, 0.9)
			if player.Y > box.At(0, 0.75).Y { // The hint must not hide the player.
				tip = box.At(0.5, 0.22)
			}
			c.Sprite(dragArt, ui.Pose{At: tip.Shift(0, 19), Scale: 0.8, Tint: ui.Light})
		}
		c.Hint(msg.Text("chase.hint.controls", "Drag anywhere, or hold the arrow keys"), tip)
	}
}

// drawThumbPad marks spare room as a place to drag.
func drawThumbPad(c *ui.Canvas, box ui.Rect, touched bool) {
	if box.H < ui.TouchTarget {
		return
	}
	ink := ui.Quiet
	if touched {
		ink = ui.Blue
	}
	words := ui.Around(box.Center(), 128, 40)
	var picture ui.Rect
	if c.IsWide() {
		c.Box(box, ui.Corner, ui.Panel.Fade(0.75))
		words = ui.Around(box.Center(), box.W-ui.Gap, 64)
		picture = words.CutTop(40)
	} else {
		c.Box(box, ui.Corner, ui.Panel)
		picture = words.CutLeft(40)
	}
	c.Sprite(dragArt, ui.Pose{At: picture.Center(), Tint: ink})
	c.Label(msg.Text("chase.drag-here", "Drag here"), words, ui.Style{Size: 15, Color: ink})
}
