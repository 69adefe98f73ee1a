// Package tooltest finds the outside programs that tests use.
package tooltest

import (
	"os"
	"os/exec"
	"testing"
)

// Need returns the path of the first of some tools that is installed. With none
// it skips the test or, if ARCADE_REQUIRE_TOOLS is set, fails it.
func Need(t testing.TB, names ...string) string {
	t.Helper()
	if testing.Short() {
		t.Skip("not a short test")
	}
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	Missing(t, names[0])
	return ""
}

// Missing ends a test that lacks something.
func Missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("ARCADE_REQUIRE_TOOLS") != "" {
		t.Fatalf("%s is not installed", what)
	}
	t.Skipf("%s is not installed", what)
}

// Rounds returns how often to repeat something: more under "make soak".
func Rounds(usual, soak int) int {
	if os.Getenv("ARCADE_SOAK") != "" {
		return soak
	}
	return usual
}
