package snake

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// palette colours a maze. Each group of three levels has its own, so that
// getting further shows.
type palette struct{ floor, wall ui.Color }

var palettes = [...]palette{
	{0x16282fff, 0x5d64cbff},
	{0x142339ff, 0x3f8fd6ff},
	{0x251b36ff, 0xa25fd0ff},
	{0x2c1c27ff, 0xd9637fff},
}

func paletteOf(levelNumber int) palette { return palettes[(levelNumber-1)/3%len(palettes)] }

// maze is a level with its floor and walls made into one sprite, in cells.
type maze struct {
	level   *rules.Level
	palette palette
	sprite  *ui.Sprite
}

func newMaze(level *rules.Level, colors palette) maze {
	floor := ui.Rect{W: float64(level.Width - 1), H: float64(level.Height - 1)}
	var checks ui.Path
	for y := 1; y < level.Height-1; y++ {
		for x := 1 + y%2; x < level.Width-1; x += 2 {
			checks = append(checks, ui.RoundRect(ui.Around(ui.Pt(float64(x), float64(y)), 1, 1), 0)...)
		}
	}
	return maze{level, colors, ui.NewSprite(
		ui.Fill(colors.floor, ui.RoundRect(floor, 0)),
		ui.Fill(colors.floor.Mix(ui.White, 0.035), checks),
		ui.Fill(ui.Backdrop.Fade(0.4), walls(level, 0.88, 0.24)),
		ui.Fill(colors.wall.Mix(ui.Backdrop, 0.38), walls(level, 0.84, 0.08)),
		ui.Fill(colors.wall.Mix(ui.White, 0.22), walls(level, 0.84, -0.1)),
		ui.Fill(colors.wall, walls(level, 0.8, -0.04)),
	)}
}

// walls outlines every straight run of wall as a bar with round ends, and plugs
// the pinholes that the bars leave in a solid block.
func walls(level *rules.Level, thickness, drop float64) ui.Path {
	isWall := func(x, y int) bool {
		return x >= 0 && y >= 0 && x < level.Width && y < level.Height && level.At(sim.Point{X: x, Y: y}) == rules.Wall
	}
	var path ui.Path
	for _, p := range level.Find(rules.Wall) {
		bar := func(across, down int) {
			box := ui.Rect{X: float64(p.X), Y: float64(p.Y) + drop, W: float64(across), H: float64(down)}
			path = append(path, ui.RoundRect(box.Inset(-thickness/2, -thickness/2), thickness/2)...)
		}
		run := func(dx, dy int) (n int) {
			for isWall(p.X+dx*(n+1), p.Y+dy*(n+1)) {
				n++
			}
			return n
		}
		left, right, up, down := run(-1, 0), run(1, 0), run(0, -1), run(0, 1)
		if left == 0 && (right > 0 || up+down == 0) {
			bar(right, 0)
		}
		if up == 0 && down > 0 {
			bar(0, down)
		}
		if right > 0 && down > 0 && isWall(p.X+1, p.Y+1) {
			bar(1, 1)
		}
	}
	return path
}

// grid says where a maze's cells are on the stage.
type grid struct {
	origin ui.Point // the centre of the top left cell
	cell   float64
}

// fit centres the maze in a box, as large as it will go.
func (m maze) fit(box ui.Rect) grid {
	columns, rows := float64(m.level.Width), float64(m.level.Height)
	cell := min(box.W/columns, box.H/rows)
	return grid{box.Center().Shift(-cell*(columns-1)/2, -cell*(rows-1)/2), cell}
}

func (g grid) at(p sim.Point) ui.Point { return g.origin.Add(game.PointOf(p).Times(g.cell)) }

// draw shows the maze with its exit and the gems given, stirring with the
// seconds.
func (m maze) draw(c *ui.Canvas, g grid, gems []sim.Point, seconds float64) {
	if c.Calm() {
		seconds = 0
	}
	c.Sprite(m.sprite, ui.Pose{At: g.origin, Scale: g.cell})
	exit := g.at(m.level.Exit)
	c.Disc(exit, g.cell*(0.82+0.1*ui.Wave(seconds, 1)), ui.Yellow.Fade(0.22))
	c.Sprite(ui.NextIcon, ui.Pose{At: exit.Shift(g.cell*0.1*ui.Wave(seconds, 1), 0), Scale: g.cell / 22, Tint: ui.Yellow})
	for _, gem := range gems {
		bob := ui.Wave(seconds+ui.Noise(gem.X, gem.Y)*2, 0.7)
		c.Sprite(gemGlow, ui.Pose{At: g.at(gem), Scale: g.cell})
		c.Sprite(ui.GemSprite, ui.Pose{At: g.at(gem).Shift(0, g.cell*0.08*bob), Scale: g.cell / 17})
	}
}

var gemGlow = ui.NewSprite(
	ui.Fill(ui.Yellow.Fade(0.05), ui.Circle(0, 0, 0.85)),
	ui.Fill(ui.Yellow.Fade(0.07), ui.Circle(0, 0, 0.62)),
)
