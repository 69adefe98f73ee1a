package owner_test

import (
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"
	"time"

	"pocketarcade/internal/must"
	"pocketarcade/internal/server"
	"pocketarcade/internal/server/servertest"
)

func refusesStrangers(b browser) {
	ann := b.join(1, "Annabel")
	name, _, _ := strings.Cut(b.another().signIn(), "=")
	refusal := b.ask("GET /owner", "").is(http.StatusForbidden, "arcade admin link").lacks("Annabel", "Our Arcade")
	for _, line := range []string{
		"GET /owner/players", "GET /owner/players/1", "GET /owner/players/2", "GET /owner/scores", "GET /owner/nothing",
		"GET /owner/high_scores/1/run", "GET /owner/board.csv", "GET /owner/backups", "POST /owner/backups",
		"POST /owner/players/1/ban", "POST /owner/players/1/delete", "POST /owner/close", "POST /owner/sign-in",
		"GET /owner/players/1/code", "POST /owner/players/1/new-code",
	} {
		for _, headers := range [][]string{
			nil,
			{"Authorization", "Bearer " + ann.Token},
			{"Cookie", name + "=" + ann.Token},
			{"Cookie", name + "=" + strings.TrimPrefix(b.newKey(false), "key=")},
		} {
			b.ask(line, "key=wrong", headers...).is(http.StatusForbidden, refusal.body)
		}
	}
	b.ask("GET /high_scores.json", "").is(http.StatusOK, "Annabel")
}

func expiresKeys(b browser) {
	used := b.newKey(true)
	local := b.newKey(true)
	anywhere := b.newKey(false)
	b.ask("POST /owner/sign-in", used).is(http.StatusNoContent)
	b.another().ask("POST /owner/sign-in", used).is(http.StatusForbidden)

	b.ahead.Store(int64(time.Hour))
	b.another().ask("POST /owner/sign-in", anywhere).is(http.StatusForbidden)
	b.ahead.Store(int64(24 * time.Hour))
	b.another().ask("POST /owner/sign-in", local).is(http.StatusForbidden)
	b.ask("GET /owner", "").is(http.StatusOK)
	b.ahead.Store(int64(7 * 24 * time.Hour))
	b.ask("GET /owner", "").is(http.StatusForbidden)
}

func sharesSessions(b browser) {
	second := start(b.T, b.source)
	cookie := b.signIn()
	second.ask("GET /owner", "", "Cookie", cookie).is(http.StatusOK)
	second.ask("POST /owner/sign-in", b.newKey(true)).is(http.StatusNoContent)

	b.ask("POST /owner/sign-out", "").is(http.StatusOK)
	b.ask("GET /owner", "", "Cookie", cookie).is(http.StatusForbidden)
	second.ask("GET /owner", "").is(http.StatusOK)

	b.signIn()
	unused := b.newKey(true)
	b.ask("GET /owner/sign-out-everywhere", "").is(http.StatusOK, "Cancel")
	second.ask("GET /owner", "").is(http.StatusOK)
	b.ask("POST /owner/sign-out-everywhere", "").is(http.StatusOK)
	second.ask("GET /owner", "").is(http.StatusForbidden)
	second.ask("POST /owner/sign-in", unused).is(http.StatusForbidden)
}

// from makes a server see every request as coming from another device.
func from(address string, handler http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		r.RemoteAddr = address
		handler.ServeHTTP(w, r)
	}
}

func keepsPlainHTTPLocal(b browser) {
	var config server.Config
	b = start(b.T, b.source, func(c *server.Config) {
		c.HostNames = []string{"arcade.local"}
		config = *c
	})
	cookie := b.another().signIn()
	key := b.newKey(false)
	expectRefused := func(b browser, headers ...string) {
		b.Helper()
		b.ask("GET /owner", "", append(headers, "Cookie", cookie)...).is(http.StatusForbidden, "turn on HTTPS")
		b.ask("POST /owner/sign-in", key, headers...).is(http.StatusForbidden)
	}
	expectRefused(b, "X-Forwarded-For", "192.0.2.7")
	expectRefused(b, "X-Forwarded-Proto", "https")
	expectRefused(b, "Via", "1.1 proxy")
	expectRefused(b, "Host", "rebound.example")
	expectRefused(b, "Host", "arcade.local")
	expectRefused(start(b.T, b.source, func(c *server.Config) { c.PublicURL = "https://arcade.example" }))

	b.Instead.Store(new(from("192.0.2.7:4000", server.New(config))))
	expectRefused(b)
	b.Instead.Store(nil)
	b.ask("GET /owner", "", "Cookie", cookie, "Host", "localhost").is(http.StatusOK)
	b.ask("POST /owner/sign-in", key).is(http.StatusNoContent)
}

func trustsOnlyANamedProxy(b browser) {
	b = start(b.T, b.source, func(config *server.Config) {
		config.PublicURL = "https://arcade.example/games"
		config.Proxies = []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}
	})
	via := func(scheme string, more ...string) []string {
		return append(more, "X-Forwarded-For", "192.0.2.7", "X-Forwarded-Proto", scheme)
	}
	key := b.newKey(false)
	b.ask("POST /owner/sign-in", key, via("http")...).is(http.StatusForbidden)
	b.ask("POST /owner/sign-in", key, via("https, http")...).is(http.StatusForbidden)
	b.ask("POST /owner/sign-in", b.newKey(true), via("https")...).is(http.StatusForbidden)
	set := b.ask("POST /owner/sign-in", key, via("https")...).is(http.StatusNoContent).header.Get("Set-Cookie")
	cookie := must.Get(http.ParseSetCookie(set))(b)
	if !cookie.Secure || !cookie.HttpOnly || cookie.SameSite != http.SameSiteStrictMode ||
		cookie.Path != "/games/owner" {
		b.Errorf("the cookie is %s", set)
	}
	b.ask("GET /owner", "", via("https", "Cookie", cookie.Name+"="+cookie.Value)...).
		is(http.StatusOK, `"/games/owner/players"`)

	// A session that began over plain http stays on this computer, and its links skip the proxy.
	local := b.another().signIn()
	b.ask("GET /owner", "", "Cookie", local).is(http.StatusOK, `"/owner/players"`)
	b.ask("GET /owner", "", via("https", "Cookie", local)...).is(http.StatusForbidden)
}

func TestAnotherDeviceSignsInOverHTTPS(t *testing.T) {
	var config server.Config
	b := start(t, servertest.NewSQLite(t), func(c *server.Config) { config = *c })
	secure := httptest.NewTLSServer(from("192.0.2.7:4000", server.New(config)))
	defer secure.Close()
	b.Server = &servertest.Server{Server: secure, Boards: b.Boards}
	b.client.Transport = secure.Client().Transport

	b.ask("POST /owner/sign-in", b.newKey(true)).is(http.StatusForbidden)
	b.ask("POST /owner/sign-in", b.newKey(false)).is(http.StatusNoContent)
	b.ask("GET /owner", "").is(http.StatusOK, "Your server")
}

func refusesOtherSites(b browser) {
	b.signIn()
	for _, headers := range [][]string{
		{"Sec-Fetch-Site", "cross-site"},
		{"Sec-Fetch-Site", "same-site"},
		{"Origin", "http://127.0.0.1:1"},
		{"Origin", "null"},
	} {
		b.ask("POST /owner/close", "", headers...).is(http.StatusForbidden)
		b.ask("POST /owner/sign-in", b.newKey(true), headers...).is(http.StatusForbidden)
	}
	b.ask("GET /owner/close", "").is(http.StatusNotFound)
	header := b.ask("GET /owner", "", "Origin", "http://other.example").is(http.StatusOK, "<h2>Open to new").header
	if header.Get("Access-Control-Allow-Origin") != "" || header.Get("Cache-Control") != "no-store" ||
		!strings.Contains(header.Get("Content-Security-Policy"), "frame-ancestors 'none'") {
		b.Errorf("the headers are %v", header)
	}
}
