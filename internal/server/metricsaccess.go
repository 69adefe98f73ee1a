package server

import (
	"crypto/subtle"
	"net/http"
	"net/url"

	"pocketarcade/internal/identity"
)

// proxyHeaders are those by which a proxy shows that it has passed a request on.
var proxyHeaders = []string{
	"Forwarded",
	"Via",
	"X-Forwarded-For",
	"X-Forwarded-Host",
	"X-Forwarded-Proto",
	"X-Real-Ip",
}

// localOrToken lets through only this computer's own programs and bearers of the
// metrics token.
func (s *server) localOrToken(act action) action {
	return func(w http.ResponseWriter, r *http.Request) error {
		switch {
		case s.isFromThisComputer(r) || s.bearsMetricsToken(r):
			return act(w, r)
		case s.MetricsToken != "":
			return refusal{status: http.StatusUnauthorized, message: "metrics need the server's metrics token"}
		}
		return refusal{
			status:  http.StatusForbidden,
			message: "metrics are for the server's own computer; its owner can let others in with --metrics-token",
		}
	}
}

func (s *server) bearsMetricsToken(r *http.Request) bool {
	// Hashes have one length, so the time taken says nothing about the token.
	given := identity.HashToken(bearerToken(r))
	wanted := identity.HashToken(s.MetricsToken)
	return s.MetricsToken != "" && subtle.ConstantTimeCompare([]byte(given), []byte(wanted)) == 1
}

// isFromThisComputer is false for anything that may have come through a proxy, since
// one on this computer makes every request look local.
func (s *server) isFromThisComputer(r *http.Request) bool {
	peer := parseAddress(r.RemoteAddr)
	if !peer.IsLoopback() && peer != parseAddress(localAddress(r).String()) {
		return false
	}
	for _, header := range proxyHeaders {
		if r.Header.Get(header) != "" {
			return false
		}
	}
	// Left to itself, nginx adds no header, but many versions of it speak HTTP/1.0.
	if !r.ProtoAtLeast(1, 1) || s.hasUnnamedProxy(r) {
		return false
	}
	// A foreign name comes from a proxy, or from a page whose DNS points here.
	asked := url.URL{Host: r.Host}
	return s.isOwnHost(asked.Hostname())
}

// hasUnnamedProxy reports whether players come through a proxy that is not known to
// mark what it forwards.
func (s *server) hasUnnamedProxy(r *http.Request) bool {
	if s.PublicURL == "" || len(s.Proxies) > 0 {
		return false
	}
	public, err := url.Parse(s.PublicURL)
	return err != nil || !isDirect(r, public)
}
