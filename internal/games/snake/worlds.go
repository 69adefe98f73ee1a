package snake

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// world is the look and the tune of twelve levels of the Journey.
type world struct {
	game.World
	palette palette
	// onWall and onFloor are ornaments about one cell across, which are scattered over a maze.
	onWall, onFloor []ui.Layer
}

var worlds = []*world{
	{
		World: game.World{
			Name:      msg.New("snake.journey.world.meadow", "Meadow"),
			Ground:    0x15301fff,
			Accent:    0xb5e655ff,
			Landmarks: []*ui.Sprite{treeSprite, toadstoolSprite, flowerSprite},
			Music:     meadowMusic,
		},
		palette: palette{floor: 0x1b2b1cff, wall: 0x5f8f2fff},
		onWall: []ui.Layer{
			ui.Stroke(0xffe3f1ff, 0.11, ui.Star(5, 0.15, 0.03)),
			ui.Fill(0xf2a93bff, ui.Circle(0, 0, 0.07)),
		},
		onFloor: []ui.Layer{
			ui.Stroke(
				0x5f8f2f50,
				0.05,
				ui.Polyline(-0.14, -0.06, 0, 0.14, 0, -0.14),
				ui.Polyline(0, 0.14, 0.14, -0.06),
			),
		},
	},
	{
		World: game.World{
			Name:      msg.New("snake.journey.world.glacier", "Glacier"),
			Ground:    0x14264aff,
			Accent:    0x9fe3ffff,
			Landmarks: []*ui.Sprite{firSprite, crystalSprite, iglooSprite},
			Music:     glacierMusic,
		},
		palette: palette{floor: 0x121f3dff, wall: 0x8fbfe6ff},
		onWall: []ui.Layer{
			ui.Stroke(
				ui.White.Fade(0.8),
				0.07,
				ui.Polyline(-0.18, 0.08, 0.06, -0.16),
				ui.Polyline(0.04, 0.12, 0.16, 0),
			),
		},
		onFloor: []ui.Layer{ui.Stroke(0x9fe3ff28, 0.04, ui.Star(6, 0.2, 0))},
	},
	{
		World: game.World{
			Name:      msg.New("snake.journey.world.harbour", "Harbour"),
			Ground:    0x0c3440ff,
			Accent:    0xffd08aff,
			Landmarks: []*ui.Sprite{boatSprite, lighthouseSprite, buoySprite},
			Music:     harbourMusic,
		},
		palette: palette{floor: 0x0c2f3cff, wall: 0xb0665aff},
		onWall: []ui.Layer{
			ui.Stroke(0x7d4038ff, 0.05, ui.RoundRect(ui.Around(ui.Point{}, 0.44, 0.26), 0.06)),
		},
		onFloor: []ui.Layer{ui.Stroke(0x7fdcff38, 0.05, moved(ripple, 0.012, 0, 0))},
	},
	{
		World: game.World{
			Name:      msg.New("snake.journey.world.volcano", "Volcano"),
			Ground:    0x2e1420ff,
			Accent:    0xff8a4dff,
			Landmarks: []*ui.Sprite{volcanoSprite, flameSprite, caveSprite},
			Music:     volcanoMusic,
		},
		palette: palette{floor: 0x1f121cff, wall: 0x66455cff},
		onWall: []ui.Layer{
			ui.Stroke(lavaColor, 0.07, ui.Polyline(-0.22, -0.14, -0.04, -0.04, -0.02, 0.1, 0.2, 0.16)),
		},
		onFloor: []ui.Layer{
			ui.Stroke(lavaColor.Fade(0.16), 0.04, ui.Polyline(-0.24, 0.1, -0.06, -0.04, 0.06, 0.06, 0.24, -0.1)),
		},
	},
}

func worldOf(stage int) *world { return worlds[rules.WorldOf(stage)] }

// newMaze returns a level in the world's colours, with its ornaments.
func (w *world) newMaze(level *rules.Level) maze {
	onFloor := scatter(w.onFloor, level.Find(rules.Free), 0.1)
	onWall := scatter(w.onWall, level.Find(rules.Wall), 0.3)
	return newMaze(level, w.palette, append(onFloor, onWall...)...)
}

// scatter copies an ornament onto a share of some cells.
func scatter(ornament []ui.Layer, cells []sim.Point, share float64) []ui.Layer {
	var layers []ui.Layer
	for _, layer := range ornament {
		var copies ui.Path
		for _, p := range cells {
			if ui.Noise(p.X, p.Y+len(cells)) < share {
				copies = append(copies, moved(layer.Path, 1, float64(p.X), float64(p.Y)-0.04)...)
			}
		}
		layer.Path = copies
		layers = append(layers, layer)
	}
	return layers
}

// drawSurround fills a field behind its maze, and lines up the landmarks in any room that the maze leaves.
func (w *world) drawSurround(c *ui.Canvas, field ui.Rect, mazeHeight float64) {
	const across = 5
	c.Box(field, ui.Corner, w.Ground)
	margin := (field.H - mazeHeight) / 2
	if margin < 30 {
		return
	}
	for row, strip := range []ui.Rect{field.CutTop(margin), field.CutBottom(margin)} {
		for i := range across {
			pose := ui.Pose{At: strip.Column(i, across, 0).Center(), Scale: min(margin/64, 0.8)}
			c.Sprite(w.Landmarks[(i+row)%len(w.Landmarks)], pose)
		}
	}
}

// DrawScenery stands the world's landmarks on hills either side of the field.
func (w *world) DrawScenery(c *ui.Canvas, stage, field ui.Rect) {
	c.Box(stage, 0, w.Ground.Mix(ui.Backdrop, 0.3))
	for i := range 40 {
		c.Disc(stage.At(ui.Noise(i, 7), ui.Noise(i, 8)), 1+ui.Noise(i, 9), w.Accent.Fade(0.4))
	}
	for i := range 8 {
		hill := stage.At(float64(i)/7, 1.12+0.1*ui.Noise(i, 3))
		c.Disc(hill, stage.H*0.52, w.Ground.Mix(w.Accent, 0.04*float64(1+i%2)))
	}
	sideWidth := field.X - stage.X
	for i, share := range []float64{0.84, 0.16, 0.5} {
		y := stage.Y + stage.H*(0.63+0.01*float64(i))
		left := ui.Pt(stage.X+sideWidth*share, y-stage.H*0.11) // above the banner
		right := ui.Pt(field.Right()+sideWidth*share, y)
		c.Sprite(w.Landmarks[i], ui.Pose{At: left, Scale: 1.3})
		c.Sprite(w.Landmarks[i], ui.Pose{At: right, Scale: 1.3})
	}
}
