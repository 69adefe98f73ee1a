package server_test

import (
	"fmt"
	"net/http"
	"net/netip"
	"strings"
	"testing"
	"time"

	"pocketarcade/internal/server"
	"pocketarcade/internal/server/servertest"
)

func startNamed(t *testing.T) client {
	return start(t, servertest.NewSQLite(t), func(config *server.Config) {
		config.NamedURL = "http://arcade-000001.local:8080"
		config.Proxies = []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}
	})
}

func (c client) leaveParcel(device, sealed string) (path string) {
	c.Helper()
	reply := c.ask("POST /moves", sealed, "X-Forwarded-For", device).is(http.StatusCreated)
	return "/moves/" + decode[struct{ ID string }](reply).ID
}

func TestOnlyTheDeviceThatLeftAParcelCollectsIt(t *testing.T) {
	c := startNamed(t)
	first := c.leaveParcel("10.0.0.1", "one")
	c.ask("GET "+first, "", "X-Forwarded-For", "10.0.0.1").is(http.StatusOK, "one")
	c.ask("GET "+first, "", "X-Forwarded-For", "10.0.0.2").is(http.StatusNotFound)
	second := c.leaveParcel("10.0.0.1", "two")
	c.ask("GET "+first, "", "X-Forwarded-For", "10.0.0.1").is(http.StatusNotFound)
	c.ask("GET "+second, "", "X-Forwarded-For", "10.0.0.1").is(http.StatusOK, "two")
}

func TestParcelsTakeLimitedRoom(t *testing.T) {
	c := startNamed(t)
	// The server refuses too large a body unread, so the client must wait to be asked for it.
	c.Client().Transport.(*http.Transport).ExpectContinueTimeout = time.Minute
	largest := strings.Repeat("x", 16<<20)
	c.ask("POST /moves", "").is(http.StatusBadRequest)
	c.ask("POST /moves", largest+"x", "Expect", "100-continue").is(http.StatusRequestEntityTooLarge)
	for range 5 {
		c.leaveParcel("10.0.0.1", largest) // Each gives back the room of the last.
	}
	for device := 2; device <= 4; device++ {
		c.leaveParcel(fmt.Sprint("10.0.0.", device), largest)
	}
	c.ask("POST /moves", "x", "X-Forwarded-For", "10.0.0.5").is(http.StatusTooManyRequests)
}

func TestOnlyTheServersOwnPagesTakePartInAMove(t *testing.T) {
	const allowed = "Access-Control-Allow-Origin"
	c := startNamed(t)
	own := c.ask("GET /server", "", "Origin", c.URL).
		is(http.StatusOK, `"named_address":"http://arcade-000001.local:8080"`)
	other := c.ask("GET /server", "", "Origin", "http://other.example")
	if own.header.Get(allowed) != c.URL || other.header.Get(allowed) != "" {
		t.Errorf("its own page gets %v, and another site's %v", own.header, other.header)
	}
	c.ask("POST /moves", "x", "Origin", "http://other.example").is(http.StatusForbidden)
	start(t, servertest.NewSQLite(t)).ask("POST /moves", "x").is(http.StatusNotFound)
}
