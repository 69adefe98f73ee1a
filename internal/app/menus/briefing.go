package menus

import (
	"slices"

	"pocketarcade/internal/app/play"
	"pocketarcade/internal/app/scores"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/link"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// stakes is what a briefing says there is to play for.
type stakes struct {
	headline msg.Message
	// figureName is zero if there is no figure.
	figureName msg.Message
	figure     int
	// par, unless it is zero, measures the figure in place of naming it.
	par  game.Par
	note msg.Message
}

func (b *briefing) stakes() stakes {
	if b.rival == nil {
		return b.dailyStakes()
	}
	if b.rival.Score == link.NoScore {
		return stakes{
			headline: msg.New("briefing.level", "A level by {name}", b.rival.Name),
			note:     msg.New("briefing.level-note", "Can you clear it?"),
		}
	}
	return stakes{
		headline:   msg.New("briefing.from", "From {name}", b.rival.Name),
		figureName: msg.New("briefing.to-beat", "Score to beat"),
		figure:     b.rival.Score,
		note:       b.note(),
	}
}

func (b *briefing) dailyStakes() stakes {
	data, g := b.env.Data, b.env.Game
	day, _ := b.course.Day()
	board := run.DailyBoard(g.Rules.Current(), day, b.course.Options)
	s := stakes{headline: dayName(day, data.Today()), par: g.Rules.ParOf(board), note: b.note()}
	if data.Placed(b.env.Me(), board) {
		s.figure = data.Best(b.env.Me(), board)
		s.headline = msg.Join(s.headline, msg.Points(s.figure))
	}
	return s
}

// note says what a run on the course counts for.
func (b *briefing) note() msg.Message {
	day, isDaily := b.course.Day()
	switch {
	case isDaily && b.env.Data.Counts(b.env.Game.ID(), day):
		return msg.New("briefing.counts", "The same for everyone today. Your first attempt counts.")
	case isDaily && day == b.env.Data.Today():
		return msg.New("briefing.attempted", "You have had today's attempt. Playing again is practice.")
	case isDaily:
		return msg.New("briefing.past", "This is practice. Only a first attempt, on the day, counts.")
	case b.tape != nil && b.env.Game.Info.Ghosts:
		return msg.New("briefing.ghost", "Their run plays beside yours as a ghost. A challenge sets no high score.")
	default:
		return msg.New("briefing.challenge", "A challenge sets no high score.")
	}
}

// speedNote says why a course will not go at the player's Game speed. It is zero if it will.
func (b *briefing) speedNote(course run.Header) msg.Message {
	speed, own := speedOf(course.Options), speedOf(b.env.Options())
	if speed == "" || speed == own {
		return msg.Message{}
	}
	return msg.New("briefing.speed", "Played at {speed} speed, not your {own}",
		game.Speed.NameOf(speed), game.Speed.NameOf(own))
}

// describeOptions leaves out a speed that is the usual one.
func (b *briefing) describeOptions(course run.Header) msg.Message {
	if b.env.Game.Text.Describe != nil {
		return b.env.Game.Text.Describe(course.Options)
	}
	isUsualSpeed := func(s sim.Setting) bool { return s.Key == sim.Speed.Key && s.Value == sim.Speed.Default }
	return b.env.Game.Options.Describe(slices.DeleteFunc(slices.Clone(course.Options), isUsualSpeed))
}

func (b *briefing) Draw(c *ui.Canvas) {
	name := shell.Challenge
	if b.rival == nil {
		name = DailyTitle
	}
	course, begun := b.nextRun()
	stakes := b.stakes()
	start := ui.Button{Name: shell.Play, Color: b.env.Game.Info.Accent, Icon: ui.PlayIcon, Default: true, Do: b.start}
	if begun != nil {
		start.Name = continueName
		stakes.note = msg.New("briefing.begun", "You have begun this one.")
	}

	rest := shell.Padded(b.env.GameBar(c, name.String()))
	if c.IsWide() {
		b.env.Game.DrawPoster(c, shell.CutPicture(&rest), 0)
	}
	tall := ui.Span(rest.H, 416, 620)
	extras := rest.CutBottom(ui.Lerp(46, 54, tall))
	rest.CutBottom(ui.Gap)
	startBox := rest.CutBottom(ui.Lerp(60, 76, tall))
	note := rest.CutBottom(ui.Lerp(48, 64, tall))
	var card ui.Rect
	hasPar := stakes.par != game.Par{}
	if hasPar || !stakes.figureName.IsZero() {
		card = rest.CutBottom(ui.Lerp(64, 88, tall))
	}

	b.drawCourse(c, rest, stakes.headline, course)
	if hasPar {
		drawPar(c, card, stakes.par, stakes.figure)
	} else if card.H > 0 {
		c.Box(card, ui.Corner, ui.Panel)
		shell.DrawFigure(c, card, stakes.figureName.String(), stakes.figure, ui.Yellow)
	}
	c.Paragraph(stakes.note.String(), note, ui.Style{Size: 14, Color: ui.Quiet})
	c.Button(startBox, start)
	shell.DrawButtons(c, extras, b.extras()...)
	b.dialog.Draw(c)
}

// drawCourse draws the game's icon, over a headline and the options of the course.
func (b *briefing) drawCourse(c *ui.Canvas, rest ui.Rect, headline msg.Message, course run.Header) {
	speedNote := b.speedNote(course)
	var speedBox ui.Rect
	if !speedNote.IsZero() {
		speedBox = rest.CutBottom(24)
	}
	optionsBox := rest.CutBottom(26)
	headlineBox := rest.CutBottom(32)

	info := b.env.Game.Info
	c.Disc(rest.Center(), min(rest.H*0.46, 110), info.Accent.Fade(0.14))
	c.Sprite(info.Icon, ui.Pose{At: rest.Center(), Scale: min(rest.H/80, 3)})
	c.Label(headline.String(), headlineBox, ui.Style{Size: 24, Color: ui.Light})
	options := b.describeOptions(course)
	if !options.IsZero() {
		c.Label(options.String(), optionsBox, ui.Style{Size: 13, Color: ui.Quiet})
	}
	if !speedNote.IsZero() {
		c.Label(speedNote.String(), speedBox.CutTop(18), ui.Style{Size: 14, Color: ui.Yellow})
	}
}

func (b *briefing) extras() []ui.Button {
	env := b.env
	buttons := []ui.Button{env.HowToButton()}
	if b.tape != nil {
		watch := func() { env.Push(play.NewReplay(env, b.rival.Name, b.tape)) }
		return append(buttons, ui.Button{Name: shell.Watch, Icon: ui.WatchIcon, Size: 16, Do: watch})
	}
	if day, isDaily := b.course.Day(); isDaily {
		open := func() { env.Push(scores.NewAt(env, run.DailyBoard(env.Game.Rules.Current(), day, b.course.Options))) }
		name := msg.New("briefing.board", "Board")
		return append(buttons, ui.Button{Name: name, Icon: ui.TrophyIcon, Size: 16, Do: open})
	}
	return buttons
}
