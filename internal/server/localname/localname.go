// Package localname gives a server a name on its local networks, by multicast DNS.
package localname

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"time"

	"github.com/pion/logging"
	"github.com/pion/mdns/v2"
	"golang.org/x/net/dns/dnsmessage"
	"golang.org/x/net/ipv4"
)

const (
	// answerSeconds is how long a device may remember an answer, and so how long it may go on
	// trying an address that the computer has lost.
	answerSeconds = 10
	// checkInterval is how often the computer's networks are looked at.
	checkInterval = 2 * time.Second
)

// For returns the name of the server that has an id. Browsers keep saves under the name, so this
// must never change. Digits are easy to read out, and cannot spell a rude word.
func For(serverID string) string {
	sum := sha256.Sum256([]byte(serverID))
	return fmt.Sprintf("arcade-%06d.local", binary.BigEndian.Uint64(sum[:])%1_000_000)
}

// Answer answers to a name in the background until ctx ends, and gives each network the computer's
// IPv4 address on that network. If the server listens on one address, only that one is given.
//
// An error says why the name cannot be answered at present. It is tried again every few seconds.
func Answer(ctx context.Context, name string, listening netip.Addr) error {
	r := &responder{name: name, listening: listening}
	err := r.restart(findNetworks(listening))
	go r.followNetworks(ctx)
	return err
}

type responder struct {
	name      string
	listening netip.Addr
	networks  networks
	// running is nil while there is no network to answer on.
	running *mdns.Conn
}

// followNetworks restarts the responder after each change, because the library reads addresses only once.
func (r *responder) followNetworks(ctx context.Context) {
	defer r.stop()
	ticker := time.NewTicker(checkInterval)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			found := findNetworks(r.listening)
			if r.running == nil || !found.equal(r.networks) {
				_ = r.restart(found) // After a failure, the next check tries again.
			}
		}
	}
}

func (r *responder) restart(on networks) error {
	r.stop()
	r.networks = on
	if len(on.links) == 0 {
		return errors.New("none of this computer's networks carries multicast")
	}
	address, err := net.ResolveUDPAddr("udp4", mdns.DefaultAddressIPv4)
	if err != nil {
		return err
	}
	socket, err := net.ListenUDP("udp4", address)
	if err != nil {
		return err
	}
	options := []mdns.ServerOption{
		mdns.WithLocalNames(r.name),
		mdns.WithInterfaces(on.links...),
		mdns.WithRecordTypes(dnsmessage.TypeA),
		mdns.WithResponseTTL(answerSeconds),
		// The library would log every odd packet on the network, with its sender's address.
		mdns.WithLoggerFactory(&logging.DefaultLoggerFactory{DefaultLogLevel: logging.LogLevelDisabled}),
	}
	if !r.listening.IsUnspecified() {
		options = append(options, mdns.WithLocalAddress(r.listening.AsSlice()))
	}
	r.running, err = mdns.NewServer(ipv4.NewPacketConn(socket), nil, options...)
	if err != nil {
		_ = socket.Close()
	}
	return err
}

func (r *responder) stop() {
	if r.running != nil {
		_ = r.running.Close()
		r.running = nil
	}
}
