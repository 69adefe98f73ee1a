package web

import (
	"bytes"
	"image/png"

	"pocketarcade/internal/front/picture"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/raster"
)

func icons() map[string][]byte {
	// A phone cuts its own shape out of a full square, and may take a fifth of it.
	const full = ui.LogoSize * 1.15
	logo := ui.Logo()
	square := ui.LogoOn(ui.RoundRect(ui.Around(ui.Point{}, full, full), 0))
	paint := func(sprite *ui.Sprite, units float64, pixels int) []byte {
		var file bytes.Buffer
		_ = png.Encode(&file, raster.Square(sprite, units, pixels)) // Writing to a buffer cannot fail.
		return file.Bytes()
	}
	return map[string][]byte{
		"icon.svg":      []byte(picture.SVG(logo, ui.LogoSize)),
		"icon-192.png":  paint(logo, ui.LogoSize, 192),
		"icon-512.png":  paint(logo, ui.LogoSize, 512),
		"icon-full.png": paint(square, full, 512),
	}
}
