package app

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/identity"
	"pocketarcade/internal/library"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/online"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

// serverKey is the device's pref that holds a server's address.
const serverKey = "server"

// Reconnect goes back to the server that the player last typed, unless the library
// has one already.
func (a *App) Reconnect() {
	if address := a.library.PrefOf(identity.ID{}, serverKey); address != "" && a.library.Server() == "" {
		server, _ := a.Platform.Dial(address) // nil, which is no server, if it is not an address
		a.library.Connect(server)
	}
}

// onlineSettings is the screen of the server, and of what is shared with it.
type onlineSettings struct {
	dialog
	app     *App
	game    *game.Game // that is paused beneath it, if any
	typed   string
	problem string
	leaving *library.Pending[struct{}]
}

func newOnlineSettings(a *App, g *game.Game) *onlineSettings {
	a.library.RecheckServer()
	return &onlineSettings{app: a, game: g, typed: a.library.Server()}
}

func (s *onlineSettings) Update(now ui.Time) {
	if _, ended, err := library.Take(&s.leaving); err != nil {
		s.tell(now, "Not deleted", trouble(err)+" Nothing more is being shared. Try again later.")
	} else if ended {
		s.tell(now, "Deleted", "Your name and scores are gone from the server. Those on this device stay.")
	}
}

func (s *onlineSettings) connect() {
	var server *online.Client
	if s.typed != "" || s.app.library.Server() == "" { // an empty address leaves the server
		var err error
		if server, err = s.app.Platform.Dial(s.typed); err != nil {
			s.problem = sentence(err)
			s.app.stage.Announce(s.problem)
			s.app.stage.Sound(sound.Refusal)
			return
		}
	}
	s.app.library.Connect(server)
	s.typed = s.app.library.Server()
	s.app.library.SetPrefOf(identity.ID{}, serverKey, s.typed)
}

func (s *onlineSettings) askToLeave() {
	s.open(s.app.stage.Now(), "Delete online?", "Your name and every score of yours will be gone from "+s.app.serverName()+".",
		ui.Button{Name: msg.Verbatim("Keep"), Color: ui.Light, Default: true},
		ui.Button{Name: msg.Verbatim("Delete for good"), Color: ui.Danger, Do: func() { s.leaving = s.app.library.Leave() }},
	)
}

func (s *onlineSettings) Draw(c *ui.Canvas) {
	const name = "Online scores"
	page(c, s.game, name)
	rest := c.TitleBar(name, s.app.stage.Back).Inset(ui.Margin, 0)
	rest.CutBottom(ui.Margin)
	if s.app.Platform.Dial != nil {
		s.drawAddress(c, rest.CutTop(96))
	}
	if s.app.library.Server() == "" {
		c.Sprite(ui.TrophyIcon, ui.Pose{At: rest.At(0.5, 0.3), Scale: 3.4, Tint: ui.Edge})
		c.Paragraph("A family, class or club can share boards. One computer runs “arcade serve --lan”, and prints the address to type here.",
			ui.Around(rest.At(0.5, 0.58), rest.W, 100), ui.Style{Size: 15, Color: ui.Quiet})
	} else {
		s.drawSharing(c, rest)
	}
	s.drawDialog(c)
}

func (s *onlineSettings) drawAddress(c *ui.Canvas, box ui.Rect) {
	row := box.CutTop(52).Inset(0, 2)
	use := row.CutRight(60)
	row.CutRight(ui.Gap)
	c.TextField(row, msg.Verbatim("Server address"), s.typed, ui.Behaviour{Default: s.app.library.Server() == "", Do: s.connect, Edit: func(text string) {
		s.typed, s.problem = text, ""
	}})
	c.Button(use, ui.Button{Name: msg.Verbatim("Use"), Size: 16, Color: ui.Edge, Do: s.connect})
	if s.problem != "" {
		c.Paragraph(s.problem, box, ui.Style{Size: 13, Color: ui.Danger, Align: ui.AlignLeft})
	}
}

func (s *onlineSettings) drawSharing(c *ui.Canvas, rest ui.Rect) {
	lib, me := s.app.library, s.app.library.Profile()
	leave := rest.CutBottom(50)
	card := rest.CutTop(186)
	c.Outline(card, ui.Corner, 2, ui.Edge)
	card = card.Inset(ui.Margin, 6)
	c.Switch(card.CutTop(52), msg.Verbatim("Share scores"), lib.Consent(me.ID) == online.Yes, ui.Green, func(on bool) {
		if on {
			lib.Share()
		} else {
			lib.Decline()
		}
	})
	quiet := ui.Style{Size: 14, Color: ui.Quiet, Align: ui.AlignLeft}
	c.Paragraph("Your name, your best runs so far and each new one go to "+s.app.serverName()+
		", where anyone who visits can see them. While this is off, nothing is sent.", card, quiet)
	if news := s.news(); news != "" {
		c.Paragraph(news, rest.Inset(ui.Margin, 4), quiet)
	}
	if s.leaving != nil {
		c.Label("Deleting…", leave, ui.Style{Size: 16, Color: ui.Quiet})
	} else if lib.Consent(me.ID) != online.Unasked {
		c.Button(leave, ui.Button{Name: msg.Verbatim("Delete my online scores"), Size: 16, Color: ui.Edge, Do: s.askToLeave})
	}
}

// news says how sharing is going.
func (s *onlineSettings) news() string {
	lib, me := s.app.library, s.app.me()
	if lib.Consent(me) != online.Yes {
		return ""
	}
	if refusal := lib.Uploader().NameRefusal(me); refusal != nil {
		return "Your new name is not on the boards. " + trouble(refusal)
	}
	receipt := lib.Uploader().Overall(me)
	switch {
	case receipt.Err != nil && !receipt.Done:
		return trouble(receipt.Err) + " Your scores are kept, to be sent later."
	case receipt.Err != nil:
		return trouble(receipt.Err)
	case receipt.Done:
		return "The server has your scores."
	default:
		return "Checking with the server…"
	}
}
