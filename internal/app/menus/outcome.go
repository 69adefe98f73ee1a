package menus

import (
	"math"

	"pocketarcade/internal/app/play"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/link"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// countingSeconds is how long a score takes to count up.
const countingSeconds = 1.1

// DrawOutcome shows how a run went, with its score counting up since a moment, between the buttons
// that watch it and share it.
func DrawOutcome(env shell.Env, c *ui.Canvas, box ui.Rect, outcome shell.Outcome, since ui.Time) {
	const (
		wordsHeight   = 126 // of the three lines, given room
		buttonSize    = 48
		smallestBadge = 40
	)
	largestBadge := 120.0
	if c.IsWide() {
		largestBadge = 170
		c.Outline(box, ui.Corner, 2, ui.Edge)
		box = box.Inset(ui.Gap, ui.Gap).Narrowed(360)
	}
	emblem := emblemOf(env, outcome)
	t := c.Flourish(since, countingSeconds)
	squeeze := min(1, box.H/wordsHeight)
	badge := min(max(box.H-wordsHeight-ui.Gap, 0), largestBadge)
	box = ui.Around(box.Center(), box.W, wordsHeight*squeeze+badge)

	middle := box.CutTop(badge).Center()
	if badge >= smallestBadge {
		c.Group(ui.Look{Pivot: middle, Grow: ui.Overshoot(ui.Span(t, 0.1, 0.6)) - 1}, func() {
			c.Disc(middle, badge*0.46, emblem.color.Fade(0.14))
			c.Sprite(emblem.sprite, ui.Pose{At: middle, Scale: badge / emblem.room, Tint: emblem.color})
		})
	}
	// The more the lines are squeezed, the more the heading must keep clear of the buttons.
	heading := box.CutTop(38*squeeze).Inset(buttonSize*(1-squeeze*squeeze*squeeze), 0)
	c.Heading(outcome.Heading.String(), heading, ui.Style{Size: 28 * squeeze, Color: emblem.color})

	number := box.CutTop(62 * squeeze)
	buttons := ui.Around(number.Center(), number.W, buttonSize)
	number = number.Inset(buttonSize+4, 0)
	counted := int(math.Round(float64(outcome.Score) * ui.EaseOut(t)))
	c.Text(msg.Number(counted), number, ui.Style{Size: 60 * squeeze, Color: ui.Light})
	c.Describe(ui.LabelRole, msg.Score(outcome.Score).String(), number)
	c.Label(msg.Decode(outcome.Summary).String(), box, ui.Style{Size: 15, Color: ui.Quiet})

	drawSmallButton(c, buttons.CutLeft(buttonSize), shell.Watch, ui.WatchIcon, func() {
		play.WatchFile(env.Arcade, ui.File{Data: outcome.File})
	})
	drawSmallButton(c, buttons.CutRight(buttonSize), shell.Share, ui.ShareIcon, func() {
		Share(env, link.Challenge{Name: env.Data.Profile().Name, Score: outcome.Score, Run: outcome.Run})
	})
}

// emblem is the picture over an outcome.
type emblem struct {
	sprite *ui.Sprite
	// room is how many units across the sprite needs, with a margin.
	room  float64
	color ui.Color
}

// emblemOf returns a daily medal, the trophy of a triumph, or else the game's own icon.
func emblemOf(env shell.Env, outcome shell.Outcome) emblem {
	grade := gradeOf(env, outcome)
	switch {
	case grade != game.NoMedal:
		return emblem{gradeLooks[grade].sprite, 30, gradeLooks[grade].color}
	case outcome.Triumph:
		return emblem{ui.TrophyIcon, 36, ui.Yellow}
	default:
		return emblem{env.Game.Info.Icon, 76, env.Game.Info.Accent}
	}
}

// gradeOf gives a medal only to a run that is on the board of a daily challenge.
func gradeOf(env shell.Env, outcome shell.Outcome) game.Grade {
	return env.Game.Rules.ParOf(outcome.Board).GradeOf(outcome.Score)
}

// drawSmallButton draws a square one, with its name under its icon.
func drawSmallButton(c *ui.Canvas, box ui.Rect, name msg.Message, icon *ui.Sprite, do func()) {
	c.Button(box, ui.Button{Name: name, Do: do, Face: func(face ui.Rect) {
		face = face.Inset(2, 4)
		c.Text(name.String(), face.CutBottom(13), ui.Style{Size: 11, Color: ui.Light})
		c.Sprite(icon, ui.Pose{At: face.Center(), Scale: 0.9, Tint: ui.Light})
	}})
}
