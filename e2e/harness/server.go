//go:build linux

package harness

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

// Classroom returns a server with a class's scores in Snake.
func Classroom(t *testing.T) *Instance {
	s := NewInstance(t, BoardsOnly)
	names := []string{
		"Mango", "Zoë", "さくら", "Oluwaseun", "محمد", "Анна", "Pip", "Pip", "Juniper", "Otter",
		"Fizz", "Nova", "Kiwi", "Maple", "Ziggy", "Tango", "Mochi", "Ember",
		"<img src=x>", strings.Repeat("W", 16),
	}
	client := must.Get(nethttp.Dial(s.Address))(t)
	for i, name := range names {
		profile := servertest.Profile(i, name)
		account := must.Get(client.Register(t.Context(), profile))(t)
		must.Do(t, account.Submit(t.Context(), servertest.Snake(t, RunHeader(i, 0), 1+i*7%9).Run().Encode()))
	}
	return s
}

// BoardsOnly is the environment of a server that starts at once, because it has
// no Go with which to build the games.
var BoardsOnly = []string{"PATH="}

// Instance is an "arcade serve" that can be killed and started again.
type Instance struct {
	t       testing.TB
	env     []string
	Args    []string
	Address string
	Command *exec.Cmd
	Kill    func()
}

// NewInstance starts a server on a free port, with more arguments for "arcade serve".
func NewInstance(t testing.TB, env []string, args ...string) *Instance {
	s := &Instance{t: t, env: env, Args: args, Address: "http://127.0.0.1:0"}
	s.Start()
	return s
}

// Start starts the server, at the address that it had before.
func (s *Instance) Start() {
	args := []string{"serve", "--addr", strings.TrimPrefix(s.Address, "http://")}
	s.Command = Arcade(s.t, s.env, append(args, s.Args...)...)
	s.Address, s.Kill = LaunchUntil(s.t, s.Command, `http://[\d.:]+`)
}

// Join registers a numbered player, and returns their token.
func Join(t testing.TB, address string, player int) string {
	client := must.Get(nethttp.Dial(address))(t)
	account := must.Get(client.Register(t.Context(), servertest.Profile(player, "Player")))(t)
	return account.Token
}

// SnakeRun returns a finished run of a numbered player. Each nonce gives another.
func SnakeRun(t testing.TB, player, nonce int) run.Run {
	return servertest.Snake(t, RunHeader(player, nonce), nonce%2).Run()
}

// RunHeader returns the header of a numbered player's run on a fresh seed.
func RunHeader(player, nonce int) run.Header {
	return run.Header{Player: servertest.Profile(player, "").ID, Nonce: uint64(nonce)}
}

// RunBody returns the JSON that submits a run.
func RunBody(r run.Run) string {
	return `{"run":"` + base64.StdEncoding.EncodeToString(r.Encode()) + `"}`
}

// APICall is one request to a server's JSON API.
type APICall struct{ Method, URL, Token, Body string }

// Send returns a status of 0 if there was no whole reply.
func (c APICall) Send(client *http.Client) (status int, body []byte) {
	request, _ := http.NewRequest(c.Method, c.URL, strings.NewReader(c.Body))
	request.Header = http.Header{
		"Authorization": {"Bearer " + c.Token},
		"Content-Type":  {"application/json"},
		"Accept":        {"application/json"},
	}
	response, err := client.Do(request)
	if err != nil {
		return 0, nil
	}
	defer response.Body.Close()
	body, err = io.ReadAll(response.Body)
	if err != nil {
		return 0, nil
	}
	return response.StatusCode, body
}

// APIScore is a score as the API lists it.
type APIScore struct {
	ID, Score, Rank int
	Name, Game      string
}

// ListScores returns the scores that a server lists for a query.
func ListScores(t testing.TB, address, query string) (scores []APIScore) {
	t.Helper()
	status, body := APICall{Method: http.MethodGet, URL: address + "/high_scores?" + query}.Send(http.DefaultClient)
	if err := json.NewDecoder(bytes.NewReader(body)).Decode(&scores); err != nil {
		t.Fatalf("listing gave %d %s", status, body)
	}
	return scores
}
