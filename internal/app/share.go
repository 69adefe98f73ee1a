package app

import (
	"cmp"
	"fmt"

	"pocketarcade/internal/game"
	"pocketarcade/internal/link"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/qr"
	"pocketarcade/internal/ui"
)

const cannotShare = "Cannot share that"

// share is the screen that hands a challenge on.
type share struct {
	ui.Passive
	app        *App
	game       *game.Game
	challenge  link.Challenge
	link, note string
	code       *ui.Sprite // one unit across; nil if the link is too long for one
	copied     ui.Time
}

func (a *App) share(g *game.Game, challenge link.Challenge) {
	if g.Asset != nil && challenge.Run.Content != "" {
		a.tell(cannotShare, "A link has no room for a player's own "+g.OwnFiles.Noun+".")
		return
	}
	challenge.Name = cmp.Or(challenge.Name, "Somebody")
	s, sent := &share{app: a, game: g, challenge: challenge}, challenge
	day, isDaily := challenge.Run.Day()
	sealed := isDaily && day >= a.library.Today()
	if sealed {
		sent = sent.WithoutGhost()
	}
	address := cmp.Or(a.Platform.Address, Scheme)
	if a.Platform.Address == "" && a.library.Server() != "" {
		address = a.library.Server() + "/"
	}
	whole, linkHasGhost := sent.Within(address, link.MaxLength)
	short, codeHasGhost := sent.Within(address, link.MaxQRLength)
	switch {
	case whole == "":
		a.tell(cannotShare, "These "+g.OwnFiles.Noun+" make a link longer than the limit of 8 KB. Send the files instead.")
		return
	case short == "":
		s.note = "This link is too long for a QR code."
	case sealed:
		s.note = "It has no ghost, because the day is not over."
	case sent.HasGhost() && !linkHasGhost:
		s.note = "This run is too long for a link, so it goes without its ghost."
	case linkHasGhost && !codeHasGhost:
		s.note = "The link has the ghost. The code has no room for it."
	case address == Scheme:
		s.note = "With no server set, only the desktop program opens this."
	default:
		s.note = "Whoever opens this meets the very same game."
	}
	if code, err := qr.Encode(short); short != "" && err == nil {
		s.code = codeSprite(code)
	}
	s.link = whole
	a.stage.Push(s)
}

func codeSprite(code qr.Code) *ui.Sprite {
	var dark ui.Path
	module := 1 / float64(code.Size())
	for y := range code.Size() {
		for x, start := 0, 0; x <= code.Size(); x++ {
			if !code.Dark(x, y) {
				if start < x {
					bar := ui.Rect{X: float64(start) * module, Y: float64(y) * module, W: float64(x-start) * module, H: module}
					dark = append(dark, ui.RoundRect(bar, 0)...)
				}
				start = x + 1
			}
		}
	}
	return ui.NewSprite(ui.Fill(ui.White, ui.RoundRect(ui.Rect{W: 1, H: 1}, 0.02)), ui.Fill(ui.Backdrop, dark))
}

func (s *share) copyLink() {
	if s.app.Platform.Copy(s.link) {
		s.copied = s.app.stage.Now()
		s.app.stage.Announce("Link copied")
	} else {
		s.app.saveFile("No clipboard", "pocket-arcade-link.txt", []byte(s.link+"\n"))
	}
}

func (s *share) Draw(c *ui.Canvas) {
	name, invitation := "Challenge a friend", fmt.Sprintf("Can you beat %s in %s?", msg.Number(s.challenge.Score), s.game.Title)
	switch s.challenge.Score {
	case link.NoScore:
		name, invitation = "Share", "Try what I made in "+s.game.Title+"!"
	case 0:
		invitation = "Can you do better at " + s.game.Title + "?"
	}
	page(c, s.game, name)
	rest := c.TitleBar(name, s.app.stage.Back).Inset(ui.Margin, 0)
	rest.CutBottom(ui.Margin)
	row := rest.CutBottom(ui.Lerp(50, 64, ui.Span(rest.H, 416, 620)))
	rest = ui.Around(rest.Center(), rest.W, min(rest.H, rest.W+100))
	c.Label(invitation, rest.CutTop(ui.Lerp(26, 44, ui.Span(rest.H, 366, 396))), ui.Style{Size: 17, Color: s.game.Accent})
	side := min(rest.W, rest.H-44)
	square := ui.Around(rest.CutTop(side).Center(), side, side)
	if s.code != nil {
		c.Sprite(s.code, ui.Pose{At: square.At(0, 0), Scale: side})
		c.Describe(ui.ImageRole, "QR code", square)
	} else {
		c.Sprite(s.game.Icon, ui.Pose{At: square.Center(), Scale: 3})
	}
	if c.Progress(s.copied, 2) < 1 {
		c.Label("Link copied", rest, ui.Style{Size: 17, Color: ui.Green})
	} else {
		c.Paragraph(s.note, rest, ui.Style{Size: 13, Color: ui.Quiet})
	}

	buttons := []ui.Button{{Name: msg.Verbatim("Copy link"), Do: s.copyLink}, {Name: msg.Verbatim("Play it"), Do: func() {
		s.app.stage.Replace(&briefing{venue: venue{s.app, s.game}, course: s.challenge.Run.Header, rival: &s.challenge})
	}}}
	if sheet := s.app.Platform.Share; sheet != nil {
		buttons = append([]ui.Button{{Name: msg.Verbatim("Share"), Do: func() { sheet(invitation, s.link) }}}, buttons...)
	}
	buttons[0].Color, buttons[0].Default = s.game.Accent, true
	for i, button := range buttons {
		button.Size = 17
		c.Button(row.Column(i, len(buttons), ui.Gap), button)
	}
}
