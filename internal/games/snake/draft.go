package snake

import (
	"strings"

	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

const (
	// draftSide leaves cells large enough for a finger on the smallest phone.
	draftSide = 15
	maxUndo   = 200
)

var noWayOut = msg.New("snake.editor.no-way-out", "No way out")

// draft is a level that is being edited.
type draft struct {
	level *rules.Level
	maze  maze
	// way is a way out, or nil if none was found.
	way []sim.Point
	// verdict says whether the level can be cleared.
	verdict msg.Message
	// advice says what to mend, if it cannot.
	advice msg.Message
	// history holds the levels that Undo brings back, oldest first.
	history []*rules.Level
	// stored is the text that this editor last read from the store, or wrote to it.
	stored string
}

// blankLevel returns an empty room.
func blankLevel() *rules.Level {
	floor := strings.Repeat(".", draftSide-2)
	wall := strings.Repeat("#", draftSide) + "\n"
	halfOfRoom := strings.Repeat("#"+floor+"#\n", draftSide/2-1)
	middleRow := "." + floor + ".\n"
	level, err := rules.ParseLevel(wall + halfOfRoom + middleRow + halfOfRoom + wall)
	if err != nil {
		panic(err)
	}
	return level
}

func (d *draft) setLevel(level *rules.Level) {
	d.level = level
	d.maze = newMaze(level, palettes[0])
	d.way = nil
	d.advice = msg.New("snake.editor.no-way-out.advice", "Erase some wall first, so that the snake can reach the exit.")
	_, fault := level.FaultyPiece()
	if !fault.IsZero() {
		d.verdict = fault.Capital()
		d.advice = d.verdict
		return
	}
	d.way = level.Way()
	switch {
	case d.way == nil:
		d.verdict = noWayOut
	case len(level.Begin().OutOfReach().Find(rules.Gem)) > 0:
		d.verdict = msg.New("snake.editor.gem-walled-in", "It can be cleared, but a gem is walled in")
	default:
		d.verdict = msg.New("snake.editor.can-be-cleared", "It can be cleared")
	}
}

// pushHistory keeps the current level for Undo. It forgets the oldest ones beyond maxUndo.
func (d *draft) pushHistory() {
	excess := max(0, len(d.history)-maxUndo)
	d.history = append(d.history[excess:], d.level)
}

// popHistory removes and returns the latest level that was kept for Undo, or nil if there is none.
func (d *draft) popHistory() *rules.Level {
	if len(d.history) == 0 {
		return nil
	}
	last := len(d.history) - 1
	level := d.history[last]
	d.history = d.history[:last]
	return level
}

// canPaint reports whether a cell is inside the outer wall.
func (d *draft) canPaint(p sim.Point) bool { return p == d.confine(p) }

// confine returns the nearest cell to p that is inside the outer wall.
func (d *draft) confine(p sim.Point) sim.Point {
	return sim.Point{X: max(1, min(p.X, d.level.Width-2)), Y: max(1, min(p.Y, d.level.Height-2))}
}

// draw shows the maze with its way out.
func (d *draft) draw(c *ui.Canvas, box ui.Rect) grid {
	g := d.maze.fit(box)
	d.maze.drawStart(c, g)
	for _, p := range d.way {
		if d.level.At(p) == rules.Free && d.canPaint(p) {
			c.Disc(g.at(p), g.cell*0.11, ui.Green)
		}
	}
	return g
}

func (d *draft) drawVerdict(c *ui.Canvas, box ui.Rect) {
	icon := ui.CheckIcon
	color := ui.Green
	if d.way == nil {
		icon = ui.CloseIcon
		color = ui.Danger
	}
	text := d.verdict.String()
	box = ui.Around(box.Center(), min(box.W, ui.TextWidth(text, 14)+23), box.H)
	c.Sprite(icon, ui.Pose{At: box.CutLeft(22).Center().Shift(-3, 0), Scale: 0.75, Tint: color})
	c.Label(text, box, ui.Style{Size: 14, Color: color})
}
