//go:build linux

package harness

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"pocketarcade/internal/must"
)

// Each package of tests is a process, so they take turns by two lock files. A package shares the machine's lock while
// any of its tests is running, and has it to itself for a test that is alone. The queue's lock is shared by the tests
// that are waiting to be alone.
const (
	machineLock = "machine"
	queueLock   = "queue"
)

// turns is this package's claim on the machine.
var turns = struct {
	sync.Mutex
	machine *os.File
	// running has the names of the tests that have a turn. Their subtests need none.
	running map[string]bool
	isAlone bool
}{running: map[string]bool{}}

// Alone waits for the end-to-end tests that are running in any package, and lets no other start until this test ends.
// It is for a test that races a game's clock, which must not call t.Parallel.
func Alone(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("not a short test")
	}
	turns.Lock()
	turns.isAlone = true
	turns.running[t.Name()] = true
	turns.Unlock()
	t.Cleanup(func() {
		turns.Lock()
		defer turns.Unlock()
		turns.isAlone = false
		delete(turns.running, t.Name())
		// The next test may want to be alone too, so the lock is kept for a moment.
		time.AfterFunc(time.Second/4, func() {
			turns.Lock()
			defer turns.Unlock()
			_ = claimForRunningTests()
		})
	})

	queue := must.Get(lock(queueLock, syscall.LOCK_SH))(t)
	defer queue.Close()
	// A change of lock gives up the old one first, so two packages that both ask cannot deadlock.
	must.Do(t, syscall.Flock(int(turns.machine.Fd()), syscall.LOCK_EX))
}

// takeTurn counts a test as running from now until it ends. It first waits for any test that is alone.
// Whatever starts a program calls it, before taking any other lock.
func takeTurn(t testing.TB) {
	if hasTurn(t) {
		return
	}
	// The wait has a limit, because a running test may need something of this one before it can end.
	Within(Patience, isQueueEmpty)

	turns.Lock()
	defer turns.Unlock()
	turns.running[t.Name()] = true
	t.Cleanup(func() {
		turns.Lock()
		defer turns.Unlock()
		delete(turns.running, t.Name())
		must.Do(t, claimForRunningTests())
	})
	must.Do(t, claimForRunningTests())
}

// needsSpeed reports whether t is a benchmark, or a test that is alone.
func needsSpeed(t testing.TB) bool {
	turns.Lock()
	defer turns.Unlock()
	_, isBenchmark := t.(*testing.B)
	return isBenchmark || turns.isAlone
}

func hasTurn(t testing.TB) bool {
	turns.Lock()
	defer turns.Unlock()
	for name := range turns.running {
		if strings.HasPrefix(t.Name()+"/", name+"/") {
			return true
		}
	}
	return false
}

func isQueueEmpty() bool {
	queue, err := lock(queueLock, syscall.LOCK_EX|syscall.LOCK_NB)
	if err != nil {
		return false
	}
	_ = queue.Close()
	return true
}

// claimForRunningTests shares the machine if a test is running, and otherwise lets go of it. The caller locks turns.
func claimForRunningTests() error {
	if turns.isAlone {
		return nil
	}
	kind := syscall.LOCK_UN
	if len(turns.running) > 0 {
		kind = syscall.LOCK_SH
	}
	return syscall.Flock(int(turns.machine.Fd()), kind)
}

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
