package settings

import (
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/identity"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/online"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/userdata"
)

// serverKey is the device's pref that holds the address that the player last typed.
const serverKey = "server"

// Reconnect goes back to the server that the player last typed, unless there is one already.
func Reconnect(arcade *shell.Arcade) {
	address := arcade.Data.PrefOf(identity.ID{}, serverKey)
	if address != "" && arcade.Data.Server() == "" {
		server, _ := arcade.Platform.Dial(address) // nil, which is no server, if it is not an address
		arcade.Data.Connect(server)
	}
}

// ServerAddress names the field in which one is typed.
var ServerAddress = msg.New("online.address", "Server address")

// UseServer makes an address that the player typed the device's server. It sends nothing.
func UseServer(arcade *shell.Arcade, typed string) error {
	server, err := arcade.Platform.Dial(typed)
	if err == nil {
		use(arcade, server)
	}
	return err
}

func use(arcade *shell.Arcade, server *online.Client) {
	arcade.Data.Connect(server)
	arcade.Data.SetPrefOf(identity.ID{}, serverKey, arcade.Data.Server())
}

// onlineScreen shows the server, and what is shared with it.
type onlineScreen struct {
	env     shell.Env
	dialog  shell.Dialog
	typed   string
	problem string
	leaving *userdata.Pending[struct{}]
}

func newOnlineScreen(env shell.Env) *onlineScreen {
	env.Data.RecheckServer()
	return &onlineScreen{env: env, typed: env.Data.Server()}
}

func (s *onlineScreen) Handle(e ui.Event) bool { return s.dialog.Handle(e) }

func (s *onlineScreen) Update(now ui.Time) {
	_, ended, err := userdata.Take(&s.leaving)
	if err != nil {
		text := msg.Text("online.still-there", "{reason} Nothing more is being shared. Try again later.",
			shell.Trouble(err))
		s.dialog.Tell(now, msg.Text("online.not-deleted", "Not deleted"), text)
	} else if ended {
		text := msg.Text("online.gone", "The server has nothing of yours. Your games on this device stay.")
		s.dialog.Tell(now, msg.Text("online.deleted", "Deleted"), text)
	}
}

func (s *onlineScreen) edit(text string) {
	s.typed = text
	s.problem = ""
}

// connect takes an empty address to mean leaving the present server.
func (s *onlineScreen) connect() {
	data := s.env.Data
	if s.typed == "" && data.Server() != "" {
		use(s.env.Arcade, nil)
		return
	}
	if err := UseServer(s.env.Arcade, s.typed); err != nil {
		s.problem = msg.Of(err).Capital().String()
		s.env.Refuse(s.problem)
		return
	}
	s.typed = data.Server()
}

func (s *onlineScreen) setSharing(on bool) {
	if on {
		s.env.Data.Share()
	} else {
		s.env.Data.Decline()
	}
}

func (s *onlineScreen) askToLeave() {
	text := msg.Text("online.delete-warning", "Your name, your scores and your kept games will be gone from {server}.",
		s.env.ServerName())
	s.dialog.Open(s.env.Now(), msg.Text("online.delete-title", "Delete online?"), text,
		ui.Button{Name: shell.Keep, Color: ui.Light, Default: true},
		ui.Button{Name: shell.DeleteForGood, Color: ui.Danger, Do: func() { s.leaving = s.env.Data.Leave() }},
	)
}

func (s *onlineScreen) Draw(c *ui.Canvas) {
	rest := shell.Padded(s.env.TitleBar(c, msg.Text("online.title", "Online scores")))
	if c.IsWide() {
		shell.DrawEmblem(c, shell.CutPicture(&rest), ui.TrophyIcon, 24, ui.Yellow)
	}
	if s.env.Platform.Dial != nil {
		s.drawAddress(c, rest.CutTop(88))
	}
	if s.env.Data.Server() == "" {
		drawNoServer(c, rest)
	} else {
		s.drawSharing(c, rest)
	}
	s.dialog.Draw(c)
}

func drawNoServer(c *ui.Canvas, box ui.Rect) {
	if !c.IsWide() {
		c.Sprite(ui.TrophyIcon, ui.Pose{At: box.At(0.5, 0.3), Scale: 3.4, Tint: ui.Edge})
	}
	text := msg.Text("online.no-server", "A family, class or club can share boards. "+
		"One computer runs “{command}”, and prints the address to type here.", "arcade serve --lan")
	c.Paragraph(text, ui.Around(box.At(0.5, 0.58), box.W, 100), ui.Style{Size: 15, Color: ui.Quiet})
}

func (s *onlineScreen) drawAddress(c *ui.Canvas, box ui.Rect) {
	row := box.CutTop(52).Inset(0, 2)
	use := row.CutRight(60)
	row.CutRight(ui.Gap)
	field := ui.Behaviour{Default: s.env.Data.Server() == "", Do: s.connect, Edit: s.edit}
	c.TextField(row, ServerAddress, s.typed, field)
	c.Button(use, ui.Button{Name: msg.New("online.use", "Use"), Size: 16, Color: ui.Edge, Do: s.connect})
	if s.problem != "" {
		c.Paragraph(s.problem, box, ui.Style{Size: 13, Color: ui.Danger, Align: ui.AlignLeft})
	}
}

func (s *onlineScreen) drawSharing(c *ui.Canvas, rest ui.Rect) {
	consent := s.env.Data.Consent(s.env.Me())
	quiet := ui.Style{Size: 14, Color: ui.Quiet, Align: ui.AlignLeft}
	leave := rest.CutBottom(ui.TouchTarget)
	rest.CutBottom(ui.Gap)
	keep := rest.CutBottom(ui.TouchTarget)
	news := rest.CutBottom(max(56, rest.H-186))
	c.Outline(rest, ui.Corner, 2, ui.Edge)
	card := rest.Inset(ui.Margin, 6)
	c.Switch(card.CutTop(52), shell.ShareScores, consent == online.Yes, ui.Green, s.setSharing)
	about := msg.New("online.about", "{server} shows your name and scores to anyone who visits, "+
		"and can keep your games safe. While this is off, nothing of yours is sent.", s.env.ServerName())
	c.Paragraph(about.Capital().String(), card, quiet)
	if consent == online.Yes {
		c.Paragraph(s.news(), news.Inset(ui.Margin, 2), quiet)
		open := func() { s.env.Push(&keepingScreen{env: s.env}) }
		c.Button(
			keep,
			ui.Button{Name: msg.New("online.kept-games", "My games and my code"), Size: 16, Color: ui.Edge, Do: open},
		)
	}
	if s.leaving != nil {
		c.Label(msg.Text("online.deleting", "Deleting…"), leave, ui.Style{Size: 16, Color: ui.Quiet})
	} else if consent != online.Unasked {
		name := msg.New("online.delete", "Delete my online scores")
		c.Button(leave, ui.Button{Name: name, Size: 16, Color: ui.Edge, Do: s.askToLeave})
	}
}

// news says how sharing is going.
func (s *onlineScreen) news() string {
	uploader := s.env.Data.Uploader()
	if err := uploader.NameRefusal(s.env.Me()); err != nil {
		return msg.Text("online.name-refused", "Your new name is not on the boards. {reason}", shell.Trouble(err))
	}
	receipt := uploader.Overall(s.env.Me())
	switch {
	case receipt.Err != nil && !receipt.Done:
		return msg.Text("online.kept", "{reason} Your scores are kept, to be sent later.", shell.Trouble(receipt.Err))
	case receipt.Err != nil:
		return shell.Trouble(receipt.Err)
	case receipt.Done:
		return msg.Text("online.delivered", "The server has your scores.")
	default:
		return msg.Text("online.checking", "Checking with the server…")
	}
}
