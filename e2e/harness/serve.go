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

// server is the one "arcade serve" that the tests share.
var server struct {
	sync.Mutex
	address string
	stop    func()
}

// untilTheEnd is a test whose clean-up is put off until all the package's tests have ended.
type untilTheEnd struct{ testing.TB }

func (untilTheEnd) Cleanup(stop func()) { server.stop = stop }

// Serve returns the server's address: plain http on a name other than localhost,
// as a phone on a home network would have.
func Serve(t testing.TB) string {
	Need(t, "go")
	server.Lock()
	defer server.Unlock()
	if server.address == "" {
		// The first server to start compiles the games, which is slow, and the rest find them in Go's cache.
		compiling := must.Get(lock("compile", syscall.LOCK_EX))(t)
		defer compiling.Close()
		command := Arcade(t, nil, "serve", "--addr", "127.0.0.1:0", "--data", Scratch, "--host-name", "arcade.test")
		server.address = FirstMatch(untilTheEnd{t}, command, `http://\S+`)
	}
	return strings.Replace(server.address, "127.0.0.1", "arcade.test", 1)
}

// ServeFullyCompressed is Serve for a server of the test's own, and waits for its slow compression.
func ServeFullyCompressed(t testing.TB) string {
	Need(t, "go")
	// The packages take turns, so that only the first compresses and the rest find the result in the cache.
	compressing := must.Get(lock("compress", syscall.LOCK_EX))(t)
	defer compressing.Close()
	log := must.Get(os.Create(filepath.Join(t.TempDir(), "log")))(t)
	defer log.Close()
	command := Arcade(t, []string{"ARCADE_QUICK_COMPRESSION="}, "serve", "--addr", "127.0.0.1:0", "--verbose")
	command.Stderr = log
	address := FirstMatch(t, command, `http://\S+`)
	isDone := Within(10*Patience, func() bool {
		time.Sleep(100 * time.Millisecond)
		return strings.Contains(string(must.Get(os.ReadFile(log.Name()))(t)), "fully compressed")
	})
	if !isDone {
		t.Fatal("the server never finished compressing")
	}
	return strings.Replace(address, "127.0.0.1", "arcade.test", 1)
}
