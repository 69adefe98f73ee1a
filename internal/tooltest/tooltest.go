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
		path, err := exec.LookPath(name)
		if err == nil {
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

// Soak is true under "make soak", which asks for the exhaustive form of each test.
var Soak = os.Getenv("ARCADE_SOAK") != ""

// Rounds returns how often to repeat something.
func Rounds[N int | uint64](usual, soak N) N {
	if Soak {
		return soak
	}
	return usual
}
