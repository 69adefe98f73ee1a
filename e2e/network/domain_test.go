//go:build linux

package network_test

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/must"
)

const domain = "games.example"

// authority is Pebble, a small ACME server.
type authority struct {
	directory string
	// trust is the environment of a program that trusts it and the certificates that it signs.
	trust []string
	roots *x509.CertPool
	kill  func()
}

// buildPebble returns the program's path. Unlike "go tool", "go build" heeds GOFLAGS, and so reuses the libraries
// that are already compiled.
var buildPebble = sync.OnceValues(func() (string, error) {
	path := filepath.Join(harness.Scratch, "pebble")
	_, err := harness.GoTool(nil, "build", "-o", path, "github.com/letsencrypt/pebble/v2/cmd/pebble")
	return path, err
})

// startAuthority signs certificates that last for some seconds. It checks challenges at the usual ports.
func startAuthority(t *testing.T, port, seconds int) authority {
	folder := t.TempDir()
	lender := httptest.NewTLSServer(nil)
	defer lender.Close()
	certificate := string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: lender.Certificate().Raw}))
	key := must.Get(x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey))(t)
	writeFile(t, folder, "cert.pem", certificate)
	writeFile(t, folder, "key.pem", string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})))
	writeFile(t, folder, "pebble.json", fmt.Sprintf(`{"pebble": {
		"listenAddress": "127.0.0.1:%d", "managementListenAddress": "127.0.0.1:%d",
		"certificate": "cert.pem", "privateKey": "key.pem", "httpPort": 80, "tlsPort": 443, "keyAlgorithm": "ecdsa",
		"profiles": {"default": {"validityPeriod": %d}}}}`, port, port+1, seconds))
	command := exec.Command(must.Get(buildPebble())(t), "-config", "pebble.json")
	command.Dir = folder
	command.Env = []string{"PEBBLE_VA_NOSLEEP=1", "PEBBLE_WFE_NONCEREJECT=0"}
	a := authority{directory: fmt.Sprintf("https://127.0.0.1:%d/dir", port), roots: x509.NewCertPool()}
	_, a.kill = harness.LaunchUntil(t, command, "ACME directory available")

	var root []byte
	harness.Within(harness.Patience, func() bool {
		_, root = harness.APICall{
			Method: http.MethodGet,
			URL:    fmt.Sprintf("https://127.0.0.1:%d/roots/0", port+1),
		}.Send(
			lender.Client(),
		)
		return a.roots.AppendCertsFromPEM(root)
	})
	a.trust = []string{
		"SSL_CERT_FILE=" + writeFile(t, folder, "trusted.pem", certificate),
		"PATH=",
		"HTTPS_PROXY=",
		"https_proxy=",
	}
	return a
}

// awaitCertificate waits for the domain to serve a valid certificate other than one.
func (a authority) awaitCertificate(t *testing.T, other *x509.Certificate) (served *x509.Certificate) {
	t.Helper()
	var err error
	hasCome := harness.Within(harness.Patience, func() bool {
		time.Sleep(100 * time.Millisecond)
		var connection *tls.Conn
		connection, err = tls.Dial("tcp", domain+":443", &tls.Config{RootCAs: a.roots})
		if err != nil {
			return false
		}
		defer connection.Close()
		served = connection.ConnectionState().PeerCertificates[0]
		return !served.Equal(other)
	})
	if !hasCome {
		t.Fatalf("no new certificate came: %v", err)
	}
	return served
}

func TestADomainGetsKeepsAndRenewsItsCertificate(t *testing.T) {
	begin(t)
	hosts := writeFile(t, harness.Scratch, "hosts", "127.0.0.1 localhost "+domain+"\n")
	shell(t, "mount --bind "+hosts+" /etc/hosts")
	serve := func(a authority, data string) (kill func()) {
		command := harness.Arcade(t, a.trust, "serve", "--domain", domain, "--acme", a.directory, "--data", data)
		_, kill = harness.LaunchUntil(t, command, "Pocket Arcade is at https://"+domain+"/")
		return kill
	}

	// A certificate that lasts a day is fetched once, and is served again with the authority gone.
	lasting, data := startAuthority(t, 14000, 86400), t.TempDir()
	kill := serve(lasting, data)
	first := lasting.awaitCertificate(t, nil)
	lasting.kill()
	kill()
	kill = serve(lasting, data)
	if !lasting.awaitCertificate(t, nil).Equal(first) {
		t.Error("the certificate was not kept")
	}
	if keys := must.Get(filepath.Glob(data + "/certificates/certificates/*/*/*.key"))(t); len(keys) != 1 {
		t.Errorf("the data folder has the keys %q", keys)
	}

	plain := must.Get(http.NewRequest(http.MethodGet, "http://"+domain+"/high_scores?game=snake", nil))(t)
	reply, err := new(http.Transport).RoundTrip(plain)
	must.Do(t, err)
	must.Do(t, reply.Body.Close())
	if got := reply.Header.Get("Location"); got != "https://"+domain+"/high_scores?game=snake" {
		t.Errorf("http gives %d and leads to %q", reply.StatusCode, got)
	}
	usual := http.DefaultTransport.(*http.Transport)
	usual.TLSClientConfig, usual.Proxy = &tls.Config{RootCAs: lasting.roots}, nil
	harness.Join(t, "https://"+domain, 1)
	kill()

	// One that is about to run out is replaced while the server runs, even if another program has port 80.
	blocker := must.Get(net.Listen("tcp", ":80"))(t)
	defer blocker.Close()
	brief := startAuthority(t, 14002, 45)
	serve(brief, t.TempDir())
	brief.awaitCertificate(t, brief.awaitCertificate(t, nil))
}
