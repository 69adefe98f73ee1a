//go:build linux

package e2e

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
	"strings"
	"syscall"
	"testing"

	"pocketarcade/internal/must"
	"pocketarcade/internal/ui"
)

// window is the desktop program on an X display just its size.
type window struct {
	t       testing.TB
	display string
	data    string
	env     []string
	roomy   bool
	// wrap, if set, changes the command before it starts.
	wrap func(*exec.Cmd) *exec.Cmd
	// screen is the display's memory, as an XWD file.
	screen *os.File
	pixels int64 // where in it they start

	id      string
	command *exec.Cmd
	stderr  bytes.Buffer
	kill    func()
}

func newDisplay(t testing.TB) *window { return newDisplayOf(t, "320x480") }

// newDisplayOf makes one whose pixels cannot be read, unless it is the usual size.
func newDisplayOf(t testing.TB, size string) *window {
	need(t, "xdotool")
	folder := t.TempDir()
	server := exec.Command(need(t, "Xvfb"), "-displayfd", "1", "-screen", "0", size+"x24", "-noreset", "-nolisten", "tcp", "-fbdir", folder)
	w := &window{t: t, display: "DISPLAY=:" + firstMatch(t, server, `\d+`), data: t.TempDir(), roomy: size != "320x480"}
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

func openWindow(t testing.TB, args ...string) *window {
	w := newDisplay(t)
	w.open(args...)
	return w
}

func (w *window) open(args ...string) {
	w.command = arcade(w.t, append(w.env, w.display, "ARCADE_DATA="+w.data), args...)
	if w.wrap != nil {
		w.command = w.wrap(w.command)
	}
	w.command.Stderr = &w.stderr
	w.kill = launch(w.t, w.command)
	if !within(patience, func() bool {
		w.id = w.xdotool("search", "--onlyvisible", "--class", "Pocket Arcade")
		return w.id != "" && (w.roomy || w.pixel(ui.Pt(1, 60)) != color.RGBA{A: 255})
	}) {
		w.kill()
		w.t.Fatalf("no window opened: %s", &w.stderr)
	}
	w.xdotool("windowfocus", "--sync", w.id)
}

// crashAndReopen is a kill -9 and a new start.
func (w *window) crashAndReopen() {
	w.killAndWait()
	w.open()
}

func (w *window) killAndWait() {
	w.kill()
	within(patience, func() bool { return w.xdotool("search", "--class", "Pocket Arcade") == "" })
}

func (w *window) xdotool(args ...string) string {
	command := exec.Command("xdotool", args...)
	command.Env = append(os.Environ(), w.display, "LC_ALL=C.UTF-8")
	output, _ := command.Output() // a search that finds nothing fails
	return strings.TrimSpace(string(output))
}

// query reads the window's database, which may be in use.
func (w *window) query(sql string) string {
	answer := must.Get(exec.Command(need(w.t, "sqlite3"), "-cmd", ".timeout 9000", filepath.Join(w.data, "arcade.db"), sql).Output())(w.t)
	return strings.TrimSpace(string(answer))
}

func (w *window) title() string { return w.xdotool("getwindowname", w.id) }

func (w *window) key(keys ...string) { w.xdotool(append([]string{"key"}, keys...)...) }

func (w *window) click(at ui.Point) {
	w.xdotool("mousemove", fmt.Sprint(int(at.X)), fmt.Sprint(int(at.Y)), "click", "--delay", "0", "1")
}

func (w *window) pixel(at ui.Point) color.RGBA {
	var bgrx [4]byte
	must.Get(w.screen.ReadAt(bgrx[:], w.pixels+4*int64(int(at.Y)*ui.Width+int(at.X))))(w.t)
	return color.RGBA{R: bgrx[2], G: bgrx[1], B: bgrx[0], A: 255}
}

func (w *window) picture() *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, ui.Width, ui.MinHeight))
	must.Get(w.screen.ReadAt(picture.Pix, w.pixels))(w.t)
	for i := 0; i < len(picture.Pix); i += 4 {
		picture.Pix[i], picture.Pix[i+2], picture.Pix[i+3] = picture.Pix[i+2], picture.Pix[i], 255
	}
	return picture
}

func (w *window) screenshot(name string) {
	keepScreenshot(w.t, "window-"+name, func() []byte {
		var out bytes.Buffer
		must.Do(w.t, png.Encode(&out, w.picture()))
		return out.Bytes()
	})
}
