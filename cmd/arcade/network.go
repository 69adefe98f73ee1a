package main

import (
	"net"
	"net/netip"
	"slices"
)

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
