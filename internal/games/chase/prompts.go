package chase

import (
	"iter"
	"math"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// drawPrompts shows the countdown and, on a first play, the hints. aim points at the player.
func (v *solo) drawPrompts(
	c *ui.Canvas, countdown int, aim msg.Message, player ui.Point, enemies iter.Seq[rules.Enemy], pad ui.Rect,
) {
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
			tip = v.clearestTip(player, enemies)
			c.Sprite(dragArt, ui.Pose{At: tip.Shift(0, 19), Scale: 0.8, Tint: ui.Light})
		}
		c.Hint(msg.Text("chase.hint.controls", "Drag anywhere, or hold the arrow keys"), tip)
	}
}

// clearestTip returns the place for the hint about dragging where it hides the fewest enemies, and never the player
// or the hint above them.
func (v *solo) clearestTip(player ui.Point, enemies iter.Seq[rules.Enemy]) ui.Point {
	const above, below = 33, 35
	box := v.field.box
	reach := v.field.side() / 2
	var clearest ui.Point
	fewest := math.MaxInt
	for _, height := range []float64{0.9, 0.1, 0.2, 0.3, 0.8, 0.7, 0.6} {
		tip := box.At(0.5, height)
		if player.Y+reach > tip.Y-above && player.Y-reach-above < tip.Y+below {
			continue
		}
		hidden := 0
		for enemy := range enemies {
			middle := v.field.centre(enemy.Corner()).Y
			if middle+reach > tip.Y-above && middle-reach < tip.Y+below {
				hidden++
			}
		}
		if hidden < fewest {
			clearest = tip
			fewest = hidden
		}
	}
	return clearest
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
