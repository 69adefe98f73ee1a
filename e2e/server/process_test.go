//go:build linux

package server_test

import (
	"fmt"
	"net/http"
	"os"
	"regexp"
	"strconv"
	"sync"
	"syscall"
	"testing"
	"time"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/must"
	"pocketarcade/internal/server/servertest"
)

// processStatus returns the first word of one of the kernel's facts about a process.
func processStatus(t testing.TB, process *os.Process, fact string) string {
	t.Helper()
	status := must.Get(os.ReadFile(fmt.Sprintf("/proc/%d/status", process.Pid)))(t)
	return string(regexp.MustCompile(fact + `:\s*(\w+)`).FindSubmatch(status)[1])
}

func TestAHangUpStopsAServerUnlessItIsUnderNohup(t *testing.T) {
	t.Parallel()
	serve := harness.Arcade(t, harness.BoardsOnly, "serve", "--addr", "127.0.0.1:0")
	serve.Path = harness.Need(t, "nohup")
	serve.Args = append([]string{serve.Path}, serve.Args...)
	address := harness.FirstMatch(t, serve, `http://[\d.:]+`)
	// The kernel drops an ignored signal, so this shows without waiting that none will arrive.
	ignored := must.Get(strconv.ParseUint(processStatus(t, serve.Process, "SigIgn"), 16, 64))(t)
	if ignored&(1<<(syscall.SIGHUP-1)) == 0 {
		t.Error("the server has stopped ignoring hang-ups")
	}
	must.Do(t, serve.Process.Signal(syscall.SIGHUP))
	awaitHealth(t, address, http.StatusOK)

	// These tests may be under nohup themselves.
	serve = harness.Arcade(t, harness.BoardsOnly, "serve", "--addr", "127.0.0.1:0")
	serve.Path = harness.Need(t, "env")
	serve.Args = append([]string{serve.Path, "--default-signal=HUP"}, serve.Args...)
	harness.FirstMatch(t, serve, `http://[\d.:]+`)
	must.Do(t, serve.Process.Signal(syscall.SIGHUP))
	must.Do(t, serve.Wait())
}

func TestThirtyOfTheLargestRunsAtOnceTakeUnder300MB(t *testing.T) {
	t.Parallel()
	const players, limit = 30, 300e6
	s := harness.NewInstance(t, harness.BoardsOnly)
	var tokens, bodies []string
	for player := range players {
		session, floods := servertest.Flood(t, "chase", harness.RunHeader(player, 0))
		if !floods {
			t.Fatal("Chase takes no flood of inputs")
		}
		tokens = append(tokens, harness.Join(t, s.Address, player))
		bodies = append(bodies, harness.RunBody(session.Run()))
	}
	var posting sync.WaitGroup
	for player := range players {
		posting.Go(func() {
			postPatiently(t, s.Address, tokens[player], bodies[player])
		})
	}
	posting.Wait()
	if len(harness.ListScores(t, s.Address, "limit=100")) != players {
		t.Error("some runs were not stored")
	}
	peak := 1024 * must.Get(strconv.Atoi(processStatus(t, s.Command.Process, "VmHWM")))(t)
	t.Logf("the peak was %d MB, for bodies of %d bytes", peak/1e6, len(bodies[0]))
	if peak > limit {
		t.Error("that is too much")
	}
}

// postPatiently tries again as a device does, since on a busy machine a run can wait
// too long for its turn.
func postPatiently(t *testing.T, address, token, body string) {
	const tries, pause = 30, 2 * time.Second
	var status int
	var said []byte
	for range tries {
		status, said = postRun(address, token, body)
		if status != http.StatusTooManyRequests && status != http.StatusServiceUnavailable {
			break
		}
		time.Sleep(pause)
	}
	if status != http.StatusCreated && status != http.StatusOK {
		t.Errorf("posting gave %d %s", status, said)
	}
}
