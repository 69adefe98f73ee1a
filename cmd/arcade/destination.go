package main

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"pocketarcade/internal/app"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/link"
)

// destination is where the arcade opens, in a window or else in a browser.
type destination struct {
	open func(*app.App) error
	// fragment ends the browser's address, and inBrowser says what is left to do there.
	fragment, inBrowser string
}

func gameDestination(g *shell.Game, launch shell.Launch) destination {
	to := destination{fragment: "#/" + g.ID(), open: func(arcade *app.App) error {
		if launch.Once != nil {
			return arcade.Start(g, launch)
		}
		arcade.For(g).Open(launch)
		return nil
	}}
	if launch.Own.Data != "" {
		to.inBrowser = `choose your files again with "Own ` + g.Files.Noun.English() + `"`
	}
	return to
}

func routeDestination(route string) destination {
	to := destination{open: func(arcade *app.App) error {
		arcade.Follow(route)
		return nil
	}}
	if route != "" && len(route) <= link.MaxLength {
		to.fragment = (&url.URL{Fragment: "/" + route}).String()
	}
	return to
}

type openCommand struct {
	Link string `arg:"" help:"The link, in quotes."`
}

// Run opens the window even for a bad link, which may have been clicked far from
// any terminal.
func (c *openCommand) Run(d *device) error {
	_, route, _ := strings.Cut(strings.TrimSpace(c.Link), "#/")
	if route == "" {
		route = link.Prefix
	}
	_, err := link.Parse(route)
	if err != nil && strings.HasPrefix(route, link.Prefix) {
		complain(err)
	}
	return openWindow(d, routeDestination(route))
}

// openLinks reads "arcade LINK" as "arcade open LINK".
func openLinks(args []string) []string {
	for i, arg := range args {
		isValue := i > 0 && strings.HasPrefix(args[i-1], "--") && !strings.Contains(args[i-1], "=")
		switch {
		case isValue || strings.HasPrefix(arg, "-"):
		case strings.Contains(arg, "://") || strings.Contains(arg, "#/") || strings.HasPrefix(arg, link.Scheme):
			return slices.Insert(args, i, "open")
		default:
			return args
		}
	}
	return args
}

type watchCommand struct {
	File string `arg:"" help:"A run file."`
	fileFlags
}

func (c *watchCommand) Run(d *device) error {
	brought, err := c.readEach()
	if err != nil {
		return err
	}
	file, _, err := replayFile(c.File, brought)
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	return openWindow(d, destination{inBrowser: "drop the file on the page", open: func(arcade *app.App) error {
		arcade.Watch(file, brought...)
		return nil
	}})
}
