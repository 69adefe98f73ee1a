//go:build linux

package harness

import (
	"bytes"
	"context"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"pocketarcade/internal/front/web"
	"pocketarcade/internal/games"
	"pocketarcade/internal/must"
)

var compiled = sync.OnceValues(func() (web.Program, error) { return web.Build(context.Background()) })

// Site builds the browser version. Its page has the number in window.release, to tell builds apart.
func Site(t *testing.T, number string) web.Site {
	Need(t, "go")
	program := must.Get(compiled())(t)
	program.Runtime = append(slices.Clip(program.Runtime), "\nglobalThis.release = "+number+";"...)
	return must.Get(web.NewSite(program, games.All))(t)
}

// Host is the plainest of static hosts: it serves under a path, and knows few types.
type Host struct {
	*httptest.Server
	// Site is what is served. A test may swap it for another release.
	Site atomic.Pointer[web.Site]
	// Serve, if set, answers the requests for WebAssembly.
	Serve atomic.Pointer[func(w http.ResponseWriter, name string, data []byte)]
}

// HostPath is where a Host serves its site.
const HostPath = "/school/games/"

// NewHost serves a site until the test ends.
func NewHost(t *testing.T, site web.Site) *Host {
	h := new(Host)
	h.Site.Store(&site)
	h.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name, inside := strings.CutPrefix(r.URL.Path, HostPath)
		if name == "" {
			name = "index.html"
		}
		data, found := (*h.Site.Load())[name]
		serve := h.Serve.Load()
		switch {
		case !inside || !found:
			http.NotFound(w, r)
		case serve != nil && strings.HasSuffix(name, ".wasm"):
			(*serve)(w, name, data)
		default:
			// The name decides the content type, and this host does not know WebAssembly's.
			plainName := strings.Replace(name, ".wasm", ".bin", 1)
			http.ServeContent(w, r, plainName, time.Time{}, bytes.NewReader(data))
		}
	}))
	t.Cleanup(h.Close)
	return h
}

// Open starts a browser whose Address is the site. It visits nothing yet.
func (h *Host) Open(t *testing.T) *Browser {
	b := NewBrowser(t, SmallPhone)
	b.Address = h.URL + HostPath
	return b
}
