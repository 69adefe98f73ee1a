// Command sheets draws every screen and state that the tests inspect on contact sheets,
// in the folder that it is given. It runs at the top of the checkout.
package main

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"golang.org/x/image/draw"

	"pocketarcade/internal/ui/uitest"
)

const sheetWidth, sheetRows, gap = 2600, 4, 6

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: sheets FOLDER")
	}
	if err := makeSheets(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func makeSheets(folder string) error {
	pictures, err := os.MkdirTemp("", "arcade-screens-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(pictures)
	tests := exec.Command("go", "test", "-short", "-count=1", "./internal/app", "./internal/games/...")
	tests.Env = append(os.Environ(), "ARCADE_SCREENSHOTS="+pictures)
	said, err := tests.CombinedOutput()
	if err != nil { // The sheets are made all the same, since they may show why.
		fmt.Fprintf(os.Stderr, "%s", said)
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	for _, size := range uitest.Sizes {
		name := fmt.Sprintf("%dx%d", size.X, size.Y)
		paths, _ := filepath.Glob(filepath.Join(pictures, name+"-*.png")) // a fixed pattern
		if size.X > size.Y {
			size = size.Div(2)
		}
		perSheet := sheetRows * (sheetWidth / (size.X + gap))
		for i, page := range slices.Collect(slices.Chunk(paths, perSheet)) {
			path := filepath.Join(folder, fmt.Sprintf("%s-%02d.png", name, i+1))
			if err := writeSheet(path, page, size); err != nil {
				return err
			}
		}
		fmt.Printf("%d screens at %s in %s\n", len(paths), name, folder)
	}
	return nil
}

func writeSheet(path string, screens []string, size image.Point) error {
	columns := sheetWidth / (size.X + gap)
	sheet := image.NewRGBA(image.Rect(0, 0, columns*(size.X+gap), sheetRows*(size.Y+gap)))
	for i, screen := range screens {
		data, err := os.ReadFile(screen)
		if err != nil {
			return err
		}
		picture, err := png.Decode(bytes.NewReader(data))
		if err != nil {
			return err
		}
		corner := image.Pt(i%columns*(size.X+gap), i/columns*(size.Y+gap))
		place := image.Rectangle{Min: corner, Max: corner.Add(size)}
		draw.ApproxBiLinear.Scale(sheet, place, picture, picture.Bounds(), draw.Src, nil)
	}
	var file bytes.Buffer
	_ = png.Encode(&file, sheet) // Writing to a buffer cannot fail.
	return os.WriteFile(path, file.Bytes(), 0o644)
}
