package main

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"net/netip"
	"strings"

	"pocketarcade/internal/qr"
	"pocketarcade/internal/server"
)

// announce prints where players find the server.
func (c *serveCommand) announce(
	ctx context.Context, config server.Config, listening *net.TCPAddr, route string, hasName bool,
) {
	hosts := c.hosts(listening.AddrPort().Addr().Unmap())
	address := cmp.Or(config.PublicURL, c.address(hosts[0], listening.Port))
	warnOfNewAddress(ctx, config, address, hasName)
	if len(config.Proxies) > 0 && config.PublicURL == "" {
		say("warning: players cannot register through a proxy until --public-url names its address")
	}
	fmt.Printf("Pocket Arcade is at %s/%s\nThe boards are at %s/high_scores\n", address, route, address)
	if hasName {
		fmt.Printf("Its own name, which stays when the address changes, is %s/\n", config.NamedURL)
	}
	if !c.LAN && c.Domain == "" {
		fmt.Println("For phones on your network, use: arcade serve --lan")
		return
	}
	if config.PublicURL == "" {
		if hosts[0].IsLoopback() {
			say("warning: this computer is on no network that a phone could reach")
			return
		}
		for _, other := range hosts[1:] {
			fmt.Printf("On another of this computer's networks, it is at %s/\n", c.address(other, listening.Port))
		}
	}
	code, err := qr.Encode(address + "/")
	if err == nil {
		fmt.Print("Point a phone's camera here:\n", terminalCode(code, enableColours()))
	}
}

// hosts returns at least one address of a listener, with the one to print first.
func (c *serveCommand) hosts(listening netip.Addr) []netip.Addr {
	if !listening.IsUnspecified() {
		return []netip.Addr{listening}
	}
	if c.LAN {
		found := networkAddresses()
		if len(found) > 0 {
			return found
		}
	}
	return []netip.Addr{netip.MustParseAddr("127.0.0.1")}
}

func (c *serveCommand) address(host netip.Addr, port int) string {
	scheme := "http://"
	if c.TLSCert != "" {
		scheme = "https://"
	}
	return scheme + netip.AddrPortFrom(host, uint16(port)).String()
}

func warnOfNewAddress(ctx context.Context, config server.Config, address string, hasName bool) {
	previous, err := config.Boards.SwapAddress(ctx, address)
	if err != nil {
		config.Log.Warn("cannot record the address", "error", err)
		return
	}
	if previous == "" || previous == address {
		return
	}
	outcome := "Browsers keep saves by address, so players will not find theirs at the new one; " +
		"a fixed name and --public-url prevent this"
	if hasName {
		outcome = "Browsers that have moved to the server's own name keep their saves, unless the port has changed"
	}
	say("warning: the address has changed since the last start, when it was " + previous + ". " + outcome)
}

// terminalCode draws two rows of modules to a line. With colours it is black on white
// whatever the terminal's own. Without, it suits light text on a dark screen.
func terminalCode(code qr.Code, colours bool) string {
	const (
		blackOnWhite = "\x1b[30;107m"
		usualColours = "\x1b[0m"
	)
	isInked := code.Dark
	lineStart := blackOnWhite
	lineEnd := usualColours + "\n"
	if !colours {
		isInked = func(x, y int) bool { return !code.Dark(x, y) }
		lineStart = ""
		lineEnd = "\n"
	}
	var out strings.Builder
	for y := 0; y < code.Size(); y += 2 {
		out.WriteString(lineStart)
		for x := range code.Size() {
			out.WriteString(halfBlocks(isInked(x, y), isInked(x, y+1)))
		}
		out.WriteString(lineEnd)
	}
	return out.String()
}

func halfBlocks(upper, lower bool) string {
	switch {
	case upper && lower:
		return "█"
	case upper:
		return "▀"
	case lower:
		return "▄"
	}
	return " "
}
