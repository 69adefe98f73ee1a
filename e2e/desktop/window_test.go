//go:build linux

package desktop_test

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

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/must"
	"pocketarcade/internal/ui"
)

func TestTheWindowPausesWhenItLosesTheFocus(t *testing.T) {
	t.Parallel()
	w := harness.OpenWindow(t, "snake")
	w.Click(harness.LayoutOf(t, "Snake")("Start Game").Center())
	harness.AwaitTitle(t, w, "Level 1")
	root := w.Xdotool("search", "--maxdepth", "0", "--name", "")
	w.Xdotool("windowfocus", root)
	harness.AwaitTitle(t, w, "Paused")
}

// There is no sound device here either, which must not be complained of.
func TestTheWindowPlaysALevelFileAndSavesItOnClosing(t *testing.T) {
	harness.Alone(t)
	level := filepath.Join(t.TempDir(), "mine.txt")
	must.Do(t, os.WriteFile(level, []byte("#######\n#.....#\n#.....#\n.......\n#.....#\n#.....#\n#######\n"), 0o600))
	w := harness.OpenWindow(t, "snake", "--level", level)
	w.Key("Return")
	harness.AwaitTitle(t, w, "Round 2")
	must.Do(t, w.Command.Process.Signal(syscall.SIGTERM))
	if err := w.Command.Wait(); err != nil || w.Stderr.Len() > 0 {
		t.Fatalf("closing gave %v: %s", err, &w.Stderr)
	}

	must.Do(t, os.Remove(level))
	w.CrashAndReopen()
	w.Key("Return")
	harness.AwaitTitle(t, w, "Snake")
	w.Click(ui.Pt(60, harness.LayoutOf(t, "Snake")("Start Game").Center().Y))
	harness.AwaitTitle(t, w, "Round 3")
}

func TestWithNoWindowItSaysSoAndServes(t *testing.T) {
	t.Parallel()
	harness.Serve(t) // so that the compiled program is in Go's cache
	for name, env := range map[string]func(*testing.T) []string{
		"no display": func(*testing.T) []string { return nil },
		"no GL library": func(t *testing.T) []string {
			broken := t.TempDir()
			for _, library := range []string{"libGL.so", "libGL.so.1", "libGLX.so.0", "libGLESv2.so", "libGLESv2.so.2", "libEGL.so.1"} {
				must.Do(t, os.WriteFile(filepath.Join(broken, library), nil, 0o600))
			}
			return []string{harness.NewDisplay(t).Display, "LD_LIBRARY_PATH=" + broken}
		},
	} {
		t.Run(name, func(t *testing.T) {
			command := harness.Arcade(t, env(t), "snake")
			complaints := must.Get(os.Create(filepath.Join(t.TempDir(), "stderr")))(t)
			defer complaints.Close()
			command.Stderr = complaints
			address := harness.FirstMatch(t, command, `http://127\.0\.0\.1:\d+/#/snake`)

			reply, err := http.Get(address)
			must.Do(t, err)
			defer reply.Body.Close()
			if page := string(must.Get(io.ReadAll(reply.Body))(t)); !strings.Contains(page, "<title>Pocket Arcade") {
				t.Errorf("served %q", page)
			}
			said, _, _ := strings.Cut(string(must.Get(os.ReadFile(complaints.Name()))(t)), "\n")
			if !strings.HasPrefix(said, "arcade: cannot open a window") ||
				!strings.HasSuffix(said, "serving the browser version instead") {
				t.Errorf("it said %q", said)
			}
		})
	}
}

func TestTheWindowHasAnIconOpensWideAndRemembersItsSize(t *testing.T) {
	t.Parallel()
	w := harness.NewDisplayOf(t, "1024x768")
	w.Open()
	harness.ExpectText(t, w.Xdotool("getwindowgeometry", w.ID), "901x506")
	harness.Within(harness.Patience, func() bool { // since a change before the first frame is not one
		for _, width := range []string{"480", "500"} {
			w.Xdotool("windowsize", w.ID, width, "640")
			time.Sleep(500 * time.Millisecond)
		}
		return w.Query("SELECT value FROM prefs WHERE key = 'window.size'") == "500x640"
	})
	icon := exec.Command(harness.Need(t, "xprop"), "-id", w.ID, "_NET_WM_ICON")
	icon.Env = append(os.Environ(), w.Display)
	harness.ExpectText(t, string(must.Get(icon.Output())(t)), "(32 x 32)")
	w.CrashAndReopen()
	harness.ExpectText(t, w.Xdotool("getwindowgeometry", w.ID), "500x640")
}

func TestAHundredInstantKeysAndClicksAreEachAnswered(t *testing.T) {
	t.Parallel()
	w := harness.OpenWindow(t)
	for range 50 {
		w.Xdotool("key", "--delay", "0", "Return")
		harness.AwaitTitle(t, w, "Snake")
		w.Xdotool("key", "--delay", "0", "Escape")
		harness.AwaitTitle(t, w, "Pocket Arcade")
	}
	w.Click(harness.LayoutOf(t)("Settings").Center())
	harness.AwaitTitle(t, w, "Settings")
	time.Sleep(time.Second) // for it to slide in
	layout := harness.LayoutOf(t, "Settings")
	for i := range 100 {
		speed := []string{"75", "50"}[i%2]
		w.Click(layout(speed + "%").Center())
		if !harness.Within(
			harness.Patience,
			func() bool { return w.Query("SELECT value FROM prefs WHERE key LIKE '%speed'") == speed },
		) {
			t.Fatalf("click %d was lost", i)
		}
	}
}
