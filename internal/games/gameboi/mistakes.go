package gameboi

import (
	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

const (
	mistakesHeading = 24
	// lowestMistake and tallestMistake bound the height of one row of the list.
	lowestMistake  = 30
	tallestMistake = 52
)

// mistakeList shows the sums that were missed, each with its right answer.
type mistakeList struct {
	sums []rules.Question
	// page counts the presses of More, for a list that is too long for its room.
	page int
}

// columnsIn returns how many of the sums fit side by side.
func (l *mistakeList) columnsIn(width float64) int {
	return max(1, min(int(width/(16*l.widest()+2*ui.Margin)), len(l.sums)))
}

// widest returns the width of the longest sum at a size of 1.
func (l *mistakeList) widest() float64 {
	widest := 0.0
	for _, sum := range l.sums {
		widest = max(widest, ui.TextWidth(printedSymbols.Replace(sum.Solved()), 1))
	}
	return widest
}

// leastHeight returns the room that the whole list needs at a width.
func (l *mistakeList) leastHeight(width float64) float64 {
	if len(l.sums) == 0 {
		return 0
	}
	return mistakesHeading + lowestMistake*float64(divideUp(len(l.sums), l.columnsIn(width)))
}

// draw fills a box from the top. It draws nothing if no sum was missed.
func (l *mistakeList) draw(c *ui.Canvas, box ui.Rect) {
	if len(l.sums) == 0 {
		return
	}
	fits := l.leastHeight(box.W) <= box.H+0.01
	heading := msg.Plural("gameboi.mistakes", "{count} sum to remember", "{count} sums to remember", len(l.sums))
	c.Heading(heading.String(), box.CutTop(mistakesHeading), ui.Style{Size: 15, Color: ui.Quiet})

	shown := l.sums
	columns := l.columnsIn(box.W)
	var more ui.Rect
	pages := 1
	if fits {
		// Fewer columns make larger sums, as long as the rows stay tall.
		for columns > 1 && float64(divideUp(len(shown), columns-1))*(tallestMistake-10) <= box.H {
			columns--
		}
	} else {
		more = box.CutBottom(ui.TouchTarget)
		perPage := columns * max(1, int((box.H-4)/lowestMistake))
		pages = divideUp(len(shown), perPage)
		first := l.page % pages * perPage
		shown = shown[first:min(first+perPage, len(shown))]
	}
	rows := divideUp(len(shown), columns)
	widest := l.widest()
	box.H = min(box.H, float64(rows)*tallestMistake)
	box = box.Inset(-2, 0)
	for i, sum := range shown {
		tile := gridCell(box, i, len(shown), columns).Inset(2, 2)
		size := min(26, tile.H*0.64, (tile.W-2*ui.Gap)/widest)
		c.Box(tile, 10, keyColor)
		c.Label(printedSymbols.Replace(sum.Solved()), tile, ui.Style{Size: size, Color: ui.Light})
	}
	if !fits {
		l.drawMore(c, more, pages)
	}
}

func (l *mistakeList) drawMore(c *ui.Canvas, box ui.Rect, pages int) {
	c.Button(box, ui.Button{
		Name:      msg.New("gameboi.mistakes.more", "More ({page} of {pages})", l.page%pages+1, pages),
		ID:        "more mistakes",
		Color:     ui.Edge,
		Icon:      ui.NextIcon,
		IconAfter: true,
		Do:        func() { l.page++ },
	})
}
