package app

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/identity"
	"pocketarcade/internal/library"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/ui"
)

// daily lists a day's challenges.
type daily struct {
	ui.Passive
	app     *App
	daysAgo run.Day
}

func dayName(day, today run.Day) string {
	switch today - day {
	case 0:
		return "Today"
	case 1:
		return "Yesterday"
	}
	return day.Start().Format("Mon 2 Jan 2006")
}

// isSealed reports whether a player's run must be kept from the one who is playing.
func (a *App) isSealed(day run.Day, isDaily bool, player identity.ID) bool {
	return isDaily && day >= a.library.Today() && player != a.me()
}

func (a *App) openDaily(g *game.Game, day run.Day) {
	header := run.Header{Game: g.ID(), Origin: run.Practice, ChosenSeed: uint64(day)}
	a.load(cannotPlay, library.Ready(recording{Run: run.Run{Header: header}}, nil), func(g *game.Game, r recording) (ui.Screen, error) {
		session, err := run.Start(g.Rules(), r.Header)
		if err != nil {
			return nil, err
		}
		return &briefing{venue: venue{a, g}, course: session.Run().Header}, nil
	})
}

func (d *daily) Draw(c *ui.Canvas) {
	const name = "Daily"
	page(c, nil, name)
	a, today := d.app, d.app.library.Today()
	day, rest := today-d.daysAgo, c.TitleBar(name, a.stage.Back).Inset(ui.Margin, 0)
	rest.CutBottom(ui.Margin)
	dates := rest.CutTop(ui.TouchTarget)
	rest.CutTop(ui.Gap)
	c.Button(dates.CutLeft(ui.TouchTarget), ui.Button{Name: msg.Verbatim("Day before"), Icon: ui.BackIcon, IconOnly: true, Do: func() { d.daysAgo = min(d.daysAgo+1, today) }})
	next := dates.CutRight(ui.TouchTarget)
	c.Label(dayName(day, today), dates.CutTop(26), ui.Style{Size: 19, Color: ui.Yellow})
	if d.daysAgo == 0 {
		c.Label("New challenges at "+(today+1).Start().In(a.library.Now().Location()).Format("15:04"), dates, ui.Style{Size: 13, Color: ui.Quiet})
	} else {
		c.Label("Past days are practice", dates, ui.Style{Size: 13, Color: ui.Quiet})
		c.Button(next, ui.Button{Name: msg.Verbatim("Day after"), Icon: ui.NextIcon, IconOnly: true, Do: func() { d.daysAgo-- }})
	}
	rest.H = min(rest.H, float64(len(a.games))*104)
	for i, g := range a.games {
		standing, color := d.standing(g, day)
		drawGameRow(c, rest.Row(i, len(a.games), ui.Gap), g, standing, color, ui.Button{Default: i == 0, Do: func() { a.openDaily(g, day) }})
	}
}

func (d *daily) standing(g *game.Game, day run.Day) (text string, color ui.Color) {
	lib, board := d.app.library, run.DailyBoard(g.Rules(), day)
	attempt := run.Header{Game: g.ID(), Player: d.app.me(), Origin: run.Daily, ChosenSeed: uint64(day)}
	_, isUnfinished := lib.SavedRun(attempt.ID())
	switch text, color = "Practice", ui.Quiet; {
	case lib.Placed(d.app.me(), board):
		text = "Scored " + msg.Number(lib.Best(d.app.me(), board))
	case lib.Counts(g, day):
		text, color = "Ready", g.Accent
	case isUnfinished:
		text, color = "Unfinished", g.Accent
	}
	if streak := lib.Streak(g); streak > 0 && d.daysAgo == 0 {
		text += " · " + msg.Number(streak) + "-day streak"
	}
	return text, color
}
