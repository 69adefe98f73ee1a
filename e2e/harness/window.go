//go:build linux

package harness

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/games"
	"pocketarcade/internal/must"
	"pocketarcade/internal/ui"
)

// Lit reports whether much of some rows of a 1024×900 display has been drawn on.
func (w *Window) Lit() bool {
	const rowBytes = 4 * 1024
	drawn := 0
	row := make([]byte, rowBytes)
	for y := int64(20); y < 900; y += 80 {
		must.Get(w.screen.ReadAt(row, w.pixels+y*rowBytes))(w.T)
		for pixel := range slices.Chunk(row, 4) {
			if !bytes.Equal(pixel[:3], []byte{0, 0, 0}) {
				drawn++
			}
		}
	}
	return drawn > 200
}

// LayoutOf finds where controls are after some taps, by running the same
// screens with no display. A window cannot be asked.
func LayoutOf(t testing.TB, taps ...string) func(name string) ui.Rect {
	a := apptest.Open(t, games.All...)
	a.Tap(taps...)
	return func(name string) ui.Rect { return a.Find(name).Box }
}

// Window is the desktop program on an X display just its size.
type Window struct {
	T           testing.TB
	Display     string
	Data        string
	Env         []string
	isOtherSize bool
	// Wrap, if set, changes the command before it starts.
	Wrap func(*exec.Cmd) *exec.Cmd
	// screen is the display's memory, as an XWD file.
	screen *os.File
	pixels int64 // where in it they start

	lastClick lastPress

	ID      string
	Command *exec.Cmd
	Stderr  bytes.Buffer
	Kill    func()
}

// NewDisplay starts an X display the size of the smallest stage, with no window on it yet.
func NewDisplay(t testing.TB) *Window { return NewDisplayOf(t, "320x480") }

// NewDisplayOf starts a display of a size such as "1024x900". Pixel and Picture work only at the usual size.
func NewDisplayOf(t testing.TB, size string) *Window {
	Need(t, "xdotool")
	folder := t.TempDir()
	server := exec.Command(Need(t, "Xvfb"),
		"-displayfd", "1", "-screen", "0", size+"x24", "-noreset", "-nolisten", "tcp", "-fbdir", folder)
	w := &Window{
		T:           t,
		Display:     "DISPLAY=:" + FirstMatch(t, server, `\d+`),
		Data:        t.TempDir(),
		isOtherSize: size != "320x480",
	}
	t.Cleanup(func() { // politely, so that it removes its socket
		_ = server.Process.Signal(syscall.SIGTERM)
		_, _ = server.Process.Wait()
	})
	w.screen = must.Get(os.Open(filepath.Join(folder, "Xvfb_screen0")))(t)
	t.Cleanup(func() { _ = w.screen.Close() })
	var header [25]uint32
	must.Do(t, binary.Read(w.screen, binary.BigEndian, &header))
	const headerSize, colorCount, colorSize = 0, 19, 12
	w.pixels = int64(header[headerSize] + header[colorCount]*colorSize)
	return w
}

// OpenWindow opens the arcade, with some arguments, on a new display.
func OpenWindow(t testing.TB, args ...string) *Window {
	w := NewDisplay(t)
	w.Open(args...)
	return w
}

// Open starts the arcade, waits until it has drawn its window, and gives that the focus.
func (w *Window) Open(args ...string) {
	w.Command = Arcade(w.T, append(w.Env, w.Display, "ARCADE_DATA="+w.Data), args...)
	if w.Wrap != nil {
		w.Command = w.Wrap(w.Command)
	}
	w.Command.Stderr = &w.Stderr
	w.Kill = Launch(w.T, w.Command)
	hasOpened := Within(Patience, func() bool {
		w.ID = w.Xdotool("search", "--onlyvisible", "--class", "Pocket Arcade")
		return w.ID != "" && (w.isOtherSize || w.Pixel(ui.Pt(1, 60)) != color.RGBA{A: 255})
	})
	if !hasOpened {
		w.Kill()
		w.T.Fatalf("no window opened: %s", &w.Stderr)
	}
	w.Xdotool("windowfocus", "--sync", w.ID)
}

// CrashAndReopen is a kill -9 and a new start.
func (w *Window) CrashAndReopen() {
	w.KillAndWait()
	w.Open()
}

// KillAndWait is a kill -9 that waits for the window to go.
func (w *Window) KillAndWait() {
	w.Kill()
	Within(Patience, func() bool { return w.Xdotool("search", "--class", "Pocket Arcade") == "" })
}

// Xdotool runs xdotool on the display, and returns what it prints.
func (w *Window) Xdotool(args ...string) string {
	command := exec.Command("xdotool", args...)
	command.Env = append(os.Environ(), w.Display, "LC_ALL=C.UTF-8")
	output, _ := command.Output() // a search that finds nothing fails
	return strings.TrimSpace(string(output))
}

// Query reads the window's database, which may be in use.
func (w *Window) Query(sql string) string {
	query := exec.Command(Need(w.T, "sqlite3"), "-cmd", ".timeout 9000", filepath.Join(w.Data, "arcade.db"), sql)
	answer := must.Get(query.Output())(w.T)
	return strings.TrimSpace(string(answer))
}

// Title returns the window's title.
func (w *Window) Title() string { return w.Xdotool("getwindowname", w.ID) }

// Key presses and releases keys, which are named as xdotool names them.
func (w *Window) Key(keys ...string) { w.Xdotool(append([]string{"key"}, keys...)...) }

// Click waits if it would otherwise make a double click.
func (w *Window) Click(at ui.Point) {
	w.lastClick.waitIfNear(at)
	w.ClickAtOnce(at)
	w.lastClick = lastPress{at, time.Now()}
}

// ClickAtOnce is for a target that moves.
func (w *Window) ClickAtOnce(at ui.Point) {
	w.Xdotool("mousemove", fmt.Sprint(int(at.X)), fmt.Sprint(int(at.Y)), "click", "--delay", "0", "1")
}

// Pixel returns the colour on the display at a point.
func (w *Window) Pixel(at ui.Point) color.RGBA {
	var bgrx [4]byte
	must.Get(w.screen.ReadAt(bgrx[:], w.pixels+4*int64(int(at.Y)*ui.Width+int(at.X))))(w.T)
	return color.RGBA{R: bgrx[2], G: bgrx[1], B: bgrx[0], A: 255}
}

// Picture returns all that is on the display.
func (w *Window) Picture() *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, ui.Width, ui.MinHeight))
	must.Get(w.screen.ReadAt(picture.Pix, w.pixels))(w.T)
	for i := 0; i < len(picture.Pix); i += 4 {
		// The display's bytes are blue, green, red and one that is unused.
		picture.Pix[i], picture.Pix[i+2] = picture.Pix[i+2], picture.Pix[i]
		picture.Pix[i+3] = 255
	}
	return picture
}

// Screenshot keeps a picture of the display; see [KeepScreenshot].
func (w *Window) Screenshot(name string) {
	KeepScreenshot(w.T, "window-"+name, func() []byte {
		var out bytes.Buffer
		must.Do(w.T, png.Encode(&out, w.Picture()))
		return out.Bytes()
	})
}
