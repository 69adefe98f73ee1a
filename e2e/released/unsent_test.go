//go:build linux

package released_test

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"slices"
	"strings"
	"testing"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/games"
	"pocketarcade/internal/online/nethttp"
	"pocketarcade/internal/server"
	"pocketarcade/internal/server/servertest"
)

// serverAddress is the one that the release's data folder remembers.
const serverAddress = "http://scores.test"

// serveAtTheOldAddress starts a server on loopback, to which every request of this process then goes.
// So its test cannot be parallel.
func serveAtTheOldAddress(t *testing.T, database string) {
	s := servertest.Start(t, database, func(config *server.Config) { config.PublicURL = serverAddress })
	usual := http.DefaultTransport
	t.Cleanup(func() { http.DefaultTransport = usual })
	http.DefaultTransport = &http.Transport{
		DialContext: func(ctx context.Context, network, _ string) (net.Conn, error) {
			return new(net.Dialer).DialContext(ctx, network, s.Listener.Addr().String())
		},
	}
}

// listed returns a server's latest scores, sorted, each as "name game score".
func listed(t *testing.T, address string) []string {
	var scores []string
	for _, score := range harness.ListScores(t, address, "limit=100") {
		scores = append(scores, fmt.Sprint(score.Name, " ", score.Game, " ", score.Score))
	}
	slices.Sort(scores)
	return scores
}

// While the server was down, Ann set a best in Snake, played a worse run, and became Anne. Bob has said no to
// sharing, and Zoë has not been asked.
func TestUnsentScoresAndANewNameReachTheServer(t *testing.T) {
	serveAtTheOldAddress(t, copyOf(t, "server/server.db"))
	want := []string{"Anne snake 860", "Anne snake 250"}
	for _, score := range listed(t, serverAddress) {
		want = append(want, strings.Replace(score, "Ann ", "Anne ", 1))
	}
	slices.Sort(want)

	a := apptest.OpenFolder(t, desktopFolder(t), games.All...)
	a.App.Platform.Dial = nethttp.Dial
	a.App.Reconnect()
	arrived := harness.Within(harness.Patience, func() bool {
		a.Step()
		return slices.Equal(listed(t, serverAddress), want)
	})
	if !arrived {
		t.Errorf("the server has\n%q\nwant\n%q", listed(t, serverAddress), want)
	}
}
