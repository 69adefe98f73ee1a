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

// open goes by way of loading, since the game may need an asset to say what the day holds.
func (d *daily) open(g *shell.Game, day run.Day) {
	header := run.Header{Game: g.ID(), Origin: run.Practice, ChosenSeed: uint64(day)}
	fetch := userdata.Ready(play.Recording{Run: run.Run{Header: header}}, nil)
	play.Load(d.env.Arcade, shell.CannotPlay, fetch, func(env shell.Env, r play.Recording) (ui.Screen, error) {
		session, err := run.Start(g.Rules.Current(), r.Run.Header)
		if err != nil {
			return nil, err
		}
		return &briefing{env: env, course: session.Run().Header}, nil
	})
}

func (d *daily) Update(ui.Time) { d.tiles.Update(d.env.Stage) }

func (d *daily) Draw(c *ui.Canvas) {
	const tallestRow = 104
	rest := shell.Padded(d.env.TitleBar(c, DailyTitle.String()))
	today := d.env.Data.Today()
	rows := d.rows(today - d.daysAgo)
	if c.IsWide() {
		d.drawCalendar(c, shell.TileBox(rest, 0, len(rows)+1), today)
		for i, row := range rows {
			d.tiles.Draw(c, shell.TileBox(rest, i+1, len(rows)+1), row.Tile())
		}
		return
	}
	date := rest.CutTop(ui.TouchTarget)
	d.drawDate(c, date, date.Inset(ui.TouchTarget, 0), today)
	rest.CutTop(ui.Gap)
	rest.H = min(rest.H, float64(len(rows))*tallestRow)
	for i, row := range rows {
		row.Draw(c, rest.Row(i, len(rows), ui.Gap))
	}
}

func (d *daily) rows(day run.Day) []shell.GameRow {
	var rows []shell.GameRow
	for i, g := range d.env.Games {
		standing, color := d.standing(g, day)
		row := shell.GameRow{Game: g, Line: standing.String(), LineColor: color, Default: i == 0}
		row.Do = func() { d.open(g, day) }
		rows = append(rows, row)
	}
	return rows
}

// drawCalendar gives the date a tile of its own.
func (d *daily) drawCalendar(c *ui.Canvas, box ui.Rect, today run.Day) {
	c.Outline(box, ui.Corner+5, 2, ui.Edge)
	box = ui.Around(box.Center(), min(box.W-ui.Margin, 220), 130)
	picture := box.CutTop(80)
	c.Sprite(ui.DayIcon, ui.Pose{At: picture.Center(), Scale: 3.2, Tint: ui.Yellow})
	d.drawDate(c, ui.Around(picture.Center(), box.W, ui.TouchTarget), box, today)
}

// drawDate puts an arrow at either end of a row, and names the day in another.
func (d *daily) drawDate(c *ui.Canvas, arrows, row ui.Rect, today run.Day) {
	before := ui.Button{Name: msg.New("daily.before", "Day before"), Icon: ui.BackIcon, IconOnly: true}
	before.Do = func() { d.daysAgo = min(d.daysAgo+1, today) }
	c.Button(arrows.CutLeft(ui.TouchTarget), before)
	c.Label(dayName(today-d.daysAgo, today).String(), row.CutTop(26), ui.Style{Size: 19, Color: ui.Yellow})

	quiet := ui.Style{Size: 13, Color: ui.Quiet}
	if d.daysAgo == 0 {
		midnight := (today + 1).Start().In(d.env.Data.Now().Location())
		c.Label(msg.Text("daily.next", "New challenges at {time}", msg.TimeOfDay(midnight)), row, quiet)
		return
	}
	c.Label(msg.Text("daily.past", "Past days are practice"), row, quiet)
	after := ui.Button{Name: msg.New("daily.after", "Day after"), Icon: ui.NextIcon, IconOnly: true}
	after.Do = func() { d.daysAgo-- }
	c.Button(arrows.CutRight(ui.TouchTarget), after)
}

// standing says how the profile stands with a game's challenge of a day.
func (d *daily) standing(g *shell.Game, day run.Day) (msg.Message, ui.Color) {
	data, me := d.env.Data, d.env.Me()
	board := run.DailyBoard(g.Rules.Current(), day)
	attempt := run.Header{Game: g.ID(), Player: me, Origin: run.Daily, ChosenSeed: uint64(day)}
	_, isUnfinished := data.SavedRun(attempt.ID())

	standing, color := shell.Practice, ui.Quiet
	switch {
	case data.Placed(me, board):
		standing = msg.New("daily.scored", "Scored {score}", data.Best(me, board))
	case data.Counts(g.ID(), day):
		standing, color = msg.New("daily.ready", "Ready"), g.Info.Accent
	case isUnfinished:
		standing, color = msg.New("daily.unfinished", "Unfinished"), g.Info.Accent
	}
	streak := data.Streak(g.ID())
	if streak > 0 && d.daysAgo == 0 {
		standing = msg.Join(standing, msg.Plural("daily.streak", "{count}-day streak", "{count}-day streak", streak))
	}
	return standing, color
}
