package menus

import (
	"strings"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/ui"
)

// dayRecord is how the playing profile stands with one day's challenges.
type dayRecord struct {
	env shell.Env
	day run.Day
}

// result returns the score and the medal of a game's challenge.
func (r dayRecord) result(g *shell.Game) (score int, grade game.Grade, isDone bool) {
	daily, isDone := r.env.Data.Dailies().Find(r.day, g.ID())
	if !isDone {
		return 0, game.NoMedal, false
	}
	return daily.Score, g.Rules.ParOf(daily.Challenge).GradeOf(daily.Score), true
}

func (r dayRecord) done() int { return len(r.env.Data.Dailies()[r.day]) }

func (r dayRecord) count() msg.Message {
	return msg.New("daily.done", "{done} of {all}", r.done(), len(r.env.Games))
}

// streak is 0 on any day but today.
func (r dayRecord) streak() int {
	if r.day != r.env.Data.Today() {
		return 0
	}
	return r.env.Data.Dailies().Streak(r.day)
}

func streakOf(days int) msg.Message {
	return msg.Plural("daily.streak", "{count}-day streak", "{count}-day streak", days)
}

// summary is as in "2 of 5 · 3-day streak". It says nothing of a streak that has ended.
func (r dayRecord) summary() msg.Message {
	if r.streak() == 0 {
		return r.count()
	}
	return msg.Join(r.count(), streakOf(r.streak()))
}

// isBegun reports whether the attempt at a game's challenge is waiting to be finished.
func (r dayRecord) isBegun(g *shell.Game) bool {
	for _, save := range r.env.Data.Saves(r.env.Me(), g.ID()) {
		saved, err := run.Decode(save.File)
		day, _ := saved.Day()
		if err == nil && saved.Origin == run.Daily && day == r.day {
			return true
		}
	}
	return false
}

// nextButton leads to the first of today's challenges that can still count, if there is one.
func nextButton(env shell.Env) (button ui.Button, isOffered bool) {
	today := dayRecord{env, env.Data.Today()}
	for _, g := range env.Games {
		_, _, isDone := today.result(g)
		isOpen := env.Data.Counts(g.ID(), today.day) || today.isBegun(g)
		if isDone || !isOpen {
			continue
		}
		open := func() {
			env.Stage.PopAll()
			env.Push(NewDaily(env.Arcade))
			openChallengeOf(env.For(g), today.day)
		}
		name := msg.New("daily.next-challenge", "Next challenge")
		return ui.Button{Name: name, Value: g.Info.Title.String(), Color: ui.Yellow, Default: true, Do: open}, true
	}
	return ui.Button{}, false
}

// text tells a friend how the day went. It has only medals and scores, which give no answer away.
func (r dayRecord) text() string {
	lines := []string{msg.Join(shell.Title, msg.Date(r.day.Start())).String()}
	for _, g := range r.env.Games {
		score, grade, isDone := r.result(g)
		if isDone {
			lines = append(lines, gradeLooks[grade].emoji+" "+g.Info.Title.String()+" "+msg.Number(score))
		}
	}
	return strings.Join(append(lines, r.summary().String()), "\n")
}

func (r dayRecord) shareButton() ui.Button {
	return ui.Button{Name: msg.New("daily.share", "Share result"), Size: 16, Do: r.share}
}

// share uses the system's share sheet, or else the clipboard, or else a file.
func (r dayRecord) share() {
	platform := r.env.Platform
	switch {
	case platform.Share != nil:
		platform.Share(r.text(), platform.Address)
	case platform.Copy(r.text()):
		r.env.Notify(msg.Text("daily.copied", "Result copied"))
	default:
		r.env.SaveFile(noClipboard.String(), "pocket-arcade-"+r.day.String()+".txt", []byte(r.text()+"\n"))
	}
}

// drawGames draws each game's icon in a row, with the medal of any that is done. They hop in turn from a moment on.
func (r dayRecord) drawGames(c *ui.Canvas, box ui.Rect, since ui.Time) {
	t := c.Flourish(since, 1.2)
	for i, g := range r.env.Games {
		cell := box.Column(i, len(r.env.Games), 4)
		size := min(cell.W, cell.H)
		hop := ui.Bump(ui.Span(t, 0.15+0.1*float64(i), 0.5+0.1*float64(i)))
		at := cell.Center().Shift(0, -6*hop)
		c.Disc(at, size/2, ui.Dark)
		c.Sprite(g.Info.Icon, ui.Pose{At: at, Scale: size / 68})
		_, grade, isDone := r.result(g)
		if isDone {
			look := gradeLooks[grade]
			corner := at.Shift(0.32*size, 0.28*size)
			c.Disc(corner, 0.29*size, ui.Dark)
			c.Sprite(look.sprite, ui.Pose{At: corner, Scale: size / 50})
		}
	}
}

// countWidth returns the room that drawCount needs.
func (r dayRecord) countWidth(size float64) float64 {
	width := ui.TextWidth(r.count().String(), size) + 1
	if r.streak() > 0 {
		width += ui.TextWidth(msg.Number(r.streak()), size) + 1.7*size
	}
	return width
}

// drawCount draws the day's count from the left of a box, and then any streak as a flame with a number.
func (r dayRecord) drawCount(c *ui.Canvas, box ui.Rect, size float64, color ui.Color) {
	style := ui.Style{Size: size, Color: color, Align: ui.AlignLeft}
	box.W = min(box.W, r.countWidth(size))
	if r.streak() > 0 {
		days := msg.Number(r.streak())
		c.Text(days, box.CutRight(ui.TextWidth(days, size)+0.1*size), style)
		c.Sprite(flameSprite, ui.Pose{At: box.CutRight(1.6*size).At(0.62, 0.5), Scale: size / 21})
	}
	c.Text(r.count().String(), box, style)
}

// DrawDailyButton draws Home's way to the daily challenges, which says how many of today's are done and how long
// the streak is. A tall one shows each game's medal too.
func DrawDailyButton(env shell.Env, c *ui.Canvas, box ui.Rect, since ui.Time) {
	const tallEnough, wideEnough = 80, 220
	today := dayRecord{env, env.Data.Today()}
	button := ui.Button{Name: DailyTitle, Value: today.summary().String(), Color: ui.Yellow}
	button.Do = func() { env.Push(NewDaily(env.Arcade)) }
	button.Face = func(face ui.Rect) {
		face = face.Inset(ui.Margin, 4)
		if box.H >= tallEnough {
			today.drawGames(c, face.CutBottom(face.H-28).Inset(0, 2), since)
		}
		if box.W >= wideEnough {
			today.drawCount(c, face.CutRight(today.countWidth(15)), 15, ui.Dark)
		} else {
			face = ui.Around(face.Center(), face.W, 38)
			today.drawCount(c, face.CutBottom(16), 13, ui.Dark)
		}
		c.Text(DailyTitle.String(), face, ui.Style{Size: 19, Color: ui.Dark, Align: ui.AlignLeft})
	}
	c.Button(box, button)
}
