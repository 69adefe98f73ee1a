package gameboi

import (
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

// prize is how the wheel shows one of its prizes, and how the presenter greets it.
type prize struct {
	color  ui.Color
	label  *ui.Sprite
	mood   mood
	remark msg.Message
	tune   *sound.Sound
}

// prizes is indexed by what a sector pays.
var prizes = [...]prize{
	1: {
		color:  ui.Blue,
		label:  prizeLabel(ui.Polyline(-4, -6, 2, -11, 2, 11)),
		mood:   neutral,
		remark: msg.New("gameboi.prize.single", "×1! Your score stays put."),
		tune:   tieSound,
	},
	2: {
		color:  ui.Yellow,
		label:  prizeLabel(ui.From(-6, -7).Curve(-3, -14, 9, -12, 6, -3).Curve(4, 2, -2, 6, -6, 11).Line(7, 11)),
		mood:   glad,
		remark: msg.New("gameboi.prize.double", "×2! Your score is doubled!"),
		tune:   sound.Win,
	},
	3: {
		color:  ui.Pink,
		label:  prizeLabel(ui.From(-6, -9).Curve(4, -16, 12, -2, 0, -1).Curve(13, 0, 5, 17, -6, 9)),
		mood:   glad,
		remark: msg.New("gameboi.prize.triple", "×3! Your score is tripled!"),
		tune:   jackpotSound,
	},
}

// prizeLabel puts × before the outline of a digit. The labels are drawn with lines because lines move
// more smoothly than text, and can be as small as a picture needs.
func prizeLabel(digit ui.Path) *ui.Sprite {
	return ui.NewSprite(
		ui.Stroke(ui.Dark, 3.6, ui.Polyline(-14, -2, -6, 6), ui.Polyline(-6, -2, -14, 6)),
		ui.Stroke(ui.Dark, 5, digit.Map(func(p ui.Point) ui.Point { return p.Shift(7, 0) })),
	)
}
