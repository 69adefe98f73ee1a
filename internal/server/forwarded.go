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

// client walks back through X-Forwarded-For for as long as each hop is a named
// proxy. What lies beyond is whatever the client cared to write.
func (s *server) client(r *http.Request) netip.Addr {
	address := parseAddress(r.RemoteAddr)
	for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		from := parseAddress(hop)
		if !s.isProxy(address) || !from.IsValid() {
			break
		}
		address = from
	}
	return address
}

// origin returns the server's address as the client knows it.
func (s *server) origin(r *http.Request) string {
	if s.PublicURL != "" {
		return s.PublicURL
	}
	secure, host := r.TLS != nil, r.Host
	if s.isProxy(parseAddress(r.RemoteAddr)) {
		secure, host = secure || r.Header.Get("X-Forwarded-Proto") == "https", cmp.Or(r.Header.Get("X-Forwarded-Host"), host)
	}
	if secure {
		return "https://" + host
	}
	return "http://" + host
}
