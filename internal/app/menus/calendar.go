package menus

import (
	"time"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/ui"
)

const daysAWeek = 7

var calendarTitle = msg.New("calendar.title", "Calendar")

// calendar shows a month of daily challenges, with the medals of each day.
type calendar struct {
	ui.Passive
	env shell.Env
	// month is the first moment of the one that is shown.
	month  time.Time
	chosen run.Day
	choose func(run.Day)
}

// newCalendar opens at a day's month. It calls choose, and closes, when a day is pressed.
func newCalendar(env shell.Env, chosen run.Day, choose func(run.Day)) *calendar {
	start := chosen.Start()
	return &calendar{env: env, month: start.AddDate(0, 0, 1-start.Day()), chosen: chosen, choose: choose}
}

// days returns the month's first day, and the first of the next.
func (s *calendar) days() (first, end run.Day) {
	return run.DayOf(s.month), run.DayOf(s.month.AddDate(0, 1, 0))
}

func (s *calendar) Draw(c *ui.Canvas) {
	rest := shell.Padded(s.env.TitleBar(c, calendarTitle.String()))
	if c.IsWide() {
		rest = rest.Narrowed(shell.WidestPanes)
		s.drawTotals(c, rest.CutLeft(0.36*rest.W))
		rest.CutLeft(ui.Margin)
	} else {
		s.drawTotals(c, rest.CutTop(ui.Lerp(70, 210, ui.Span(rest.H, 416, 640))))
		rest.CutTop(ui.Gap)
	}
	s.drawMonthName(c, rest.CutTop(ui.TouchTarget))
	// Seven days that are each wide enough to touch need nearly all of a phone's width.
	s.drawDays(c, rest.Inset(-6, 0))
}

// drawTotals shows the streak, over how many of each medal the month has.
func (s *calendar) drawTotals(c *ui.Canvas, box ui.Rect) {
	c.Box(box, ui.Corner, ui.Panel)
	box = ui.Around(box.Center(), box.W-2*ui.Gap, min(box.H-ui.Gap, 260))
	medals := box.CutBottom(max(32, 0.26*box.H))
	streak := s.env.Data.Dailies().Streak(s.env.Data.Today())
	words, sprite := streakOf(streak), flameSprite
	if streak == 0 {
		words, sprite = msg.New("calendar.no-streak", "New challenges every day"), ui.DayIcon
	}
	line := box.CutBottom(min(box.H, 34))
	if box.H >= 40 {
		shell.DrawEmblem(c, box, sprite, 24, ui.Orange)
	}
	c.Describe(ui.LabelRole, words.String(), line)
	c.Words(words.String(), line, ui.Style{Size: 20, Color: ui.Light})

	counts := s.countMedals()
	for medal := game.Bronze; medal <= game.Gold; medal++ {
		look := gradeLooks[medal]
		cell := medals.Column(int(medal-game.Bronze), int(game.Gold), 0)
		c.Describe(
			ui.LabelRole,
			msg.Text("calendar.medals", "{medal} this month: {number}", look.name, counts[medal]),
			cell,
		)
		cell = cell.Narrowed(62)
		c.Sprite(look.sprite, ui.Pose{At: cell.CutLeft(32).Center(), Scale: 1.15})
		c.Text(msg.Number(counts[medal]), cell, ui.Style{Size: 19, Color: look.color, Align: ui.AlignLeft})
	}
}

// countMedals returns how many of each grade the month has.
func (s *calendar) countMedals() (counts [game.Gold + 1]int) {
	first, end := s.days()
	for day := first; day < end; day++ {
		for _, g := range s.env.Games {
			_, grade, isDone := dayRecord{s.env, day}.result(g)
			if isDone {
				counts[grade]++
			}
		}
	}
	return counts
}

func (s *calendar) drawMonthName(c *ui.Canvas, box ui.Rect) {
	first, end := s.days()
	left, right := box.CutLeft(ui.TouchTarget), box.CutRight(ui.TouchTarget)
	if first > 0 {
		before := ui.Button{Name: msg.New("calendar.before", "Month before"), Icon: ui.BackIcon, IconOnly: true}
		before.Do = func() { s.month = s.month.AddDate(0, -1, 0) }
		c.Button(left, before)
	}
	c.Label(msg.Month(s.month).String(), box, ui.Style{Size: 20, Color: ui.Yellow})
	if end <= s.env.Data.Today() {
		after := ui.Button{Name: msg.New("calendar.after", "Month after"), Icon: ui.NextIcon, IconOnly: true}
		after.Do = func() { s.month = s.month.AddDate(0, 1, 0) }
		c.Button(right, after)
	}
}

// drawDays starts each week on Monday.
func (s *calendar) drawDays(c *ui.Canvas, box ui.Rect) {
	names := box.CutTop(24)
	for column := range daysAWeek {
		name := msg.Weekday(time.Weekday((column + 1) % daysAWeek)).String()
		c.Text(name, names.Column(column, daysAWeek, 0), ui.Style{Size: 12, Color: ui.Quiet})
	}
	first, end := s.days()
	blanks := (int(s.month.Weekday()) + daysAWeek - 1) % daysAWeek
	weeks := (blanks + int(end-first) + daysAWeek - 1) / daysAWeek
	for day := first; day < end; day++ {
		place := blanks + int(day-first)
		s.drawDay(c, box.Row(place/daysAWeek, weeks, 0).Column(place%daysAWeek, daysAWeek, 0), day)
	}
}

func (s *calendar) drawDay(c *ui.Canvas, box ui.Rect, day run.Day) {
	number := msg.Number(day.Start().Day())
	today := s.env.Data.Today()
	if day > today {
		c.Box(box.Inset(2, 2), 10, ui.Panel.Fade(0.3))
		c.Text(number, box, ui.Style{Size: 14, Color: ui.Quiet})
		return
	}
	record := dayRecord{s.env, day}
	name := msg.Date(day.Start()).String()
	control := ui.Control{ID: day.String(), Role: ui.ButtonRole, Name: name, Value: record.count().String(), Box: box}
	feel := c.Control(control, ui.Behaviour{Default: day == s.chosen, Do: func() {
		s.choose(day)
		s.env.Back()
	}})
	face := box.Inset(2, 2).Shift(0, 2*feel.Pressed)
	color := ui.Panel
	if record.done() > 0 {
		color = ui.Orange.Mix(ui.Dark, 0.68)
	}
	c.Box(face, 10, feel.Tint(color))
	if day == today {
		c.Outline(face, 10, 2, ui.Yellow)
	}
	c.FocusRing(face, 10, feel)
	if record.done() > 0 {
		face = ui.Around(face.Center(), face.W, min(face.H, 50))
		s.drawPips(c, face.CutBottom(0.42*face.H).Inset(3, 0), record)
	}
	c.Text(number, face, ui.Style{Size: 17, Color: ui.Light})
}

// drawPips gives each game a dot, which is small until its challenge is done and then has the colour of its medal.
func (s *calendar) drawPips(c *ui.Canvas, box ui.Rect, record dayRecord) {
	box = box.Narrowed(min(box.W, 60))
	for i, g := range s.env.Games {
		cell := box.Column(i, len(s.env.Games), 0)
		at := cell.At(0.5, 0.35)
		_, grade, isDone := record.result(g)
		switch {
		case !isDone:
			c.Disc(at, 0.22*cell.W, ui.Dark)
		case grade == game.NoMedal:
			c.Ring(at, 0.44*cell.W, 1.3, ui.Quiet)
		default:
			c.Disc(at, 0.46*cell.W, gradeLooks[grade].color)
		}
	}
}
