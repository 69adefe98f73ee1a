package settings

import (
	"pocketarcade/internal/app/profiles"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/online"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/userdata"
)

var keepGames = msg.New("keep.switch", "Keep my games")

// keepingScreen turns keeping on and off, and shows the player's recovery code.
type keepingScreen struct {
	env    shell.Env
	dialog shell.Dialog
	// isShown is false until the player asks for the code, as others may be looking.
	isShown  bool
	changing *userdata.Pending[struct{}]
}

func (s *keepingScreen) Handle(e ui.Event) bool { return s.dialog.Handle(e) }

func (s *keepingScreen) Update(now ui.Time) {
	_, _, err := userdata.Take(&s.changing)
	if err != nil {
		s.dialog.Tell(now, msg.Text("keep.no-new-code", "No new code"), shell.Trouble(err))
	}
}

func (s *keepingScreen) setKeeping(on bool) {
	if on {
		s.env.Data.Keep()
		return
	}
	text := msg.New("keep.stop-warning",
		"{server} will forget your games, and your code will stop working. The games on this device stay.",
		s.env.ServerName())
	s.dialog.Open(s.env.Now(), msg.Text("keep.stop-title", "Stop keeping?"), text.Capital().String(),
		ui.Button{Name: shell.Keep, Color: ui.Light, Default: true},
		ui.Button{Name: msg.New("keep.stop", "Stop"), Color: ui.Danger, Do: s.env.Data.StopKeeping},
	)
}

func (s *keepingScreen) askForNewCode() {
	change := func() { s.changing = s.env.Data.NewCode() }
	s.dialog.Open(s.env.Now(), msg.Text("keep.new-code-title", "Get a new code?"),
		msg.Text("keep.new-code-warning", "Do this if someone has seen your code. The old one will stop working."),
		ui.Button{Name: shell.KeepIt, Color: ui.Light, Default: true},
		ui.Button{Name: msg.New("keep.new-code", "New code"), Color: ui.Yellow, Do: change},
	)
}

func (s *keepingScreen) Draw(c *ui.Canvas) {
	rest := shell.Padded(s.env.TitleBar(c, keepGames.String()))
	if c.IsWide() {
		s.env.LookOf(s.env.Me()).DrawPortrait(c, shell.CutPicture(&rest), s.env.Data.Profile().Name)
	}
	isOn := s.env.Data.KeepConsent(s.env.Me()) == online.Yes
	card := rest.CutTop(170)
	c.Outline(card, ui.Corner, 2, ui.Edge)
	card = card.Inset(ui.Margin, 6)
	c.Switch(card.CutTop(52), keepGames, isOn, ui.Green, s.setKeeping)
	about := msg.New("keep.about", "{server} keeps a copy of your games, words and settings, so you can get them "+
		"back on any device. Only you and the grown-up who runs it can.", s.env.ServerName())
	c.Paragraph(about.Capital().String(), card, ui.Style{Size: 14, Color: ui.Quiet, Align: ui.AlignLeft})
	if isOn {
		s.drawKept(c, rest)
	}
	s.dialog.Draw(c)
}

func (s *keepingScreen) drawKept(c *ui.Canvas, rest ui.Rect) {
	keeping := s.env.Data.Uploader().Keeping(s.env.Me())
	c.Paragraph(s.news(keeping), rest.CutTop(72).Inset(ui.Margin, 4), ui.Style{Size: 14, Color: ui.Light})
	if keeping.Code == "" || s.changing != nil {
		return
	}
	ticket := rest.CutTop(84)
	if !s.isShown {
		show := func() { s.isShown = true }
		c.Button(
			ticket.Inset(0, 14),
			ui.Button{Name: msg.New("keep.show-code", "Show my code"), Color: ui.Yellow, Do: show},
		)
		return
	}
	profiles.DrawCode(c, ticket, msg.Text("keep.your-code", "Your code"), keeping.Code)
	name := msg.New("keep.change-code", "Get a new code")
	c.Button(rest.CutBottom(50), ui.Button{Name: name, Size: 16, Color: ui.Edge, Do: s.askForNewCode})
}

func (s *keepingScreen) news(keeping online.Keeping) string {
	receipt := s.env.Data.Uploader().Overall(s.env.Me())
	switch {
	case !receipt.Done && receipt.Err != nil:
		return msg.Text("keep.later", "{reason} Your games will be sent later.", shell.Trouble(receipt.Err))
	case keeping.Err != nil:
		return shell.Trouble(keeping.Err)
	case receipt.Done:
		return msg.Text("keep.safe", "Your games are safe.")
	default:
		return msg.Text("online.checking", "Checking with the server…")
	}
}
