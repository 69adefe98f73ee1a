package main

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"os"
	"runtime/debug"
	"strings"
	"time"

	"pocketarcade/internal/games"
	"pocketarcade/internal/online/nethttp"
	"pocketarcade/internal/server"
)

const shutdownGrace = 20 * time.Second

type serveCommand struct {
	Addr string `help:"Address to listen on (default: ${default})." default:"127.0.0.1:8080" placeholder:"HOST:PORT"`
	LAN  bool   `help:"Listen on the home network too, and print a QR code for phones."`
	serverDatabase
	TLSCert      string   `help:"Serve HTTPS with this certificate chain." placeholder:"FILE" and:"tls"`
	TLSKey       string   `help:"The certificate's private key." placeholder:"FILE" and:"tls"`
	PublicURL    string   `help:"The one address that players use, if it is a name or a proxy's." placeholder:"URL"`
	HostName     []string `help:"Another name or address of this computer that players use (repeatable)." env:"ARCADE_HOST_NAME" placeholder:"NAME"`
	MetricsToken string   `help:"Open /metrics to other computers that bear this token." env:"ARCADE_METRICS_TOKEN" placeholder:"TOKEN"`
	TrustProxy   []string `help:"Believe this proxy about whom it forwards for (repeatable)." placeholder:"IP[/BITS]"`
	AllowScripts bool     `help:"Take runs made with arcade script."`
	RateLimit    uint32   `help:"Requests a minute from one address, or 0 for no limit (default: ${default})." default:"${rateLimit}" placeholder:"N"`
	Verbose      bool     `help:"Log reads as well as writes and failures."`
}

func (c *serveCommand) Run(d *device) error {
	showConsole()
	host, port, err := net.SplitHostPort(c.Addr)
	if err != nil {
		return usageError{fmt.Errorf("--addr must be HOST:PORT, not %q", c.Addr)}
	}
	config, err := c.config()
	if err != nil {
		return usageError{err}
	}
	if c.LAN && (host == "localhost" || net.ParseIP(host).IsLoopback()) {
		host = ""
	}
	ctx, stop := interruptible()
	defer stop()
	listener, err := net.Listen("tcp", net.JoinHostPort(host, port))
	if err != nil {
		return fmt.Errorf("%w; choose another address with --addr", err)
	}
	return c.serve(ctx, d, config, listener, "")
}

func (c *serveCommand) config() (config server.Config, err error) {
	level := slog.LevelInfo
	if c.Verbose {
		level = slog.LevelDebug
	}
	config = server.Config{
		Games:        games.All,
		AllowScripts: c.AllowScripts,
		RateLimit:    int(c.RateLimit),
		HostNames:    c.HostName,
		MetricsToken: strings.TrimSpace(c.MetricsToken),
		Log:          slog.New(slog.NewJSONHandler(os.Stderr, &slog.HandlerOptions{Level: level})),
	}
	if c.PublicURL != "" {
		if config.PublicURL, err = nethttp.Address(c.PublicURL); err != nil {
			return config, fmt.Errorf("--public-url: %w", err)
		}
	}
	for _, name := range c.HostName {
		if strings.ContainsAny(name, ":/ ") && net.ParseIP(name) == nil {
			return config, fmt.Errorf("--host-name must be like games.example, with no port, not %q", name)
		}
	}
	for _, text := range c.TrustProxy {
		proxy, err := netip.ParsePrefix(text)
		if one, oneErr := netip.ParseAddr(text); oneErr == nil {
			proxy = netip.PrefixFrom(one, one.BitLen())
		} else if err != nil {
			return config, fmt.Errorf("--trust-proxy must be like 10.0.0.5 or 10.0.0.0/24, not %q", text)
		}
		config.Proxies = append(config.Proxies, proxy)
	}
	return config, nil
}

// serve answers for the boards at once, prints the address when the games are
// ready too, and returns when ctx has ended and the last request is answered.
func (c *serveCommand) serve(ctx context.Context, d *device, config server.Config, listener net.Listener, route string) (err error) {
	defer listener.Close()
	if c.TLSCert != "" {
		certificate, err := tls.LoadX509KeyPair(c.TLSCert, c.TLSKey)
		if err != nil {
			return fmt.Errorf("cannot use --tls-cert and --tls-key: %w", err)
		}
		config.Certificate = certificate.Leaf
		listener = tls.NewListener(listener, &tls.Config{Certificates: []tls.Certificate{certificate}, NextProtos: []string{"h2", "http/1.1"}})
	}
	if config.Boards, err = c.open(ctx, d); err != nil {
		return err
	}
	defer config.Boards.Close()
	tuneCollector()
	site := buildSite(ctx)
	config.Site = site
	web := &http.Server{
		Handler: server.New(config), ErrorLog: server.ErrorLog(config.Log), MaxHeaderBytes: 32 << 10,
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: server.UploadTimeout, WriteTimeout: 3 * time.Minute, IdleTimeout: 2 * time.Minute,
	}
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(listener) }()

	for ready := site.ready; ; ready = nil {
		select {
		case <-ready:
			if site.err != nil && ctx.Err() == nil {
				complain(fmt.Errorf("%w; serving only the boards", site.err))
			}
			c.announce(ctx, config, listener.Addr().(*net.TCPAddr), route)
		case err := <-failed:
			return err
		case <-ctx.Done():
			return shutDown(web)
		}
	}
}

// tuneCollector lets a small heap grow, which would otherwise be collected every few
// requests, and collects a large one sooner. Go's own variables overrule it.
func tuneCollector() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(400)
	}
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(160 << 20)
	}
}

func shutDown(web *http.Server) error {
	ctx, cancel := context.WithTimeout(context.Background(), shutdownGrace)
	defer cancel()
	if err := web.Shutdown(ctx); err != nil {
		return errors.Join(fmt.Errorf("some requests were still unanswered after %v", shutdownGrace), web.Close())
	}
	return nil
}
