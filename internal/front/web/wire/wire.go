// Package wire packs a scene into the one buffer a frame that the page reads.
//
// The buffer is little-endian 32-bit floats: records, each an op and its
// fields, up to opEnd. Lengths are in device pixels, a colour is its 24-bit RGB
// and its opacity, and a string is its length and its code points.
// page/frame.js is the other half.
package wire

import (
	"encoding/binary"
	"math"
	"unicode/utf8"

	"pocketarcade/internal/front/picture"
	"pocketarcade/internal/ui"
)

const (
	opEnd = iota
	opBegin
	opBox
	opText
	opDefine
	opPicture
	opForget
	opClip
	opMirror
	opAnnounce
	opClear
)

// Encoder remembers which pictures the page holds.
type Encoder struct {
	buffer   []byte
	pictures picture.Cache[float64]
	lastID   float64
	viewport ui.Viewport
	damage   picture.Damage
	placed   []placed
}

// Encode returns what has changed in a scene, valid until the next call.
func (e *Encoder) Encode(scene *ui.Scene) []byte {
	e.buffer = e.buffer[:0]
	if scene.Repaint {
		e.paint(scene)
	}
	if scene.Remirror {
		e.mirror(scene)
	}
	if scene.Announcement != "" {
		e.numbers(opAnnounce)
		e.text(scene.Announcement)
	}
	e.numbers(opEnd, flag(scene.Moving))
	return e.buffer
}

// placed is a shape with what each pass over it needs.
type placed struct {
	bounds  ui.Rect
	picture float64
	at      ui.Point
}

// paint makes one pass over the shapes for each area that has changed.
func (e *Encoder) paint(scene *ui.Scene) {
	if scene.Afresh { // A browser that loses the canvas loses the sprites' canvases with it.
		e.pictures.Clear(e.forget)
	}
	e.viewport = scene.Viewport
	e.numbers(opBegin)
	e.rect(e.viewport.Pixels)
	areas := e.damage.Find(scene)
	stage := scene.Viewport.Bounds()
	whole := len(areas) == 1 && areas[0] == stage
	e.placed = e.placed[:0]
	for i := range scene.Shapes {
		shape := &scene.Shapes[i]
		p := placed{bounds: stage, at: shape.At.Times(e.viewport.Scale)}
		if !whole {
			p.bounds = picture.Bounds(shape)
		}
		if shape.Kind == ui.SpriteShape { // even if it is not painted now, so that its picture is kept
			var spec picture.Spec
			spec, p.at = picture.Of(*shape, e.viewport.Scale)
			p.picture = e.pictures.Get(spec, e.define)
		}
		e.placed = append(e.placed, p)
	}
	for _, area := range areas {
		e.paintArea(scene.Shapes, area)
	}
	e.pictures.EndFrame(false, e.forget)
}

func (e *Encoder) forget(id float64) { e.numbers(opForget, id) }

// paintArea leaves out what would not be seen: shapes that are covered, and clips that cut nothing.
func (e *Encoder) paintArea(shapes []ui.Shape, area ui.Rect) {
	scale := e.viewport.Scale
	pixels := ui.Around(area.Center().Times(scale), area.W*scale, area.H*scale)
	area = area.Inset(-1, -1) // for the rounding to whole pixels
	color, first := picture.Cover(shapes, area)
	e.numbers(opClear)
	e.rect(pixels)
	e.color(color)

	clip := pixels
	clipInUse := pixels
	for i := first; i < len(shapes); i++ {
		shape := &shapes[i]
		p := &e.placed[i]
		if shape.Kind == ui.ClipShape {
			clip = clipWithin(pixels, ui.Around(p.at, shape.Size.X*scale, shape.Size.Y*scale))
			continue
		}
		if !p.bounds.Overlaps(area) {
			continue
		}
		if clip != clipInUse {
			clipInUse = clip
			e.numbers(opClip)
			e.rect(clip)
		}
		e.shape(shape, p)
	}
}

// clipWithin returns the part of an area that a clip leaves. If that is all of it, the result equals it exactly.
func clipWithin(area, clip ui.Rect) ui.Rect {
	if clip.Holds(area) {
		return area
	}
	return clip.Intersect(area)
}

func (e *Encoder) shape(shape *ui.Shape, p *placed) {
	scale := e.viewport.Scale
	at := p.at
	size := shape.Size.Times(scale)
	switch shape.Kind {
	case ui.BoxShape:
		e.numbers(opBox, at.X, at.Y, size.X, size.Y, shape.Radius*scale, shape.Stroke*scale, shape.Angle)
		e.color(shape.Color)
	case ui.TextShape:
		e.numbers(opText, at.X, at.Y, size.X, size.Y, shape.Zoom, shape.Angle, float64(shape.Align))
		e.color(shape.Color)
		e.text(shape.Text)
	case ui.SpriteShape:
		e.numbers(opPicture, p.picture, at.X, at.Y, shape.Zoom, shape.Angle, float64(shape.Color&0xff)/255)
	case ui.ClipShape:
	}
}

func (e *Encoder) define(spec picture.Spec) (id float64) {
	e.lastID++
	layers := spec.Layers()
	e.numbers(opDefine, e.lastID)
	e.rect(spec.Frame())
	e.numbers(float64(len(layers)))
	for _, layer := range layers {
		e.color(layer.Color)
		e.numbers(layer.Width, float64(len(layer.Path)))
		for _, segment := range layer.Path {
			e.numbers(float64(segment.Verb))
			for _, p := range segment.Points[:segment.Verb.Points()] {
				e.numbers(p.X, p.Y)
			}
		}
	}
	return e.lastID
}

// mirror gives boxes as fractions of the stage.
func (e *Encoder) mirror(scene *ui.Scene) {
	e.numbers(opMirror, float64(scene.Depth))
	e.text(scene.Route)
	e.text(scene.Title)
	e.text(scene.Focus)
	e.numbers(float64(len(scene.Controls)))
	for _, control := range scene.Controls {
		e.text(control.ID)
		e.numbers(float64(control.Role))
		e.text(control.Name)
		e.text(control.Value)
		e.numbers(flag(control.On), flag(control.Compact), float64(control.Step), float64(control.LastStep))
		box := control.Box
		stage := scene.Viewport
		e.numbers(box.X/stage.Width, box.Y/stage.Height, box.W/stage.Width, box.H/stage.Height)
	}
}

func (e *Encoder) numbers(values ...float64) {
	for _, value := range values {
		e.buffer = binary.LittleEndian.AppendUint32(e.buffer, math.Float32bits(float32(value)))
	}
}

func (e *Encoder) rect(r ui.Rect) { e.numbers(r.X, r.Y, r.W, r.H) }

func (e *Encoder) color(c ui.Color) { e.numbers(float64(c>>8), float64(c&0xff)/255) }

func (e *Encoder) text(s string) {
	e.numbers(float64(utf8.RuneCountInString(s)))
	for _, r := range s {
		e.numbers(float64(r))
	}
}

func flag(set bool) float64 {
	if set {
		return 1
	}
	return 0
}
