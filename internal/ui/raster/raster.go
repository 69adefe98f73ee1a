// Package raster paints scenes and sprites into images, with no display. It makes the
// desktop's sprites, icons and pictures of screens; whole scenes are too slow for play.
package raster

import (
	"cmp"
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
	"math"

	"pocketarcade/internal/ui"
)

// Scene paints a frame in a window of some size, in the arcade's own font only.
func Scene(scene *ui.Scene, width, height int) *image.RGBA {
	window := image.NewRGBA(image.Rect(0, 0, width, height))
	paintScene(window, scene.Viewport, scene.Shapes)
	return window
}

// Under returns the colour that some shapes leave at a point of the stage.
func Under(shapes []ui.Shape, at ui.Point) ui.Color {
	pixel := image.NewRGBA(image.Rect(0, 0, 1, 1).Add(image.Pt(int(at.X), int(at.Y))))
	// One pixel is one unit, and the stage reaches as far as that pixel however wide it is.
	width := max(ui.Width, math.Ceil(at.X)+1)
	paintScene(pixel, ui.FitWidth(width, width, ui.MaxHeight), shapes)
	return ui.Color(binary.BigEndian.Uint32(pixel.Pix))
}

func paintScene(window *image.RGBA, view ui.Viewport, shapes []ui.Shape) {
	stage := window.SubImage(Pixels(view.Pixels)).(*image.RGBA)
	draw.Draw(window, window.Rect, uniform(ui.Dark), image.Point{}, draw.Src)
	target := stage
	for _, shape := range shapes {
		at := shape.At.Times(view.Scale).Add(view.Pixels.At(0, 0))
		size := shape.Size.Times(view.Scale)
		switch shape.Kind {
		case ui.BoxShape:
			radius := shape.Radius * view.Scale
			stroke := shape.Stroke * view.Scale
			paint(target, boxMask(target.Rect, at, size.Times(0.5), radius, stroke, shape.Angle), shape.Color)
		case ui.TextShape:
			line := textPath(shape.Text, size.Y*shape.Zoom, shape.Align)
			squeeze := min(1, shape.Size.X/ui.TextWidth(shape.Text, shape.Size.Y))
			placed := line.Map(
				func(p ui.Point) ui.Point { return ui.Pt(p.X*squeeze, p.Y).Rotated(shape.Angle).Add(at) },
			)
			paint(target, fillMask(placed), shape.Color)
		case ui.SpriteShape:
			_, _, _, opacity := shape.Color.Channels()
			pose := ui.Pose{At: at, Scale: shape.Scale * shape.Zoom * view.Scale, Angle: shape.Angle, Tint: shape.Tint}
			sprite(target, shape.Sprite, pose, opacity)
		case ui.ClipShape:
			target = stage.SubImage(Pixels(ui.Around(at, size.X, size.Y))).(*image.RGBA)
		}
	}
}

// Square paints the part of a sprite within a square about its origin.
func Square(s *ui.Sprite, units float64, pixels int) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, pixels, pixels))
	side := float64(pixels)
	sprite(picture, s, ui.Pose{At: ui.Pt(side/2, side/2), Scale: side / units}, 1)
	return picture
}

func sprite(target *image.RGBA, s *ui.Sprite, pose ui.Pose, opacity float64) {
	reach := 2 * pose.Scale * max(-s.Bounds.X, -s.Bounds.Y, s.Bounds.Right(), s.Bounds.Bottom()) * math.Sqrt2
	if !Pixels(ui.Around(pose.At, reach+2, reach+2)).Overlaps(target.Rect) {
		return
	}
	place := func(p ui.Point) ui.Point { return p.Times(pose.Scale).Rotated(pose.Angle).Add(pose.At) }
	for _, layer := range s.Layers {
		layer.Path = layer.Path.Map(place)
		layer.Color = cmp.Or(layer.Color, pose.Tint).Fade(opacity)
		layer.Width *= pose.Scale
		paintLayer(target, layer)
	}
}

// Layers paints layers that are measured in pixels, and have their final colours.
func Layers(layers []ui.Layer, width, height int) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	for _, layer := range layers {
		paintLayer(picture, layer)
	}
	return picture
}

func paintLayer(target *image.RGBA, layer ui.Layer) {
	if !extent(layer.Path, layer.Width).Overlaps(target.Rect) {
		return
	}
	if layer.Width > 0 {
		paint(target, strokeMask(layer.Path, layer.Width), layer.Color)
	} else {
		paint(target, fillMask(layer.Path), layer.Color)
	}
}

func paint(target *image.RGBA, mask *image.Alpha, ink ui.Color) {
	draw.DrawMask(target, mask.Rect, uniform(ink), image.Point{}, mask, mask.Rect.Min, draw.Over)
}

func uniform(c ui.Color) image.Image { return image.NewUniform(NRGBA(c)) }

// NRGBA converts a colour.
func NRGBA(c ui.Color) color.NRGBA {
	return color.NRGBA{R: uint8(c >> 24), G: uint8(c >> 16), B: uint8(c >> 8), A: uint8(c)}
}

// Pixels rounds a box to whole pixels.
func Pixels(r ui.Rect) image.Rectangle {
	round := func(x float64) int { return int(math.Round(x)) }
	return image.Rect(round(r.X), round(r.Y), round(r.Right()), round(r.Bottom()))
}
