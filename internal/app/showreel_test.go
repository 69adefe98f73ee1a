package app_test

import (
	"bytes"
	"cmp"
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
	"pocketarcade/internal/games"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/raster"
)

var showreel = flag.String("showreel", "", "write the README's moving picture to this file")

func TestShowreel(t *testing.T) {
	if *showreel == "" {
		t.Skip("only for -showreel FILE")
	}
	const width, height, gap, frames, every = 200, 300, 6, 100, 4
	reel := make([]*image.RGBA, frames)
	for i := range reel {
		reel[i] = image.NewRGBA(image.Rect(0, 0, len(games.All)*(width+gap)-gap, height))
	}
	for column, g := range games.All {
		a := apptest.Open(t, games.All...)
		a.Frame.Viewport = ui.Fit(width, height)
		a.Data.SetPref(g.ID()+".played", "yes")
		frame := -map[string]int{"snake": 1150, "smash": 2000, "chase": 500, "gameboi": 100, "hangman": 150}[g.ID()]
		playLikeABot(a, g, func() {
			if frame++; frame >= 0 && frame%every == 0 && frame/every < frames {
				screen := raster.Scene(a.Scene, width, height)
				draw.Draw(
					reel[frame/every],
					screen.Rect.Add(image.Pt(column*(width+gap), 0)),
					screen,
					image.Point{},
					draw.Src,
				)
			}
		})
	}

	moving, palette := gif.GIF{}, commonestColors(reel)
	for i, frame := range reel {
		changes := image.NewPaletted(frame.Rect, palette)
		for at := range changes.Pix {
			if pixel := frame.Pix[4*at:][:4]; i == 0 || !bytes.Equal(pixel, reel[i-1].Pix[4*at:][:4]) {
				changes.Pix[at] = uint8(palette.Index(color.RGBA{R: pixel[0], G: pixel[1], B: pixel[2], A: pixel[3]}))
			}
		}
		moving.Image, moving.Delay = append(moving.Image, changes), append(moving.Delay, 7)
	}
	var file bytes.Buffer
	if err := cmp.Or(gif.EncodeAll(&file, &moving), os.WriteFile(*showreel, file.Bytes(), 0o644)); err != nil {
		t.Fatal(err)
	}
}

// commonestColors starts with a clear one, for pixels that do not change. It takes one
// of each family of near colours.
func commonestColors(reel []*image.RGBA) color.Palette {
	counts := map[color.RGBA]int{}
	for _, frame := range reel {
		for pixel := range slices.Chunk(frame.Pix, 4) {
			counts[color.RGBA{R: pixel[0], G: pixel[1], B: pixel[2], A: 255}]++
		}
	}
	palette, taken := color.Palette{color.RGBA{}}, map[[3]uint8]bool{}
	for i, c := range slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int { return counts[b] - counts[a] }) {
		if family := [3]uint8{c.R / 20, c.G / 20, c.B / 20}; len(palette) < 256 && (i < 48 || !taken[family]) {
			palette, taken[family] = append(palette, c), true
		}
	}
	return palette
}
