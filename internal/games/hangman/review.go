package hangman

import (
	"fmt"
	"math"
	"strings"

	"pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// drawReview charts how many words were still possible after each guess. The
// scale is logarithmic, or all but the first few bars would be too short to see.
func drawReview(c *ui.Canvas, area ui.Rect, state sim.State, opened ui.Time) {
	const mostInAColumn, tallestRow = 13, 38
	s := state.(*rules.State)
	story := fmt.Sprintf("It never chose a word. It began with %s, and dodged among those left.",
		msg.Number(s.WordsAtStart()))
	c.Paragraph(story, area.CutTop(50), ui.Style{Size: 15, Color: ui.Light})
	area.CutTop(ui.Gap)

	turns := s.Turns()
	columns := (len(turns) + mostInAColumn - 1) / mostInAColumn
	rows := (len(turns) + columns - 1) / columns
	area.H = min(area.H, float64(rows)*tallestRow)
	t := c.Flourish(opened, 1.1)
	for i, turn := range turns {
		row := area.Column(i/rows, columns, ui.Margin).Row(i%rows, rows, 3)
		letter, verdict, color, mark := strings.ToUpper(string(turn.Letter)), "miss", ui.Danger, ui.CloseIcon
		if turn.Hit() {
			verdict, color, mark = "hit", ui.Green, ui.CheckIcon
		}
		c.Describe(ui.LabelRole, fmt.Sprintf("%s, %s: %s left", letter, verdict, ui.Count(turn.Possible, "word", "words")), row)
		drawTile(c, row.CutLeft(26), letter, ui.Light)
		c.Sprite(mark, ui.Pose{At: row.CutLeft(22).Center(), Scale: 0.7, Tint: color})
		c.Text(msg.Number(turn.Possible), row.CutRight(46), ui.Style{Size: 14, Color: ui.Light, Align: ui.AlignRight})

		delay := 0.6 * float64(i) / float64(len(turns))
		share := math.Log1p(float64(turn.Possible)) / math.Log1p(float64(s.WordsAtStart()))
		bar := ui.Around(row.Center(), row.W, min(row.H, 14))
		c.Box(bar, 7, ui.Panel)
		c.Box(bar.CutLeft(bar.W*share*ui.EaseOut(ui.Span(t, delay, delay+0.4))), 7, ui.Pink)
	}
}
