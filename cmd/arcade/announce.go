package main

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strings"

	"pocketarcade/internal/qr"
	"pocketarcade/internal/server"
)

// announce prints where players find the server.
func (c *serveCommand) announce(ctx context.Context, config server.Config, listening *net.TCPAddr, route string) {
	scheme := "http://"
	if c.TLSCert != "" {
		scheme = "https://"
	}
	host := listening.AddrPort().Addr().Unmap()
	if host.IsUnspecified() {
		host = netip.AddrFrom4([4]byte{127, 0, 0, 1})
		if home := homeAddresses(); c.LAN && len(home) > 0 {
			host = home[0]
		}
	}
	address := cmp.Or(config.PublicURL, scheme+netip.AddrPortFrom(host, uint16(listening.Port)).String())
	switch previous, err := config.Boards.SwapAddress(ctx, address); {
	case err != nil:
		config.Log.Warn("cannot record the address", "error", err)
	case previous != "" && previous != address:
		say(fmt.Sprintf("warning: the address has changed since the last start, when it was %s. Browsers keep saves by address, "+
			"so players will not find theirs at the new one; a fixed name and --public-url prevent this", previous))
	}
	fmt.Printf("Pocket Arcade is at %s/%s\nThe boards are at %s/high_scores\n", address, route, address)
	switch {
	case !c.LAN:
		fmt.Println("For phones on your network, use: arcade serve --lan")
	case host.IsLoopback() && config.PublicURL == "":
		say("warning: this computer is on no network that a phone could reach")
	default:
		if code, err := qr.Encode(address + "/"); err == nil {
			fmt.Print("Point a phone's camera here:\n", terminalCode(code))
		}
	}
}

// homeAddresses lists this computer's addresses, those most like a home network's
// first: 192.168 and 10 before the 172 that containers use.
func homeAddresses() (found []netip.Addr) {
	interfaces, _ := net.Interfaces() // with none, the caller says so
	for _, link := range interfaces {
		addresses, _ := link.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil && link.Flags&net.FlagRunning != 0 &&
				prefix.Addr().Is4() && prefix.Addr().IsGlobalUnicast() {
				found = append(found, prefix.Addr())
			}
		}
	}
	likeness := func(a netip.Addr) int {
		if !a.IsPrivate() {
			return 0
		}
		return map[byte]int{192: 3, 10: 2, 172: 1}[a.As4()[0]]
	}
	slices.SortStableFunc(found, func(a, b netip.Addr) int { return likeness(b) - likeness(a) })
	return found
}

// terminalCode draws two rows of modules to a line, black on white whatever the
// terminal's own colours.
func terminalCode(code qr.Code) string {
	var out strings.Builder
	for y := 0; y < code.Size(); y += 2 {
		out.WriteString("\x1b[30;107m")
		for x := range code.Size() {
			out.WriteString(map[[2]bool]string{{}: " ", {true, false}: "▀", {false, true}: "▄", {true, true}: "█"}[[2]bool{code.Dark(x, y), code.Dark(x, y+1)}])
		}
		out.WriteString("\x1b[0m\n")
	}
	return out.String()
}
