package hangman

import (
	"slices"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/games/hangman/wordfile"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

const entryHeight = ui.TouchTarget + 4

func (p *listPreview) Draw(c *ui.Canvas) {
	rest := listsBar(c, p.env, msg.Text("hangman.preview.title", "Check the list")).Narrowed(900)
	buttons := rest.CutBottom(ui.Lerp(48, 64, ui.Span(rest.H, 416, 628))).Narrowed(480)
	rest.CutBottom(6)
	for i, guess := range p.reading.Guesses {
		p.drawGuess(c, rest.CutTop(ui.TouchTarget+4).Narrowed(480), i, guess)
		rest.CutTop(4)
	}
	p.drawCounts(c, &rest)
	switch {
	case p.problem != nil:
		c.Paragraph(msg.Sentence(p.problem), rest, ui.Style{Size: 16, Color: ui.Danger})
	case p.showsSkipped:
		p.drawSkipped(c, rest)
	default:
		p.drawWords(c, rest)
	}
	if len(p.reading.Columns) > 0 {
		p.drawColumn(c, buttons.CutLeft(buttons.W/2))
		buttons.CutLeft(ui.Gap)
	}
	save := ui.Button{Name: saveName, Icon: ui.CheckIcon, Color: ui.Pink, Default: true, Do: p.save}
	if p.pending != nil {
		save = ui.Button{Name: msg.New("hangman.preview.reading", "Reading…"), ID: saveName.ID()}
	}
	c.Button(buttons, save)
	p.dialog.Draw(c)
}

// drawGuess says how something was read that could be read in another way, and offers that.
func (p *listPreview) drawGuess(c *ui.Canvas, box ui.Rect, i int, guess wordfile.Guess) {
	said := guess.Message().String()
	change := box.CutRight(84)
	c.Paragraph(said, box.Inset(4, 0), ui.Style{Size: 13, Color: ui.Yellow, Align: ui.AlignLeft})
	c.Button(change, ui.Button{
		Name:  msg.New("hangman.preview.change", "Change"),
		ID:    "change " + msg.Number(i),
		Value: said,
		Size:  15,
		Do:    func() { p.readAgain(guess.Changed(p.choices)) },
	})
}

// drawCounts cuts its room from the top. If anything was skipped, the counts switch between that and the words.
func (p *listPreview) drawCounts(c *ui.Canvas, rest *ui.Rect) {
	words := wordCount(p.wordsLeft())
	skipped := p.skippedCount()
	if skipped.IsZero() {
		line := msg.Join(words, msg.New("hangman.preview.how", "press one to strike it out"))
		c.Label(line.String(), rest.CutTop(24), ui.Style{Size: 14, Color: ui.Quiet})
		rest.CutTop(4)
		return
	}
	row := rest.CutTop(ui.TouchTarget).Narrowed(480)
	rest.CutTop(4)
	tab := func(name msg.Message, showsSkipped bool) ui.Choice {
		return ui.Choice{
			Group: msg.New("hangman.preview.show", "Show"),
			Name:  name,
			On:    p.showsSkipped == showsSkipped,
			Color: ui.Light,
			Do: func() {
				p.showsSkipped = showsSkipped
				p.scroller = shell.Scroller{}
			},
		}
	}
	c.Choice(row.Column(0, 2, 0), tab(words, false))
	c.Choice(row.Column(1, 2, 0), tab(skipped, true))
	c.Disc(row.At(1, 0).Shift(-8, 8), 6, ui.Yellow)
}

func (p *listPreview) drawColumn(c *ui.Canvas, box ui.Rect) {
	name := msg.New("hangman.preview.column", "Column")
	heading := msg.Text("hangman.column.every", "Every word")
	if p.column() <= len(p.reading.Columns) {
		heading = p.reading.Columns[p.column()-1]
	}
	c.Button(box, ui.Button{
		Name:  name,
		Value: heading,
		Do:    p.nextColumn,
		Face: func(face ui.Rect) {
			c.Sprite(ui.NextIcon, ui.Pose{At: face.CutRight(24).Center(), Scale: 0.7, Tint: ui.Light})
			drawTwoLines(c, face.Inset(ui.Gap, 0), name.String(), heading, ui.Light)
		},
	})
}

// cellsFor returns the number of cells for some listed things, with one more to count those that are not listed.
func cellsFor(listed, all int) int {
	if all > listed && listed == wordfile.MaxShown {
		return listed + 1
	}
	return listed
}

func drawUnlisted(c *ui.Canvas, box ui.Rect, count int) {
	more := msg.Plural("hangman.preview.more", "and {count} more", "and {count} more", count)
	c.Label(more.String(), box, ui.Style{Size: 14, Color: ui.Quiet})
}

// entryGrid lays words out in the fewest columns that show them all, as far as their widest cell allows.
func entryGrid(room ui.Rect, cells int, widest float64) shell.Grid {
	const narrowestCell, widestCell = 140, 270
	most := int(room.W / min(max(widest, narrowestCell), widestCell))
	grid := shell.Grid{Box: room, Cells: cells, Columns: 1, RowHeight: entryHeight}
	for grid.Overflows() && grid.Columns < most {
		grid.Columns++
	}
	grid.Box = room.Narrowed(480 * float64(grid.Columns))
	return grid
}

func (p *listPreview) drawWords(c *ui.Canvas, room ui.Rect) {
	entries := p.reading.Entries
	widest := 0.0
	for _, entry := range entries {
		widest = max(widest, ui.TextWidth(entry.Word, 14)+48, ui.TextWidth(entry.Hint, 12)+48)
	}
	grid := entryGrid(room, cellsFor(len(entries), p.reading.List.Words), widest)
	p.scroller.Draw(c, grid, func(i int, box ui.Rect) {
		if i == len(entries) {
			drawUnlisted(c, box, p.reading.List.Words-i)
		} else {
			p.drawEntry(c, box, i)
		}
	})
}

// drawEntry draws a switch that is on while the word is in the list.
func (p *listPreview) drawEntry(c *ui.Canvas, box ui.Rect, i int) {
	entry := p.reading.Entries[i]
	isKept := !slices.Contains(p.choices.Struck, entry.Word)
	feel := c.Control(
		ui.Control{
			ID:    p.scroller.CellID(i),
			Role:  ui.SwitchRole,
			Name:  entry.Word,
			Value: entry.Hint,
			Box:   box,
			On:    isKept,
		},
		ui.Behaviour{Do: func() { p.strike(entry.Word) }, Scroll: p.scroller.Scroll},
	)
	c.FocusRing(box.Inset(3, 3), 8, feel)
	face := box.Inset(1.5, 1.5)
	words := face.Inset(4, 0)
	mark := words.CutLeft(30).Center()
	if isKept {
		c.Box(face, 10, feel.Tint(ui.Panel))
		c.Sprite(ui.CheckIcon, ui.Pose{At: mark, Scale: 0.8, Tint: ui.Green})
		drawTwoLines(c, words, entry.Word, entry.Hint, ui.Light)
		return
	}
	c.Outline(face, 10, 1.5, feel.Tint(ui.Edge))
	c.Sprite(ui.UndoIcon, ui.Pose{At: mark, Scale: 0.7, Tint: ui.Quiet})
	drawTwoLines(c, words, entry.Word, "", ui.Quiet)
	start := words.At(0, 0.52)
	c.Line(2, ui.Danger, start, start.Shift(min(words.W, ui.TextWidth(entry.Word, 17)), 0))
}

func (p *listPreview) drawSkipped(c *ui.Canvas, room ui.Rect) {
	skipped := p.reading.Skipped
	grid := shell.Grid{
		Box:       room.Narrowed(480),
		Cells:     cellsFor(len(skipped), p.reading.List.Skipped),
		Columns:   1,
		RowHeight: 62,
	}
	p.scroller.Draw(c, grid, func(i int, box ui.Rect) {
		if i == len(skipped) {
			drawUnlisted(c, box, p.reading.List.Skipped-i)
			return
		}
		c.Box(box, 10, ui.Panel)
		rest := box.Inset(ui.Margin, 3)
		entry := ui.Shorten(skipped[i].Entry, 13, rest.W)
		c.Label(entry, rest.CutTop(22), ui.Style{Size: 16, Color: ui.Light, Align: ui.AlignLeft})
		c.Paragraph(skipped[i].Why.Capital().String(), rest, ui.Style{Size: 12, Color: ui.Yellow, Align: ui.AlignLeft})
	})
}

// drawTwoLines draws a line with a smaller one under it, if there is one. Each is cut short if it would be too small.
func drawTwoLines(c *ui.Canvas, box ui.Rect, first, second string, firstColor ui.Color) {
	box = ui.Around(box.Center(), box.W, 36)
	if second != "" {
		c.Text(
			ui.Shorten(second, 11, box.W),
			box.CutBottom(15),
			ui.Style{Size: 12, Color: ui.Quiet, Align: ui.AlignLeft},
		)
	}
	c.Text(ui.Shorten(first, 11, box.W), box, ui.Style{Size: 17, Color: firstColor, Align: ui.AlignLeft})
}
