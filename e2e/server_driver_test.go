//go:build linux

package e2e

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"io"
	"net/http"
	"os/exec"
	"strings"
	"testing"

	"pocketarcade/internal/must"
	"pocketarcade/internal/online/nethttp"
	"pocketarcade/internal/run"
	"pocketarcade/internal/server/servertest"
)

// boardsOnly is the environment of a server that starts at once, because it has
// no Go with which to build the games.
var boardsOnly = []string{"PATH="}

// instance is an "arcade serve" that can be killed and started again.
type instance struct {
	t       testing.TB
	env     []string
	args    []string
	address string
	command *exec.Cmd
	kill    func()
}

func newInstance(t testing.TB, env []string, args ...string) *instance {
	s := &instance{t: t, env: env, args: args, address: "http://127.0.0.1:0"}
	s.start()
	return s
}

// start takes the address that it had before.
func (s *instance) start() {
	s.command = arcade(s.t, s.env, append([]string{"serve", "--addr", strings.TrimPrefix(s.address, "http://")}, s.args...)...)
	s.address, s.kill = launchUntil(s.t, s.command, `http://[\d.:]+`)
}

// join registers a numbered player, and returns their token.
func join(t testing.TB, address string, player int) string {
	return must.Get(must.Get(nethttp.Dial(address))(t).Register(t.Context(), servertest.Profile(player, "Player")))(t).Token
}

func snakeRun(t testing.TB, player, nonce int) run.Run {
	return servertest.Snake(t, runHeader(player, nonce), nonce%2).Run()
}

func runHeader(player, nonce int) run.Header {
	return run.Header{Player: servertest.Profile(player, "").ID, Nonce: uint64(nonce)}
}

func runBody(r run.Run) string {
	return `{"run":"` + base64.StdEncoding.EncodeToString(r.Encode()) + `"}`
}

type apiCall struct{ method, url, token, body string }

// send returns a status of 0 if there was no whole reply.
func (c apiCall) send(client *http.Client) (status int, body []byte) {
	request, _ := http.NewRequest(c.method, c.url, strings.NewReader(c.body))
	request.Header = http.Header{"Authorization": {"Bearer " + c.token}, "Content-Type": {"application/json"}, "Accept": {"application/json"}}
	response, err := client.Do(request)
	if err != nil {
		return 0, nil
	}
	defer response.Body.Close()
	if body, err = io.ReadAll(response.Body); err != nil {
		return 0, nil
	}
	return response.StatusCode, body
}

type apiScore struct {
	ID, Score, Rank int
	Name, Game      string
}

func listScores(t testing.TB, address, query string) (scores []apiScore) {
	t.Helper()
	status, body := apiCall{method: http.MethodGet, url: address + "/high_scores?" + query}.send(http.DefaultClient)
	if err := json.NewDecoder(bytes.NewReader(body)).Decode(&scores); err != nil {
		t.Fatalf("listing gave %d %s", status, body)
	}
	return scores
}
