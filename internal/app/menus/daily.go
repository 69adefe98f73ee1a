package menus

import (
	"pocketarcade/internal/app/play"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/userdata"
)

// DailyTitle names the screen of the daily challenges.
var DailyTitle = msg.New("daily.title", "Daily")

// NewDaily returns the screen that lists today's challenges, and those of earlier days.
func NewDaily(arcade *shell.Arcade) ui.Screen { return &daily{env: arcade.For(nil)} }

type daily struct {
	ui.Passive
	env     shell.Env
	daysAgo run.Day
	tiles   shell.Tiles
}

func dayName(day, today run.Day) msg.Message {
	switch today - day {
	case 0:
		return msg.New("daily.today", "Today")
	case 1:
		return msg.New("daily.yesterday", "Yesterday")
	default:
		return msg.Date(day.Start())
	}
}

// openChallengeOf goes by way of loading, since the game may need an asset to say what the day holds.
// An attempt that has begun keeps its language.
func openChallengeOf(env shell.Env, day run.Day) {
	g := env.Game
	header := run.Header{Game: g.ID(), Options: env.Options(), Origin: run.Practice, ChosenSeed: uint64(day)}
	attempt, isBegun := dayRecord{env, day}.begun(g)
	if isBegun {
		header.Options = attempt.Options
	}
	fetch := userdata.Ready(play.Recording{Run: run.Run{Header: header}}, nil)
	play.Load(env.Arcade, shell.CannotPlay, fetch, func(env shell.Env, r play.Recording) (ui.Screen, error) {
		session, err := run.Start(g.Rules.Current(), r.Run.Header)
		if err != nil {
			return nil, err
		}
		return &briefing{env: env, course: session.Run().Header}, nil
	})
}

func (d *daily) Update(ui.Time) { d.tiles.Update(d.env.Stage) }

func (d *daily) Draw(c *ui.Canvas) {
	rest := shell.Padded(d.env.TitleBar(c, DailyTitle.String()))
	record := dayRecord{d.env, d.env.Data.Today() - d.daysAgo}
	if c.IsWide() {
		d.drawWide(c, rest, record)
	} else {
		d.drawUpright(c, rest, record)
	}
}

func (d *daily) drawUpright(c *ui.Canvas, rest ui.Rect, record dayRecord) {
	tall := ui.Span(rest.H, 416, 620)
	d.drawDate(c, rest.CutTop(ui.TouchTarget))
	drawSummary(c, rest.CutTop(ui.Lerp(28, 44, tall)), record)
	buttons := rest.CutBottom(ui.Lerp(46, 54, tall))
	rest.CutBottom(ui.Gap)
	for i, g := range d.env.Games {
		d.rowOf(g, record).Draw(c, rest.Row(i, len(d.env.Games), ui.Lerp(4, ui.Gap, tall)))
	}
	shell.DrawButtons(c, buttons, d.buttons(record)...)
}

// drawWide gives the date a tile of its own.
func (d *daily) drawWide(c *ui.Canvas, rest ui.Rect, record dayRecord) {
	tiles := len(d.env.Games) + 1
	first := shell.TileBox(rest, 0, tiles)
	d.drawDate(c, first.CutTop(ui.TouchTarget))
	buttons := d.buttons(record)
	column := first.CutBottom(float64(len(buttons)) * 52)
	drawSummary(c, first, record)
	for i, button := range buttons {
		c.Button(column.Row(i, len(buttons), ui.Gap), button)
	}
	for i, g := range d.env.Games {
		d.tiles.Draw(c, shell.TileBox(rest, i+1, tiles), d.rowOf(g, record).Tile())
	}
}

func drawSummary(c *ui.Canvas, box ui.Rect, record dayRecord) {
	c.Label(record.summary().String(), box, ui.Style{Size: ui.Lerp(15, 22, ui.Span(box.H, 28, 70)), Color: ui.Light})
}

func (d *daily) buttons(record dayRecord) []ui.Button {
	choose := func(day run.Day) { d.daysAgo = d.env.Data.Today() - day }
	open := func() { d.env.Push(newCalendar(d.env, record.day, choose)) }
	buttons := []ui.Button{{Name: calendarTitle, Icon: ui.DayIcon, Size: 16, Do: open}}
	if record.done() > 0 {
		buttons = append(buttons, record.shareButton())
	}
	return buttons
}

// drawDate names the day, between arrows to its neighbours.
func (d *daily) drawDate(c *ui.Canvas, arrows ui.Rect) {
	today := d.env.Data.Today()
	row := arrows.Inset(ui.TouchTarget+2, 0)
	before := ui.Button{Name: msg.New("daily.before", "Day before"), Icon: ui.BackIcon, IconOnly: true}
	before.Do = func() { d.daysAgo = min(d.daysAgo+1, today) }
	c.Button(arrows.CutLeft(ui.TouchTarget), before)
	c.Label(dayName(today-d.daysAgo, today).String(), row.CutTop(26), ui.Style{Size: 19, Color: ui.Yellow})

	drawNote := func(note string) {
		c.Describe(ui.LabelRole, note, row)
		c.Words(note, row, ui.Style{Size: 13, Color: ui.Quiet})
	}
	if d.daysAgo == 0 {
		midnight := (today + 1).Start().In(d.env.Data.Now().Location())
		drawNote(msg.Text("daily.next", "New challenges at {time}", msg.TimeOfDay(midnight)))
		return
	}
	drawNote(msg.Text("daily.past", "Past days are practice"))
	after := ui.Button{Name: msg.New("daily.after", "Day after"), Icon: ui.NextIcon, IconOnly: true}
	after.Do = func() { d.daysAgo-- }
	c.Button(arrows.CutRight(ui.TouchTarget), after)
}

// rowOf says how the profile stands with a game's challenge.
func (d *daily) rowOf(g *shell.Game, record dayRecord) shell.GameRow {
	row := shell.GameRow{Game: g, Line: shell.Practice.String(), LineColor: ui.Quiet, Default: g == d.env.Games[0]}
	row.Do = func() { openChallengeOf(d.env.For(g), record.day) }
	score, grade, isDone := record.result(g)
	_, isBegun := record.begun(g)
	switch {
	case isDone:
		look := gradeLooks[grade]
		row.Line = msg.Join(look.name, msg.Points(score)).String()
		row.LineColor = look.color
		row.Badge = look.sprite
	case d.env.Data.Counts(g.ID(), record.day):
		row.Line = msg.Text("daily.ready", "Ready")
		row.LineColor = g.Info.Accent
	case isBegun:
		row.Line = msg.Text("daily.unfinished", "Unfinished")
		row.LineColor = g.Info.Accent
	}
	return row
}
