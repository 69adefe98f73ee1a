package app

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"pocketarcade/internal/game"
	"pocketarcade/internal/library"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
)

const (
	chartRuns = 20
	// secondsKey adds up the time spent on a turn-based game, whose runs have no ticks.
	secondsKey = "seconds"
)

// statistics shows the playing profile's record in a game, and every run of it.
type statistics struct {
	ui.Passive
	venue
	history *topRuns
	first   int // of the runs listed
	opened  ui.Time
}

func newStatistics(a *App, g *game.Game) *statistics {
	s := &statistics{venue: venue{app: a}}
	s.show(g)
	return s
}

func (s *statistics) show(g *game.Game) {
	me := s.app.me()
	s.game, s.first, s.opened = g, 0, s.Now()
	s.history = library.Fetch(s.app.library, func(saved store.Store) ([]store.Result, error) { return saved.History(me, g.ID(), math.MaxInt32) })
}

func (s *statistics) Draw(c *ui.Canvas) {
	const name = "Statistics"
	page(c, nil, name)
	rest := c.TitleBar(name, s.app.stage.Back).Inset(ui.Margin, 0)
	c.Button(ui.CornerBox, ui.Button{Name: msg.Verbatim("Watch a run file"), Icon: ui.FileIcon, IconOnly: true, Files: s.app.watchFiles, Do: func() {
		s.app.tell("Run files", "Drop one on this window, or start with: arcade watch FILE")
	}})
	rest.CutBottom(4)
	s.app.drawTabs(c, rest.CutTop(54).Inset(-2, 0), s.game, s.show)
	rest.CutTop(4)
	switch history, ended, err := s.history.Get(); {
	case err != nil:
		c.Paragraph("The runs cannot be read: "+err.Error(), rest, ui.Style{Size: 15, Color: ui.Quiet})
	case len(history) > 0:
		s.drawFigures(c, rest.CutTop(58), history)
		rest.CutTop(ui.Gap)
		s.drawChart(c, rest.CutTop(ui.Lerp(96, 170, ui.Span(rest.H, 300, 510))), history[:min(len(history), chartRuns)])
		rest.CutTop(ui.Gap)
		s.drawRuns(c, rest, history)
	case ended:
		c.Sprite(ui.ChartIcon, ui.Pose{At: rest.Center().Shift(0, -26), Scale: 2.6, Tint: ui.Edge})
		c.Label("No runs of "+s.game.Title+" yet", ui.Around(rest.Center().Shift(0, 26), rest.W, 24), ui.Style{Size: 15, Color: ui.Quiet})
	}
}

// drawFigures sums up every run that is listed. The top score may therefore be that
// of a run which set no best, such as a daily challenge.
func (s *statistics) drawFigures(c *ui.Canvas, box ui.Rect, history []store.Result) {
	var ticks, top int
	for _, result := range history {
		ticks += result.Ticks
		top = max(top, result.Score)
	}
	seconds, _ := strconv.Atoi(s.Pref(secondsKey))
	figures := [][2]string{
		{"Runs", msg.Number(len(history))},
		{"Top score", msg.Number(top)},
		{"Time played", clock(seconds + ticks/sim.TicksPerSecond)},
	}
	c.Box(box, ui.Corner, ui.Panel)
	for i, figure := range figures {
		cell := box.Column(i, 3, 0).Inset(4, 6)
		c.Describe(ui.LabelRole, figure[0]+" "+figure[1], cell)
		c.Text(figure[0], cell.CutTop(18), ui.Style{Size: 13, Color: ui.Quiet})
		c.Text(figure[1], cell, ui.Style{Size: 24, Color: ui.Light})
	}
}

// drawChart puts the latest run at the right.
func (s *statistics) drawChart(c *ui.Canvas, box ui.Rect, latest []store.Result) {
	highest, scores := 1, make([]string, len(latest))
	for i, result := range latest {
		highest, scores[i] = max(highest, result.Score), strconv.Itoa(result.Score)
	}
	slices.Reverse(scores)
	c.Describe(ui.ImageRole, "Recent scores in "+s.game.Title+", oldest first: "+strings.Join(scores, ", "), box)
	c.Outline(box, ui.Corner, 2, ui.Edge)
	box = box.Inset(ui.Margin, ui.Gap)
	caption := box.CutTop(18)
	c.Text("Recent scores", caption, ui.Style{Size: 12, Color: ui.Quiet, Align: ui.AlignLeft})
	c.Text("up to "+msg.Number(highest), caption, ui.Style{Size: 12, Color: ui.Quiet, Align: ui.AlignRight})
	box.CutTop(2)
	grown, columns := ui.EaseOut(c.Flourish(s.opened, 0.5)), max(len(latest), 8)
	for i, result := range latest {
		column := box.Column(len(latest)-1-i, columns, 3)
		color := s.game.Accent.Mix(ui.Dark, 0.35)
		if result.Score == highest {
			color = s.game.Accent
		}
		c.Box(column.CutBottom(max(3, box.H*grown*float64(result.Score)/float64(highest))), 4, color)
	}
}

func (s *statistics) drawRuns(c *ui.Canvas, box ui.Rect, history []store.Result) {
	pager := box.CutBottom(ui.TouchTarget)
	slots := slotsIn(box)
	turn := func(rows int) { s.first = max(0, min(s.first+rows, len(history)-slots)) }
	shown := history[s.first:min(len(history), s.first+slots)]
	for i, result := range shown {
		when := time.UnixMilli(result.FinishedAt).In(s.app.library.Now().Location()).Format("2 Jan, 15:04")
		c.Button(box.Row(i, slots, rankGap), ui.Button{
			Name: msg.Verbatim(fmt.Sprintf("Watch %s: %s", when, msg.Number(result.Score))), ID: result.ID, Value: result.Summary, Scroll: turn,
			Do: func() { s.app.watchStored(result) },
			Face: func(face ui.Rect) {
				face = face.Inset(ui.Gap, 0)
				c.Sprite(ui.WatchIcon, ui.Pose{At: face.CutLeft(34).Center().Shift(-3, 0), Tint: ui.Quiet})
				c.Text(msg.Number(result.Score), face.CutRight(64), ui.Style{Size: 18, Color: ui.Light, Align: ui.AlignRight})
				words := ui.Around(face.Center(), face.W, 34)
				c.Text(ui.Shorten(result.Summary, 11.5, words.W), words.CutBottom(14), ui.Style{Size: 11.5, Color: ui.Quiet, Align: ui.AlignLeft})
				c.Text(when, words, ui.Style{Size: 15, Color: ui.Light, Align: ui.AlignLeft})
			},
		})
	}
	if len(history) > slots {
		c.Button(pager.CutLeft(72), ui.Button{Name: msg.Verbatim("Later runs"), Icon: ui.BackIcon, IconOnly: true, Do: func() { turn(-slots) }})
		c.Button(pager.CutRight(72), ui.Button{Name: msg.Verbatim("Earlier runs"), Icon: ui.NextIcon, IconOnly: true, Do: func() { turn(slots) }})
		c.Label(fmt.Sprintf("%d–%d of %d", s.first+1, s.first+len(shown), len(history)), pager, ui.Style{Size: 14, Color: ui.Quiet})
	}
}
