package gameboi

import (
	"math"
	"strconv"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

var numberColors = [rules.LittleChoices]ui.Color{ui.Pink, ui.Yellow, ui.Blue}

// Draw implements [game.View].
func (v *littleView) Draw(c *ui.Canvas, area ui.Rect) {
	l := v.little()
	area = showRoom(shell.DrawLittleBar(c, area, v.play, l.Solved, len(l.Puzzles), v.roundEndedAt))
	place, isSolved := v.shown()
	puzzle := l.Puzzles[place]
	var choices ui.Rect
	if v.isWide() {
		choices = area.CutRight(area.W * 0.25)
		area.CutRight(wideGap)
	} else {
		choices = area.CutBottom(v.byRoom(104, 150))
		area.CutBottom(v.gap())
	}
	edge := ui.Edge
	if isSolved {
		edge = ui.Green
	}
	drawCard(c, area, edge)
	c.Describe(ui.LabelRole, questionOf(puzzle).String(), area)
	v.drawPuzzle(c, area.Inset(ui.Margin, ui.Margin), place, isSolved)
	if isSolved {
		drawSparkles(c, area.Center(), 150, v.roundEndedAt)
	}
	if game.Watched(v.play) {
		c.Inert(func() { v.drawChoices(c, choices, puzzle, isSolved) })
	} else {
		v.drawChoices(c, choices, puzzle, isSolved)
	}
	isCounting := v.missedAt != 0 && !puzzle.IsPattern() && v.sounded < puzzle.Answer
	if v.Narrating() || isCounting {
		c.KeepMoving()
	}
}

func (v *littleView) drawPuzzle(c *ui.Canvas, box ui.Rect, place int, isSolved bool) {
	puzzle := v.little().Puzzles[place]
	arrived := 1.0
	if !isSolved && v.roundEndedAt != 0 {
		arrived = c.Flourish(v.roundEndedAt+solvedSeconds, 0.4)
	}
	if puzzle.IsPattern() {
		v.presenter.draw(c, ui.Around(box.CutTop(box.H*0.5).Center(), box.W, min(box.H*0.9, 150)))
		c.Group(popIn(arrived, box.Center()), func() { v.drawPattern(c, box, puzzle, isSolved) })
		return
	}
	line := box.CutBottom(v.byRoom(64, 96))
	v.presenter.draw(c, ui.Around(line.CutLeft(line.W*0.2).Center(), line.H, min(line.H, line.W/3.8)))
	heap := things{sprite: thingSprites[place%len(thingSprites)], counted: v.counted(puzzle)}
	sum := puzzle.Text + " = ?"
	if isSolved {
		heap.counted = puzzle.Answer
		heap.hop = c.Flourish(v.roundEndedAt, 1)
		sum = puzzle.Solved()
	}
	c.Group(popIn(arrived, box.Center()), func() {
		heap.drawSum(c, box, puzzle)
		c.Text(printedSymbols.Replace(sum), line.Inset(4, 0), ui.Style{Size: v.onWide(48, 72), Color: ui.Light})
	})
}

// drawPattern draws its colours in a row, with a place for the next. They jump in turn after each answer.
func (v *littleView) drawPattern(c *ui.Canvas, box ui.Rect, puzzle rules.Puzzle, isSolved bool) {
	count := len(puzzle.Pattern) + 1
	row := ui.Around(box.Center(), box.W, box.Column(0, count, 5).W)
	t := c.Flourish(v.presenter.spokeAt, 1.4)
	place := func(i int) ui.Rect {
		hop := ui.Bump(ui.Span(t, 0.12*float64(i), 0.12*float64(i)+0.3))
		return row.Column(i, count, 5).Shift(0, -0.35*row.H*hop)
	}
	for i, colour := range puzzle.Pattern {
		drawChip(c, place(i), colour)
	}
	last := place(count - 1)
	if isSolved {
		drawChip(c, last, rules.Colour(puzzle.Answer))
		return
	}
	c.Outline(last, last.W/4, 3, ui.Light)
	c.Text("?", last, ui.Style{Size: last.H * 0.7, Color: ui.Light})
}

// drawChoices darkens those that are ruled out. They can still be pressed, so the focus is never lost.
func (v *littleView) drawChoices(c *ui.Canvas, box ui.Rect, puzzle rules.Puzzle, isSolved bool) {
	hasDefault := false
	for i, value := range puzzle.Choices {
		place := box.Column(i, rules.LittleChoices, ui.Gap)
		if v.isWide() {
			place = box.Row(i, rules.LittleChoices, ui.Margin)
		}
		isOut := puzzle.Tried[i] || isSolved && value != puzzle.Answer
		button := choiceButton(c, puzzle, i, isOut)
		button.Do = func() { v.choose(i) }
		button.Default = !isOut && !hasDefault
		hasDefault = hasDefault || !isOut
		var look ui.Look
		if i == v.missed {
			t := c.Flourish(v.missedAt, 0.4)
			look.Shift.X = 6 * ui.Wave(t, 2) * (1 - t)
		}
		c.Group(look, func() { c.Button(place, button) })
	}
}

func choiceButton(c *ui.Canvas, puzzle rules.Puzzle, choice int, isOut bool) ui.Button {
	value := puzzle.Choices[choice]
	number := strconv.Itoa(value)
	button := ui.Button{
		ID:    "choice " + strconv.Itoa(choice),
		Name:  msg.Verbatim(number),
		Color: numberColors[choice],
	}
	ink := ui.Dark
	if puzzle.IsPattern() {
		button.Name = pads[value].name.Capital()
		button.Color = pads[value].color
	}
	if isOut {
		button.Value = msg.Text("gameboi.little.out", "not this one")
		button.Color = ui.Panel
		ink = ui.Quiet
	}
	button.Face = func(face ui.Rect) {
		side := min(face.W, face.H)
		if puzzle.IsPattern() {
			c.Sprite(pads[value].shape, ui.Pose{At: face.Center(), Scale: side / 72})
		} else {
			c.Text(number, face, ui.Style{Size: math.Round(side * 0.64), Color: ink})
		}
	}
	return button
}

// drawLittlePoster has the presenter juggle three things to count.
func drawLittlePoster(c *ui.Canvas, box ui.Rect, opened ui.Time) {
	const count = 3
	c.Box(box, 0, ui.Yellow.Mix(ui.Dark, 0.86))
	side := min(box.W, box.H)
	box = ui.Around(box.Center(), side, min(box.H, 1.25*side)).Inset(side*0.05, side*0.05)
	t := c.Flourish(opened, 1.8)
	row := box.CutTop(box.H * 0.42)
	for i := range count {
		cell := row.Column(i, count, 0)
		hop := ui.Bump(ui.Span(t, 0.2*float64(i), 0.2*float64(i)+0.4))
		at := cell.At(0.5, 0.7-0.24*float64(i%2)-0.2*hop)
		things{sprite: thingSprites[i], counted: count}.drawOne(c, at, cell.W*0.92, i)
	}
	presenter{mood: glad, spokeAt: opened}.draw(c, box)
}
