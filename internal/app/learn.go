package app

import (
	"cmp"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

var learnTitle = msg.New("learn.title", "Learn")

// bookIcon is an open book.
var bookIcon = ui.NewSprite(
	ui.Stroke(ui.Tinted, 2.2, ui.Polygon(0, -4, 9, -7, 9, 5, 0, 8).Mirrored()),
)

// learn lists the lessons that the games offer.
type learn struct {
	ui.Passive
	env  shell.Env
	rows []shell.GameRow
}

// learnButton returns Home's way to the lessons. It reports false if no game has one.
func learnButton(env shell.Env) (button ui.Button, isOffered bool) {
	screen := &learn{env: env}
	for _, g := range env.Games {
		for _, lesson := range g.Lessons {
			screen.rows = append(screen.rows, lessonRow(env.For(g), lesson))
		}
	}
	return ui.Button{Name: learnTitle, Icon: bookIcon, Do: func() { env.Push(screen) }}, len(screen.rows) > 0
}

// lessonRow shows a lesson as Home shows a game.
func lessonRow(env shell.Env, lesson shell.Lesson) shell.GameRow {
	info := game.Info{
		Title:  lesson.Name,
		Icon:   cmp.Or(lesson.Icon, env.Game.Info.Icon),
		Accent: env.Game.Info.Accent,
	}
	return shell.GameRow{
		Game:      &shell.Game{Info: info},
		Line:      lesson.Line.String(),
		LineColor: ui.Quiet,
		Do:        func() { env.Push(lesson.Open(env)) },
	}
}

func (l *learn) Draw(c *ui.Canvas) {
	const tallestRow, widest = 92, 460
	rest := shell.Padded(l.env.TitleBar(c, learnTitle.String()))
	rest = ui.Around(rest.Center(), min(rest.W, widest), rest.H)
	list := rest.CutBottom(min(rest.H*0.7, float64(len(l.rows))*(tallestRow+ui.Gap)))
	about := msg.Text("learn.about", "Practise what you are learning, and see what you missed.")
	c.Paragraph(about, rest.CutBottom(min(rest.H, 72)), ui.Style{Size: 17, Color: ui.Light})
	c.Sprite(bookIcon, ui.Pose{At: rest.Center(), Scale: min(rest.H/26, 6), Tint: ui.Yellow})
	for i, row := range l.rows {
		row.Default = i == 0
		row.Draw(c, list.Row(i, len(l.rows), ui.Gap))
	}
}
