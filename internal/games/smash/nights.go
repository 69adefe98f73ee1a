package smash

import (
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/smash/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// Nights is the mode of designed stages.
var Nights = &shell.Game{
	Rules:   game.Rules{Versions: rules.NightsVersions, Summary: nightSummary, Ranks: game.RanksWins},
	Info:    nightsInfo(),
	Text:    game.Text{Caption: nightCaption, ScoreLine: pointsSoFar},
	Options: game.Options{game.StageOption},
	NewView: newNightView,
	Stages: &game.Stages{
		Worlds:  game.WorldsOf(worlds, rules.NightsPerWorld),
		Goals:   nightGoals,
		Picture: drawNightPicture,
	},
}

// nightsIcon is a crescent moon and two stars.
var nightsIcon = ui.NewSprite(
	ui.Fill(ui.Yellow, ui.From(2, -20).Curve(-28, -16, -26, 21, 1, 21).Curve(9, 21, 15, 17, 19, 10).
		Curve(-2, 16, -13, -8, 2, -20)),
	ui.Fill(ui.Light, shifted(ui.Star(4, 8, 2.8), 11, -6), shifted(ui.Star(4, 4.5, 1.6), 19, -16)),
)

func nightsInfo() game.Info {
	own := info
	own.Title = msg.New("smash.nights.title", "Nights")
	own.Tagline = msg.New("smash.nights.tagline", "From the pantry to the queen")
	own.Icon = nightsIcon
	own.Poster = drawNightsPoster
	own.Tips = nightTips
	own.Music = worlds[0].Music
	own.Scenery = worlds[0].DrawScenery
	return own
}

func nightCaption(state sim.State) msg.Message { return game.StageName(state.(*rules.Night).Stage) }

func nightSummary(state sim.State) msg.Message {
	return msg.Join(nightCaption(state), msg.Points(state.(*rules.Night).Points))
}

// pointsSoFar leaves out the stars that the score takes in at the end.
func pointsSoFar(state sim.State) msg.Message {
	return msg.Verbatim(msg.Number(state.(*rules.Night).Points))
}

func nightGoals(stage int) [sim.MostStars]msg.Message {
	return [...]msg.Message{
		msg.New("smash.nights.goal.clear", "Survive the night"),
		msg.New("smash.nights.goal.dishes", "Keep every dish"),
		msg.Plural("smash.nights.goal.par", "Score {count} point", "Score {count} points", rules.Plans[stage-1].Par),
	}
}

// drawPortrait draws a kind standing still.
func drawPortrait(c *ui.Canvas, kind rules.Kind, at ui.Point, scale float64) {
	drawFigure(c, posed(at, ui.Tinted, scale), rules.NewCreature(kind, 0))
}

func drawNightsPoster(c *ui.Canvas, box ui.Rect, _ ui.Time) {
	drawNightPicture(c, box, rules.NightsPerWorld)
	c.RoundCorners(box, ui.Dark)
}

// drawNightPicture shows a night's cast on threads, in front of its world's wall.
func drawNightPicture(c *ui.Canvas, box ui.Rect, stage int) {
	plan := &rules.Plans[stage-1]
	wallScale := max(box.W/wallBox.W, box.H/wallBox.H)
	wall := ui.Playfield{Box: ui.Around(box.Center(), wallBox.W*wallScale, wallBox.H*wallScale), Scale: wallScale}
	wall.Box.Y = ui.Lerp(box.Y, wall.Box.Y, 0.4)
	size := min(box.W/130, box.H/76)
	places := [...]ui.Point{box.At(0.5, 0.52), box.At(0.16, 0.38), box.At(0.84, 0.6)}
	c.Clip(box, func() {
		c.InField(wall, func() { worldOf(stage).drawWall(c) })
		for i, kind := range plan.Cast {
			scale := size
			if i > 0 {
				scale *= 0.6
			}
			c.Box(ui.Between(ui.Pt(places[i].X-0.6, box.Y), places[i].Shift(0.6, 0)), 0, ui.Light.Fade(0.5))
			drawPortrait(c, kind, places[i], scale)
		}
		corners := [...]ui.Point{box.At(0.14, 0.92), box.At(0.9, 0.06), box.At(0.74, 1.02)}
		for i := range plan.Leaves {
			c.Sprite(leafSprite, ui.Pose{At: corners[i%len(corners)], Scale: size * 0.5})
		}
	})
}

// portraits returns a picture of some kinds side by side.
func portraits(kinds ...rules.Kind) func(*ui.Canvas, ui.Rect) {
	return func(c *ui.Canvas, box ui.Rect) {
		for i, kind := range kinds {
			drawPortrait(c, kind, box.Column(i, len(kinds), 0).Center(), 0.75)
		}
	}
}

var nightTips = []game.Tip{
	{
		Text:    msg.New("smash.nights.tip.1", "The higher you hit a spider, the more you score."),
		Picture: portraits(rules.Walker, rules.Runner),
	},
	{
		Text:    msg.New("smash.nights.tip.2", "Hitting a ladybird stuns you and costs points."),
		Picture: portraits(rules.Ladybird),
	},
	{
		Text:    msg.New("smash.nights.tip.3", "A helmet takes two hits. A mother splits in two."),
		Picture: portraits(rules.Helmet, rules.Mother),
	},
	{
		Text: msg.New(
			"smash.nights.tip.4",
			"Snow slows every spider. Pepper hits them all.",
		),
		Picture: portraits(rules.Snowflake, rules.Pepper),
	},
}
