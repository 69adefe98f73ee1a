package uitest

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/raster"
)

// Inspect fails the test for each fault of layout or text in the latest frame. If
// ARCADE_SCREENSHOTS names a folder, it leaves pictures of the frame there.
func (d *Driver) Inspect() {
	d.T.Helper()
	for _, fault := range slices.Concat(d.LayoutFaults(), d.TextFaults(), d.contrastFaults()) {
		d.T.Errorf("%s: %s", d.Scene.Title, fault)
	}
	folder := os.Getenv("ARCADE_SCREENSHOTS")
	if folder != "" {
		d.photograph(folder)
	}
}

// Sizes are the windows in which screens are photographed.
var Sizes = []image.Point{SmallPhone, TallPhone, Tablet, Laptop, PhoneOnItsSide}

// photograph names a picture by what is on it, leaving out figures, so that each state
// is kept once however many tests reach it.
func (d *Driver) photograph(folder string) {
	figures := regexp.MustCompile(`\d+`)
	isNotLetter := func(r rune) bool { return !unicode.IsLetter(r) }
	title := strings.FieldsFunc(figures.ReplaceAllString(d.Scene.Title, ""), isNotLetter)
	slices.Reverse(title)
	state := crc32.ChecksumIEEE([]byte(figures.ReplaceAllString(strings.Join(d.Names(), " "), "")))
	frame := d.Frame
	frame.Events = nil
	for _, size := range Sizes {
		path := filepath.Join(folder, fmt.Sprintf("%dx%d-%s-%08x.png", size.X, size.Y, strings.Join(title, "-"), state))
		_, err := os.Stat(path)
		if err == nil {
			continue
		}
		frame.Viewport = ui.Fit(float64(size.X), float64(size.Y))
		var file bytes.Buffer
		encoder := png.Encoder{CompressionLevel: png.BestSpeed}
		picture := raster.Scene(d.makeFrame(frame), size.X, size.Y)
		_ = encoder.Encode(&file, picture) // Writing to a buffer cannot fail.
		if err := os.WriteFile(path, file.Bytes(), 0o644); err != nil {
			d.T.Error(err)
		}
	}
	frame.Viewport = d.Frame.Viewport
	d.makeFrame(frame)
	d.Scene = d.makeFrame(frame) // twice, so that it does not seem to have just been resized
}

// contrastFaults compares each line of text with what is painted behind its middle.
// It leaves out text that is fading, or that a dialog has dimmed.
func (d *Driver) contrastFaults() (faults []string) {
	var behind []ui.Shape
	for i, shape := range d.Scene.Shapes {
		if shape.Kind != ui.TextShape {
			behind = append(behind, shape)
			coversTheStage := shape.Kind == ui.BoxShape && shape.Size.Y >= ui.MinHeight
			if coversTheStage {
				faults = nil
			}
			continue
		}
		next := d.Scene.Shapes[i+1:]
		isShadow := len(next) > 0 && next[0].Text == shape.Text
		if isShadow {
			continue
		}
		size := shape.Size.Y * shape.Zoom
		toMiddle := ui.Pt(ui.TextWidth(shape.Text, size)*(0.5-shape.Align.Anchor()), -size/3)
		middle := shape.At.Add(toMiddle.Rotated(shape.Angle))
		ratio := ui.Contrast(shape.Color, raster.Under(behind, middle))
		isOpaque := shape.Color&0xff == 0xff
		if ratio < 4.5 && isOpaque {
			faults = append(faults, fmt.Sprintf("%q has a contrast of %.1f", shape.Text, ratio))
		}
	}
	return faults
}
