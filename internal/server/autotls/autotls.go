// Package autotls gets and renews a server's HTTPS certificate from an ACME certificate authority.
package autotls

import (
	"context"
	"crypto/tls"
	"log/slog"
	"net/http"
	"time"

	"github.com/caddyserver/certmagic"
	"go.uber.org/zap"
)

// UsualDirectory is that of Let's Encrypt.
const UsualDirectory = certmagic.LetsEncryptProductionCA

// checkInterval is how often the certificate's dates are looked at. It is short because a laptop
// may wake up with a certificate that has run out.
const checkInterval = 10 * time.Second

// Config says which certificate is wanted, and from whom.
type Config struct {
	Domain string
	// Directory is the address of the authority's ACME directory. Its terms are agreed to.
	Directory string
	// Folder keeps the account, the certificate and their keys.
	Folder string
	// Host and Port are where the server listens for HTTPS.
	Host string
	Port int
	// HasPort80 is true if the server listens for http too, with [Manager.Redirect].
	HasPort80 bool
	Log       *slog.Logger
}

// Manager holds the certificate.
type Manager struct {
	config Config
	cache  *certmagic.Cache
	magic  *certmagic.Config
	issuer *certmagic.ACMEIssuer
}

// New returns a manager that has contacted nobody yet. It must be closed.
func New(config Config) *Manager {
	m := &Manager{config: config}
	// The library's own log has clients' addresses in it, so only its events are logged.
	silent := zap.NewNop()
	m.cache = certmagic.NewCache(certmagic.CacheOptions{
		GetConfigForCert:   func(certmagic.Certificate) (*certmagic.Config, error) { return m.magic, nil },
		RenewCheckInterval: checkInterval,
		Logger:             silent,
	})
	m.magic = certmagic.New(m.cache, certmagic.Config{
		Storage:           &certmagic.FileStorage{Path: config.Folder},
		DefaultServerName: config.Domain,
		OCSP:              certmagic.OCSPConfig{DisableStapling: true},
		OnEvent:           m.logEvent,
		Logger:            silent,
	})
	m.issuer = certmagic.NewACMEIssuer(m.magic, certmagic.ACMEIssuer{
		CA:                   config.Directory,
		Agreed:               true,
		ListenHost:           config.Host,
		AltTLSALPNPort:       config.Port,
		DisableHTTPChallenge: !config.HasPort80,
		Logger:               silent,
	})
	m.magic.Issuers = []certmagic.Issuer{m.issuer}
	return m
}

// Start loads the stored certificate. Until ctx ends, it gets a new one in the background whenever
// one is needed, and tries again after a failure.
func (m *Manager) Start(ctx context.Context) error {
	return m.magic.ManageAsync(ctx, []string{m.config.Domain})
}

// Close stops renewing.
func (m *Manager) Close() { m.cache.Stop() }

// TLSConfig serves the latest certificate, and answers the authority's challenges.
func (m *Manager) TLSConfig() *tls.Config { return m.magic.TLSConfig() }

// Redirect answers the authority's challenges over http. It sends every other request to the same
// path at an https address.
func (m *Manager) Redirect(address string) http.Handler {
	redirect := func(w http.ResponseWriter, r *http.Request) {
		// A browser would remember a permanent redirection even if the server gave up HTTPS.
		http.Redirect(w, r, address+r.URL.RequestURI(), http.StatusTemporaryRedirect)
	}
	return m.issuer.HTTPChallengeHandler(http.HandlerFunc(redirect))
}

func (m *Manager) logEvent(_ context.Context, event string, data map[string]any) error {
	log := m.config.Log.With("domain", m.config.Domain)
	switch event {
	case "cert_obtaining":
		log.Info("asking for a certificate")
	case "cert_obtained":
		log.Info("got a certificate")
	case "cert_failed":
		log.Error("cannot get a certificate; the domain must lead to this computer", "error", data["error"])
	}
	return nil
}
