package main

import (
	"context"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strings"

	"pocketarcade/internal/server"
	"pocketarcade/internal/server/localname"
)

// takeName has the server answer to its own name on --lan, until ctx ends. It reports whether players
// are to use that name, and can at present.
func (c *serveCommand) takeName(ctx context.Context, config *server.Config, listening *net.TCPAddr) (bool, error) {
	if !c.LAN {
		return false, nil
	}
	id, err := config.Boards.ID(ctx)
	if err != nil {
		return false, err
	}
	name := localname.For(id)
	config.HostNames = append(config.HostNames, name)
	// With a public address players use no other, and no authority signs a certificate for this name.
	if config.PublicURL == "" && c.TLSCert == "" {
		// A browser leaves the usual port out of an address.
		config.NamedURL = strings.TrimSuffix(fmt.Sprintf("http://%s:%d", name, listening.Port), ":80")
	}
	if err := localname.Answer(ctx, name, listening.AddrPort().Addr().Unmap()); err != nil {
		say(fmt.Sprintf("warning: the server cannot answer to the name %s for now, only to its address: %v", name, err))
		return false, nil
	}
	return config.NamedURL != "", nil
}

// networkAddresses lists the addresses at which other devices might reach this
// computer, the likeliest first.
func networkAddresses() []netip.Addr {
	var found []netip.Addr
	interfaces, _ := net.Interfaces() // With none, the caller says so.
	for _, link := range interfaces {
		if link.Flags&net.FlagRunning == 0 {
			continue
		}
		assigned, _ := link.Addrs()
		for _, address := range assigned {
			prefix, err := netip.ParsePrefix(address.String())
			if err == nil && prefix.Addr().Is4() && prefix.Addr().IsGlobalUnicast() {
				found = append(found, prefix.Addr())
			}
		}
	}
	routed := defaultRouteAddress()
	slices.SortStableFunc(found, func(a, b netip.Addr) int { return likelihood(b, routed) - likelihood(a, routed) })
	return found
}

// likelihood prefers the default route's address. On a network with no router, it
// avoids one that ends in .1, as those of virtual machines' and containers' adapters do.
func likelihood(address, routed netip.Addr) int {
	switch {
	case address == routed:
		return 3
	case address.As4()[3] == 1:
		return 0
	case address.IsPrivate():
		return 2
	}
	return 1
}

// defaultRouteAddress returns this computer's address on its default route, if it has
// one. Connecting a UDP socket makes the system choose a route, and sends nothing.
func defaultRouteAddress() netip.Addr {
	// This range is reserved for documentation, so only a default route leads there.
	nowhere := &net.UDPAddr{IP: net.IPv4(203, 0, 113, 1), Port: 9}
	socket, err := net.DialUDP("udp4", nil, nowhere)
	if err != nil {
		return netip.Addr{}
	}
	defer socket.Close()
	return socket.LocalAddr().(*net.UDPAddr).AddrPort().Addr().Unmap()
}
