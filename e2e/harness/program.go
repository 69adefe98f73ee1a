//go:build linux

package harness

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"pocketarcade/internal/must"
	"pocketarcade/internal/tooltest"
)

// Patience is how long a test waits for something. Only a failing test waits that long.
const Patience = 60 * time.Second

// Need is [tooltest.Need]. It also waits for any test that is [Alone], since this one is about to use the tool.
func Need(t testing.TB, names ...string) string {
	t.Helper()
	path := tooltest.Need(t, names...)
	takeTurn(t)
	return path
}

// GoTool runs go at the top of the checkout.
func GoTool(env []string, args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Dir = Root
	// The compiler is quicker when it collects garbage less often.
	command.Env = append(os.Environ(), "GOGC=400")
	command.Env = append(command.Env, env...)
	output, err := command.CombinedOutput()
	if err != nil {
		err = fmt.Errorf("go %v: %w\n%s", args, err, output)
	}
	return string(output), err
}

// Program builds the arcade once, and returns its path.
var Program = sync.OnceValues(func() (string, error) {
	// Go caches a test's result by the files that it looks at, and knows nothing
	// of those that the compiler reads on its behalf.
	for _, folder := range []string{Root + "/cmd", Root + "/internal"} {
		if err := filepath.Walk(folder, func(_ string, _ os.FileInfo, err error) error { return err }); err != nil {
			return "", err
		}
	}
	// The packages take turns, and Go leaves alone a program that is up to date, so only the first one builds.
	building, err := lock("build", syscall.LOCK_EX)
	if err != nil {
		return "", err
	}
	defer building.Close()
	path := filepath.Join(common, "arcade")
	_, err = GoTool(nil, "build", "-o", path, "./cmd/arcade")
	return path, err
})

// Arcade returns a command that has no display, no sound, no slow compression and no data
// but what env gives it.
func Arcade(t testing.TB, env []string, args ...string) *exec.Cmd {
	Need(t, "go")
	command := exec.Command(must.Get(Program())(t), args...)
	command.Env = append(os.Environ(),
		"DISPLAY=", "WAYLAND_DISPLAY=", "PULSE_SERVER=unix:/nonexistent", "ARCADE_DATA="+t.TempDir(),
		"ARCADE_QUICK_COMPRESSION=1")
	command.Env = append(command.Env, env...)
	return command
}

// Launch starts a command, and returns the way to kill -9 it. The end of the
// test does that too.
func Launch(t testing.TB, command *exec.Cmd) (kill func()) {
	t.Helper()
	takeTurn(t)
	must.Do(t, command.Start())
	kill = sync.OnceFunc(func() {
		_ = command.Process.Kill()
		_ = command.Wait()
	})
	t.Cleanup(kill)
	return kill
}

// FirstMatch launches a command and waits for a line of its output to match.
func FirstMatch(t testing.TB, command *exec.Cmd, pattern string) string {
	t.Helper()
	found, _ := LaunchUntil(t, command, pattern)
	return found
}

// LaunchUntil is FirstMatch that also returns the way to kill the command.
func LaunchUntil(t testing.TB, command *exec.Cmd, pattern string) (found string, kill func()) {
	t.Helper()
	output := must.Get(command.StdoutPipe())(t)
	kill = Launch(t, command)
	giveUp := time.AfterFunc(5*Patience, kill)
	defer giveUp.Stop()
	wanted := regexp.MustCompile(pattern)
	lines := bufio.NewScanner(output)
	for lines.Scan() {
		found = wanted.FindString(lines.Text())
		if found != "" {
			go func() { _, _ = io.Copy(io.Discard, output) }()
			return found, kill
		}
	}
	t.Fatalf("%v never printed %s", command.Args, pattern)
	return "", nil
}

// FreePort returns a port on loopback that nothing is listening on.
func FreePort(t testing.TB) int {
	listener := must.Get(net.Listen("tcp", "127.0.0.1:0"))(t)
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr).Port
}

// Within polls, and reports whether done came true in time.
//
// Each look costs the processor something, so a long wait looks less and less often. A limit of a few
// seconds is for something that moves, which is watched closely throughout.
func Within(limit time.Duration, done func() bool) bool {
	const shortestPause = 4 * time.Millisecond
	longestPause := min(limit/1000, 60*time.Millisecond)
	began := time.Now()
	for !done() {
		waited := time.Since(began)
		if waited > limit {
			return false
		}
		time.Sleep(max(shortestPause, min(waited/4, longestPause)))
	}
	return true
}

// KeepScreenshot takes a picture and writes it in the folder that ARCADE_SCREENSHOTS names, if that is set.
func KeepScreenshot(t testing.TB, name string, png func() []byte) {
	folder := os.Getenv("ARCADE_SCREENSHOTS")
	if folder != "" {
		must.Do(t, os.WriteFile(filepath.Join(folder, name+".png"), png(), 0o644))
	}
}

// WasmEnv makes Go build for the browser.
var WasmEnv = []string{"GOOS=js", "GOARCH=wasm"}

// WasmTools returns the folder of the scripts with which Go runs WebAssembly.
func WasmTools(t *testing.T) string {
	return filepath.Join(strings.TrimSpace(must.Get(GoTool(nil, "env", "GOROOT"))(t)), "lib", "wasm")
}

// FillDisk takes all the room on a small disk, until free is called.
func FillDisk(t *testing.T, folder string) (free func()) {
	ballast := must.Get(os.Create(folder + "/ballast"))(t)
	defer ballast.Close()
	var err error
	for err == nil {
		_, err = ballast.Write(make([]byte, 4096))
	}
	return func() { must.Do(t, os.Remove(ballast.Name())) }
}

// Output runs the program to its end.
func Output(t testing.TB, env []string, input string, args ...string) string {
	t.Helper()
	command := Arcade(t, env, args...)
	command.Stdin = strings.NewReader(input)
	said, err := command.CombinedOutput()
	if err != nil {
		return fmt.Sprint(string(said), err)
	}
	return string(said)
}

// ExpectText ends the test unless got contains every wanted text.
func ExpectText(t testing.TB, got string, want ...string) {
	t.Helper()
	for _, text := range want {
		if !strings.Contains(got, text) {
			t.Fatalf("want %q in:\n%s", text, got)
		}
	}
}

// Isolated has a command run after a script, in namespaces of its own.
func Isolated(t *testing.T, command *exec.Cmd, namespace, script string) *exec.Cmd {
	unshare := Need(t, "unshare")
	said, err := exec.Command(unshare, "--map-root-user", namespace, "sh", "-c", script).CombinedOutput()
	if err != nil {
		t.Skipf("this system does not allow it: %s", said)
	}
	wrapper := "PATH=" + os.Getenv("PATH") + "; " + script + ` && PATH= exec "$@"`
	line := []string{unshare, "--map-root-user", namespace, "/bin/sh", "-c", wrapper, "sh"}
	command.Path = unshare
	command.Args = append(line, command.Args...)
	return command
}

// Scan reads the QR code in a picture.
func Scan(t testing.TB, path string) string {
	scanner := exec.Command(Need(t, "zbarimg"), "--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", path)
	return strings.TrimSpace(string(must.Get(scanner.Output())(t)))
}
