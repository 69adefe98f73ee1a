package localname

import (
	"net"
	"net/netip"
	"slices"
)

// networks are the computer's links that carry multicast, and its addresses on them.
type networks struct {
	links     []net.Interface
	addresses []netip.Addr
}

// findNetworks leaves out the networks on which the server does not listen.
func findNetworks(listening netip.Addr) networks {
	const needed = net.FlagRunning | net.FlagMulticast
	var found networks
	links, _ := net.Interfaces() // With none, the responder says so.
	for _, link := range links {
		if link.Flags&needed != needed || link.Flags&net.FlagLoopback != 0 {
			continue
		}
		addresses := addressesOf(link)
		isServed := listening.IsUnspecified() || slices.Contains(addresses, listening)
		if len(addresses) > 0 && isServed {
			found.links = append(found.links, link)
			found.addresses = append(found.addresses, addresses...)
		}
	}
	return found
}

func addressesOf(link net.Interface) []netip.Addr {
	var addresses []netip.Addr
	assigned, _ := link.Addrs() // A link that has just gone has none.
	for _, address := range assigned {
		prefix, err := netip.ParsePrefix(address.String())
		if err == nil && prefix.Addr().Is4() {
			addresses = append(addresses, prefix.Addr())
		}
	}
	return addresses
}

func (n networks) equal(other networks) bool {
	isSameLink := func(a, b net.Interface) bool { return a.Index == b.Index }
	return slices.Equal(n.addresses, other.addresses) && slices.EqualFunc(n.links, other.links, isSameLink)
}
