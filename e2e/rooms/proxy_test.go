//go:build linux

package rooms_test

import (
	"net"
	"strings"
	"sync"
	"testing"
	"time"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/must"
)

// oneWayDelay adds 300 ms to each round trip.
const oneWayDelay = 150 * time.Millisecond

// slowNetwork is a proxy on loopback, in front of a server on loopback.
type slowNetwork struct {
	// address is the server's, by way of the proxy.
	address string

	mu    sync.Mutex
	links []net.Conn
}

// serveSlowly starts a server that is reached through such a proxy.
func serveSlowly(t *testing.T) *slowNetwork {
	listener := must.Get(net.Listen("tcp", "127.0.0.1:0"))(t)
	_, port, _ := net.SplitHostPort(listener.Addr().String())
	n := &slowNetwork{address: "http://arcade.test:" + port + "/"}
	harness.Need(t, "go")
	server := strings.TrimPrefix(harness.NewInstance(t, nil, "--public-url", n.address).Address, "http://")
	t.Cleanup(func() {
		_ = listener.Close()
		n.dropAll()
	})
	go func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			n.connect(near, server)
		}
	}()
	return n
}

func (n *slowNetwork) connect(near net.Conn, server string) {
	far, err := net.Dial("tcp", server)
	if err != nil {
		_ = near.Close()
		return
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	n.links = append(n.links, near, far)
	go carryLate(near, far)
	go carryLate(far, near)
}

// dropAll cuts every connection, with whatever is on its way.
func (n *slowNetwork) dropAll() {
	n.mu.Lock()
	defer n.mu.Unlock()
	for _, link := range n.links {
		_ = link.Close()
	}
	n.links = nil
}

func carryLate(from, to net.Conn) {
	type packet struct {
		data []byte
		due  time.Time
	}
	packets := make(chan packet, 1024)
	go func() {
		for p := range packets {
			time.Sleep(time.Until(p.due))
			_, _ = to.Write(p.data) // The reader of that connection notices that it has gone.
		}
		_ = to.Close()
	}()
	defer close(packets)
	for {
		data := make([]byte, 32<<10)
		size, err := from.Read(data)
		if err != nil {
			return
		}
		packets <- packet{data[:size], time.Now().Add(oneWayDelay)}
	}
}
