// Package picture decides, for both front ends, how sprites are rasterised and
// for how long they are kept.
package picture

import (
	"cmp"
	"math"

	"pocketarcade/internal/ui"
)

// keepFrames is how many painted frames a picture outlives its last use.
const keepFrames = 120

// Spec is one sprite at one size in one tint.
type Spec struct {
	sprite *ui.Sprite
	scale  float64 // device pixels a unit of the sprite
	tint   ui.Color
}

// Of returns the picture that a sprite shape needs, and where its origin goes
// in device pixels. An upright picture lands on whole pixels, to stay sharp.
func Of(shape ui.Shape, stageScale float64) (spec Spec, at ui.Point) {
	at = shape.At.Times(stageScale)
	if shape.Angle == 0 && shape.Zoom == 1 {
		at = ui.Pt(math.Round(at.X), math.Round(at.Y))
	}
	return Spec{shape.Sprite, shape.Scale * stageScale, shape.Tint}, at
}

// Frame returns the picture's extent about the sprite's origin, in whole pixels
// and with a clear border for smooth edges.
func (s Spec) Frame() ui.Rect {
	lo := s.sprite.Bounds.At(0, 0).Times(s.scale)
	hi := s.sprite.Bounds.At(1, 1).Times(s.scale)
	x, y := math.Floor(lo.X)-1, math.Floor(lo.Y)-1
	return ui.Rect{X: x, Y: y, W: math.Ceil(hi.X) + 1 - x, H: math.Ceil(hi.Y) + 1 - y}
}

// Layers returns what to paint, in the picture's own pixels and final colours.
func (s Spec) Layers() []ui.Layer {
	corner := s.Frame().At(0, 0)
	layers := make([]ui.Layer, len(s.sprite.Layers))
	for i, layer := range s.sprite.Layers {
		layers[i] = ui.Layer{
			Path:  layer.Path.Map(func(p ui.Point) ui.Point { return p.Times(s.scale).Sub(corner) }),
			Color: cmp.Or(layer.Color, s.tint),
			Width: layer.Width * s.scale,
		}
	}
	return layers
}

// Cache holds whatever a front end makes of each picture.
type Cache[T any] struct {
	entries map[Spec]*entry[T]
	frame   int
}

type entry[T any] struct {
	value T
	used  int
}

// Get returns the picture, calling paint if it is not held.
func (c *Cache[T]) Get(spec Spec, paint func(Spec) T) T {
	held, found := c.entries[spec]
	if !found {
		if c.entries == nil {
			c.entries = map[Spec]*entry[T]{}
		}
		held = &entry[T]{value: paint(spec)}
		c.entries[spec] = held
	}
	held.used = c.frame
	return held.value
}

// Clear drops every picture.
func (c *Cache[T]) Clear(drop func(T)) {
	for _, held := range c.entries {
		drop(held.value)
	}
	clear(c.entries)
}

// EndFrame drops the pictures that have gone unused for a while or, after a
// resize, that this frame did not use.
func (c *Cache[T]) EndFrame(resized bool, drop func(T)) {
	for spec, held := range c.entries {
		idle := c.frame - held.used
		if idle > keepFrames || resized && idle > 0 {
			drop(held.value)
			delete(c.entries, spec)
		}
	}
	c.frame++
}
