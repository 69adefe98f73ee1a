package menus

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// gradeLook is how the medal of a daily challenge is shown.
type gradeLook struct {
	name, cheer msg.Message
	color       ui.Color
	// sprite is about 24 units across.
	sprite *ui.Sprite
	// emoji stands for it in text that is shared.
	emoji string
}

const (
	bronzeColor ui.Color = 0xe9a46aff
	silverColor ui.Color = 0xd5d8eeff
)

var gradeLooks = [...]gradeLook{
	game.NoMedal: {
		name:  msg.New("daily.grade.none", "Done"),
		color: ui.Quiet,
		sprite: ui.NewSprite(
			ui.Fill(ui.Edge, ui.Circle(0, 0, 9)),
			ui.Stroke(ui.Light, 2.2, ui.Polyline(-4, 0, -1, 3, 4, -3)),
		),
		emoji: "✅",
	},
	game.Bronze: {
		name:   msg.New("daily.grade.bronze", "Bronze"),
		cheer:  msg.New("daily.cheer.bronze", "Bronze medal!"),
		color:  bronzeColor,
		sprite: medalSprite(bronzeColor, ui.Green, ui.Circle(0, 3.5, 3)),
		emoji:  "🥉",
	},
	game.Silver: {
		name:   msg.New("daily.grade.silver", "Silver"),
		cheer:  msg.New("daily.cheer.silver", "Silver medal!"),
		color:  silverColor,
		sprite: medalSprite(silverColor, ui.Blue, ui.Polygon(0, -1.2, 3.8, 3.5, 0, 8.2, -3.8, 3.5)),
		emoji:  "🥈",
	},
	game.Gold: {
		name:  msg.New("daily.grade.gold", "Gold"),
		cheer: msg.New("daily.cheer.gold", "Gold medal!"),
		color: ui.Yellow,
		sprite: medalSprite(
			ui.Yellow,
			ui.Danger,
			ui.Star(5, 5.4, 2.5).Map(func(p ui.Point) ui.Point { return p.Shift(0, 3.7) }),
		),
		emoji: "🥇",
	},
}

// medalSprite hangs a medal from a ribbon. Each has an emblem of its own, so that more than colour
// tells them apart.
func medalSprite(metal, ribbon ui.Color, emblem ui.Path) *ui.Sprite {
	shade := metal.Mix(ui.Dark, 0.3)
	return ui.NewSprite(
		ui.Fill(ribbon.Mix(ui.Dark, 0.3), ui.Polygon(-8, -12, -2.5, -12, 3, -3, -2.5, -3)),
		ui.Fill(ribbon, ui.Polygon(8, -12, 2.5, -12, -3, -3, 2.5, -3)),
		ui.Fill(shade, ui.Circle(0, 3.5, 8.8)),
		ui.Fill(metal, ui.Circle(0, 3.5, 7.3)),
		ui.Fill(metal.Mix(ui.Dark, 0.5), emblem),
	)
}

// flameSprite stands for a streak. It is about 24 units tall.
var flameSprite = ui.NewSprite(
	ui.Fill(0xf4502aff, ui.From(0, -12).
		Curve(2, -6, 8.5, -4, 8.5, 3).Curve(8.5, 14, -8.5, 14, -8.5, 3).Curve(-8.5, 0, -7, -3, -5, -5).
		Line(-3.5, -2).Curve(-1, -5, -2, -9, 0, -12).Close()),
	ui.Fill(0xfff4bdff, ui.From(0, 0).Curve(7, 6, 3, 9, 0, 9).Curve(-3, 9, -7, 6, 0, 0).Close()),
)

// drawPar shows what each medal takes, over a bar that fills up to a score. It lights those that the score earns.
func drawPar(c *ui.Canvas, box ui.Rect, par game.Par, score int) {
	const barHeight = 6
	c.Box(box, ui.Corner, ui.Panel)
	box = box.Inset(ui.Gap, 6)
	bars := box.CutBottom(barHeight + 2)
	from := 0
	for medal := game.Bronze; medal <= game.Gold; medal++ {
		look, needed := gradeLooks[medal], par.Needs(medal)
		column := int(medal - game.Bronze)
		bar := bars.Column(column, len(par), 4)
		bar.H = barHeight
		c.Box(bar, barHeight/2, ui.Dark)
		if score > from {
			bar.W = max(barHeight, bar.W*ui.Span(float64(score), float64(from), float64(needed)))
			c.Box(bar, barHeight/2, look.color)
		}
		from = needed

		cell := box.Column(column, len(par), 4)
		c.Describe(ui.LabelRole, msg.Text("daily.par", "{medal}: {score} or more", look.name, needed), cell)
		number := msg.Number(needed)
		cell = cell.Narrowed(min(cell.W, ui.TextWidth(number, 17)+32))
		c.Sprite(look.sprite, ui.Pose{At: cell.CutLeft(28).Center(), Scale: 1.15})
		style := ui.Style{Size: 17, Color: ui.Quiet}
		if score >= needed {
			style.Color = look.color
		}
		c.Text(number, cell, style)
	}
}
