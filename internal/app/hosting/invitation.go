package hosting

import (
	"strings"

	"pocketarcade/internal/app/menus"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/room"
	"pocketarcade/internal/ui"
)

// invitation is how players get into a room.
type invitation struct {
	// address ends in a slash.
	address, link string
	picture       *ui.Sprite // nil if the link is too long for a QR code
}

func newInvitation(address, code string) invitation {
	link := address + "#/" + room.RoutePrefix + code
	return invitation{address: address, link: link, picture: menus.CodeSprite(link)}
}

// findAddress asks the server where other devices can reach it. The host's own address may be this computer's, or a
// name that some devices cannot look up.
func (s *session) findAddress() {
	own := s.env.Data.Server() + "/"
	if !menus.IsThisComputer(own) && !strings.Contains(own, ".local") {
		return
	}
	// After a failure, it is asked again at the next connection.
	menus.AskJoinAddress(s.env, func(address string) { s.invitation = newInvitation(address, s.code) })
}

// typed returns the address as it is typed into a browser.
func (i invitation) typed() string {
	return strings.TrimSuffix(strings.TrimPrefix(i.address, "http://"), "/")
}

// drawInvitation cuts its room from the left of a wide screen, or the top of an upright one.
func (s *session) drawInvitation(c *ui.Canvas, rest *ui.Rect) {
	if c.IsWide() {
		pane := rest.CutLeft(min(rest.W*0.42, 276))
		rest.CutLeft(16)
		s.drawCode(c, pane.CutTop(pane.H-pane.W).Inset(0, 2))
		menus.DrawCode(c, pane, s.invitation.picture)
		return
	}
	strip := rest.CutTop(ui.Lerp(116, 156, ui.Span(rest.H, 416, 620)))
	rest.CutTop(4)
	menus.DrawCode(c, strip.CutRight(strip.H), s.invitation.picture)
	strip.CutRight(ui.Gap)
	s.drawCode(c, strip)
}

// drawCode draws the address and the code, as large as a box allows.
func (s *session) drawCode(c *ui.Canvas, box ui.Rect) {
	box = ui.Around(box.Center(), box.W, min(box.H, 0.85*box.W))
	unit := box.H / 10
	lead := msg.Text("hosting.join-at", "Scan, or join at")
	color := ui.Quiet
	if s.Settings.Locked {
		lead = msg.Text("hosting.is-locked", "The room is locked")
		color = ui.Orange
	}
	c.Label(lead, box.CutTop(1.6*unit), ui.Style{Size: max(13, 1.3*unit), Color: color})
	address := box.CutTop(2.4 * unit)
	c.Words(s.invitation.typed(), address, ui.Style{Size: 1.9 * unit, Color: ui.Light})
	c.Describe(ui.LabelRole, s.invitation.typed(), address)
	c.Text(s.code, box, ui.Style{Size: 6.4 * unit, Color: ui.Yellow})
	c.Describe(ui.LabelRole, s.codeName().String(), box)
}

func (s *session) codeName() msg.Message { return msg.New("hosting.code", "Room code {code}", s.code) }

func (s *session) copyLink() {
	if menus.CopyLink(s.env, s.invitation.link) {
		s.env.Notify(menus.LinkCopied.String())
	}
}

// poster fills the screen with the invitation, for somebody who is late.
type poster struct {
	ui.Passive
	session *session
}

func (p *poster) Draw(c *ui.Canvas) {
	s := p.session
	rest := titleBar(c, s.env, msg.New("hosting.join-in", "Join in"))
	if c.IsWide() {
		menus.DrawCode(c, shell.CutPicture(&rest), s.invitation.picture)
	} else {
		menus.DrawCode(c, rest.CutTop(min(rest.W, rest.H-190)), s.invitation.picture)
	}
	button := rest.CutBottom(50)
	s.drawCode(c, rest.Inset(0, ui.Gap))
	c.Button(button, ui.Button{Name: menus.CopyLinkName, Default: true, Do: s.copyLink})
}
