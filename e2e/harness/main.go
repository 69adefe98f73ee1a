//go:build linux

// Package harness drives the built program from outside: in a real window under Xvfb, in Chromium, and as a server.
// The end-to-end tests are in the folders beside it, one for each area.
//
// Each of those packages calls Main from its TestMain. Each test begins with t.Parallel or, if it races a game's
// clock, with Alone. A test whose tools are missing is skipped, unless ARCADE_REQUIRE_TOOLS is set. With
// ARCADE_SCREENSHOTS set to a folder, tests leave pictures there.
package harness

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

// Root is the top of the checkout, as seen from a package of end-to-end tests.
const Root = "../.."

// Scratch is a folder that lasts until the package's tests have ended.
var Scratch string

// common is a folder that the test packages of one checkout share. It holds the built program and the lock files.
var common string

// Main runs a package's tests, and cleans up after them.
func Main(m *testing.M) {
	if err := setUp(); err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(Scratch)

	// Most of the tests spend their time waiting, so two cores can run three of them.
	flag.Parse()
	parallel := flag.Lookup("test.parallel")
	if parallel.Value.String() == "2" {
		_ = parallel.Value.Set("3")
	}

	m.Run()
	if server.stop != nil {
		server.stop()
	}
}

func setUp() error {
	checkout, err := filepath.Abs(Root)
	if err != nil {
		return err
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return err
	}
	checkoutHash := sha256.Sum256([]byte(checkout))
	common = filepath.Join(cache, "pocket-arcade-e2e", fmt.Sprintf("%x", checkoutHash[:8]))
	if err := os.MkdirAll(common, 0o700); err != nil {
		return err
	}
	turns.machine, err = lock(machineLock, syscall.LOCK_UN)
	if err != nil {
		return err
	}
	Scratch, err = os.MkdirTemp("", "arcade-e2e-")
	return err
}
