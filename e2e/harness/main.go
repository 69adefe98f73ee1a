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
	"time"

	"pocketarcade/internal/must"
)

// Root is the top of the checkout, as seen from a package of end-to-end tests.
const Root = "../.."

// Scratch is a folder that lasts until the package's tests have ended.
var Scratch string

// common is a folder that the test packages of one checkout share. It holds the built program and the lock files.
var common string

// machine is a lock that every running test package shares, and that Alone takes for one test.
var machine *os.File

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
	machine, err = lock("machine", syscall.LOCK_SH)
	if err != nil {
		return err
	}
	Scratch, err = os.MkdirTemp("", "arcade-e2e-")
	return err
}

// Alone waits until no other end-to-end test is running in any package, and keeps it so until this test ends.
// It is for a test that races a game's clock, which must not call t.Parallel.
func Alone(t *testing.T) {
	t.Helper()
	// The next test may want to be alone too. If another package got in first, it would have to wait for all of that
	// package's tests, so the lock is kept for a moment.
	if sharing == nil || !sharing.Stop() {
		// A change of lock gives up the old one first, so two packages that both ask cannot deadlock.
		must.Do(t, syscall.Flock(int(machine.Fd()), syscall.LOCK_EX))
	}
	t.Cleanup(func() {
		sharing = time.AfterFunc(time.Second, func() { _ = syscall.Flock(int(machine.Fd()), syscall.LOCK_SH) })
	})
}

// sharing gives the other packages their turn, soon after a test has been alone.
var sharing *time.Timer

// lock waits for a lock that holds across the test packages. Closing the file releases it.
func lock(name string, kind int) (*os.File, error) {
	file, err := os.OpenFile(filepath.Join(common, name+".lock"), os.O_CREATE|os.O_RDONLY, 0o600)
	if err != nil {
		return nil, err
	}
	if err := syscall.Flock(int(file.Fd()), kind); err != nil {
		_ = file.Close()
		return nil, err
	}
	return file, nil
}
