package menus

import (
	"strings"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/link"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/qr"
	"pocketarcade/internal/run"
	"pocketarcade/internal/ui"
)

// ShareList opens the screen that hands a list on under a title, or says why it cannot be. play is for Play it.
func ShareList(env shell.Env, list link.List, title string, play func()) {
	address := addressOfLinks(env)
	s := &shareScreen{
		env:       env,
		challenge: link.Challenge{Score: link.NoScore},
		link:      list.Within(address, link.MaxLength),
		listTitle: title,
		playList:  play,
	}
	switch {
	case s.link == "":
		env.Tell(cannotShare.String(), msg.Text("share.list-too-long",
			"This list makes a link longer than the limit of 8 KB. Split it into shorter lists, or send its file."))
		return
	case len(s.link) > link.MaxQRLength:
		s.note = noCode
	case address == link.Scheme:
		s.note = desktopOnly
	case IsThisComputer(address):
		s.note = msg.New("share.this-computer",
			"This link works only on this computer. For others, open the arcade at its address on your network.")
	default:
		s.note = msg.New("share.list", "Whoever opens this gets the list, and can practise it.")
	}
	if len(s.link) <= link.MaxQRLength {
		code, _ := qr.Encode(s.link) // A code has room for more than the limit.
		s.code = CodeSprite(code)
	}
	env.Push(s)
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

// OpenList opens the screen for the list in a link's route.
func OpenList(arcade *shell.Arcade, route string) {
	screen, err := receiveList(arcade, route)
	if err != nil {
		arcade.Tell(CannotOpenLink.String(), shell.Trouble(err))
		return
	}
	arcade.Push(screen)
}

func receiveList(arcade *shell.Arcade, route string) (ui.Screen, error) {
	list, err := link.ParseList(route)
	if err != nil {
		return nil, err
	}
	g, err := arcade.Games.Find(list.Game)
	if err != nil || g.Shelf == nil {
		return nil, msg.Error("link.newer-or-altered", "this link was {newer}, or has been altered", run.ErrNewer)
	}
	return g.Shelf.Receive(arcade.For(g), list.Name, list.Asset)
}
