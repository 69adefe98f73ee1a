package main

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"net/netip"
	"strings"

	"github.com/alecthomas/kong"

	"pocketarcade/internal/qr"
	"pocketarcade/internal/server"
	"pocketarcade/internal/server/boards"
	"pocketarcade/internal/server/owner"
)

// inviteOwner prints a link that signs the owner in, and records where later links should lead.
func (c *serveCommand) inviteOwner(ctx context.Context, config server.Config, listening *net.TCPAddr) {
	link, localOnly, err := c.ownerLink(ctx, config, listening)
	switch {
	case err != nil:
		say("warning: cannot make a link to the owner's pages: " + err.Error())
	case localOnly:
		fmt.Printf("To look after it, open this link on this computer. It works once:\n%s\n", link)
		if isHTTPS(link) {
			fmt.Println("For a link that works on another device, use: arcade admin link")
		}
	default:
		fmt.Printf("To look after it, open this link and show it to nobody. It works once:\n%s\n", link)
	}
}

func (c *serveCommand) ownerLink(
	ctx context.Context, config server.Config, listening *net.TCPAddr,
) (link string, localOnly bool, err error) {
	host := listening.AddrPort().Addr().Unmap()
	hasCertificate := c.TLSCert != "" || c.Domain != ""
	// direct is how a browser on this computer reaches the server.
	direct := c.address(host, listening.Port)
	switch {
	case hasCertificate:
		direct = cmp.Or(config.PublicURL, c.address(c.hosts(host)[0], listening.Port))
	case host.IsUnspecified():
		direct = c.address(netip.MustParseAddr("127.0.0.1"), listening.Port)
	}
	address := direct
	if isHTTPS(config.PublicURL) && len(config.Proxies) > 0 {
		address = config.PublicURL
	}
	if err := config.Boards.SetOwnerAddress(ctx, address); err != nil {
		return "", false, err
	}
	// Players are shown the QR code, so a key that is printed beside it must be useless on their devices.
	localOnly = c.LAN || c.Domain != "" || !isHTTPS(address)
	if localOnly {
		address = direct
	}
	link, err = owner.NewLink(ctx, config.Boards, address, localOnly)
	return link, localOnly, err
}

func isHTTPS(address string) bool { return strings.HasPrefix(address, "https://") }

type linkCommand struct {
	QR bool `name:"qr" help:"Print it as a QR code too, for your phone. This needs HTTPS."`
}

func (c *linkCommand) Run(admin *adminCommand, d *device) error {
	return admin.withDatabase(d, func(ctx context.Context, db *boards.Boards) error {
		address, err := db.OwnerAddress(ctx)
		if err != nil {
			return err
		}
		address = cmp.Or(address, "http://"+usualAddr)
		if c.QR && !isHTTPS(address) {
			return fmt.Errorf("a phone can sign in only over HTTPS, and this server is at %s", address)
		}
		link, err := owner.NewLink(ctx, db, address, !isHTTPS(address))
		if err != nil {
			return err
		}
		fmt.Println(link)
		if !c.QR {
			return nil
		}
		code, err := qr.Encode(link)
		if err != nil {
			return err
		}
		fmt.Print(terminalCode(code, enableColours()))
		return nil
	})
}

type signOutCommand struct{}

func (signOutCommand) Run(admin *adminCommand, d *device) error {
	return admin.withDatabase(d, func(ctx context.Context, db *boards.Boards) error {
		return db.DeleteOwnerKeys(ctx)
	})
}

type closeCommand struct{}

func (closeCommand) Run(admin *adminCommand, d *device, line *kong.Context) error {
	return admin.withDatabase(d, func(ctx context.Context, db *boards.Boards) error {
		return db.SetClosed(ctx, line.Selected().Name == "close")
	})
}

type nameCommand struct {
	Name serverName `arg:"" help:"The new name."`
}

func (c *nameCommand) Run(admin *adminCommand, d *device) error {
	return admin.withDatabase(d, c.Name.store)
}

// serverName is a server's name on the command line.
type serverName string

// UnmarshalText refuses a bad name while the command line is being read.
func (n *serverName) UnmarshalText(text []byte) error {
	name, err := boards.CheckServerName(string(text))
	*n = serverName(name)
	return err
}

// store leaves the stored name alone if none was given.
func (n serverName) store(ctx context.Context, db *boards.Boards) error {
	if n == "" {
		return nil
	}
	return db.SetServerName(ctx, string(n))
}
