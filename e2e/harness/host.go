//go:build linux

package harness

import (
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

// Site returns the site, which tells its number in a variable.
func Site(t *testing.T, number string) web.Site {
	Need(t, "go")
	program := must.Get(compiled())(t)
	program.Runtime = append(slices.Clip(program.Runtime), "\nwindow.release = "+number+";"...)
	return must.Get(web.NewSite(program, games.All))(t)
}

// Host is the plainest of static hosts: it serves under a path, and knows few types.
type Host struct {
	*httptest.Server
	Site  atomic.Pointer[web.Site]
	Serve atomic.Pointer[func(w http.ResponseWriter, name string, data []byte)]
}

// HostPath is where a Host serves its site.
const HostPath = "/school/games/"

func NewHost(t *testing.T, site web.Site) *Host {
	h := new(Host)
	h.Site.Store(&site)
	h.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name, inside := strings.CutPrefix(r.URL.Path, HostPath)
		if name == "" {
			name = "index.html"
		}
		data, found := (*h.Site.Load())[name]
		if !inside || !found {
			http.NotFound(w, r)
		} else if serve := h.Serve.Load(); serve != nil && strings.HasSuffix(name, ".wasm") {
			(*serve)(w, name, data)
		} else {
			http.ServeContent(w, r, strings.Replace(name, ".wasm", ".bin", 1), time.Time{}, strings.NewReader(string(data)))
		}
	}))
	t.Cleanup(h.Close)
	return h
}

func (h *Host) Open(t *testing.T) *Browser {
	b := NewBrowser(t, SmallPhone)
	b.Address = h.URL + HostPath
	return b
}
