package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/alecthomas/kong"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/games"
	"pocketarcade/internal/online/nethttp"
	"pocketarcade/internal/server"
)

const (
	usualAddr     = "127.0.0.1:8080"
	shutdownGrace = 20 * time.Second
)

// serverVars has the parts of the server's flags that do not fit in their struct tags.
var serverVars = kong.Vars{
	"usualAddr": usualAddr,
	"domainHelp": "Serve HTTPS at this name, with a certificate that the server gets and renews. " +
		"This agrees to the certificate authority's terms.",
	"acmeHelp":         "The certificate authority for --domain (default: Let's Encrypt).",
	"dbHelp":           "A SQLite file or a postgres:// address (default: server.db in the data folder).",
	"hostNameHelp":     "Another name or address of this computer that players use (repeatable).",
	"metricsTokenHelp": "Open /metrics to other computers that bear this token.",
	"rateLimitHelp":    "Requests a minute from one address, or 0 for no limit",
	"rateLimit":        strconv.Itoa(server.UsualRateLimit),
}

type serveCommand struct {
	Addr string     `help:"Address to listen on (default: ${default})." default:"${usualAddr}" placeholder:"HOST:PORT"`
	LAN  bool       `help:"Listen on the home network too, and print a QR code for phones."`
	Name serverName `help:"What players see this server called. It is remembered." placeholder:"NAME"`
	serverDatabase
	Domain       string   `help:"${domainHelp}" placeholder:"NAME" xor:"cert"`
	ACME         string   `help:"${acmeHelp}" name:"acme" placeholder:"URL"`
	TLSCert      string   `help:"Serve HTTPS with this certificate chain." placeholder:"FILE" and:"tls" xor:"cert"`
	TLSKey       string   `help:"The certificate's private key." placeholder:"FILE" and:"tls"`
	PublicURL    string   `help:"The one address that players use, if it is a name or a proxy's." placeholder:"URL"`
	HostName     []string `help:"${hostNameHelp}" env:"ARCADE_HOST_NAME" placeholder:"NAME"`
	MetricsToken string   `help:"${metricsTokenHelp}" env:"ARCADE_METRICS_TOKEN" placeholder:"TOKEN"`
	TrustProxy   []string `help:"Believe this proxy about whom it forwards for (repeatable)." placeholder:"IP[/BITS]"`
	AllowScripts bool     `help:"Take runs made with arcade script."`
	RateLimit    uint32   `help:"${rateLimitHelp} (default: ${default})." default:"${rateLimit}" placeholder:"N"`
	Verbose      bool     `help:"Log reads as well as writes and failures."`

	NoDailyBackups bool `help:"Make no daily backup, because the database is backed up in another way."`
}

func (c *serveCommand) Run(d *device) error {
	showConsole()
	if c.Domain != "" && c.Addr == usualAddr {
		c.Addr = ":443"
	}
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
		Games:        games.All.Listings(),
		RoomGames:    games.All.WithModes().Rulebook(),
		PlayerIcon:   shell.PlayerIcon,
		AllowScripts: c.AllowScripts,
		RateLimit:    int(c.RateLimit),
		HostNames:    c.HostName,
		MetricsToken: strings.TrimSpace(c.MetricsToken),
		Log:          slog.New(slog.NewJSONHandler(os.Stderr, &slog.HandlerOptions{Level: level})),
	}
	if err := c.checkDomain(); err != nil {
		return config, err
	}
	if c.Domain != "" {
		config.PublicURL = "https://" + strings.ToLower(c.Domain)
	}
	if c.PublicURL != "" {
		config.PublicURL, err = nethttp.Address(c.PublicURL)
		if err != nil {
			return config, fmt.Errorf("--public-url: %w", err)
		}
	}
	for _, name := range c.HostName {
		if strings.ContainsAny(name, ":/ ") && net.ParseIP(name) == nil {
			return config, fmt.Errorf("--host-name must be like games.example, with no port, not %q", name)
		}
	}
	for _, text := range c.TrustProxy {
		proxy, err := parseProxy(text)
		if err != nil {
			return config, fmt.Errorf("--trust-proxy must be like 10.0.0.5 or 10.0.0.0/24, not %q", text)
		}
		config.Proxies = append(config.Proxies, proxy)
	}
	return config, nil
}

// parseProxy takes a network or a single address.
func parseProxy(text string) (netip.Prefix, error) {
	address, err := netip.ParseAddr(text)
	if err != nil {
		return netip.ParsePrefix(text)
	}
	return netip.PrefixFrom(address, address.BitLen()), nil
}

// serve starts answering for the boards at once, and prints the address when the games are ready too. It
// returns when ctx has ended and the last request has been answered.
func (c *serveCommand) serve(
	ctx context.Context, d *device, config server.Config, listener net.Listener, route string,
) error {
	defer listener.Close()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	db, err := c.open(ctx, d)
	if err != nil {
		return err
	}
	defer db.Close()
	if err := c.Name.store(ctx, db); err != nil {
		return err
	}
	config.Boards = db
	listening := listener.Addr().(*net.TCPAddr)
	listener, err = c.secure(ctx, d, &config, listener)
	if err != nil {
		return err
	}
	if c.LAN {
		config.NetworkURL = func() string {
			return c.address(c.hosts(listening.AddrPort().Addr().Unmap())[0], listening.Port)
		}
	}
	hasName, err := c.takeName(ctx, &config, listening)
	if err != nil {
		return err
	}
	stopBackups, err := c.startBackups(ctx, d, &config)
	if err != nil {
		return err
	}
	defer stopBackups()
	tuneCollector(ctx)
	site := buildSite(ctx, config)
	config.Site = site

	handler := server.New(config)
	defer handler.Close()
	web := newHTTPServer(d.Language.imposeOn(handler), config.Log)
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(listener) }()

	ready := site.ready
	for {
		select {
		case <-ready:
			ready = nil // A nil channel is never selected, so the address is printed once.
			if site.err != nil && ctx.Err() == nil {
				complain(fmt.Errorf("%w; serving only the boards", site.err))
			}
			c.announce(ctx, config, listening, route, hasName)
			c.inviteOwner(ctx, config, listening)
		case err := <-failed:
			return err
		case <-ctx.Done():
			return shutDown(web)
		}
	}
}

func newHTTPServer(handler http.Handler, log *slog.Logger) *http.Server {
	return &http.Server{
		Handler:           handler,
		ErrorLog:          server.ErrorLog(log),
		MaxHeaderBytes:    32 << 10,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       server.UploadTimeout,
		WriteTimeout:      3 * time.Minute,
		IdleTimeout:       2 * time.Minute,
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
