package menus

import (
	"context"
	"strings"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/link"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/online"
	"pocketarcade/internal/userdata"
)

// addressOfLinks is the page's own. The desktop has none, and uses its server's or its own scheme.
func addressOfLinks(env shell.Env) string {
	switch {
	case env.Platform.Address != "":
		return env.Platform.Address
	case env.Data.Server() != "":
		return env.Data.Server() + "/"
	default:
		return link.Scheme
	}
}

// IsThisComputer reports whether no other device can open an address.
func IsThisComputer(address string) bool {
	_, host, _ := strings.Cut(address, "://")
	for _, start := range []string{"localhost:", "localhost/", "127.", "[::1]"} {
		if strings.HasPrefix(host, start) {
			return true
		}
	}
	return false
}

// AskJoinAddress asks the server where other devices can reach it. It calls found with that address, which ends in a
// slash, only if there is a server and it knows of one.
func AskJoinAddress(env shell.Env, found func(address string)) {
	if env.Data.Server() == "" {
		return
	}
	request := func(ctx context.Context, server *online.Client) (string, error) { return server.JoinAddress(ctx) }
	shell.Then(env.Arcade, userdata.Ask(env.Data, request), func(address string, _ error) {
		if address != "" {
			found(address + "/")
		}
	})
}

// CopyLinkName names a button that calls [CopyLink].
var CopyLinkName = msg.New("share.copy", "Copy link")

// LinkCopied says that [CopyLink] has worked.
var LinkCopied = msg.New("share.copied", "Link copied")

// CopyLink reports whether it has put a link on the clipboard. If it cannot, it hands the player the link in a file.
func CopyLink(env shell.Env, address string) (isCopied bool) {
	isCopied = env.Platform.Copy(address)
	if !isCopied {
		env.SaveFile(noClipboard.String(), "pocket-arcade-link.txt", []byte(address+"\n"))
	}
	return isCopied
}
