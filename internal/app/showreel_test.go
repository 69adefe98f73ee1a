package app_test

import (
	"bytes"
	"flag"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"maps"
	"os"
	"slices"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/games/chase"
	"pocketarcade/internal/games/smash"
	"pocketarcade/internal/games/snake"
	"pocketarcade/internal/must"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/raster"
)

var showreel = flag.String("showreel", "", "write the README's moving picture to this file")

const (
	reelRate   = 10 // frames a second
	reelFrames = 8 * reelRate
	bezel      = 6
)

// These are the places of the screens, in pixels. A lesson is above, and two tablets are below.
var (
	reelBounds     = image.Rect(0, 0, 900, 562)
	projectorPlace = image.Rect(6, 6, 360, 272)
	phonePlaces    = []image.Rectangle{
		image.Rect(380, 6, 538, 272),
		image.Rect(558, 6, 716, 272),
		image.Rect(736, 6, 894, 272),
	}
	leftTablet  = image.Rect(6, 292, 440, 556)
	rightTablet = image.Rect(460, 292, 894, 556)
)

func TestShowreel(t *testing.T) {
	if *showreel == "" {
		t.Skip("only for -showreel FILE")
	}
	reel := make(film, reelFrames)
	for i := range reel {
		reel[i] = image.NewRGBA(reelBounds)
	}
	filmMatch(t, reel[:reelFrames/2], leftTablet, snake.Game, 8)
	filmMatch(t, reel[reelFrames/2:], leftTablet, chase.Game, 8)
	filmMatch(t, reel, rightTablet, smash.Game, 14)
	filmLesson(t, reel)

	var file bytes.Buffer
	must.Do(t, gif.EncodeAll(&file, reel.asGIF()))
	must.Do(t, os.WriteFile(*showreel, file.Bytes(), 0o644))
}

// film is the frames of a moving picture. Whatever is not drawn on stays clear.
type film []*image.RGBA

// shoot draws an arcade's screen at a place in one frame, with the rim of a device around it.
func (f film) shoot(frame int, place image.Rectangle, a *apptest.Arcade) {
	rim := image.NewUniform(color.RGBA{R: 0x8c, G: 0x93, B: 0xb8, A: 0xff})
	// Boxes that are each wider and shorter than the last make round corners.
	for step, inset := range []int{6, 4, 3, 2, 1, 1, 0} {
		box := place.Inset(-bezel)
		box.Min = box.Min.Add(image.Pt(inset, step))
		box.Max = box.Max.Sub(image.Pt(inset, step))
		draw.Draw(f[frame], box, rim, image.Point{}, draw.Src)
	}
	draw.Draw(f[frame], place, raster.Scene(a.Scene, place.Dx(), place.Dy()), image.Point{}, draw.Src)
}

func viewportOf(place image.Rectangle) ui.Viewport {
	return ui.Fit(float64(place.Dx()), float64(place.Dy()))
}

// asGIF keeps, of each frame, only the pixels that differ from the frame before.
func (f film) asGIF() *gif.GIF {
	palette := f.commonestColors()
	nearest := map[color.RGBA]uint8{}
	shown := make([]uint8, reelBounds.Dx()*reelBounds.Dy())
	moving := &gif.GIF{Config: image.Config{ColorModel: palette, Width: reelBounds.Dx(), Height: reelBounds.Dy()}}
	for _, frame := range f {
		changes := image.NewPaletted(frame.Rect, palette)
		for at := range changes.Pix {
			pixel := colorOf(frame.Pix[4*at:])
			index, isKnown := nearest[pixel]
			if !isKnown {
				index = uint8(palette.Index(pixel))
				nearest[pixel] = index
			}
			if index != shown[at] {
				changes.Pix[at] = index
				shown[at] = index
			}
		}
		moving.Image = append(moving.Image, changes)
		moving.Delay = append(moving.Delay, 100/reelRate)
	}
	return moving
}

func colorOf(pixel []uint8) color.RGBA {
	return color.RGBA{R: pixel[0], G: pixel[1], B: pixel[2], A: pixel[3]}
}

// commonestColors starts with a clear one, for pixels that do not change. After the very commonest, it takes only one
// of each family of near colours.
func (f film) commonestColors() color.Palette {
	counts := map[color.RGBA]int{}
	for _, frame := range f {
		for pixel := range slices.Chunk(frame.Pix, 4) {
			counts[colorOf(pixel)]++
		}
	}
	delete(counts, color.RGBA{})
	palette := color.Palette{color.RGBA{}}
	taken := map[[3]uint8]bool{}
	for i, c := range slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int { return counts[b] - counts[a] }) {
		family := [3]uint8{c.R / 32, c.G / 32, c.B / 32}
		if len(palette) < 128 && (i < 40 || !taken[family]) {
			palette = append(palette, c)
			taken[family] = true
		}
	}
	return palette
}
