//go:build linux

package server_test

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/identity"
	"pocketarcade/internal/must"
	"pocketarcade/internal/room"
	"pocketarcade/internal/server/servertest"
)

// relayVariable makes the test program serve the relay.
const relayVariable = "ARCADE_RELAY"

// serveRelay passes each message, unread and unstored, to the host at the same path.
func serveRelay() {
	var hosts sync.Map
	fmt.Println(httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		socket, err := websocket.Accept(w, r, nil)
		if err != nil {
			return
		}
		defer socket.CloseNow()
		if r.URL.Query().Has("host") {
			hosts.Store(r.URL.Path, socket)
		}
		for {
			kind, message, err := socket.Read(context.Background())
			host, _ := hosts.Load(r.URL.Path)
			if err != nil || host.(*websocket.Conn).Write(context.Background(), kind, message) != nil {
				return
			}
		}
	})).URL)
	select {}
}

// BenchmarkRooms plays a round of Snake on the server, and sends the same messages through a bare relay. The
// server, the relay and the players are a process each. It does a fixed amount of work: use -benchtime 1x.
func BenchmarkRooms(b *testing.B) {
	const people = 3100
	source := servertest.NewSQLite(b)
	db := servertest.Open(b, source)
	for person := range people {
		id := servertest.Profile(person, "").ID.String()
		_, _, err := db.Register(b.Context(), id, fmt.Sprint("Player ", person), identity.HashToken(tokenOf(person)))
		must.Do(b, err)
	}
	for _, size := range []struct{ rooms, players int }{{1, 500}, {10, 30}, {100, 30}} {
		b.Run(fmt.Sprintf("%dx%d", size.rooms, size.players), func(b *testing.B) {
			for b.Loop() {
				compareWithRelay(b, source, size.rooms, size.players)
			}
		})
	}
}

func tokenOf(person int) string { return fmt.Sprint("token", person) }

func compareWithRelay(b *testing.B, source string, rooms, players int) {
	server := harness.NewInstance(b, harness.BoardsOnly, "--db", source, "--rate-limit", "0")
	memoryAtRest := residentBytes(b, server.Command.Process)
	classes := make([]*class, rooms)
	for i := range classes {
		host := i * (players + 1)
		var created struct{ Code string }
		must.Do(b, json.Unmarshal(post(b, server.Address+"/rooms", host, `{"game":"snake"}`), &created))
		classes[i] = &class{B: b, path: "/rooms/" + created.Code, host: host, players: make([]*player, players)}
	}
	each(classes, func(c *class) { c.connect(server.Address, true) })
	each(classes, func(c *class) {
		post(b, server.Address+c.path+"/rounds", c.host, "")
		c.rehearse()
	})
	time.Sleep(room.Countdown)
	ours := measure(b, server.Command.Process, classes, true)
	memory := residentBytes(b, server.Command.Process) - memoryAtRest
	each(classes, (*class).disconnect)
	server.Kill()

	relay := exec.Command(os.Args[0])
	relay.Env = []string{relayVariable + "=1"}
	address, kill := harness.LaunchUntil(b, relay, `http://\S+`)
	defer kill()
	each(classes, func(c *class) { c.connect(address, false) })
	theirs := measure(b, relay.Process, classes, false)
	each(classes, (*class).disconnect)

	b.ReportMetric(0, "ns/op")
	b.ReportMetric(ours.slowestMillis, "p99-ms")
	b.ReportMetric(theirs.slowestMillis, "relay-p99-ms")
	b.ReportMetric(ours.seconds, "cpu-s")
	b.ReportMetric(theirs.seconds, "relay-cpu-s")
	b.ReportMetric(ours.seconds/theirs.seconds, "x-relay")
	b.ReportMetric(float64(memory)/float64(rooms*players)/1000, "kB/player")
}

func post(b *testing.B, url string, person int, body string) []byte {
	call := harness.APICall{Method: http.MethodPost, URL: url, Token: tokenOf(person), Body: body}
	status, said := call.Send(http.DefaultClient)
	if status != http.StatusCreated {
		b.Fatalf("%s gave %d %s", url, status, said)
	}
	return said
}

func each[T any](items []T, do func(T)) {
	var all sync.WaitGroup
	for _, item := range items {
		all.Go(func() { do(item) })
	}
	all.Wait()
}

// processorSeconds returns the time that a process has had, in user and kernel mode together.
func processorSeconds(b *testing.B, process *os.Process) float64 {
	const userField, kernelField, ticksPerSecond = 13, 14, 100
	fields := strings.Fields(string(must.Get(os.ReadFile(fmt.Sprintf("/proc/%d/stat", process.Pid)))(b)))
	ticks := must.Get(strconv.Atoi(fields[userField]))(b) + must.Get(strconv.Atoi(fields[kernelField]))(b)
	return float64(ticks) / ticksPerSecond
}

func residentBytes(b *testing.B, process *os.Process) int {
	return 1024 * must.Get(strconv.Atoi(processStatus(b, process, "VmRSS")))(b)
}
