package uitest

import (
	"bytes"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/raster"
)

// Inspect fails the test for each fault of layout or text in the latest frame. If
// ARCADE_SCREENSHOTS names a folder, it leaves a picture of the frame there.
func (d *Driver) Inspect() {
	d.T.Helper()
	for _, fault := range slices.Concat(d.LayoutFaults(), d.TextFaults(), d.contrastFaults()) {
		d.T.Errorf("%s: %s", d.Scene.Title, fault)
	}
	folder := os.Getenv("ARCADE_SCREENSHOTS")
	if folder == "" {
		return
	}
	stage := d.Scene.Viewport.Pixels
	width, height := int(2*stage.X+stage.W), int(2*stage.Y+stage.H)
	var file bytes.Buffer
	_ = png.Encode(&file, raster.Scene(d.Scene, width, height)) // a buffer takes anything
	name := fmt.Sprintf("%dx%d-%s-%08.2f.png", width, height, strings.ReplaceAll(d.T.Name(), "/", "-"), d.Frame.Seconds)
	if err := os.WriteFile(filepath.Join(folder, name), file.Bytes(), 0o644); err != nil {
		d.T.Error(err)
	}
}

// contrastFaults compares each line of text with what is painted behind its middle.
// It leaves out text that is fading, or that a dialog has dimmed.
func (d *Driver) contrastFaults() (faults []string) {
	var behind []ui.Shape
	for i, shape := range d.Scene.Shapes {
		if shape.Kind != ui.TextShape {
			if behind = append(behind, shape); shape.Kind == ui.BoxShape && shape.Size.Y >= ui.MinHeight {
				faults = nil
			}
			continue
		}
		if next := d.Scene.Shapes[i+1:]; len(next) > 0 && next[0].Text == shape.Text { // its shadow
			continue
		}
		size := shape.Size.Y * shape.Zoom
		middle := shape.At.Shift(ui.TextWidth(shape.Text, size)*(0.5-shape.Align.Anchor()), -size/3)
		if ratio := ui.Contrast(shape.Color, raster.Under(behind, middle)); ratio < 4.5 && shape.Color == shape.Color|0xff {
			faults = append(faults, fmt.Sprintf("%q has a contrast of %.1f", shape.Text, ratio))
		}
	}
	return faults
}
