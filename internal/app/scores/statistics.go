package scores

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"pocketarcade/internal/app/play"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/userdata"
)

// chartRuns is how many of the latest runs the chart has.
const chartRuns = 20

var statisticsTitle = msg.New("statistics.title", "Statistics")

// statistics shows the playing profile's record in a game, and every run of it.
type statistics struct {
	ui.Passive
	env     shell.Env // with the game that is shown
	history *userdata.Pending[[]store.Result]
	first   int // the place in the history of the first run listed
	opened  ui.Time
}

func newStatistics(env shell.Env) *statistics {
	s := &statistics{env: env}
	s.show(env.Game)
	return s
}

func (s *statistics) show(g *shell.Game) {
	s.env = s.env.For(g)
	s.first = 0
	s.opened = s.env.Now()
	me := s.env.Me()
	s.history = userdata.Fetch(s.env.Data, func(saved store.Store) ([]store.Result, error) {
		return saved.History(me, g.ID(), math.MaxInt32)
	})
}

func (s *statistics) fileButton() ui.Button {
	return ui.Button{
		Name:     msg.New("statistics.file", "Watch a run file"),
		Icon:     ui.FileIcon,
		IconOnly: true,
		Files:    func(files []ui.File) { play.WatchFile(s.env.Arcade, files[0]) },
		Do: func() {
			how := msg.Text("statistics.file-how", "Drop one on this window, or start with: {command}",
				"arcade watch FILE")
			s.env.Tell(msg.Text("statistics.file-title", "Run files"), how)
		},
	}
}

func (s *statistics) Draw(c *ui.Canvas) {
	rest := s.env.For(nil).TitleBar(c, statisticsTitle.String()).Inset(ui.Margin, 0)
	c.Button(c.CornerBox(), s.fileButton())
	rest.CutBottom(4)
	drawTabs(s.env, c, &rest, s.show)
	rest.CutTop(4)
	s.drawModes(c, &rest)

	history, ended, err := s.history.Get()
	switch {
	case err != nil:
		DrawFailure(c, rest, err)
	case len(history) > 0:
		s.drawHistory(c, rest, history)
	case ended:
		drawNothing(c, rest, ui.ChartIcon, msg.Text("statistics.empty", "No runs of {game} yet", s.env.Game.Info.Title))
	}
}

// drawModes offers the game's modes that have boards, if it has any, in room that it cuts from the top of a box.
func (s *statistics) drawModes(c *ui.Canvas, from *ui.Rect) {
	modes := s.env.Games.Parent(s.env.Game).WithRankedModes()
	if len(modes) == 1 {
		return
	}
	var names []msg.Message
	for _, mode := range modes {
		names = append(names, mode.Info.Title)
	}
	names[0] = msg.New("statistics.main-game", "Main game") // Its own name is on its tab.
	box := from.CutTop(ui.TouchTarget).Readable().Inset(-2, 0)
	from.CutTop(4)
	group := msg.New("statistics.mode", "Mode")
	c.Choices(
		box,
		group,
		names,
		slices.Index(modes, s.env.Game),
		s.env.Game.Info.Accent,
		func(i int) { s.show(modes[i]) },
	)
}

func (s *statistics) drawHistory(c *ui.Canvas, rest ui.Rect, history []store.Result) {
	const figuresHeight = 58
	var summary ui.Rect
	if c.IsWide() {
		summary, rest = shell.Halves(rest.Inset(0, 4))
	} else {
		chartHeight := ui.Lerp(96, 170, ui.Span(rest.H-figuresHeight-ui.Gap, 300, 510))
		summary = rest.CutTop(figuresHeight + ui.Gap + chartHeight)
		rest.CutTop(ui.Gap)
	}
	s.drawFigures(c, summary.CutTop(figuresHeight), history)
	summary.CutTop(ui.Gap)
	s.drawChart(c, summary, history[:min(len(history), chartRuns)])
	s.drawRuns(c, rest, history)
}

// drawFigures sums up every run that is listed. The top score may therefore be that of a run which
// set no best, such as a daily challenge.
func (s *statistics) drawFigures(c *ui.Canvas, box ui.Rect, history []store.Result) {
	var ticks, top int
	for _, result := range history {
		ticks += result.Ticks
		top = max(top, result.Score)
	}
	seconds := play.TurnSeconds(s.env) + ticks/sim.TicksPerSecond
	figures := []struct{ name, value string }{
		{msg.Text("statistics.runs", "Runs"), msg.Number(len(history))},
		{msg.Text("statistics.top", "Top score"), msg.Number(top)},
		{msg.Text("statistics.time", "Time played"), msg.Duration(seconds)},
	}
	c.Box(box, ui.Corner, ui.Panel)
	for i, figure := range figures {
		cell := box.Column(i, len(figures), 0).Inset(4, 6)
		c.Describe(ui.LabelRole, figure.name+" "+figure.value, cell)
		c.Text(figure.name, cell.CutTop(18), ui.Style{Size: 13, Color: ui.Quiet})
		c.Text(figure.value, cell, ui.Style{Size: 24, Color: ui.Light})
	}
}

// drawChart puts the latest run at the right.
func (s *statistics) drawChart(c *ui.Canvas, box ui.Rect, latest []store.Result) {
	const fewestColumns = 8
	info := s.env.Game.Info
	highest := 1
	var scores []string
	for _, result := range slices.Backward(latest) {
		highest = max(highest, result.Score)
		scores = append(scores, strconv.Itoa(result.Score))
	}
	spoken := msg.Text("statistics.chart", "Recent scores in {game}, oldest first: {scores}",
		info.Title, strings.Join(scores, ", "))
	c.Describe(ui.ImageRole, spoken, box)
	c.Outline(box, ui.Corner, 2, ui.Edge)
	box = box.Inset(ui.Margin, ui.Gap)
	caption := box.CutTop(18)
	style := ui.Style{Size: 12, Color: ui.Quiet, Align: ui.AlignLeft}
	c.Text(msg.Text("statistics.recent", "Recent scores"), caption, style)
	style.Align = ui.AlignRight
	c.Text(msg.Text("statistics.scale", "up to {score}", highest), caption, style)
	box.CutTop(2)

	grown := ui.EaseOut(c.Flourish(s.opened, 0.5))
	for i, result := range latest {
		column := box.Column(len(latest)-1-i, max(len(latest), fewestColumns), 3)
		color := info.Accent.Mix(ui.Dark, 0.35)
		if result.Score == highest {
			color = info.Accent
		}
		height := box.H * grown * float64(result.Score) / float64(highest)
		c.Box(column.CutBottom(max(3, height)), 4, color)
	}
}

func (s *statistics) drawRuns(c *ui.Canvas, box ui.Rect, history []store.Result) {
	pager := box.CutBottom(ui.TouchTarget)
	slots := slotsIn(box)
	scroll := func(rows int) { s.first = max(0, min(s.first+rows, len(history)-slots)) }
	shown := history[s.first:min(len(history), s.first+slots)]
	for i, result := range shown {
		s.drawRun(c, box.Row(i, slots, rowGap), result, scroll)
	}
	if len(history) <= slots {
		return
	}
	later := ui.Button{Name: msg.New("statistics.later", "Later runs"), Icon: ui.BackIcon, IconOnly: true}
	later.Do = func() { scroll(-slots) }
	earlier := ui.Button{Name: msg.New("statistics.earlier", "Earlier runs"), Icon: ui.NextIcon, IconOnly: true}
	earlier.Do = func() { scroll(slots) }
	c.Button(pager.CutLeft(72), later)
	c.Button(pager.CutRight(72), earlier)
	place := msg.Text("statistics.page", "{first}–{last} of {all}", s.first+1, s.first+len(shown), len(history))
	c.Label(place, pager, ui.Style{Size: 14, Color: ui.Quiet})
}

func (s *statistics) drawRun(c *ui.Canvas, box ui.Rect, result store.Result, scroll func(rows int)) {
	when := msg.Moment(time.UnixMilli(result.FinishedAt).In(s.env.Data.Now().Location()))
	summary := msg.Decode(result.Summary).String()
	button := ui.Button{
		Name:   msg.New("statistics.watch", "Watch {when}: {score}", when, result.Score),
		ID:     result.ID,
		Value:  summary,
		Scroll: scroll,
		Do:     func() { play.WatchResult(s.env.Arcade, result) },
	}
	button.Face = func(face ui.Rect) {
		face = face.Inset(ui.Gap, 0)
		c.Sprite(ui.WatchIcon, ui.Pose{At: face.CutLeft(34).Center().Shift(-3, 0), Tint: ui.Quiet})
		c.Text(msg.Number(result.Score), face.CutRight(64), ui.Style{Size: 18, Color: ui.Light, Align: ui.AlignRight})
		words := ui.Around(face.Center(), face.W, 34)
		small := ui.Style{Size: 11.5, Color: ui.Quiet, Align: ui.AlignLeft}
		c.Text(ui.Shorten(summary, small.Size, words.W), words.CutBottom(14), small)
		c.Text(when.String(), words, ui.Style{Size: 15, Color: ui.Light, Align: ui.AlignLeft})
	}
	c.Button(box, button)
}
