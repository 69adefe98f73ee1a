package server_test

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"
	"github.com/getkin/kin-openapi/routers/legacy"

	"pocketarcade/internal/must"
	"pocketarcade/internal/online/nethttp"
	"pocketarcade/internal/run"
	"pocketarcade/internal/server"
	"pocketarcade/internal/server/servertest"
	"pocketarcade/internal/store"
)

var described = sync.OnceValues(func() (routers.Router, error) {
	text, err := os.ReadFile("openapi.json")
	if err != nil {
		return nil, err
	}
	document, err := openapi3.NewLoader().LoadFromData(text)
	if err != nil {
		return nil, err
	}
	openapi3filter.RegisterBodyDecoder("text/html", openapi3filter.PlainBodyDecoder)
	openapi3filter.RegisterBodyDecoder("text/csv", openapi3filter.PlainBodyDecoder)
	return legacy.NewRouter(document) // which validates it
})

// client checks every reply against the OpenAPI document.
type client struct {
	*testing.T
	*servertest.Server
	source string
	joined map[string]int // by name, so that each test meets the same players every time
}

func start(t *testing.T, source string, adjust ...func(*server.Config)) client {
	return client{t, servertest.Start(t, source, adjust...), source, map[string]int{}}
}

type reply struct {
	t      *testing.T
	status int
	header http.Header
	body   string
}

// ask takes a line such as "GET /healthz", and headers and their values in turn.
// It asks for JSON unless they say otherwise.
func (c client) ask(line, body string, headers ...string) reply {
	c.Helper()
	method, path, _ := strings.Cut(line, " ")
	request := must.Get(http.NewRequest(method, c.URL+strings.TrimPrefix(path, c.URL), strings.NewReader(body)))(c)
	request.Header = http.Header{"Accept": {"application/json"}, "Content-Type": {"application/json"}}
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host = request.Header.Get("Host")
	response, err := c.Client().Do(request)
	must.Do(c, err)
	defer response.Body.Close()
	r := reply{c.T, response.StatusCode, response.Header, string(must.Get(io.ReadAll(response.Body))(c))}
	if method != http.MethodHead {
		c.conform(method, request.URL.Path, r)
	}
	return r
}

func (c client) conform(method, path string, r reply) {
	c.Helper()
	if path != "/openapi.json" {
		path = strings.TrimSuffix(strings.TrimSuffix(path, ".json"), "/")
	}
	request := httptest.NewRequest(method, path, nil)
	route, _, err := must.Get(described())(c).FindRoute(request)
	if err != nil {
		if r.status != http.StatusNotFound && r.status != http.StatusMethodNotAllowed {
			c.Errorf("%s %s is not described, and gives %d", method, path, r.status)
		}
		return
	}
	err = openapi3filter.ValidateResponse(c.Context(), &openapi3filter.ResponseValidationInput{
		RequestValidationInput: &openapi3filter.RequestValidationInput{Request: request, Route: route},
		Status:                 r.status, Header: r.header, Body: io.NopCloser(strings.NewReader(r.body)),
		Options: &openapi3filter.Options{IncludeResponseStatus: true},
	})
	if err != nil {
		c.Errorf("%s %s is not as described: %v", method, path, err)
	}
}

// is fails the test unless the reply has a status and holds some text.
func (r reply) is(status int, texts ...string) reply {
	r.t.Helper()
	for _, text := range append(texts, "") {
		if r.status != status || !strings.Contains(r.body, text) {
			r.t.Fatalf("got %d %.600s\nwant %d with %q", r.status, r.body, status, text)
		}
	}
	return r
}

type score struct {
	ID, Score, Rank    int
	Game, Player, Name string
	Number             int `json:"player_number"`
	Options            map[string]string
}

func (s score) path() string { return fmt.Sprint("/high_scores/", s.ID) }

func decode[T any](r reply) (value T) {
	r.t.Helper()
	must.Do(r.t, json.Unmarshal([]byte(r.body), &value))
	return value
}

func (r reply) lines() (lines []string) {
	r.t.Helper()
	for _, s := range decode[[]score](r.is(http.StatusOK)) {
		lines = append(lines, fmt.Sprint(s.Rank, " ", s.Name))
	}
	return lines
}

func (c client) expectBoard(query, want string) {
	c.Helper()
	if got := strings.Join(c.ask("GET /high_scores?"+query, "").lines(), ", "); got != want {
		c.Fatalf("%s has %q, want %q", query, got, want)
	}
}

type player struct {
	client
	store.Profile
	token string
	runs  *atomic.Uint64
}

func (c client) join(name string) player {
	c.Helper()
	profile := servertest.Profile(int(crc32.ChecksumIEEE([]byte(name))>>1)+c.joined[name], name)
	c.joined[name]++
	account := must.Get(must.Get(nethttp.Dial(c.URL))(c).Register(c.Context(), profile))(c)
	return player{c, profile, account.Token, new(atomic.Uint64)}
}

func (p player) fresh() run.Header { return run.Header{Player: p.ID, Nonce: p.runs.Add(1)} }

func (p player) snake(levels int) run.Run { return servertest.Snake(p.T, p.fresh(), levels).Run() }

func (p player) do(line, body string, headers ...string) reply {
	p.Helper()
	return p.ask(line, body, append([]string{"Authorization", "Bearer " + p.token}, headers...)...)
}

func runBody(file []byte) string { return `{"run":"` + base64.StdEncoding.EncodeToString(file) + `"}` }

func (p player) post(r run.Run) reply {
	p.Helper()
	return p.do("POST /high_scores", runBody(r.Encode()))
}

func (p player) scores(levels int) score {
	p.Helper()
	return decode[score](p.post(p.snake(levels)).is(http.StatusCreated))
}

// logbook is a log that can be read while it is written.
type logbook struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (l *logbook) Write(line []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(line)
}

func (l *logbook) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}
