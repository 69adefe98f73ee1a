package picture

import (
	"math"
	"slices"

	"pocketarcade/internal/ui"
)

const (
	// reach is how many shapes may come or go in one place before the rest of the two
	// scenes is taken to differ.
	reach = 8
	// Past these, finding what to repaint costs more than it saves.
	mostShapes, mostAreas = 600, 24
	// slack is the area, in square units, that is worth repainting to save a pass.
	slack = 900
)

// Damage finds which parts of the stage differ from one scene to the next. Without a
// GPU, painting all of a phone's three million pixels takes several frames.
type Damage struct {
	shown []ui.Shape
	areas []ui.Rect
}

// Find returns the areas to repaint, in stage units, valid until the next call.
func (d *Damage) Find(scene *ui.Scene) []ui.Rect {
	whole := scene.Viewport.Bounds()
	d.areas = d.areas[:0]
	covered := 0.0
	small := !scene.Afresh && len(scene.Shapes) <= mostShapes && d.compare(d.shown, scene.Shapes, whole)
	if !small && !scene.Afresh && whole.IsWide() {
		small = d.enclose(d.shown, scene.Shapes, whole)
	}
	for _, area := range d.areas {
		covered += area.W * area.H
	}
	d.shown = append(d.shown[:0], scene.Shapes...)
	if !small || covered > 0.8*whole.W*whole.H {
		d.areas = append(d.areas[:0], whole)
	}
	return d.areas
}

// compare pairs off equal shapes in order, and marks the rest. Any such pairing is
// right; a poor one only marks more. It returns false if all must be repainted.
func (d *Damage) compare(before, after []ui.Shape, whole ui.Rect) bool {
	before, after = withoutSharedEnd(before, after)
	for len(before)+len(after) > 0 {
		gone, come, paired := nextPair(before, after)
		if !d.markShapes(before[:gone], whole) || !d.markShapes(after[:come], whole) {
			return false
		}
		before = before[gone+paired:]
		after = after[come+paired:]
	}
	return true
}

func withoutSharedEnd(before, after []ui.Shape) (restBefore, restAfter []ui.Shape) {
	for len(before) > 0 && len(after) > 0 && before[len(before)-1] == after[len(after)-1] {
		before = before[:len(before)-1]
		after = after[:len(after)-1]
	}
	return before, after
}

// enclose is for a crowd, which is too costly to compare. From each clip to the next, it marks one
// area around all but the shapes that both scenes begin and end with. That spares a wide stage's
// scenery. It returns false if all must be repainted.
func (d *Damage) enclose(before, after []ui.Shape, whole ui.Rect) bool {
	d.areas = d.areas[:0]
	for {
		endBefore := nextClip(before)
		endAfter := nextClip(after)
		gone, come := withoutSharedEnd(before[:endBefore], after[:endAfter])
		for len(gone) > 0 && len(come) > 0 && gone[0] == come[0] {
			gone = gone[1:]
			come = come[1:]
		}
		d.mark(boundsOfAll(gone).Intersect(whole))
		d.mark(boundsOfAll(come).Intersect(whole))

		before = before[endBefore:]
		after = after[endAfter:]
		if len(before) == 0 || len(after) == 0 || before[0] != after[0] {
			return len(before)+len(after) == 0
		}
		before = before[1:]
		after = after[1:]
	}
}

// nextClip returns how many shapes come before the first clip, if there is one.
func nextClip(shapes []ui.Shape) int {
	count := 0
	for count < len(shapes) && shapes[count].Kind != ui.ClipShape {
		count++
	}
	return count
}

// boundsOfAll returns a box that holds all that some shapes draw.
func boundsOfAll(shapes []ui.Shape) ui.Rect {
	if len(shapes) == 0 {
		return ui.Rect{}
	}
	all := Bounds(&shapes[0])
	for i := range shapes {
		all = all.Union(Bounds(&shapes[i]))
	}
	return all
}

// markShapes marks the areas of shapes that have changed. It returns false if all must be repainted.
func (d *Damage) markShapes(shapes []ui.Shape, whole ui.Rect) bool {
	for i := range shapes {
		d.mark(Bounds(&shapes[i]).Intersect(whole))
		if shapes[i].Kind == ui.ClipShape || len(d.areas) > mostAreas {
			return false
		}
	}
	return true
}

// nextPair finds the nearest two equal shapes, one in each list. It returns how many shapes
// come before them, and a paired of 1. If none is in reach, it counts the first shape of
// each list as changed, and paired is 0.
func nextPair(before, after []ui.Shape) (gone, come, paired int) {
	for apart := range reach + 1 {
		for gone := max(0, apart-len(after)+1); gone <= min(apart, len(before)-1); gone++ {
			a, b := &before[gone], &after[apart-gone]
			// Positions are compared first because that is quick, and they usually differ.
			if a.At == b.At && *a == *b {
				return gone, apart - gone, 1
			}
		}
	}
	return min(1, len(before)), min(1, len(after)), 0
}

func (d *Damage) mark(area ui.Rect) {
	if area.W <= 0 || area.H <= 0 {
		return
	}
	for i, other := range d.areas {
		both := area.Union(other)
		if both.W*both.H <= area.W*area.H+other.W*other.H+slack {
			d.areas = slices.Delete(d.areas, i, i+1)
			d.mark(both)
			return
		}
	}
	d.areas = append(d.areas, area)
}

// Bounds returns a box that holds all of a shape, with its soft edge.
func Bounds(shape *ui.Shape) ui.Rect {
	box := ui.Around(ui.Point{}, shape.Size.X, shape.Size.Y)
	switch shape.Kind {
	case ui.SpriteShape:
		scale := shape.Scale * shape.Zoom
		own := shape.Sprite.Bounds
		box = ui.Rect{X: own.X * scale, Y: own.Y * scale, W: own.W * scale, H: own.H * scale}
	case ui.TextShape: // with room for accents and tails
		size := shape.Size.Times(shape.Zoom)
		size.X = min(size.X, 1.25*ui.TextWidth(shape.Text, size.Y))
		box = ui.Rect{
			X: -size.X*shape.Align.Anchor() - size.Y/4,
			Y: -1.4 * size.Y,
			W: size.X + size.Y/2,
			H: 1.9 * size.Y,
		}
	default:
	}
	if shape.Angle != 0 {
		sin, cos := math.Sincos(shape.Angle)
		sin, cos = math.Abs(sin), math.Abs(cos)
		box = ui.Around(box.Center().Rotated(shape.Angle), box.W*cos+box.H*sin, box.W*sin+box.H*cos)
	}
	return box.Shift(shape.At.X, shape.At.Y).Inset(-2, -2)
}
