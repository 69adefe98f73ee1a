package menus

import (
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/link"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/ui"
)

// ShareList opens the screen that hands a list on under a title, or says why it cannot be. play is for Play it.
func ShareList(env shell.Env, list link.List, title string, play func()) {
	openShareScreen(env, func(address string) (*shareScreen, error) {
		return newListScreen(env, list, title, play, address)
	})
}

func newListScreen(env shell.Env, list link.List, title string, play func(), address string) (*shareScreen, error) {
	s := &shareScreen{
		env:       env,
		challenge: link.Challenge{Score: link.NoScore},
		link:      list.Within(address, link.MaxLength),
		listTitle: title,
		playList:  play,
	}
	switch {
	case s.link == "":
		return nil, msg.Error("share.list-too-long",
			"this list makes a link longer than the limit of 8 KB. Split it into shorter lists, or send its file")
	case len(s.link) > link.MaxQRLength:
		s.note = noCode
	case address == link.Scheme:
		s.note = desktopOnly
	case IsThisComputer(address):
		s.note = thisComputerOnly
	default:
		s.note = msg.New("share.list", "Whoever opens this gets the list, and can practise it.")
	}
	if len(s.link) <= link.MaxQRLength {
		s.code = CodeSprite(s.link)
	}
	return s, nil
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
