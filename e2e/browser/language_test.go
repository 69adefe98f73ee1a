//go:build linux

package browser_test

import (
	"cmp"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/input"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/msg/languages"
	"pocketarcade/internal/must"
)

func TestABrowserFetchesOnlyItsOwnLanguageAndPlaysOfflineInIt(t *testing.T) {
	t.Parallel()
	text := func(code, key string) string {
		return cmp.Or(must.Get(languages.Read(code))(t)[key], must.Get(languages.Read("en"))(t)[key])
	}
	// kept gives the names of the service worker's files.
	const kept = `caches.keys().then((all) => caches.open(all[0])).then((cache) => cache.keys())
		.then((requests) => requests.map((request) => request.url.split("/").pop()))`
	h := harness.NewHost(t, harness.Site(t, "1"))
	b := h.Open(t)
	b.OnEveryPage(`Object.defineProperty(Navigator.prototype, "languages", { value: ["ja", "es-MX", "en"] })`)
	b.Visit("")
	b.Await(text("es", "settings.title"))
	b.AwaitTrue(`document.documentElement.lang === "es" && navigator.serviceWorker.controller !== null`)
	b.AwaitTrue(kept + `.then((names) => names.includes("es.json"))`)
	others := harness.Evaluate[[]string](b, "%s", kept+`.then((names) => names
		.concat(performance.getEntriesByType("resource").map((entry) => entry.name.split("/").pop()))
		.filter((name) => /\.json$|cyrillic/.test(name) && name !== "es.json"))`)
	if len(others) > 0 {
		t.Errorf("it also fetched %q", slices.Compact(others))
	}

	b.Tap(text("es", "settings.title"), text("es", "language.title"), "Українська")
	b.AwaitTrue(`document.documentElement.lang === "uk"`)
	b.Await(text("uk", "language.system"))
	b.AwaitTrue(kept + `.then((names) => names.filter((name) => /\buk\b|cyrillic/.test(name)).length === 3)`)

	b.Offline.Store(true)
	h.Close()
	b.Visit("?again")
	b.Await(text("uk", "settings.title"))
	b.AwaitTrue(`document.documentElement.lang === "uk" && document.fonts.check("800 16px Nunito", "ґ")`)
	b.Tap(text("uk", "hangman.title"))
	b.Await("Ґ")
	b.Screenshot("ukrainian-offline")

	// Some systems hand over a dead key and its letter as a composition.
	harness.Call(
		b,
		input.ImeSetComposition,
		input.ImeSetCompositionParams{Text: "¨", SelectionStart: 1, SelectionEnd: 1},
	)
	b.NextFrame()
	harness.Call(b, input.InsertText, input.InsertTextParams{Text: "ї"})
	b.AwaitTrue(`document.activeElement.value === "Ї"`)
}
