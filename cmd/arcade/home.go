package main

import (
	"context"
	"fmt"
	"net"

	"pocketarcade/internal/server"
)

type homeCommand struct{}

func (homeCommand) Run(d *device) error { return openWindow(d, routeDestination("")) }

// serveInstead stands in for the window. A browser keeps its saves by address,
// so the ports are always tried in the same order.
func serveInstead(ctx context.Context, d *device, to destination, why error) error {
	const firstPort, ports = 8080, 20
	complain(fmt.Errorf("%w; serving the browser version instead", why))
	if to.inBrowser != "" {
		say("in the browser, " + to.inBrowser)
	}
	command := serveCommand{RateLimit: server.UsualRateLimit}
	config, err := command.config()
	if err != nil {
		return err
	}
	for port := firstPort; port < firstPort+ports; port++ {
		var listener net.Listener
		listener, err = net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", port))
		if err == nil {
			return command.serve(ctx, d, config, listener, to.fragment)
		}
	}
	return err
}
