//go:build linux

// Package e2e tests the built program from outside: in a real window under
// Xvfb, in Chromium, and on other processors.
//
// A test whose tools are missing is skipped, unless ARCADE_REQUIRE_TOOLS is
// set. Those that race a game's clock run alone, and the rest side by side.
// With ARCADE_SCREENSHOTS set to a folder, tests leave pictures there.
package e2e

import (
	"bufio"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"sync"
	"testing"
	"time"

	"pocketarcade/internal/must"
	"pocketarcade/internal/tooltest"
)

// patience is only ever used up by a failure.
const patience = 60 * time.Second

var scratch string

func TestMain(m *testing.M) {
	if source := os.Getenv(baselineVariable); source != "" {
		panic(serveBaseline(source))
	}
	var err error
	if scratch, err = os.MkdirTemp("", "arcade-e2e-"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(scratch)
	flag.Parse()
	if parallel := flag.Lookup("test.parallel"); parallel.Value.String() == "2" {
		_ = parallel.Value.Set("3") // most of them spend their time waiting
	}
	m.Run()
	if server.stop != nil {
		server.stop()
	}
}

var need = tooltest.Need

// goTool runs go at the top of the checkout.
func goTool(env []string, args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Dir, command.Env = "..", append(os.Environ(), env...)
	output, err := command.CombinedOutput()
	if err != nil {
		err = fmt.Errorf("go %v: %w\n%s", args, err, output)
	}
	return string(output), err
}

var program = sync.OnceValues(func() (string, error) {
	// Go caches a test's result by the files that it looks at, and knows nothing
	// of those that the compiler reads on its behalf.
	for _, folder := range []string{"../cmd", "../internal"} {
		if err := filepath.Walk(folder, func(_ string, _ os.FileInfo, err error) error { return err }); err != nil {
			return "", err
		}
	}
	path := filepath.Join(scratch, "arcade")
	_, err := goTool(nil, "build", "-o", path, "./cmd/arcade")
	return path, err
})

// arcade returns a command that has no display, no sound and no data but what
// env gives it.
func arcade(t testing.TB, env []string, args ...string) *exec.Cmd {
	need(t, "go")
	command := exec.Command(must.Get(program())(t), args...)
	command.Env = append(os.Environ(), "DISPLAY=", "WAYLAND_DISPLAY=", "PULSE_SERVER=unix:/nonexistent", "ARCADE_DATA="+t.TempDir())
	command.Env = append(command.Env, env...)
	return command
}

// launch starts a command, and returns the way to kill -9 it. The end of the
// test does that too.
func launch(t testing.TB, command *exec.Cmd) (kill func()) {
	t.Helper()
	must.Do(t, command.Start())
	kill = sync.OnceFunc(func() {
		_ = command.Process.Kill()
		_ = command.Wait()
	})
	t.Cleanup(kill)
	return kill
}

// firstMatch launches a command and waits for a line of its output to match.
func firstMatch(t testing.TB, command *exec.Cmd, pattern string) string {
	t.Helper()
	found, _ := launchUntil(t, command, pattern)
	return found
}

func launchUntil(t testing.TB, command *exec.Cmd, pattern string) (found string, kill func()) {
	t.Helper()
	output := must.Get(command.StdoutPipe())(t)
	kill = launch(t, command)
	giveUp := time.AfterFunc(5*patience, kill)
	defer giveUp.Stop()
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if found := regexp.MustCompile(pattern).FindString(lines.Text()); found != "" {
			go func() { _, _ = io.Copy(io.Discard, output) }()
			return found, kill
		}
	}
	t.Fatalf("%v never printed %s", command.Args, pattern)
	return "", nil
}

// within polls, and reports whether done came true in time.
func within(limit time.Duration, done func() bool) bool {
	for deadline := time.Now().Add(limit); !done(); time.Sleep(4 * time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}

func keepScreenshot(t testing.TB, name string, png func() []byte) {
	if folder := os.Getenv("ARCADE_SCREENSHOTS"); folder != "" {
		must.Do(t, os.WriteFile(filepath.Join(folder, name+".png"), png(), 0o644))
	}
}
