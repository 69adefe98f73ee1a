package hangman

import (
	"math"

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
	words := &rest
	if c.IsWide() {
		// The devil tells the story beside the chart.
		words = new(rest.CutLeft(rest.W * 0.32))
		rest.CutLeft(2 * ui.Margin)
		drawDevil(c, words.CutTop(words.H/2).Center(), 3, ui.Pt(1, 0.2), true)
	}
	done := words.CutBottom(48)
	words.CutBottom(ui.Gap)
	story := msg.Text("hangman.review.story",
		"It never chose a word. It began with {words}, and dodged among those left.", r.state.WordsAtStart())
	if c.IsWide() {
		c.Paragraph(story, *words, ui.Style{Size: 18, Color: ui.Light})
	} else {
		c.Paragraph(story, rest.CutTop(50), ui.Style{Size: 15, Color: ui.Light})
		rest.CutTop(ui.Gap)
	}
	r.drawChart(c, rest)
	c.Button(done, ui.Button{Name: shell.GotIt, Color: ui.Pink, Default: true, Do: r.navigator.Back})
}

// drawChart grows the bars one after another.
func (r *review) drawChart(c *ui.Canvas, box ui.Rect) {
	const mostInAColumn, narrowestColumn = 13, 92
	tallestRow := 38.0
	if c.IsWide() {
		tallestRow = 56
	}
	turns := r.state.Turns()
	columns := min(rowsOf(len(turns), mostInAColumn), int(box.W/narrowestColumn))
	rows := rowsOf(len(turns), columns)
	box.H = min(box.H, float64(rows)*tallestRow)
	t := c.Flourish(r.opened, 1.1)
	for i, turn := range turns {
		row := box.Column(i/rows, columns, ui.Margin).Row(i%rows, rows, min(3, 40/float64(rows)))
		delay := 0.6 * float64(i) / float64(len(turns))
		r.drawTurn(c, row, turn, ui.EaseOut(ui.Span(t, delay, delay+0.4)))
	}
}

func (r *review) drawTurn(c *ui.Canvas, row ui.Rect, turn rules.Turn, grown float64) {
	letter := r.state.List().Alphabet().Capitals(string(turn.Letter))
	left := wordCount(turn.Possible)
	spoken := msg.Text("hangman.review.miss", "{letter}, miss: {words} left", letter, left)
	mark, color := ui.CloseIcon, ui.Danger
	if turn.Hit() {
		spoken = msg.Text("hangman.review.hit", "{letter}, hit: {words} left", letter, left)
		mark, color = ui.CheckIcon, ui.Green
	}
	c.Describe(ui.LabelRole, spoken, row)
	drawTile(c, row.CutLeft(24), letter, ui.Light)
	c.Sprite(mark, ui.Pose{At: row.CutLeft(20).Center(), Scale: 0.7, Tint: color})
	c.Text(msg.Number(turn.Possible), row.CutRight(46), ui.Style{Size: 14, Color: ui.Light, Align: ui.AlignRight})

	// The scale is logarithmic, or all but the first few bars would be too short to see.
	share := math.Log1p(float64(turn.Possible)) / math.Log1p(float64(r.state.WordsAtStart()))
	bar := ui.Around(row.Center(), row.W, min(row.H, 14))
	if bar.W < bar.H {
		return // Very many guesses leave room for the numbers only.
	}
	c.Box(bar, 7, ui.Panel)
	c.Box(bar.CutLeft(bar.W*share*grown), 7, ui.Pink)
}
