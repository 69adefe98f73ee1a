package smash

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/smash/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// world is the place in which some of the nights are set.
type world struct {
	// Its landmarks stand on a line landmarkFoot below their origin.
	game.World
	// wall fills the arena above the table, and its left and right edges match. feature is on it only once.
	// The origin of both is the top left corner.
	wall, feature *ui.Sprite
	// ledge is the colour of the beam above the arena, and of the floor beside it.
	ledge ui.Color
	cloth cloth
}

const landmarkFoot = 24

var wallBox = ui.Rect{W: rules.Width, H: rules.FoodY}

var worlds = []*world{
	{
		World: game.World{
			Name:      msg.New("smash.world.pantry", "Pantry"),
			Ground:    0x33201fff,
			Accent:    ui.Orange,
			Landmarks: []*ui.Sprite{jamSprite, sackSprite, candleSprite, milkSprite, loafSprite},
			Music:     pantryMusic,
		},
		wall:    newPantryWall(),
		feature: newPantryShelves(),
		ledge:   woodColor,
		cloth:   newCloth(0xf0a72e80),
	},
	{
		World: game.World{
			Name:      msg.New("smash.world.garden", "Garden"),
			Ground:    0x0f2a36ff,
			Accent:    ui.Green,
			Landmarks: []*ui.Sprite{toadstoolSprite, sunflowerSprite, wateringCanSprite, pumpkinSprite, tulipSprite},
			Music:     gardenMusic,
		},
		wall:    newGardenWall(),
		feature: moonSprite,
		ledge:   0x24603fff,
		cloth:   newCloth(0x2fae7280),
	},
	{
		World: game.World{
			Name:      msg.New("smash.world.attic", "Attic"),
			Ground:    0x1e1d3dff,
			Accent:    ui.Violet,
			Landmarks: []*ui.Sprite{trunkSprite, clockSprite, hatSprite, booksSprite, lanternSprite},
			Music:     atticMusic,
		},
		wall:    newAtticWall(),
		feature: newAtticRoof(),
		ledge:   0x4a3d6bff,
		cloth:   newCloth(0x8a63e080),
	},
}

func worldOf(stage int) *world { return worlds[(stage-1)/rules.NightsPerWorld] }

func (w *world) drawWall(c *ui.Canvas) {
	c.Box(wallBox, 0, w.Ground)
	c.Sprite(w.wall, ui.Pose{})
	c.Sprite(w.feature, ui.Pose{})
}

// drawRoom fills a room, which is given in the arena's units. A tall one has the landmarks on a ledge above the arena.
func (w *world) drawRoom(c *ui.Canvas, room ui.Rect) {
	const ledgeHeight = 11
	c.Box(room, 0, w.Ground.Mix(ui.Dark, 0.6))
	w.drawWall(c)
	w.cloth.drawTable(c, room)
	if room.Y >= 0 {
		return
	}
	ledge := ui.Rect{Y: -ledgeHeight, W: rules.Width, H: ledgeHeight}
	if ledge.Y-room.Y > 2*landmarkFoot+4 {
		c.Group(ui.Look{Fade: 0.35}, func() { drawLandmarks(c, ledge, w.Landmarks, 1) })
	}
	c.Box(ledge.Intersect(room), 0, w.ledge)
}

// drawLandmarks stands some landmarks in a row on top of a box.
func drawLandmarks(c *ui.Canvas, on ui.Rect, landmarks []*ui.Sprite, scale float64) {
	for i, landmark := range landmarks {
		at := on.Column(i, len(landmarks), 0).At(0.5, 0).Shift(0, -landmarkFoot*scale)
		c.Sprite(landmark, ui.Pose{At: at, Scale: scale})
	}
}

// DrawScenery carries the wall on to either side, with the landmarks on the floor in front of it.
func (w *world) DrawScenery(c *ui.Canvas, stage, field ui.Rect) {
	const floorHeight, landmarkScale = 34, 1.6
	scale := (stage.H - floorHeight) / wallBox.H
	c.Box(stage, 0, w.Ground)
	for x := 0.0; x < stage.W; x += wallBox.W * scale {
		c.Sprite(w.wall, ui.Pose{At: ui.Pt(x, 0), Scale: scale})
	}
	c.Box(stage, 0, ui.Dark.Fade(0.35))
	floor := ui.Rect{Y: stage.H - floorHeight, W: stage.W, H: floorHeight}
	c.Box(floor, 0, w.ledge.Mix(ui.Dark, 0.4))
	count := min(int(field.X/(54*landmarkScale)), len(w.Landmarks))
	drawLandmarks(c, floor.CutLeft(field.X), w.Landmarks[:count], landmarkScale)
	drawLandmarks(c, floor.CutRight(field.X), w.Landmarks[len(w.Landmarks)-count:], landmarkScale)
	c.Box(field.Inset(-5, -5), 4, w.ledge)
}
