package server_test

import (
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"os"
	"strings"
	"testing"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/must"
	"pocketarcade/internal/server"
	"pocketarcade/internal/server/servertest"
)

func trustLoopback(config *server.Config) {
	config.Proxies = []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}
}

// enrolFor registers with an enrolment that was signed for an address, in which
// PORT is the server's own. Its headers claim that address too.
func (c client) enrolFor(address string) reply {
	c.Helper()
	address = strings.Replace(address, "PORT", must.Get(url.Parse(c.URL))(c).Port(), 1)
	e := identity.Secret{1}.Enrol(identity.Server{ID: must.Get(c.Boards.ID(c.Context()))(c), Address: address})
	form := url.Values{
		"name": {"Ann"}, "public_key": {e.PublicKey}, "address": {address},
		"token_hash": {e.TokenHash}, "signature": {e.Signature},
	}
	_, host, _ := strings.Cut(address, "://")
	return c.ask("POST /players", form.Encode(),
		"Content-Type", "application/x-www-form-urlencoded", "Host", host, "X-Forwarded-Host", host)
}

func TestPlayersRegisterOnlyForTheServersOwnAddresses(t *testing.T) {
	c := start(t, servertest.NewSQLite(t), trustLoopback, func(config *server.Config) {
		config.HostNames = []string{"Games.School.example"}
	})
	computer := strings.ToLower(must.Get(os.Hostname())(t))
	short, _, _ := strings.Cut(computer, ".")
	c.enrolFor(c.URL).is(http.StatusCreated)
	for _, host := range []string{"localhost", "[::1]", computer, short + ".local", "games.school.example"} {
		c.enrolFor("http://" + host + ":PORT").is(http.StatusOK)
	}
	for _, address := range []string{
		"http://hostile.example:PORT", "http://203.0.113.9:PORT", "http://localhost.hostile.example:PORT",
		"http://127.0.0.1:1", "http://127.0.0.1", "https://127.0.0.1:PORT", "http://127.0.0.1:PORT/hostile", "nonsense",
	} {
		c.enrolFor(address).is(http.StatusUnprocessableEntity, `{"address":`, "--public-url")
	}
}

func TestMetricsAreForThisComputerOrAToken(t *testing.T) {
	source := servertest.NewSQLite(t)
	plain := start(t, source)
	plain.ask("GET /metrics", "").is(http.StatusOK, "go_goroutines")
	for _, header := range []string{"X-Forwarded-For", "Forwarded", "X-Real-IP", "Via", "Host"} {
		plain.ask("GET /metrics", "", header, "203.0.113.9").is(http.StatusForbidden, "--metrics-token")
	}
	plain.ask("GET /metrics", "", "Via", "proxy", "Authorization", "Bearer ").is(http.StatusForbidden)

	// A proxy that has not been named may add no header at all.
	proxied := func(config *server.Config) { config.PublicURL = "https://arcade.example" }
	start(t, source, proxied).ask("GET /metrics", "").is(http.StatusForbidden)
	named := start(t, source, proxied, trustLoopback)
	named.ask("GET /metrics", "").is(http.StatusOK)
	named.ask("GET /metrics", "", "X-Forwarded-For", "127.0.0.1").is(http.StatusForbidden)

	guarded := start(t, source, func(config *server.Config) { config.MetricsToken = "open sesame" })
	guarded.ask("GET /metrics", "").is(http.StatusOK)
	guarded.ask("GET /metrics", "", "Via", "proxy").is(http.StatusUnauthorized)
	guarded.ask("GET /metrics", "", "Via", "proxy", "Authorization", "Bearer open").is(http.StatusUnauthorized)
	guarded.ask("GET /metrics", "", "Via", "proxy", "Authorization", "Bearer open sesame").is(http.StatusOK)
}

func TestAnotherComputerNeedsTheMetricsToken(t *testing.T) {
	c := start(t, servertest.NewSQLite(t), func(config *server.Config) { config.MetricsToken = "open sesame" })
	for token, want := range map[string]int{"": http.StatusUnauthorized, "open sesame": http.StatusOK} {
		// The handler is called directly, so that the request can come from elsewhere.
		request := httptest.NewRequestWithContext(t.Context(), http.MethodGet, c.URL+"/metrics", nil)
		request.RemoteAddr = "192.0.2.7:5000"
		request.Header.Set("Authorization", "Bearer "+token)
		answer := httptest.NewRecorder()
		c.Config.Handler.ServeHTTP(answer, request)
		if answer.Code != want {
			t.Errorf("the token %q gets %d, want %d", token, answer.Code, want)
		}
	}
}
