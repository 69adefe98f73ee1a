package app

import (
	"slices"
	"strings"

	"pocketarcade/internal/app/menus"
	"pocketarcade/internal/app/profiles"
	"pocketarcade/internal/app/scores"
	"pocketarcade/internal/app/settings"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// home lists the games.
type home struct {
	ui.Passive
	env    shell.Env
	opened ui.Time
}

func (h *home) Update(now ui.Time) {
	if h.opened == 0 {
		h.opened = now
	}
}

func (h *home) Draw(c *ui.Canvas) {
	const tallestRow, shortestMarquee, tallestMarquee = 84, 84, 210
	h.env.Page(c, "")
	rest := shell.Padded(c.Bounds())
	header := rest.CutTop(ui.BarHeight + 4)
	drawTitle(c, &header)
	h.drawPlayer(c, header)
	footer := rest.CutBottom(ui.Lerp(46, 56, ui.Span(rest.H, 420, 620)))
	rest.CutBottom(ui.Gap)

	tallestList := float64(len(h.env.Games)) * (tallestRow + ui.Gap)
	spare := rest.H - tallestList
	if spare >= shortestMarquee {
		drawMarquee(c, rest.CutTop(min(spare-ui.Gap, tallestMarquee)), h.env.Games, h.opened)
		rest.CutTop(ui.Gap)
		rest.H = min(rest.H, tallestList)
	}
	h.drawGames(c, rest)
	h.drawFooter(c, footer)
}

// drawTitle cuts its room from the left of the header. Its last word is in another colour.
func drawTitle(c *ui.Canvas, header *ui.Rect) {
	const size = 24
	title := shell.Title.String()
	c.Describe(ui.HeadingRole, title, ui.Rect{X: header.X, Y: header.Y, W: 180, H: header.H})
	write := func(words string, color ui.Color) {
		box := header.CutLeft(ui.TextWidth(words, size))
		c.Text(words, box, ui.Style{Size: size, Color: color, Align: ui.AlignLeft})
	}
	lastWord := strings.LastIndex(title, " ") + 1
	write(title[:lastWord], ui.Light)
	write(title[lastWord:], ui.Yellow)
}

func (h *home) drawPlayer(c *ui.Canvas, room ui.Rect) {
	profile := h.env.Data.Profile()
	box := room.CutRight(min(room.W-ui.Gap, ui.TextWidth(profile.Name, 14)+56)).Inset(0, 6)
	button := ui.Button{
		Name:  msg.New("home.players", "Players"),
		Value: msg.Text("home.playing-as", "Playing as {name}", profile.Name),
		Do:    func() { h.env.Push(profiles.NewSwitcher(h.env)) },
	}
	button.Face = func(face ui.Rect) {
		face.CutRight(ui.Gap)
		// The icon makes way for a name that would not fit two lines beside it.
		if ui.TextWidth(profile.Name, 11) <= 2*(face.W-ui.TouchTarget) {
			h.env.LookOf(profile.ID).DrawIcon(c, face.CutLeft(ui.TouchTarget).Center(), 30)
		} else {
			face.CutLeft(ui.Gap)
		}
		c.Words(profile.Name, face, ui.Style{Size: 14, Color: ui.Light})
	}
	c.Button(box, button)
}

// drawGames has the rows rise into place one after another.
func (h *home) drawGames(c *ui.Canvas, box ui.Rect) {
	t := c.Flourish(h.opened, 0.6)
	for i, g := range h.env.Games {
		row := h.rowOf(g)
		row.Default = i == 0
		delay := float64(i) * 0.08
		arrived := ui.EaseOut(ui.Span(t, delay, delay+0.6))
		c.Group(ui.Look{Shift: ui.Point{Y: 18 * (1 - arrived)}}, func() {
			row.Draw(c, box.Row(i, len(h.env.Games), ui.Gap))
		})
	}
}

func (h *home) rowOf(g *shell.Game) shell.GameRow {
	env := h.env.For(g)
	line, isWaiting := env.Standing(env.Me())
	if line.IsZero() {
		line = g.Info.Tagline
	}
	row := shell.GameRow{Game: g, Line: line.String(), LineColor: ui.Quiet, Do: func() { env.Open(shell.Launch{}) }}
	if isWaiting {
		row.LineColor = g.Info.Accent
	}
	return row
}

func (h *home) drawFooter(c *ui.Canvas, row ui.Rect) {
	env := h.env
	place := func(button ui.Button, width float64) {
		button.Size = 15
		c.Button(row.CutLeft(width), button)
		row.CutLeft(6)
	}
	daily := ui.Button{Name: menus.DailyTitle, Icon: ui.DayIcon, Do: func() { env.Push(menus.NewDaily(env.Arcade)) }}
	isReady := func(g *shell.Game) bool { return env.Data.Counts(g.ID(), env.Data.Today()) }
	if slices.ContainsFunc(env.Games, isReady) {
		daily.Color = ui.Yellow
	}
	place(daily, 84)
	place(ui.Button{Name: scores.Title, Icon: ui.TrophyIcon, Do: func() { env.Push(scores.New(env.Arcade)) }}, 94)
	place(settings.Button(env), 106)
}
