package hosting

import (
	"context"
	"strings"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/online"
	"pocketarcade/internal/room"
	"pocketarcade/internal/ui"
)

var (
	reportTitle  = msg.New("hosting.report", "Report")
	downloadName = msg.New("hosting.download", "Download results")
)

// fewQuestions fit a wide screen in one column, which is easier to read from afar.
const fewQuestions = 6

// The tabs of the report.
const (
	byQuestion = iota
	byPlayer
)

// reportScreen says who missed what. It opens on the questions, which name nobody.
type reportScreen struct {
	ui.Passive
	*session
	report   room.Report
	tab      int
	scroller shell.Scroller
}

func (s *session) openReport() {
	screen := &reportScreen{session: s}
	request := func(ctx context.Context, account *online.Account) (err error) {
		screen.report, err = account.RoomReport(ctx, s.code)
		return err
	}
	ask(s.env, request, func() {
		if len(screen.report.Questions) == 0 {
			screen.tab = byPlayer
		}
		s.env.Push(screen)
	})
}

func (s *session) download() {
	var file []byte
	request := func(ctx context.Context, account *online.Account) (err error) {
		file, err = account.RoomResults(ctx, s.code)
		return err
	}
	ask(s.env, request, func() {
		s.env.SaveFile(msg.Text("hosting.downloaded", "Results saved"), "room-"+s.code+".csv", file)
	})
}

func (r *reportScreen) Handle(e ui.Event) bool { return r.scroller.Handle(e) }

func (r *reportScreen) Draw(c *ui.Canvas) {
	rest := titleBar(c, r.env, reportTitle).Narrowed(shell.WidestPanes)
	tabs := rest.CutTop(ui.TouchTarget)
	rest.CutTop(4)
	var download ui.Rect
	if c.IsWide() {
		download = tabs.CutRight(190)
		tabs.CutRight(ui.Margin)
	} else {
		download = rest.CutBottom(46)
		rest.CutBottom(6)
	}
	names := []msg.Message{msg.New("hosting.by-question", "By question"), msg.New("hosting.by-player", "By player")}
	c.Choices(tabs, reportTitle, names, r.tab, accent, func(tab int) {
		r.tab = tab
		r.scroller = shell.Scroller{}
	})
	if r.report.IsHeldBack {
		c.Paragraph(room.HeldBack.String(), rest.CutTop(ui.TouchTarget), ui.Style{Size: 15, Color: ui.Yellow})
	}
	grid := shell.Grid{Box: rest, Cells: len(r.report.Questions), Columns: 1, RowHeight: 52}
	draw := r.drawQuestion
	if r.tab == byPlayer {
		grid.Cells = len(r.report.Players)
		draw = r.drawPlayer
	}
	if c.IsWide() {
		grid.Columns = 2
	}
	if c.IsWide() && grid.Cells <= fewQuestions {
		grid.Columns = 1
		grid.Box = rest.Narrowed(640)
		grid.RowHeight = rest.H / fewQuestions
	}
	if grid.Cells == 0 && !r.report.IsHeldBack {
		empty := msg.Text("hosting.no-answers", "There are no answers to show.")
		c.Paragraph(empty, rest, ui.Style{Size: 18, Color: ui.Quiet})
	}
	r.scroller.Draw(c, grid, func(i int, box ui.Rect) { draw(c, box, i) })
	c.Button(download, ui.Button{Name: downloadName, Size: 17, Color: ui.Green, Default: true, Do: r.download})
}

func (r *reportScreen) drawQuestion(c *ui.Canvas, box ui.Rect, i int) {
	question := r.report.Questions[i]
	missed := len(question.MissedBy)
	name := msg.New("hosting.missed-it", "{missed} of {asked} missed {question}", missed, question.Asked, question.Text)
	c.Button(box, ui.Button{
		Name:   name,
		ID:     r.scroller.CellID(i),
		Scroll: r.scroller.Scroll,
		Do:     func() { r.showDetails(question.Text, name, question.MissedBy) },
		Face: func(face ui.Rect) {
			face = face.Inset(ui.Margin, 6)
			drawShare(c, face.CutBottom(6), missed, question.Asked)
			count := msg.Text("hosting.missed-count", "{missed} of {asked} missed", missed, question.Asked)
			c.Text(
				count,
				face.CutRight(face.W*0.44),
				ui.Style{Size: 0.65 * face.H, Color: ui.Light, Align: ui.AlignRight},
			)
			face.CutRight(ui.Gap)
			drawName(c, question.Text, face, 0.8*face.H, ui.Yellow)
		},
	})
}

// drawShare draws a bar that is red for the part that was missed.
func drawShare(c *ui.Canvas, bar ui.Rect, missed, asked int) {
	if asked == 0 {
		return
	}
	c.Box(bar, 3, ui.Green.Mix(ui.Dark, 0.45))
	if missed > 0 {
		c.Box(bar.CutLeft(bar.W*ui.Clamp(float64(missed)/float64(asked))), 3, ui.Danger)
	}
}

func (r *reportScreen) drawPlayer(c *ui.Canvas, box ui.Rect, i int) {
	player := r.report.Players[i]
	var answers msg.Message
	if player.Asked > 0 {
		right := player.Asked - len(player.Missed)
		answers = msg.New("hosting.right-count", "{right} of {asked} right", right, player.Asked)
	}
	summary := msg.Join(msg.Ordinal(player.Rank), msg.Points(player.Total), answers)
	c.Button(box, ui.Button{
		Name:   msg.Verbatim(player.Name),
		ID:     r.scroller.CellID(i),
		Value:  summary.String(),
		Scroll: r.scroller.Scroll,
		Do:     func() { r.showDetails(player.Name, aboutPlayer(player), player.Missed) },
		Face: func(face ui.Rect) {
			drawIcon(c, player.Member, face.CutLeft(44).Center(), 30)
			face = face.Inset(2, 4)
			top := face.CutTop(face.H * 0.56)
			drawShare(c, ui.Around(top.CutRight(70).Center(), 54, 6), len(player.Missed), player.Asked)
			drawName(c, player.Name, top, 18, ui.Light)
			drawName(c, summary.String(), face, 14, ui.Quiet)
		},
	})
}

func aboutPlayer(player room.PlayerReport) msg.Message {
	var points []string
	for _, round := range player.RoundPoints {
		points = append(points, msg.Number(round))
	}
	rounds := msg.New("hosting.round-points", "Points in each round: {points}", strings.Join(points, " · "))
	if player.Asked == 0 {
		return rounds
	}
	missed := len(player.Missed)
	return msg.New("hosting.player-missed", "{rounds}. Missed {missed} of {asked}.", rounds, missed, player.Asked)
}

func (r *reportScreen) showDetails(title string, about msg.Message, items []string) {
	r.env.Push(&details{env: r.env, title: title, about: about, items: items})
}

// details lists who missed a question, or which questions a player missed.
type details struct {
	ui.Passive
	env      shell.Env
	title    string
	about    msg.Message
	items    []string
	scroller shell.Scroller
}

func (d *details) Handle(e ui.Event) bool { return d.scroller.Handle(e) }

func (d *details) Draw(c *ui.Canvas) {
	title := msg.Verbatim(ui.Shorten(d.title, 12, c.Bounds().W-120))
	rest := titleBar(c, d.env, title).Narrowed(shell.WidestPanes)
	c.Paragraph(d.about.String(), rest.CutTop(72), ui.Style{Size: 20, Color: ui.Yellow})
	grid := shell.Grid{Box: rest, Cells: len(d.items), Columns: max(2, int(rest.W/190)), RowHeight: 36}
	d.scroller.Draw(c, grid, func(i int, box ui.Rect) {
		c.Box(box, 10, ui.Panel)
		drawName(c, d.items[i], box.Inset(ui.Gap, 0), 18, ui.Light)
		c.Describe(ui.LabelRole, d.items[i], box)
	})
}
