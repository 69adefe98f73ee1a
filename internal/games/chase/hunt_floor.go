package chase

import (
	"iter"
	"slices"

	"pocketarcade/internal/games/chase/rules"
	"pocketarcade/internal/ui"
)

// tileSide is the side of a tile on the upright stage.
const tileSide = fieldWidth / rules.Columns

// newFloor returns all of a hunt's ground that never changes, as one picture. Its origin is the top left corner.
func newFloor(w *world, ground *rules.Ground) *ui.Sprite {
	floor := ui.Rect{W: fieldWidth, H: fieldHeight}
	return ui.NewSprite(slices.Concat(
		w.floor(floor),
		mudLayers(ground),
		iceLayers(ground),
		ventLayers(ground),
		[]ui.Layer{ui.Stroke(ui.Backdrop.Fade(0.18), 8, ui.RoundRect(floor.Inset(4, 4), 0))},
		wallLayers(w, ground),
		rimLayers(w.Accent, floor),
	)...)
}

// tilesOf yields the box of each tile of a kind, from the ground's top left corner.
func tilesOf(ground *rules.Ground, kind rules.Tile) iter.Seq[ui.Rect] {
	return func(yield func(ui.Rect) bool) {
		for y, row := range ground {
			for x, tile := range row {
				box := ui.Rect{X: float64(x * tileSide), Y: float64(y * tileSide), W: tileSide, H: tileSide}
				if tile == kind && !yield(box) {
					return
				}
			}
		}
	}
}

// patches returns the tiles of a kind as rounded shapes, in which neighbours run together. trim shapes their outline.
func patches(ground *rules.Ground, kind rules.Tile, radius float64, trim func(ui.Rect) ui.Rect) (path ui.Path) {
	tiles := slices.Collect(tilesOf(ground, kind))
	for _, box := range tiles {
		right := box.Shift(tileSide, 0)
		below := box.Shift(0, tileSide)
		across := box.Shift(tileSide, tileSide)
		for _, group := range [][]ui.Rect{{box}, {right}, {below}, {across, right, below}} {
			isBroken := slices.ContainsFunc(group, func(other ui.Rect) bool { return !slices.Contains(tiles, other) })
			if !isBroken {
				path = append(path, ui.RoundRect(trim(box.Union(group[0])), radius)...)
			}
		}
	}
	return path
}

// inset returns a trim for patches.
func inset(by float64) func(ui.Rect) ui.Rect {
	return func(box ui.Rect) ui.Rect { return box.Inset(by, by) }
}

// scatterOn scatters shapes over each tile of a kind.
func scatterOn(ground *rules.Ground, kind rules.Tile, count, seed int, shape scattered) (path ui.Path) {
	for box := range tilesOf(ground, kind) {
		path = append(path, scatter(box.Inset(9, 11).Shift(0, -2), count, seed+int(box.X+9*box.Y), shape)...)
	}
	return path
}

func mudLayers(ground *rules.Ground) []ui.Layer {
	ripple := func(at ui.Point, size float64) ui.Path { return ui.Ellipse(at.X, at.Y+2, 7*size, 3.5*size) }
	return []ui.Layer{
		ui.Fill(0x3b2616ff, patches(ground, rules.Mud, 13, inset(0))),
		ui.Fill(0x6b4527ff, patches(ground, rules.Mud, 11, inset(3))),
		ui.Stroke(0x936338ff, 1.4, scatterOn(ground, rules.Mud, 1, 1, ripple)),
		ui.Fill(0x4c301bff, scatterOn(ground, rules.Mud, 2, 2, dot(2.4))),
	}
}

func iceLayers(ground *rules.Ground) []ui.Layer {
	glint := func(at ui.Point, size float64) ui.Path {
		long := ui.Polyline(at.X-7*size, at.Y+7*size, at.X+7*size, at.Y-7*size)
		return ui.Join(long, ui.Polyline(at.X, at.Y+6, at.X+5, at.Y+1))
	}
	return []ui.Layer{
		ui.Fill(0x8fd3f2ff, patches(ground, rules.Ice, 9, inset(0))),
		ui.Fill(0x3484b8ff, patches(ground, rules.Ice, 8, inset(2))),
		ui.Stroke(ui.White.Fade(0.3), 1.5, scatterOn(ground, rules.Ice, 1, 3, glint)),
	}
}

func ventLayers(ground *rules.Ground) []ui.Layer {
	var plates, slots ui.Path
	for _, kind := range []rules.Tile{rules.EarlyVent, rules.LateVent} {
		for box := range tilesOf(ground, kind) {
			plates = append(plates, ui.RoundRect(box.Inset(2, 2), 5)...)
			slots = append(slots, ventSlots(box.Center())...)
		}
	}
	return []ui.Layer{ui.Fill(0x1a1016ff, plates), ui.Stroke(0x8a4a38ff, 1.5, plates), ui.Stroke(0x5e2620ff, 4, slots)}
}

// wallLayers give each wall a top, a front and a shadow. The top and the front together fill its tile.
func wallLayers(w *world, ground *rules.Ground) []ui.Layer {
	shadow := func(box ui.Rect) ui.Rect { return box.Shift(0, 4) }
	top := func(box ui.Rect) ui.Rect {
		box.CutBottom(8)
		return box
	}
	return []ui.Layer{
		ui.Fill(ui.Backdrop.Fade(0.3), patches(ground, rules.Wall, 5, shadow)),
		ui.Fill(w.wall.Mix(w.Ground, 0.55), patches(ground, rules.Wall, 5, inset(0))),
		ui.Fill(w.wall, patches(ground, rules.Wall, 5, top)),
		ui.Fill(w.wall.Mix(w.Ground, 0.22), scatterOn(ground, rules.Wall, 5, 4, dot(5.5))),
		ui.Fill(w.wall.Mix(ui.White, 0.25), scatterOn(ground, rules.Wall, 4, 5, dot(4))),
		ui.Fill(w.speck, scatterOn(ground, rules.Wall, 2, 6, dot(2.2))),
	}
}
