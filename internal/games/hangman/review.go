package hangman

import (
	"math"
	"strings"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

var reviewTitle = msg.New("hangman.review.title", "How it cheated")

// review charts how many words were still possible after each guess of a finished game.
type review struct {
	ui.Passive
	navigator game.Navigator
	state     *rules.State
	opened    ui.Time
}

func reviewButton(navigator game.Navigator, state *rules.State) ui.Button {
	open := func() { navigator.Push(&review{navigator: navigator, state: state}) }
	return ui.Button{Name: reviewTitle, Size: 16, Do: open}
}

func (r *review) Update(now ui.Time) {
	if r.opened == 0 {
		r.opened = now
	}
}

func (r *review) Draw(c *ui.Canvas) {
	rest := shell.Padded(r.navigator.TitleBar(c, reviewTitle.String()))
	done := rest.CutBottom(48)
	rest.CutBottom(ui.Gap)
	story := msg.Text("hangman.review.story",
		"It never chose a word. It began with {words}, and dodged among those left.", r.state.WordsAtStart())
	c.Paragraph(story, rest.CutTop(50), ui.Style{Size: 15, Color: ui.Light})
	rest.CutTop(ui.Gap)
	r.drawChart(c, rest)
	c.Button(done, ui.Button{Name: shell.GotIt, Color: ui.Pink, Default: true, Do: r.navigator.Back})
}

// drawChart grows the bars one after another.
func (r *review) drawChart(c *ui.Canvas, box ui.Rect) {
	const mostInAColumn, tallestRow = 13, 38
	turns := r.state.Turns()
	columns := (len(turns) + mostInAColumn - 1) / mostInAColumn
	rows := (len(turns) + columns - 1) / columns
	box.H = min(box.H, float64(rows)*tallestRow)
	t := c.Flourish(r.opened, 1.1)
	for i, turn := range turns {
		row := box.Column(i/rows, columns, ui.Margin).Row(i%rows, rows, 3)
		delay := 0.6 * float64(i) / float64(len(turns))
		r.drawTurn(c, row, turn, ui.EaseOut(ui.Span(t, delay, delay+0.4)))
	}
}

func (r *review) drawTurn(c *ui.Canvas, row ui.Rect, turn rules.Turn, grown float64) {
	letter := strings.ToUpper(string(turn.Letter))
	left := wordCount(turn.Possible)
	spoken := msg.Text("hangman.review.miss", "{letter}, miss: {words} left", letter, left)
	mark, color := ui.CloseIcon, ui.Danger
	if turn.Hit() {
		spoken = msg.Text("hangman.review.hit", "{letter}, hit: {words} left", letter, left)
		mark, color = ui.CheckIcon, ui.Green
	}
	c.Describe(ui.LabelRole, spoken, row)
	drawTile(c, row.CutLeft(26), letter, ui.Light)
	c.Sprite(mark, ui.Pose{At: row.CutLeft(22).Center(), Scale: 0.7, Tint: color})
	c.Text(msg.Number(turn.Possible), row.CutRight(46), ui.Style{Size: 14, Color: ui.Light, Align: ui.AlignRight})

	// The scale is logarithmic, or all but the first few bars would be too short to see.
	share := math.Log1p(float64(turn.Possible)) / math.Log1p(float64(r.state.WordsAtStart()))
	bar := ui.Around(row.Center(), row.W, min(row.H, 14))
	c.Box(bar, 7, ui.Panel)
	c.Box(bar.CutLeft(bar.W*share*grown), 7, ui.Pink)
}
