//go:build linux

package server_test

import (
	"math/rand/v2"
	"net"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"pocketarcade/internal/must"
)

// oneWayDelay makes a round trip take 300 ms.
const oneWayDelay = 150 * time.Millisecond

// badProxy is a slow load balancer on loopback, whose connections can be dropped and stalled.
type badProxy struct {
	address  string
	listener net.Listener

	mu    sync.Mutex
	links map[*link]bool
}

// link is a client's connection, and the proxy's to one of the servers.
type link struct {
	client, server net.Conn
	// stalledUntil is in Unix milliseconds.
	stalledUntil atomic.Int64
}

func (l *link) drop() {
	_ = l.client.Close()
	_ = l.server.Close()
}

func newBadProxy(t *testing.T) *badProxy {
	listener := must.Get(net.Listen("tcp", "127.0.0.1:0"))(t)
	t.Cleanup(func() { _ = listener.Close() })
	return &badProxy{address: "http://" + listener.Addr().String(), listener: listener, links: map[*link]bool{}}
}

// serve sends each connection to any of some servers, until the test ends.
func (p *badProxy) serve(servers []string) {
	for {
		client, err := p.listener.Accept()
		if err != nil {
			return
		}
		server, err := net.Dial("tcp", servers[rand.N(len(servers))])
		if err != nil {
			_ = client.Close()
			continue
		}
		go p.join(&link{client: client, server: server})
	}
}

func (p *badProxy) join(l *link) {
	p.mu.Lock()
	p.links[l] = true
	p.mu.Unlock()
	go l.carry(l.client, l.server)
	l.carry(l.server, l.client)
	p.mu.Lock()
	defer p.mu.Unlock()
	delete(p.links, l)
}

func (l *link) carry(from, to net.Conn) {
	type packet struct {
		data []byte
		due  time.Time
	}
	packets := make(chan packet, 256)
	go func() {
		defer close(packets)
		buffer := make([]byte, 16<<10)
		for {
			size, err := from.Read(buffer)
			if err != nil {
				return
			}
			packets <- packet{append([]byte(nil), buffer[:size]...), time.Now().Add(oneWayDelay)}
		}
	}()
	for next := range packets {
		time.Sleep(time.Until(next.due))
		time.Sleep(time.Until(time.UnixMilli(l.stalledUntil.Load())))
		if _, err := to.Write(next.data); err != nil {
			l.drop()
		}
	}
	l.drop()
}

// harm drops or stalls one connection.
func (p *badProxy) harm() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for l := range p.links { // A map's order is random.
		if rand.N(2) == 0 {
			l.drop()
		} else {
			l.stalledUntil.Store(time.Now().Add(rand.N(3 * time.Second)).UnixMilli())
		}
		return
	}
}
