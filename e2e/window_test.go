//go:build linux

package e2e

import (
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"pocketarcade/internal/must"
	"pocketarcade/internal/ui"
)

func TestTheWindowPausesWhenItLosesTheFocus(t *testing.T) {
	t.Parallel()
	w := openWindow(t, "snake")
	w.click(layoutOf(t, "Snake")("Start Game").Center())
	awaitTitle(t, w, "Level 1")
	root := w.xdotool("search", "--maxdepth", "0", "--name", "")
	w.xdotool("windowfocus", root)
	awaitTitle(t, w, "Paused")
}

// There is no sound device here either, which must not be complained of.
func TestTheWindowPlaysALevelFileAndSavesItOnClosing(t *testing.T) {
	level := filepath.Join(t.TempDir(), "mine.txt")
	must.Do(t, os.WriteFile(level, []byte("#######\n#.....#\n#.....#\n.......\n#.....#\n#.....#\n#######\n"), 0o600))
	w := openWindow(t, "snake", "--level", level)
	w.key("Return")
	awaitTitle(t, w, "Level 2")
	must.Do(t, w.command.Process.Signal(syscall.SIGTERM))
	if err := w.command.Wait(); err != nil || w.stderr.Len() > 0 {
		t.Fatalf("closing gave %v: %s", err, &w.stderr)
	}

	must.Do(t, os.Remove(level))
	w.crashAndReopen()
	w.key("Return")
	awaitTitle(t, w, "Snake")
	w.click(ui.Pt(60, layoutOf(t, "Snake")("Start Game").Center().Y))
	awaitTitle(t, w, "Level 3")
}

func TestWithNoWindowItSaysSoAndServes(t *testing.T) {
	for name, env := range map[string]func(*testing.T) []string{
		"no display": func(*testing.T) []string { return nil },
		"no GL library": func(t *testing.T) []string {
			broken := t.TempDir()
			for _, library := range []string{"libGL.so", "libGL.so.1", "libGLX.so.0", "libGLESv2.so", "libGLESv2.so.2", "libEGL.so.1"} {
				must.Do(t, os.WriteFile(filepath.Join(broken, library), nil, 0o600))
			}
			return []string{newDisplay(t).display, "LD_LIBRARY_PATH=" + broken}
		},
	} {
		t.Run(name, func(t *testing.T) {
			command := arcade(t, env(t), "snake")
			complaints := must.Get(os.Create(filepath.Join(t.TempDir(), "stderr")))(t)
			defer complaints.Close()
			command.Stderr = complaints
			address := firstMatch(t, command, `http://127\.0\.0\.1:\d+/#/snake`)

			reply, err := http.Get(address)
			must.Do(t, err)
			defer reply.Body.Close()
			if page := string(must.Get(io.ReadAll(reply.Body))(t)); !strings.Contains(page, "<title>Pocket Arcade") {
				t.Errorf("served %q", page)
			}
			said, _, _ := strings.Cut(string(must.Get(os.ReadFile(complaints.Name()))(t)), "\n")
			if !strings.HasPrefix(said, "arcade: cannot open a window") || !strings.HasSuffix(said, "serving the browser version instead") {
				t.Errorf("it said %q", said)
			}
		})
	}
}

func TestTheWindowHasAnIconAndRemembersItsSize(t *testing.T) {
	t.Parallel()
	w := newDisplayOf(t, "900x800")
	w.open()
	within(patience, func() bool { // since a change before the first frame is not one
		for _, width := range []string{"480", "500"} {
			w.xdotool("windowsize", w.id, width, "640")
			time.Sleep(500 * time.Millisecond)
		}
		return w.query("SELECT value FROM prefs WHERE key = 'window.size'") == "500x640"
	})
	icon := exec.Command(need(t, "xprop"), "-id", w.id, "_NET_WM_ICON")
	icon.Env = append(os.Environ(), w.display)
	expectText(t, string(must.Get(icon.Output())(t)), "(32 x 32)")
	w.crashAndReopen()
	expectText(t, w.xdotool("getwindowgeometry", w.id), "500x640")
}

func TestAHundredInstantKeysAndClicksAreEachAnswered(t *testing.T) {
	t.Parallel()
	w := openWindow(t)
	for range 50 {
		w.xdotool("key", "--delay", "0", "Return")
		awaitTitle(t, w, "Snake")
		w.xdotool("key", "--delay", "0", "Escape")
		awaitTitle(t, w, "Pocket Arcade")
	}
	w.click(layoutOf(t)("Settings").Center())
	awaitTitle(t, w, "Settings")
	time.Sleep(time.Second) // for it to slide in
	layout := layoutOf(t, "Settings")
	for i := range 100 {
		speed := []string{"75", "50"}[i%2]
		w.click(layout(speed + "%").Center())
		if !within(patience, func() bool { return w.query("SELECT value FROM prefs WHERE key LIKE '%speed'") == speed }) {
			t.Fatalf("click %d was lost", i)
		}
	}
}
