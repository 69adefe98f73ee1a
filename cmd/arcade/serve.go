package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"path/filepath"
	"time"

	"github.com/adrg/xdg"

	"pocketarcade/internal/app"
	"pocketarcade/internal/front/web"
	"pocketarcade/internal/games"
)

type serveCommand struct {
	Addr string `help:"Address to listen on (default: ${default})." default:"127.0.0.1:8080" placeholder:"HOST:PORT"`
}

func (c *serveCommand) Run() error {
	if _, _, err := net.SplitHostPort(c.Addr); err != nil {
		return usageError{fmt.Errorf("--addr must be HOST:PORT, not %q", c.Addr)}
	}
	ctx, stop := interruptible()
	defer stop()
	listener, err := net.Listen("tcp", c.Addr)
	if err != nil {
		return fmt.Errorf("%w; choose another address with --addr", err)
	}
	return serve(ctx, listener, "")
}

// serveInstead stands in for the window. A browser keeps its saves by address,
// so the ports are always tried in the same order.
func serveInstead(ctx context.Context, launch app.Launch) (err error) {
	const firstPort, ports = 8080, 20
	route := ""
	if launch.Game != nil {
		route = "#/" + launch.Game.ID()
	}
	if launch.Own.Data != "" {
		say(`in the browser, choose your files again with "Own ` + launch.Game.OwnFiles.Noun + `"`)
	}
	for port := firstPort; port < firstPort+ports; port++ {
		var listener net.Listener
		if listener, err = net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", port)); err == nil {
			return serve(ctx, listener, route)
		}
	}
	return err
}

// serve prints the address once it is ready, and returns when ctx ends.
func serve(ctx context.Context, listener net.Listener, route string) error {
	defer listener.Close()
	var site http.Handler
	built := make(chan error, 1)
	go func() {
		var err error
		site, err = buildSite(ctx)
		built <- err
	}()
	select {
	case <-ctx.Done(): // compressing cannot be interrupted
		return nil
	case err := <-built:
		if err != nil {
			return err
		}
	}
	routes := http.NewServeMux()
	routes.Handle("GET /", site)
	server := &http.Server{Handler: routes, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()

	fmt.Printf("Pocket Arcade is at http://%s/%s\n", reachable(listener.Addr().(*net.TCPAddr)), route)
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

func buildSite(ctx context.Context) (http.Handler, error) {
	slow := time.AfterFunc(3*time.Second, func() { say("building the browser version, which takes up to a minute the first time") })
	defer slow.Stop()
	program, err := web.Build(ctx)
	if err != nil {
		return nil, err
	}
	site, err := web.NewSite(program, games.All)
	if err != nil {
		return nil, err
	}
	return site.Handler(filepath.Join(xdg.CacheHome, folderName)), nil
}

// reachable turns "every address" into one that a browser here can open.
func reachable(address *net.TCPAddr) *net.TCPAddr {
	if address.IP.IsUnspecified() {
		return &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: address.Port}
	}
	return address
}
