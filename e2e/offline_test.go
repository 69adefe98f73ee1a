//go:build linux

package e2e

import (
	"context"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"pocketarcade/internal/front/web"
	"pocketarcade/internal/games"
	"pocketarcade/internal/must"
)

var compiled = sync.OnceValues(func() (web.Program, error) { return web.Build(context.Background()) })

// release returns the site, which tells its number in a variable.
func release(t *testing.T, number string) web.Site {
	need(t, "go")
	program := must.Get(compiled())(t)
	program.Runtime = append(slices.Clip(program.Runtime), "\nwindow.release = "+number+";"...)
	return must.Get(web.NewSite(program, games.All))(t)
}

// host is the plainest of static hosts: it serves under a path, and knows few types.
type host struct {
	*httptest.Server
	site  atomic.Pointer[web.Site]
	serve atomic.Pointer[func(w http.ResponseWriter, name string, data []byte)]
}

const hostPath = "/school/games/"

func newHost(t *testing.T, site web.Site) *host {
	h := new(host)
	h.site.Store(&site)
	h.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name, inside := strings.CutPrefix(r.URL.Path, hostPath)
		if name == "" {
			name = "index.html"
		}
		data, found := (*h.site.Load())[name]
		if !inside || !found {
			http.NotFound(w, r)
		} else if serve := h.serve.Load(); serve != nil && strings.HasSuffix(name, ".wasm") {
			(*serve)(w, name, data)
		} else {
			http.ServeContent(w, r, strings.Replace(name, ".wasm", ".bin", 1), time.Time{}, strings.NewReader(string(data)))
		}
	}))
	t.Cleanup(h.Close)
	return h
}

func (h *host) open(t *testing.T) *browser {
	b := newBrowser(t, smallPhone)
	b.address = h.URL + hostPath
	return b
}

func (b *browser) awaitTrue(expression string) {
	b.t.Helper()
	if !within(patience, func() bool { return evaluate[bool](b, "%s", expression) }) {
		b.t.Fatalf("%s never came true; the page says %q", expression, evaluate[string](b, `document.body.innerText`))
	}
}

func (b *browser) onEveryPage(script string) {
	call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

func (b *browser) reload() {
	b.do(chromedp.Navigate("about:blank"))
	b.visit("")
}

func TestAStaticHostGivesAnAppThatInstallsWorksOfflineAndUpdatesBetweenRuns(t *testing.T) {
	t.Parallel()
	h := newHost(t, release(t, "1"))
	b := h.open(t)
	b.visit("")
	b.tap("Settings")
	if b.shows("Online") {
		t.Error("it offers a score server that is not there")
	}
	b.awaitTrue(`navigator.serviceWorker.controller !== null`)
	if faults := call(b, page.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors; len(faults) > 0 {
		t.Errorf("it cannot be installed: %v", faults[0])
	}

	b.tap("Back", "Snake", "Start Game", "Pause")
	h.site.Store(new(release(t, "2")))
	evaluate[bool](b, `new Promise((done) => {
		navigator.serviceWorker.oncontrollerchange = () => done(true);
		navigator.serviceWorker.getRegistration().then((registration) => registration.update());
	})`)
	b.tap("Back", "Back", "Evil Hangman") // whose words are the first release's, which the host no longer has
	b.await("6 misses left")
	b.awaitTrue(`release === 1`)

	h.site.Store(new(release(t, "3")))
	b.reload()
	b.awaitTrue(`window.release === 2 && navigator.serviceWorker.getRegistration().then(async (r) =>
		!r.installing && !r.waiting && r.active.state === "activated" && (await caches.keys()).length === 2 &&
		(await (await fetch("./")).text()).search(document.querySelector("script").getAttribute("src")) < 0)`)

	b.offline.Store(true)
	h.Close()
	b.reload()
	b.awaitTrue(`window.release === 3`)
	b.tap("Snake", "Continue", "Pause", "Back", "Back", "Spider Smash", "Play Game", "Pause", "Back", "Back", "Chase", "Start Game", "Back", "Back", "Evil Hangman")
	guessByTouch(b, "z")
	b.await("5 misses left")
	b.tap("Back", "GameBoi")
	b.tap(awaitMatch(b, `Edit (.+)`)[1], "Done")
	b.await("0 right, 0 wrong")
}

func TestTheLoadingScreenShowsRealProgress(t *testing.T) {
	t.Parallel()
	h, rest := newHost(t, release(t, "1")), make(chan struct{})
	finish := sync.OnceFunc(func() { close(rest) })
	defer finish()
	h.serve.Store(new(func(w http.ResponseWriter, _ string, data []byte) {
		w.Header().Set("Content-Type", "application/wasm")
		_, _ = w.Write(data[:len(data)/4])
		_ = http.NewResponseController(w).Flush()
		<-rest
		_, _ = w.Write(data[len(data)/4:])
	}))
	b := h.open(t)
	b.visit("")
	b.awaitTrue(`Math.abs(progress.position - 0.25) < 0.001`)
	b.screenshot("loading")
	b.audit()
	finish()
	b.await("Snake")
}

func TestWhateverStopsItFromStartingIsExplained(t *testing.T) {
	t.Parallel()
	whole := release(t, "1")
	h := newHost(t, whole)
	b := h.open(t)
	b.broken.Store(true)
	b.onEveryPage(`delete Navigator.prototype.serviceWorker; eval(new URLSearchParams(location.search).get("first"))`)
	for _, fault := range []struct{ file, content, first, message string }{
		{file: "arcade.wasm", message: "could not be loaded"},
		{file: "arcade.wasm", content: "<h1>Blocked</h1>", message: "could not be loaded"},
		{file: "mirror.js", message: "could not be downloaded"},
		{file: "wasm_exec.js", message: "could not be downloaded"},
		{file: "painter.js", content: "syntax of the future", message: "may be too old"},
		{first: `delete WebAssembly`, message: "no WebAssembly"},
		{first: `indexedDB.open = () => { throw new DOMException("denied", "SecurityError") }`, message: "saved games cannot be opened"},
		{first: `indexedDB.open("pocket-arcade", 999)`, message: "newer version"},
	} {
		site := maps.Clone(whole)
		for name := range site {
			if strings.HasSuffix(name, "/"+fault.file) {
				if site[name] = []byte(fault.content); fault.content == "" {
					delete(site, name)
				}
			}
		}
		h.site.Store(&site)
		b.visit("?first=" + url.QueryEscape(fault.first))
		b.awaitTrue(`!splash.hidden && message.innerText.includes("` + fault.message + `")`)
	}
	b.screenshot("cannot-start")
	b.audit()
}
