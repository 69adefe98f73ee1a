package hosting

import (
	"pocketarcade/internal/msg"
	"pocketarcade/internal/room"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

// claim is a newcomer who says that an earlier seat is theirs, because their browser has forgotten them.
type claim struct{ newcomer, earlier room.Member }

func (k claim) question() msg.Message {
	return msg.New("hosting.claim", "Is {name} back?", ui.Shorten(k.earlier.Name, 13, 130))
}

func (r *roomScreen) updateClaims() {
	before := len(r.claims)
	r.claims = nil
	for _, member := range bySeat(r.Members) {
		if member.Claims == 0 {
			continue
		}
		place := placeOf(r.Members, member.Claims)
		if place >= 0 {
			r.claims = append(r.claims, claim{newcomer: member, earlier: r.Members[place]})
		}
	}
	if len(r.claims) > before {
		r.env.Sound(sound.Gem)
		r.env.Announce(r.claims[0].question().String())
	}
}

// drawClaim draws a button and not a dialog, so that no player can cover the projector.
func (r *roomScreen) drawClaim(c *ui.Canvas, box ui.Rect, asked claim) {
	c.Button(box.Narrowed(340), ui.Button{
		Name:  asked.question(),
		Color: ui.Yellow,
		Do:    func() { r.askAbout(asked) },
		Face: func(face ui.Rect) {
			drawWords(c, asked.question().String(), face.Inset(6, 0), ui.Style{Size: 20, Color: ui.Dark})
		},
	})
}

func (r *roomScreen) askAbout(asked claim) {
	answer := func(verb room.Verb) func() {
		return func() { r.send(room.Command{Verb: verb, Seat: asked.newcomer.Seat}) }
	}
	r.dialog.Open(
		r.env.Now(),
		asked.question().String(),
		msg.Text("hosting.claim.text", "{newcomer} asks for the seat and the points of {earlier}.",
			asked.newcomer.Name, asked.earlier.Name),
		ui.Button{
			Name:    msg.New("hosting.claim.yes", "Allow"),
			Color:   ui.Green,
			Default: true,
			Do:      answer(room.AllowClaim),
		},
		ui.Button{Name: msg.New("hosting.claim.no", "Refuse"), Do: answer(room.RefuseClaim)},
	)
}
