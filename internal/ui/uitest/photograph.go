package uitest

import (
	"bytes"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"strings"

	"pocketarcade/internal/ui/raster"
)

// Inspect fails the test for each fault of layout or text in the latest frame. If
// ARCADE_SCREENSHOTS names a folder, it leaves a picture of the frame there.
func (d *Driver) Inspect() {
	d.T.Helper()
	for _, fault := range append(d.LayoutFaults(), d.TextFaults()...) {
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
