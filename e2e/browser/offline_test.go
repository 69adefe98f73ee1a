//go:build linux

package browser_test

import (
	"maps"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/must"
)

func TestAStaticHostGivesAnAppThatInstallsWorksOfflineAndUpdatesBetweenRuns(t *testing.T) {
	t.Parallel()
	h := harness.NewHost(t, harness.Site(t, "1"))
	b := h.Open(t)
	b.Visit("")
	b.Tap("Settings")
	if b.Shows("Online") {
		t.Error("it offers a score server that is not there")
	}
	b.AwaitTrue(`navigator.serviceWorker.controller !== null`)
	if faults := harness.Call(b, page.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors; len(faults) > 0 {
		t.Errorf("it cannot be installed: %v", faults[0])
	}

	b.Tap("Back", "Snake", "Start Game", "Pause")
	h.Site.Store(new(harness.Site(t, "2")))
	harness.Evaluate[bool](b, `new Promise((done) => {
		navigator.serviceWorker.oncontrollerchange = () => done(true);
		navigator.serviceWorker.getRegistration().then((registration) => registration.update());
	})`)
	b.Tap("Back", "Back", "Evil Hangman") // whose words are the first release's, which the host no longer has
	b.Await("6 misses left")
	b.AwaitTrue(`release === 1`)

	h.Site.Store(new(harness.Site(t, "3")))
	b.Reload()
	b.AwaitTrue(`window.release === 2 && navigator.serviceWorker.getRegistration().then(async (r) =>
		!r.installing && !r.waiting && r.active.state === "activated" && (await caches.keys()).length === 2 &&
		(await (await fetch("./")).text()).search(document.querySelector("script").getAttribute("src")) < 0)`)

	b.Offline.Store(true)
	h.Close()
	b.Reload()
	b.AwaitTrue(`window.release === 3`)
	b.Tap(
		"Snake",
		"Continue",
		"Pause",
		"Back",
		"Back",
		"Spider Smash",
		"Play Game",
		"Pause",
		"Back",
		"Back",
		"Chase",
		"Start Game",
		"Back",
		"Back",
		"Evil Hangman",
	)
	harness.GuessByTouch(b, "z")
	b.Await("5 misses left")
	b.Tap("Back", "GameBoi")
	b.Tap(harness.AwaitMatch(b, `Edit (.+)`)[1], "Done")
	b.Await("0 right, 0 wrong")
}

func TestTheLoadingScreenShowsRealProgress(t *testing.T) {
	t.Parallel()
	h, rest := harness.NewHost(t, harness.Site(t, "1")), make(chan struct{})
	finish := sync.OnceFunc(func() { close(rest) })
	defer finish()
	h.Serve.Store(new(func(w http.ResponseWriter, _ string, data []byte) {
		w.Header().Set("Content-Type", "application/wasm")
		_, _ = w.Write(data[:len(data)/4])
		_ = http.NewResponseController(w).Flush()
		<-rest
		_, _ = w.Write(data[len(data)/4:])
	}))
	b := h.Open(t)
	b.Visit("")
	b.AwaitTrue(`Math.abs(progress.position - 0.25) < 0.001`)
	b.Screenshot("loading")
	b.Audit()
	finish()
	b.Await("Snake")
}

func TestWhateverStopsItFromStartingIsExplained(t *testing.T) {
	t.Parallel()
	whole := harness.Site(t, "1")
	h := harness.NewHost(t, whole)
	b := h.Open(t)
	b.Broken.Store(true)
	b.OnEveryPage(`delete Navigator.prototype.serviceWorker; eval(new URLSearchParams(location.search).get("first"))`)

	// Storage that cannot be opened does not stop it.
	b.Visit("?first=" + url.QueryEscape(`indexedDB.open = () => { throw new DOMException("denied", "SecurityError") }`))
	harness.AwaitMatch(b, "This browser is not letting the arcade save anything.*")

	for _, fault := range []struct{ file, content, first, message string }{
		{file: "arcade.wasm", message: "could not be loaded"},
		{file: "arcade.wasm", content: "<h1>Blocked</h1>", message: "could not be loaded"},
		{file: "mirror.js", message: "could not be downloaded"},
		{file: "wasm_exec.js", message: "could not be downloaded"},
		{file: "painter.js", content: "syntax of the future", message: "may be too old"},
		{first: `delete WebAssembly`, message: "no WebAssembly"},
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
		h.Site.Store(&site)
		b.Visit("?first=" + url.QueryEscape(fault.first))
		b.AwaitTrue(`!splash.hidden && message.innerText.includes("` + fault.message + `")`)
	}
	b.Screenshot("cannot-start")
	b.Audit()
}

func TestAnotherProgramAtTheSameAddressIsShown(t *testing.T) {
	t.Parallel()
	h := harness.NewHost(t, harness.Site(t, "1"))
	b := h.Open(t)
	b.Offline.Store(true)
	b.Visit("")
	b.Await("Snake")
	b.AwaitTrue(`navigator.serviceWorker.controller !== null`)
	h.Close()
	serveInstead := func(handler http.HandlerFunc) *httptest.Server {
		listener := must.Get(net.Listen("tcp", h.Listener.Addr().String()))(t)
		server := &httptest.Server{Listener: listener, Config: &http.Server{Handler: handler}}
		server.Start()
		t.Cleanup(server.Close)
		return server
	}

	proxy := serveInstead(func(w http.ResponseWriter, _ *http.Request) {
		http.Error(w, "the arcade's server is down", http.StatusBadGateway)
	})
	b.Reload()
	b.Await("Snake")
	proxy.Close()

	serveInstead(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != harness.HostPath {
			http.NotFound(w, r)
			return
		}
		_, _ = w.Write([]byte("<!doctype html><title>Another program</title>"))
	})
	b.Reload()
	harness.AwaitTitle(t, b, "Another program")
	b.AwaitTrue(`navigator.serviceWorker.getRegistrations().then((all) => all.length === 0)`)
	b.AwaitTrue(`caches.keys().then((all) => all.length === 0)`)
	b.AwaitTrue(`indexedDB.databases().then((all) => all.some(({ name }) => name === "pocket-arcade"))`)
}
