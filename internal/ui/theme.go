package ui

import (
	"math"
	"sync"
)

// Color is 0xRRGGBBAA, not premultiplied.
type Color uint32

// The arcade's palette: one dark stage, and one bright accent for each game.
const (
	Backdrop Color = 0x08081aff // shadows, and what dims the stage
	Dark     Color = 0x14142bff // the stage, any window around it, and text on an accent
	Panel    Color = 0x232347ff
	Edge     Color = 0x3b3b6bff
	Light    Color = 0xf6f3ffff
	Quiet    Color = 0xaeabd3ff
	Danger   Color = 0xff5d5dff
	White    Color = 0xffffffff

	Green  Color = 0x5be39aff
	Orange Color = 0xff9f45ff
	Blue   Color = 0x4fd2ffff
	Yellow Color = 0xffd84dff
	Pink   Color = 0xff7aa8ff
	Violet Color = 0xb78cffff
)

// Sizes shared by every screen, in stage units.
const (
	Margin      = 12
	Gap         = 8
	Corner      = 14
	TouchTarget = 44
	KeyTarget   = 32
	BarHeight   = 52
)

// Channels returns red, green, blue and opacity, each from 0 to 1.
func (c Color) Channels() (r, g, b, a float64) {
	return float64(c>>24) / 255, float64(c>>16&0xff) / 255, float64(c>>8&0xff) / 255, float64(c&0xff) / 255
}

// Fade returns c with its opacity multiplied by a fraction.
func (c Color) Fade(opacity float64) Color {
	return c&^0xff | Color(float64(c&0xff)*Clamp(opacity)+0.5)
}

// Mix returns the colour a fraction t of the way from c to d.
func (c Color) Mix(d Color, t float64) Color {
	var mixed Color
	for shift := 0; shift < 32; shift += 8 {
		channel := Lerp(float64(c>>shift&0xff), float64(d>>shift&0xff), Clamp(t))
		mixed |= Color(channel+0.5) << shift
	}
	return mixed
}

// Contrast returns the WCAG contrast ratio of two opaque colours.
func Contrast(a, b Color) float64 {
	la, lb := a.luminance(), b.luminance()
	return (max(la, lb) + 0.05) / (min(la, lb) + 0.05)
}

// Ink returns the text colour that reads best on c.
func (c Color) Ink() Color {
	if Contrast(c, Dark) > Contrast(c, Light) {
		return Dark
	}
	return Light
}

func (c Color) luminance() float64 {
	light := linearLight()
	return 0.2126*light[c>>24] + 0.7152*light[c>>16&0xff] + 0.0722*light[c>>8&0xff]
}

// linearLight gives the light of each value of a channel. Every button asks on every frame, and powers are slow.
var linearLight = sync.OnceValue(func() *[256]float64 {
	var light [256]float64
	for i := range light {
		value := float64(i) / 255
		light[i] = value / 12.92
		if value > 0.04045 {
			light[i] = math.Pow((value+0.055)/1.055, 2.4)
		}
	}
	return &light
})
