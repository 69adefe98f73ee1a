package snake

import (
	"slices"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// palette colours a maze. Each group of three levels has its own, so that the player sees their progress.
type palette struct{ floor, wall ui.Color }

var palettes = [...]palette{
	{0x16282fff, 0x5d64cbff},
	{0x142339ff, 0x3f8fd6ff},
	{0x251b36ff, 0xa25fd0ff},
	{0x2c1c27ff, 0xd9637fff},
}

func paletteOf(levelNumber int) palette { return palettes[(levelNumber-1)/3%len(palettes)] }

// maze is a level whose floor and walls have been made into one sprite. The sprite is measured in cells.
type maze struct {
	level   *rules.Level
	palette palette
	sprite  *ui.Sprite
	// pieces are the places of its keys, doors, portals, bridges and bats.
	pieces []sim.Point
}

// newMaze lays any ornaments over the floor and the walls.
func newMaze(level *rules.Level, colors palette, ornaments ...ui.Layer) maze {
	floor := ui.Rect{W: float64(level.Width - 1), H: float64(level.Height - 1)}
	var checks ui.Path
	for y := 1; y < level.Height-1; y++ {
		for x := 1 + y%2; x < level.Width-1; x += 2 {
			square := ui.Around(ui.Pt(float64(x), float64(y)), 1, 1)
			checks = append(checks, ui.RoundRect(square, 0)...)
		}
	}
	layers := []ui.Layer{
		ui.Fill(colors.floor, ui.RoundRect(floor, 0)),
		ui.Fill(colors.floor.Mix(ui.White, 0.035), checks),
		ui.Fill(ui.Backdrop.Fade(0.4), walls(level, 0.88, 0.24)),              // shadow
		ui.Fill(colors.wall.Mix(ui.Backdrop, 0.38), walls(level, 0.84, 0.08)), // lower edge
		ui.Fill(colors.wall.Mix(ui.White, 0.22), walls(level, 0.84, -0.1)),    // upper edge
		ui.Fill(colors.wall, walls(level, 0.8, -0.04)),                        // face
	}
	pieces := level.Pieces()
	sprite := ui.NewSprite(slices.Concat(layers, ornaments, guides(level, pieces))...)
	return maze{level: level, palette: colors, sprite: sprite, pieces: pieces}
}

// walls outlines every straight stretch of wall as a bar with round ends. drop moves them all down, in cells.
func walls(level *rules.Level, thickness, drop float64) ui.Path {
	var path ui.Path
	addBar := func(from sim.Point, across, down int) {
		box := ui.Rect{X: float64(from.X), Y: float64(from.Y) + drop, W: float64(across), H: float64(down)}
		path = append(path, ui.RoundRect(box.Inset(-thickness/2, -thickness/2), thickness/2)...)
	}
	for _, p := range level.Find(rules.Wall) {
		left := wallsBeyond(level, p, sim.Left)
		right := wallsBeyond(level, p, sim.Right)
		up := wallsBeyond(level, p, sim.Up)
		down := wallsBeyond(level, p, sim.Down)
		standsAlone := left+right+up+down == 0
		if standsAlone || left == 0 && right > 0 {
			addBar(p, right, 0)
		}
		if up == 0 && down > 0 {
			addBar(p, 0, down)
		}
		// In a solid block the bars leave a pinhole between every four cells. This plugs it.
		if right > 0 && down > 0 && isWall(level, sim.Point{X: p.X + 1, Y: p.Y + 1}) {
			addBar(p, 1, 1)
		}
	}
	return path
}

// wallsBeyond counts the cells of wall that follow p, with no gap, in a direction.
func wallsBeyond(level *rules.Level, p sim.Point, direction sim.Direction) int {
	count := 0
	for isWall(level, p.Add(direction.Step())) {
		p = p.Add(direction.Step())
		count++
	}
	return count
}

// isWall reports whether p is a wall to draw. The rules count everything outside the level as wall too.
func isWall(level *rules.Level, p sim.Point) bool {
	isInside := p.X >= 0 && p.Y >= 0 && p.X < level.Width && p.Y < level.Height
	return isInside && level.At(p) == rules.Wall
}

// grid says where a maze's cells are on the stage.
type grid struct {
	origin ui.Point // the centre of the top left cell
	cell   float64  // the side of a cell
}

// fit centres the maze in a box, as large as it will go.
func (m maze) fit(box ui.Rect) grid {
	columns, rows := float64(m.level.Width), float64(m.level.Height)
	cell := min(box.W/columns, box.H/rows)
	origin := box.Center().Shift(-cell*(columns-1)/2, -cell*(rows-1)/2)
	return grid{origin: origin, cell: cell}
}

// at returns the centre of a cell.
func (g grid) at(p sim.Point) ui.Point { return g.origin.Add(game.PointOf(p).Times(g.cell)) }

// draw shows the maze with its exit and some gems. The exit pulses and the gems bob as the seconds pass.
func (m maze) draw(c *ui.Canvas, g grid, gems []sim.Point, seconds float64) {
	if c.ReducedMotion() {
		seconds = 0
	}
	c.Sprite(m.sprite, ui.Pose{At: g.origin, Scale: g.cell})
	exit := g.at(m.level.Exit)
	pulse := ui.Wave(seconds, 1)
	c.Disc(exit, g.cell*(0.82+0.1*pulse), ui.Yellow.Fade(0.22))
	c.Sprite(ui.NextIcon, ui.Pose{At: exit.Shift(g.cell*0.1*pulse, 0), Scale: g.cell / 22, Tint: ui.Yellow})
	drawGems(c, g, gems, seconds)
}

func drawGems(c *ui.Canvas, g grid, gems []sim.Point, seconds float64) {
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
