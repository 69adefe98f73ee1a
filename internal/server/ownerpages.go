package server

import (
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"pocketarcade/internal/game"
	"pocketarcade/internal/server/boards"
	"pocketarcade/internal/server/owner"
)

// ownerPages answers everything under /owner.
func (s *server) ownerPages() action {
	var rulebook game.Rulebook
	for _, g := range s.Games {
		rulebook = append(rulebook, g.Rules)
	}
	handler := owner.New(owner.Config{
		Boards:     s.Boards,
		Backups:    s.Backups,
		Games:      s.Games,
		Rooms:      s.rooms,
		Log:        s.Log,
		Connection: s.connection,
		CheckName:  CheckName,
		Summary:    s.summary,
		Recheck:    func(score boards.Score, file []byte) error { return recheck(rulebook, score, file) },
	})
	return func(w http.ResponseWriter, r *http.Request) error {
		handler.ServeHTTP(w, r)
		return nil
	}
}

// connection works out how a request reached the server.
func (s *server) connection(r *http.Request) owner.Connection {
	if r.TLS != nil || s.isEncryptedToProxy(r) {
		return owner.Connection{Encrypted: true, Local: s.isFromThisComputer(r), Root: s.root()}
	}
	return owner.Connection{Local: s.isFromThisComputer(r) && needsNoLookUp(r.Host)}
}

// isEncryptedToProxy reports whether a trusted proxy says that its client used HTTPS.
func (s *server) isEncryptedToProxy(r *http.Request) bool {
	isPlain := func(scheme string) bool { return strings.TrimSpace(scheme) != "https" }
	return s.isProxy(parseAddress(r.RemoteAddr)) && !slices.ContainsFunc(headerList(r, "X-Forwarded-Proto"), isPlain)
}

// needsNoLookUp reports whether a host is localhost or an IP address. Anyone on the network could answer for
// another name, and the browser would then send them the owner's cookie.
func needsNoLookUp(host string) bool {
	asked := url.URL{Host: host}
	_, err := netip.ParseAddr(asked.Hostname())
	return err == nil || asked.Hostname() == "localhost"
}
