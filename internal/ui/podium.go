package ui

import (
	"math"

	"pocketarcade/internal/msg"
)

// Placing is one player on a podium.
type Placing struct {
	// Place counts from 1, and is shared in a tie.
	Place int
	Name  string
	Score int
	Color Color
	// Figure draws the player about a point, some units across.
	Figure func(c *Canvas, at Point, size float64)
}

// Podium draws players, given best first, on blocks that rise from a moment on. The winner stands
// second from the left, and jumps for joy.
func (c *Canvas) Podium(box Rect, placings []Placing, since Time) {
	const widestBlock = 170
	count := len(placings)
	box = Around(box.Center(), min(box.W, widestBlock*float64(count)), box.H)
	for i, placing := range placings {
		column := i
		if i < 2 && count > 1 {
			column = 1 - i
		}
		c.podiumBlock(box.Column(column, count, 4), placing, since)
	}
}

func (c *Canvas) podiumBlock(column Rect, placing Placing, since Time) {
	const seconds, lowestBlock = 3.2, 62
	name := msg.Text("podium.placing", "{place}: {player}, {points}",
		msg.Ordinal(placing.Place), placing.Name, msg.Points(placing.Score))
	c.Describe(LabelRole, name, column)

	elapsed := seconds * c.Flourish(since, seconds)
	delay := 0.2 * float64(max(4-placing.Place, 0))
	rise := EaseOut(Span(elapsed, delay, delay+0.6))
	size := min(column.W*0.62, column.H*0.24)
	tallest := column.H - 1.9*size - 30
	height := Lerp(tallest, lowestBlock, Span(float64(placing.Place), 1, 4))
	block := column.CutBottom(Lerp(lowestBlock, height, rise))
	c.Box(block, 12, placing.Color.Mix(Dark, 0.72))
	c.Box(Rect{block.X, block.Y, block.W, 8}, 4, placing.Color)
	words := block.Inset(4, 10)
	scale := Lerp(1, 1.6, Span(block.H, lowestBlock, 160))
	c.Text(msg.Number(placing.Score), words.CutTop(26*scale), Style{Size: 24 * scale, Color: Light})
	c.Text(msg.Ordinal(placing.Place).String(), words.CutTop(16*scale), Style{Size: 13 * scale, Color: Light})

	nameSize := Lerp(14, 20, Span(column.W, 80, 160))
	c.Words(Shorten(placing.Name, 11, 1.7*column.W), column.CutBottom(30), Style{Size: nameSize, Color: Light})
	jump := 0.0
	if placing.Place == 1 {
		jump = 0.3 * size * math.Abs(math.Sin(4*math.Pi*Span(elapsed, 1.2, seconds)))
	}
	placing.Figure(c, column.At(0.5, 1).Shift(0, -0.52*size-jump), size)
}
