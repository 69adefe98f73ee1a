package rooms

import (
	"strconv"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/room"
	"pocketarcade/internal/ui"
)

// A browser that has lost its storage joins as somebody new. Its player can ask the host for the seat that they had.

// claim is the question of whether the player was here before.
type claim struct {
	isOpen bool
	// first is the place of the first seat that is listed.
	first int
}

// claimPitch is the height of a listed seat.
const claimPitch = ui.TouchTarget + 6

var wasHere = msg.New("rooms.claim.was-here", "I was here before")

// followClaim asks a newcomer before they play a second run, and tells them what the host has answered.
func (s *screen) followClaim(before *room.Snapshot) {
	snapshot := s.snapshot()
	switch {
	case before == nil:
		hasPlayedHere := recall(s.env, runKey, s.link.Code()) != nil || snapshot.You.Total > 0
		s.claim.isOpen = len(snapshot.Claimable) > 0 && snapshot.Round.Number > 0 && !hasPlayedHere
	case before.You.Seat != snapshot.You.Seat:
		s.claim.isOpen = false
		s.env.Notify(msg.Text("rooms.claim.allowed", "Welcome back, {name}!", snapshot.You.Name))
	case before.You.Claims != 0 && snapshot.You.Claims == 0 && s.claim.isOpen:
		s.claim.isOpen = false
		s.env.Notify(msg.Text("rooms.claim.refused", "That seat is not free, so you play as {name}", snapshot.You.Name))
	case len(snapshot.Claimable) == 0 || before.Round.Number != snapshot.Round.Number:
		s.claim.isOpen = false
	}
}

// drawClaimButton cuts its room from the foot of a pane, if there is a seat to claim.
func (s *screen) drawClaimButton(c *ui.Canvas, rest *ui.Rect) {
	if len(s.snapshot().Claimable) > 0 {
		open := func() { s.claim = claim{isOpen: true} }
		c.Button(rest.CutBottom(ui.TouchTarget), ui.Button{Name: wasHere, Size: 16, Do: open})
	}
}

func (s *screen) drawClaim(c *ui.Canvas) {
	you := s.snapshot().You
	rest := s.drawBar(c).Readable()
	goOn := ui.Button{Name: msg.New("rooms.claim.new", "I am new"), Color: ui.Green, Default: true}
	goOn.Do = func() { s.claim.isOpen = false }
	if you.Claims != 0 {
		goOn.Name = msg.New("rooms.claim.meanwhile", "Go on meanwhile")
	}
	c.Button(rest.CutBottom(52), goOn)
	rest.CutBottom(ui.Gap)
	if you.Claims != 0 {
		text := msg.Text("rooms.claim.asking", "The host has been asked to give you your seat back.")
		c.Paragraph(text, rest.CutBottom(100), ui.Style{Size: 18, Color: ui.Light})
		s.drawFigure(c, rest, you.Icon, ui.Violet)
		return
	}
	const headingsHeight = 84
	spare := rest.H - headingsHeight - float64(len(s.snapshot().Claimable)+1)*claimPitch
	if spare > 100 {
		shell.DrawEmblem(c, rest.CutTop(min(spare, 240)), doorIcon, 24, ui.Violet)
	}
	title := msg.Text("rooms.claim.title", "Were you here before?")
	c.Heading(title, rest.CutTop(36), ui.Style{Size: 24, Color: ui.Yellow})
	about := msg.Text("rooms.claim.about", "If one of these is you, press it to get your score back.")
	c.Paragraph(about, rest.CutTop(48), ui.Style{Size: 15, Color: ui.Light})
	s.drawClaimable(c, rest)
}

func (s *screen) drawClaimable(c *ui.Canvas, box ui.Rect) {
	seats := s.snapshot().Claimable
	rows := int(box.H / claimPitch)
	if len(seats) > rows {
		rows--
		next := s.claim.first + rows
		if next >= len(seats) {
			next = 0
		}
		more := ui.Button{Name: msg.New("rooms.claim.more", "More names"), Do: func() { s.claim.first = next }}
		c.Button(box.CutBottom(ui.TouchTarget), more)
		seats = seats[min(s.claim.first, len(seats)-1):]
	}
	for _, member := range seats[:min(rows, len(seats))] {
		button := ui.Button{
			Name:  msg.Verbatim(member.Name),
			ID:    wasHere.ID() + strconv.Itoa(member.Seat),
			Color: ui.Edge,
		}
		button.Do = func() { s.link.Send(room.Command{Verb: room.Claim, Seat: member.Seat}) }
		button.Face = func(face ui.Rect) {
			shell.MemberLook(member.Icon).DrawIcon(c, face.CutLeft(52).Center(), 30)
			c.Text(member.Name, face.Inset(4, 0), ui.Style{Size: 18, Color: ui.Light, Align: ui.AlignLeft})
		}
		c.Button(box.CutTop(claimPitch).Inset(0, 3), button)
	}
}
