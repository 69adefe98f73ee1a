package main

import (
	"context"
	"fmt"
	"net"

	"pocketarcade/internal/app"
	"pocketarcade/internal/server"
)

type homeCommand struct{}

func (homeCommand) Run(d *device) error { return openWindow(d, app.Launch{}) }

// serveInstead stands in for the window. A browser keeps its saves by address,
// so the ports are always tried in the same order.
func serveInstead(ctx context.Context, d *device, launch app.Launch, why error) error {
	const firstPort, ports = 8080, 20
	complain(fmt.Errorf("%w; serving the browser version instead", why))
	route := ""
	if launch.Game != nil {
		route = "#/" + launch.Game.ID()
	}
	if launch.Own.Data != "" {
		say(`in the browser, choose your files again with "Own ` + launch.Game.OwnFiles.Noun + `"`)
	}
	command := serveCommand{RateLimit: server.UsualRateLimit}
	config, err := command.config()
	if err != nil {
		return err
	}
	for port := firstPort; port < firstPort+ports; port++ {
		var listener net.Listener
		if listener, err = net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", port)); err == nil {
			return command.serve(ctx, d, config, listener, route)
		}
	}
	return err
}
