package main

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"pocketarcade/internal/server"
	"pocketarcade/internal/server/autotls"
)

// certificatesFolder is in the data folder.
const certificatesFolder = "certificates"

var webProtocols = []string{"h2", "http/1.1"}

var domainPattern = regexp.MustCompile(`^(?i)([a-z0-9-]+\.)+[a-z][a-z0-9-]*$`)

func (c *serveCommand) checkDomain() error {
	switch {
	case c.Domain == "" && c.ACME != "":
		return errors.New("--acme needs --domain")
	case c.Domain != "" && !domainPattern.MatchString(c.Domain):
		return fmt.Errorf("--domain must be like games.example, with no port, not %q", c.Domain)
	case c.ACME != "" && !strings.HasPrefix(c.ACME, "https://"):
		return fmt.Errorf("--acme must be the https:// address of an ACME directory, not %q", c.ACME)
	}
	return nil
}

// secure returns a listener that speaks HTTPS, if the flags ask for that. Whatever it starts ends with ctx.
func (c *serveCommand) secure(
	ctx context.Context, d *device, config *server.Config, listener net.Listener,
) (net.Listener, error) {
	switch {
	case c.Domain != "":
		return c.withOwnCertificate(ctx, d, *config, listener)
	case c.TLSCert != "":
		certificate, err := tls.LoadX509KeyPair(c.TLSCert, c.TLSKey)
		if err != nil {
			return nil, fmt.Errorf("cannot use --tls-cert and --tls-key: %w", err)
		}
		config.Certificate = certificate.Leaf
		settings := &tls.Config{Certificates: []tls.Certificate{certificate}, NextProtos: webProtocols}
		return tls.NewListener(listener, settings), nil
	}
	return listener, nil
}

// withOwnCertificate keeps a certificate for --domain, and redirects http.
func (c *serveCommand) withOwnCertificate(
	ctx context.Context, d *device, config server.Config, listener net.Listener,
) (net.Listener, error) {
	listening := listener.Addr().(*net.TCPAddr)
	host := listening.IP.String()
	plain, err := net.Listen("tcp", net.JoinHostPort(host, "80"))
	if err != nil {
		say(fmt.Sprintf("warning: http will not be redirected to https: %v", err))
	}
	manager := autotls.New(autotls.Config{
		Domain:    strings.ToLower(c.Domain),
		Directory: cmp.Or(c.ACME, autotls.UsualDirectory),
		Folder:    filepath.Join(d.folder(), certificatesFolder),
		Host:      host,
		Port:      listening.Port,
		HasPort80: plain != nil,
		Log:       config.Log,
	})
	context.AfterFunc(ctx, manager.Close)
	if plain != nil {
		redirecting := newHTTPServer(manager.Redirect(config.PublicURL), config.Log)
		go func() { _ = redirecting.Serve(plain) }() // It ends when it is closed.
		context.AfterFunc(ctx, func() { _ = redirecting.Close() })
	}
	if err := manager.Start(ctx); err != nil {
		return nil, fmt.Errorf("cannot keep a certificate for %s: %w", c.Domain, err)
	}
	settings := manager.TLSConfig()
	settings.NextProtos = slices.Concat(webProtocols, settings.NextProtos)
	return tls.NewListener(listener, settings), nil
}
