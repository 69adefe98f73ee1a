package menus

import (
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/link"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

var (
	cannotShare = msg.New("share.refused", "Cannot share that")
	noClipboard = msg.New("share.no-clipboard", "No clipboard")
	noCode      = msg.New("share.no-code", "This link is too long for a QR code.")
	desktopOnly = msg.New("share.desktop-only", "With no server set, only the desktop program opens this.")

	thisComputerOnly = msg.New("share.this-computer",
		"This link works only on this computer. For others, start the server with --lan.")
)

// Share opens the screen that hands a challenge on, or says why it cannot be.
func Share(env shell.Env, challenge link.Challenge) {
	if challenge.Name == "" {
		challenge.Name = msg.Text("share.somebody", "Somebody")
	}
	openShareScreen(env, func(address string) (*shareScreen, error) { return newShareScreen(env, challenge, address) })
}

// openShareScreen opens the screen that is made for the address of links. If only this computer can open that, the
// screen is made again once the server has given a better one.
func openShareScreen(env shell.Env, makeScreen func(address string) (*shareScreen, error)) {
	own := addressOfLinks(env)
	screen, err := makeScreen(own)
	if err != nil {
		env.Tell(cannotShare.String(), msg.Sentence(err))
		return
	}
	env.Push(screen)
	if !IsThisComputer(own) {
		return
	}
	AskJoinAddress(env, func(address string) {
		better, err := makeScreen(address)
		if err == nil {
			*screen = *better
		}
	})
}

type shareScreen struct {
	ui.Passive
	env       shell.Env
	challenge link.Challenge
	link      string
	note      msg.Message
	code      *ui.Sprite // one unit across; nil if the link is too long for one
	copied    ui.Time
	// listTitle and playList are set for a list, which has no challenge.
	listTitle string
	playList  func()
}

func newShareScreen(env shell.Env, challenge link.Challenge, address string) (*shareScreen, error) {
	if env.Game.Rules.Asset != nil && challenge.Run.Content != "" {
		return nil, msg.Error("share.no-room", "a link has no room for a player's own {things}", env.Game.Files.Noun)
	}
	sent := challenge
	day, isDaily := challenge.Run.Day()
	isSealed := isDaily && day >= env.Data.Today()
	if isSealed {
		sent = sent.WithoutGhost()
	}
	whole, linkHasGhost := sent.Within(address, link.MaxLength)
	short, codeHasGhost := sent.Within(address, link.MaxQRLength)
	if whole == "" {
		return nil, msg.Error("share.too-long",
			"these {things} make a link longer than the limit of 8 KB. Send the files instead", env.Game.Files.Noun)
	}

	s := &shareScreen{env: env, challenge: challenge, link: whole}
	switch {
	case short == "":
		s.note = noCode
	case IsThisComputer(address):
		s.note = thisComputerOnly
	case isSealed:
		s.note = msg.New("share.sealed", "It has no ghost, because the day is not over.")
	case sent.HasGhost() && !linkHasGhost:
		s.note = msg.New("share.no-ghost", "This run is too long for a link, so it goes without its ghost.")
	case linkHasGhost && !codeHasGhost:
		s.note = msg.New("share.no-ghost-in-code", "The link has the ghost. The code has no room for it.")
	case address == link.Scheme:
		s.note = desktopOnly
	default:
		s.note = msg.New("share.same-game", "Whoever opens this meets the very same game.")
	}
	if short != "" {
		s.code = CodeSprite(short)
	}
	return s, nil
}

func (s *shareScreen) copyLink() {
	if CopyLink(s.env, s.link) {
		s.copied = s.env.Now()
		s.env.Announce(LinkCopied.String())
	}
}

func (s *shareScreen) playIt() {
	if s.playList != nil {
		s.playList()
		return
	}
	s.env.Stage.Replace(newBriefing(s.env, s.challenge, nil))
}

func (s *shareScreen) title() string {
	if s.challenge.Score == link.NoScore {
		return shell.Share.String()
	}
	return msg.Text("share.title", "Challenge a friend")
}

func (s *shareScreen) invitation() string {
	if s.playList != nil {
		return s.listTitle
	}
	title := s.env.Game.Info.Title
	switch s.challenge.Score {
	case link.NoScore:
		if s.env.Game.Text.Describe != nil {
			return s.env.Game.Text.Describe(s.challenge.Run.Options).String()
		}
		return msg.Text("share.invite-made", "Try what I made in {game}!", title)
	case 0:
		return msg.Text("share.invite-better", "Can you do better at {game}?", title)
	default:
		return msg.Text("share.invite-score", "Can you beat {score} in {game}?", s.challenge.Score, title)
	}
}

func (s *shareScreen) Draw(c *ui.Canvas) {
	rest := shell.Padded(s.env.TitleBar(c, s.title()))
	if c.IsWide() {
		s.drawWide(c, rest)
		return
	}
	buttons := rest.CutBottom(ui.Lerp(50, 64, ui.Span(rest.H, 416, 620)))
	rest = ui.Around(rest.Center(), rest.W, min(rest.H, rest.W+100))
	heading := rest.CutTop(ui.Lerp(26, 44, ui.Span(rest.H, 366, 396)))
	c.Label(s.invitation(), heading, ui.Style{Size: 17, Color: s.env.Game.Info.Accent})
	s.drawCode(c, rest.CutTop(min(rest.W, rest.H-44)))
	s.drawNote(c, rest, 13)
	shell.DrawButtons(c, buttons, s.buttons()...)
}

// drawWide makes the code large enough to scan from a projector.
func (s *shareScreen) drawWide(c *ui.Canvas, rest ui.Rect) {
	const buttonRow = 60
	s.drawCode(c, shell.CutPicture(&rest))
	buttons := s.buttons()
	column := rest.CutBottom(float64(len(buttons)) * buttonRow)
	note := rest.CutBottom(70)
	c.Paragraph(s.invitation(), rest, ui.Style{Size: 28, Color: s.env.Game.Info.Accent})
	s.drawNote(c, note, 15)
	for i, button := range buttons {
		c.Button(column.Row(i, len(buttons), ui.Gap), button)
	}
}

func (s *shareScreen) drawCode(c *ui.Canvas, box ui.Rect) {
	if s.code == nil {
		c.Sprite(s.env.Game.Info.Icon, ui.Pose{At: box.Center(), Scale: 3})
		return
	}
	DrawCode(c, box, s.code)
}

func (s *shareScreen) drawNote(c *ui.Canvas, box ui.Rect, size float64) {
	if c.Progress(s.copied, 2) < 1 {
		c.Label(LinkCopied.String(), box, ui.Style{Size: 17, Color: ui.Green})
	} else {
		c.Paragraph(s.note.String(), box, ui.Style{Size: size, Color: ui.Quiet})
	}
}

func (s *shareScreen) buttons() []ui.Button {
	var buttons []ui.Button
	add := func(name msg.Message, do func()) { buttons = append(buttons, ui.Button{Name: name, Size: 17, Do: do}) }
	if s.env.Platform.Share != nil {
		add(shell.Share, func() { s.env.Platform.Share(s.invitation(), s.link) })
	}
	add(CopyLinkName, s.copyLink)
	add(msg.New("share.play", "Play it"), s.playIt)
	buttons[0].Color = s.env.Game.Info.Accent
	buttons[0].Default = true
	return buttons
}
