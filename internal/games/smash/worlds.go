package smash

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/smash/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

// world is the place in which some of the nights are set.
type world struct {
	name           msg.Message
	ground, accent ui.Color
	// wall fills the arena above the table, and its left and right edges match. feature is on it only once.
	// The origin of both is the top left corner.
	wall, feature *ui.Sprite
	// ledge is the colour of the beam above the arena, and of the floor beside it.
	ledge ui.Color
	cloth cloth
	// landmarks stand on a line landmarkFoot below their origin.
	landmarks []*ui.Sprite
	music     *sound.Sound
}

const landmarkFoot = 24

var wallBox = ui.Rect{W: rules.Width, H: rules.FoodY}

var worlds = [...]world{
	{
		name:   msg.New("smash.world.pantry", "Pantry"),
		ground: 0x33201fff, accent: ui.Orange, ledge: woodColor,
		wall: newPantryWall(), feature: newPantryShelves(), cloth: newCloth(0xf0a72e80),
		landmarks: []*ui.Sprite{jamSprite, sackSprite, candleSprite, milkSprite, loafSprite},
		music:     pantryMusic,
	},
	{
		name:   msg.New("smash.world.garden", "Garden"),
		ground: 0x0f2a36ff, accent: ui.Green, ledge: 0x24603fff,
		wall: newGardenWall(), feature: moonSprite, cloth: newCloth(0x2fae7280),
		landmarks: []*ui.Sprite{toadstoolSprite, sunflowerSprite, wateringCanSprite, pumpkinSprite, tulipSprite},
		music:     gardenMusic,
	},
	{
		name:   msg.New("smash.world.attic", "Attic"),
		ground: 0x1e1d3dff, accent: ui.Violet, ledge: 0x4a3d6bff,
		wall: newAtticWall(), feature: newAtticRoof(), cloth: newCloth(0x8a63e080),
		landmarks: []*ui.Sprite{trunkSprite, clockSprite, hatSprite, booksSprite, lanternSprite},
		music:     atticMusic,
	},
}

func worldOf(stage int) *world { return &worlds[(stage-1)/rules.NightsPerWorld] }

// mapWorlds describes the worlds for the map.
func mapWorlds() []game.World {
	var described []game.World
	for _, w := range worlds {
		described = append(described, game.World{
			Name:      w.name,
			Stages:    rules.NightsPerWorld,
			Ground:    w.ground,
			Accent:    w.accent,
			Landmarks: w.landmarks,
			Music:     w.music,
			Scenery:   w.drawScenery,
		})
	}
	return described
}

func (w *world) drawWall(c *ui.Canvas) {
	c.Box(wallBox, 0, w.ground)
	c.Sprite(w.wall, ui.Pose{})
	c.Sprite(w.feature, ui.Pose{})
}

// drawRoom fills a room, which is given in the arena's units. A tall one has the landmarks on a ledge above the arena.
func (w *world) drawRoom(c *ui.Canvas, room ui.Rect) {
	const ledgeHeight = 11
	c.Box(room, 0, w.ground.Mix(ui.Dark, 0.6))
	w.drawWall(c)
	w.cloth.drawTable(c, room)
	if room.Y >= 0 {
		return
	}
	ledge := ui.Rect{Y: -ledgeHeight, W: rules.Width, H: ledgeHeight}
	if ledge.Y-room.Y > 2*landmarkFoot+4 {
		c.Group(ui.Look{Fade: 0.35}, func() { drawLandmarks(c, ledge, w.landmarks, 1) })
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

// drawScenery carries the wall on to either side, with the landmarks on the floor in front of it.
func (w *world) drawScenery(c *ui.Canvas, stage, field ui.Rect) {
	const floorHeight, landmarkScale = 34, 1.6
	scale := (stage.H - floorHeight) / wallBox.H
	c.Box(stage, 0, w.ground)
	for x := 0.0; x < stage.W; x += wallBox.W * scale {
		c.Sprite(w.wall, ui.Pose{At: ui.Pt(x, 0), Scale: scale})
	}
	c.Box(stage, 0, ui.Dark.Fade(0.35))
	floor := ui.Rect{Y: stage.H - floorHeight, W: stage.W, H: floorHeight}
	c.Box(floor, 0, w.ledge.Mix(ui.Dark, 0.4))
	count := min(int(field.X/(54*landmarkScale)), len(w.landmarks))
	drawLandmarks(c, floor.CutLeft(field.X), w.landmarks[:count], landmarkScale)
	drawLandmarks(c, floor.CutRight(field.X), w.landmarks[len(w.landmarks)-count:], landmarkScale)
	c.Box(field.Inset(-5, -5), 4, w.ledge)
}
