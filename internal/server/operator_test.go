package server_test

import (
	"log/slog"
	"net/http"
	"net/netip"
	"strings"
	"sync/atomic"
	"time"

	"pocketarcade/internal/must"
	"pocketarcade/internal/server"
	"pocketarcade/internal/server/servertest"
)

func limitsRates(c client) {
	var seconds atomic.Int64
	limited := func(limit int, proxies ...netip.Prefix) client {
		return start(c.T, c.source, func(config *server.Config) {
			config.RateLimit, config.Proxies = limit, proxies
			config.Boards.Now = func() time.Time { return time.Unix(1e9+seconds.Load(), 0) }
		})
	}
	// With the clock stopped, a class signs up and then has five runs each.
	school := limited(server.UsualRateLimit)
	for range 40 {
		pupil := school.join("Pupil")
		played := pupil.snake(0)
		for range 5 {
			for _, r := range []reply{pupil.post(played), pupil.ask("HEAD /high_scores", ""), pupil.ask("HEAD /server", ""), pupil.ask("HEAD /server", "")} {
				if r.status >= http.StatusBadRequest {
					c.Fatalf("a pupil got %d", r.status)
				}
			}
		}
	}

	const forwarded = "X-Forwarded-For"
	direct := limited(2)
	direct.ask("GET /server", "", forwarded, "192.0.2.1").is(http.StatusOK)
	direct.ask("GET /server", "", forwarded, "192.0.2.2").is(http.StatusOK)
	refused := direct.ask("GET /server", "", forwarded, "192.0.2.3").
		is(http.StatusTooManyRequests, "2 requests a minute")
	wait := refused.header.Get("Retry-After")
	if wait != "30" {
		c.Errorf("it asks for a wait of %q", wait)
	}
	direct.ask("GET /healthz", "").is(http.StatusOK)
	seconds.Add(30)
	direct.ask("GET /server", "").is(http.StatusOK)

	proxied := limited(1, netip.MustParsePrefix("127.0.0.1/32"))
	proxied.ask("GET /server", "", forwarded, "192.0.2.1").is(http.StatusOK)
	proxied.ask("GET /server", "", forwarded, "192.0.2.2").is(http.StatusOK)
	proxied.ask("GET /server", "", forwarded, "192.0.2.9, 192.0.2.1").is(http.StatusTooManyRequests)

	for _, way := range []struct {
		client
		want string
	}{{limited(0), "<http://127.0.0.1"}, {proxied, "<https://arcade.example/"}} {
		forwarded := []string{"X-Forwarded-Proto", "https", "X-Forwarded-Host", "arcade.example"}
		link := way.ask("GET /high_scores?limit=1", "", forwarded...).header.Get("Link")
		if !strings.HasPrefix(link, way.want) {
			c.Errorf("the link is %s, want %s", link, way.want)
		}
	}
}

func observes(c client) {
	var log logbook
	c = start(c.T, c.source, func(config *server.Config) { config.Log = slog.New(slog.NewJSONHandler(&log, nil)) })
	server.ErrorLog(slog.New(slog.NewJSONHandler(&log, nil))).
		Print("TLS handshake error from 127.0.0.1:5123: read tcp [::1]:80->[fe80::1%1]:9")
	if !strings.Contains(log.String(), "from (address): read tcp (address)->(address)") {
		c.Errorf("the log has %s", log.String())
	}
	ann := c.join("Annabel")
	ann.scores(1)
	c.ask("BREW /high_scores", "").is(http.StatusMethodNotAllowed)
	c.ask("GET /healthz", "").is(http.StatusOK)
	c.ask("GET /openapi.json", "").is(http.StatusOK, `"openapi"`)
	c.ask("GET /metrics", "", "Accept", "").is(http.StatusOK, `arcade_replay_duration_seconds_count{game="snake"} 1`,
		`arcade_http_requests_total{method="POST",route="/high_scores",status="201"} 1`, `{method="other",route="/high_scores",status="405"} 1`)

	must.Do(c, c.Boards.Close())
	c.ask("GET /healthz", "").is(http.StatusServiceUnavailable)
	ann.post(ann.snake(1)).is(http.StatusServiceUnavailable, "database is unavailable")
	servertest.Eventually(
		c,
		"the failure is logged",
		func() bool { return strings.Contains(log.String(), `"route":"/high_scores","status":503`) },
	)
	text := log.String()
	if !strings.Contains(text, `"method":"POST","route":"/high_scores","status":201`) ||
		!strings.Contains(text, `"level":"ERROR"`) ||
		strings.Contains(text, "Annabel") ||
		strings.Contains(text, ann.token) ||
		strings.Contains(text, "127.0.0.1") {
		c.Errorf("the log has\n%s", text)
	}
}
