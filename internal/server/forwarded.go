package server

import (
	"cmp"
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

func (s *server) isProxy(address netip.Addr) bool {
	return slices.ContainsFunc(s.Proxies, func(proxy netip.Prefix) bool { return proxy.Contains(address) })
}

func parseAddress(text string) netip.Addr {
	text = strings.TrimSpace(text)
	address, err := netip.ParseAddr(text)
	if err != nil {
		withPort, _ := netip.ParseAddrPort(text)
		address = withPort.Addr()
	}
	return address.Unmap().WithZone("")
}

// clientAddress returns who sent a request. It reads X-Forwarded-For from the end, for as long as each hop is a
// trusted proxy. Anything earlier in that header may have been made up by the client.
func (s *server) clientAddress(r *http.Request) netip.Addr {
	address := parseAddress(r.RemoteAddr)
	for _, hop := range slices.Backward(headerList(r, "X-Forwarded-For")) {
		from := parseAddress(hop)
		if !s.isProxy(address) || !from.IsValid() {
			break
		}
		address = from
	}
	return address
}

// headerList returns the comma-separated items of a header, which may be spread over several lines.
func headerList(r *http.Request, name string) []string {
	return strings.Split(strings.Join(r.Header.Values(name), ","), ",")
}

// origin returns the server's address as the client knows it.
func (s *server) origin(r *http.Request) string {
	if s.PublicURL != "" {
		return s.PublicURL
	}
	secure := r.TLS != nil
	host := r.Host
	if s.isProxy(parseAddress(r.RemoteAddr)) {
		secure = secure || r.Header.Get("X-Forwarded-Proto") == "https"
		host = cmp.Or(r.Header.Get("X-Forwarded-Host"), host)
	}
	if secure {
		return "https://" + host
	}
	return "http://" + host
}
