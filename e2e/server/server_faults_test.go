//go:build linux

package server_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/must"
	"pocketarcade/internal/server/servertest"
	"pocketarcade/internal/tooltest"
)

// crowd posts new runs without pause, and sends each again until it is taken.
type crowd struct {
	t       *testing.T
	address string
	stopped atomic.Bool
	working sync.WaitGroup

	mu       sync.Mutex
	taken    map[int]string // run files in base64, by the id that each was given
	refusals map[int]int    // by status; 0 is no answer
}

func startCrowd(t *testing.T, address string) *crowd {
	c := &crowd{t: t, address: address, taken: map[int]string{}, refusals: map[int]int{}}
	for player := range 8 {
		token := harness.Join(t, address, player)
		c.working.Go(func() {
			for nonce := 0; !c.stopped.Load(); nonce++ {
				post := harness.APICall{
					Method: http.MethodPost,
					URL:    address + "/high_scores",
					Token:  token,
					Body:   harness.RunBody(harness.SnakeRun(t, player, nonce)),
				}
				for !c.try(post) && t.Context().Err() == nil {
					time.Sleep(5 * time.Millisecond)
				}
			}
		})
	}
	t.Cleanup(c.stop)
	return c
}

func (c *crowd) try(post harness.APICall) (taken bool) {
	status, body := post.Send(http.DefaultClient)
	c.mu.Lock()
	defer c.mu.Unlock()
	var score harness.APIScore
	if status != http.StatusCreated && status != http.StatusOK {
		c.refusals[status]++
		if status != 0 &&
			!strings.HasPrefix(
				string(body),
				`{"status":503,"error":"Service Unavailable","message":"the server's database`,
			) {
			c.t.Errorf("got %d %s", status, body)
		}
		return false
	}
	if err := json.Unmarshal(body, &score); err != nil || c.taken[score.ID] != "" {
		c.t.Errorf("the id in %s was given before, or it is not JSON", body)
	}
	c.taken[score.ID] = post.Body
	return true
}

func (c *crowd) count(status int) int {
	c.mu.Lock()
	defer c.mu.Unlock()
	if status == http.StatusCreated {
		return len(c.taken)
	}
	return c.refusals[status]
}

// await waits for some more answers of one kind.
func (c *crowd) await(status, more int) {
	c.t.Helper()
	goal := c.count(status) + more
	servertest.Eventually(
		c.t,
		fmt.Sprint("there are more answers of ", status),
		func() bool { return c.count(status) >= goal },
	)
}

func (c *crowd) stop() {
	c.stopped.Store(true)
	c.working.Wait()
}

// audit checks that the database has exactly the runs that were acknowledged.
func (c *crowd) audit(source string) {
	c.stop()
	kept := servertest.Open(c.t, source)
	stored := must.Get(kept.Latest(c.t.Context(), 0, 2*len(c.taken), true))(c.t)
	if c.t.Logf("%d scores, with refusals %v", len(c.taken), c.refusals); len(stored) != len(c.taken) {
		c.t.Fatalf("%d scores were acknowledged, and %d are stored", len(c.taken), len(stored))
	}
	for _, score := range stored {
		body := must.Get(json.Marshal(map[string][]byte{"run": must.Get(kept.File(c.t.Context(), score.ID))(c.t)}))(c.t)
		if c.taken[int(score.ID)] != string(body) {
			c.t.Fatalf("score %d has another run than was acknowledged", score.ID)
		}
	}
	top := harness.ListScores(c.t, c.address, "game=snake")
	if len(top) != 8 || top[7].Rank != 1 || harness.ListScores(c.t, c.address, "limit=1")[0].Rank > 9 {
		c.t.Errorf("the board has %v", top)
	}
}

func TestKillingTheServerUnderLoadLosesAndDoublesNothing(t *testing.T) {
	t.Parallel()
	servertest.OnBoth(t, func(t *testing.T, newDatabase servertest.NewDatabase) {
		source, random := newDatabase(t), rand.New(rand.NewPCG(1, 1))
		s := harness.NewInstance(t, harness.BoardsOnly, "--db", source, "--rate-limit", "0")
		c := startCrowd(t, s.Address)
		for range tooltest.Rounds(8, 50) {
			c.await(http.StatusCreated, 1+random.IntN(100))
			s.Kill()
			c.await(0, 1)
			s.Start()
		}
		c.audit(source)
	})
}

func TestTheServerOutlivesACrashOfPostgreSQL(t *testing.T) {
	t.Parallel()
	postgres := servertest.StartPostgres(t)
	source := postgres.NewDatabase(t)
	s := harness.NewInstance(t, harness.BoardsOnly, "--db", source, "--rate-limit", "0")
	c := startCrowd(t, s.Address)
	c.await(http.StatusCreated, 50)
	postgres.Stop()
	c.await(http.StatusServiceUnavailable, 20)
	status, _ := (harness.APICall{Method: http.MethodGet, URL: s.Address + "/healthz"}).Send(http.DefaultClient)
	if status != http.StatusServiceUnavailable {
		t.Errorf("the health check gives %d", status)
	}
	postgres.Start()
	c.await(http.StatusCreated, 50)
	if c.audit(source); c.count(0) > 0 {
		t.Error("some requests had no answer")
	}
}

func TestTheServerOutlivesAFullDisk(t *testing.T) {
	t.Parallel()
	disk := t.TempDir()
	command := harness.Isolated(
		t,
		harness.Arcade(t, nil, "serve", "--addr", "127.0.0.1:0", "--rate-limit", "0", "--data", disk),
		"--mount",
		"mount -t tmpfs -o size=24m none "+disk,
	)
	c := startCrowd(t, harness.FirstMatch(t, command, `http://[\d.:]+`))
	inside := fmt.Sprintf("/proc/%d/root%s", command.Process.Pid, disk)
	c.await(http.StatusCreated, 20)
	free := harness.FillDisk(t, inside)
	c.await(http.StatusServiceUnavailable, 20)
	harness.ExpectText(t, awaitHealth(t, c.address, http.StatusServiceUnavailable), "the disk is full")
	if len(harness.ListScores(t, c.address, "")) == 0 {
		t.Error("the scores cannot be read meanwhile")
	}
	free()
	awaitHealth(t, c.address, http.StatusOK)
	c.await(http.StatusCreated, 50)
	c.stop()
	copied := t.TempDir() + "/copy"
	must.Do(t, os.CopyFS(copied, os.DirFS(inside)))
	c.audit(copied + "/server.db")
}
