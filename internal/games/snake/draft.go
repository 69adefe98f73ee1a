package snake

import (
	"strings"

	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

const (
	// draftSide leaves cells large enough for a finger on the smallest phone.
	draftSide = 15
	maxUndo   = 200
)

// draft is a level being edited, with what is known of it.
type draft struct {
	level   *rules.Level
	maze    maze
	way     []sim.Point // nil if there is none
	verdict string
	earlier []*rules.Level
	// stored is the text that this editor last read from the store, or wrote to it.
	stored string
}

func blankLevel() *rules.Level {
	inside := strings.Repeat(".", draftSide-2)
	wall, half := strings.Repeat("#", draftSide)+"\n", strings.Repeat("#"+inside+"#\n", draftSide/2-1)
	level, err := rules.ParseLevel(wall + half + "." + inside + ".\n" + half + wall)
	if err != nil {
		panic(err)
	}
	return level
}

func (d *draft) show(level *rules.Level) {
	d.level, d.maze, d.way = level, newMaze(level, palettes[0]), level.Way()
	d.verdict = "No way out"
	if d.way == nil {
		return
	}
	d.verdict = "It can be cleared"
	for _, gem := range level.Find(rules.Gem) {
		if level.WayTo(gem) == nil {
			d.verdict = "It can be cleared, but a gem is walled in"
			break
		}
	}
}

func (d *draft) remember() { d.earlier = append(d.earlier[max(0, len(d.earlier)-maxUndo):], d.level) }

// recall takes the last level remembered, or returns nil.
func (d *draft) recall() (level *rules.Level) {
	if last := len(d.earlier) - 1; last >= 0 {
		level, d.earlier = d.earlier[last], d.earlier[:last]
	}
	return level
}

// canPaint reports whether a cell is inside the outer wall.
func (d *draft) canPaint(p sim.Point) bool { return p == d.confine(p) }

// confine keeps a cell inside the outer wall.
func (d *draft) confine(p sim.Point) sim.Point {
	return sim.Point{X: max(1, min(p.X, d.level.Width-2)), Y: max(1, min(p.Y, d.level.Height-2))}
}

// draw shows the maze with its shortest way out.
func (d *draft) draw(c *ui.Canvas, box ui.Rect) grid {
	g := d.maze.fit(box)
	d.maze.draw(c, g, d.level.Find(rules.Gem), 0)
	for _, p := range d.way {
		if d.level.At(p) == rules.Free && p != d.level.Exit {
			c.Disc(g.at(p), g.cell*0.11, ui.Green)
		}
	}
	figure{head: g.at(d.level.Entrance), gaze: ui.Pt(1, 0)}.drawHead(c, g.cell*0.8)
	return g
}

func (d *draft) drawVerdict(c *ui.Canvas, box ui.Rect) {
	icon, color := ui.CheckIcon, ui.Green
	if d.way == nil {
		icon, color = ui.CloseIcon, ui.Danger
	}
	box = ui.Around(box.Center(), min(box.W, ui.TextWidth(d.verdict, 14)+23), box.H)
	c.Sprite(icon, ui.Pose{At: box.CutLeft(22).Center().Shift(-3, 0), Scale: 0.75, Tint: color})
	c.Label(d.verdict, box, ui.Style{Size: 14, Color: color})
}
