package server

import (
	"cmp"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"
)

// checkAddress refuses a registration that was signed for another server's address. That server could be
// passing it on, in order to act as the player here. The request's headers prove nothing, because whoever
// passes it on writes the Host, and a proxy copies that into X-Forwarded-Host.
func (s *server) checkAddress(r *http.Request, address string) error {
	if s.PublicURL != "" {
		if address != s.PublicURL {
			return fmt.Errorf("this server takes players only at %s", s.PublicURL)
		}
		return nil
	}
	dialled, err := url.Parse(address)
	if err != nil || !isDirect(r, dialled) || !s.isOwnHost(dialled.Hostname()) {
		return fmt.Errorf("this server does not know %.100s as its own address. "+
			"If it is, its owner must start it with --public-url and that address", address)
	}
	return nil
}

// isDirect reports whether an address has the scheme and the port on which a request
// arrived, and no path. Any other leads to a proxy or to another program.
func isDirect(r *http.Request, address *url.URL) bool {
	scheme := "http"
	defaultPort := "80"
	if r.TLS != nil {
		scheme = "https"
		defaultPort = "443"
	}
	ownPort := strconv.Itoa(int(localAddress(r).Port()))
	return address.Scheme == scheme && cmp.Or(address.Port(), defaultPort) == ownPort && address.Path == ""
}

// localAddress returns the server's end of a request's connection.
func localAddress(r *http.Request) netip.AddrPort {
	local, _ := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	return local.AddrPort()
}

// isOwnHost asks the system each time, since addresses and names can change while
// the server runs.
func (s *server) isOwnHost(host string) bool {
	if s.Certificate != nil && s.Certificate.VerifyHostname(host) == nil {
		return true
	}
	host = strings.TrimSuffix(host, ".")
	isHost := func(name string) bool { return strings.EqualFold(name, host) }
	if slices.ContainsFunc(s.HostNames, isHost) {
		return true
	}
	address, err := netip.ParseAddr(host)
	if err == nil {
		return isOwnAddress(address.Unmap().WithZone(""))
	}
	return slices.ContainsFunc(computerNames(), isHost)
}

func computerNames() []string {
	name, err := os.Hostname()
	if err != nil {
		return []string{"localhost"}
	}
	short, _, _ := strings.Cut(name, ".")
	return []string{"localhost", name, short, short + ".local"}
}

func isOwnAddress(address netip.Addr) bool {
	if address.IsLoopback() || address.IsUnspecified() {
		return true
	}
	assigned, _ := net.InterfaceAddrs() // If they cannot be listed, none is accepted.
	return slices.ContainsFunc(assigned, func(own net.Addr) bool {
		prefix, err := netip.ParsePrefix(own.String())
		return err == nil && prefix.Addr() == address
	})
}
