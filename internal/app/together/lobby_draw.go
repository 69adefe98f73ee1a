package together

import (
	"math"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

var tooFew = msg.New("together.too-few", "Take two seats first, or add a robot")

func (l *lobby) Draw(c *ui.Canvas) {
	room := shell.Padded(l.env.TitleBar(c, Title.String()))
	c.Reroute(Route)
	var games, notice ui.Rect
	if c.IsWide() {
		games = room.CutRight(room.W * 0.42)
		room.CutRight(2 * ui.Gap)
		notice = room.CutBottom(ui.TouchTarget + ui.Gap)
		notice.CutTop(ui.Gap)
	} else {
		games = room.CutBottom(room.H * 0.36)
		notice = room.CutBottom(ui.TouchTarget+2*6).Inset(0, 6)
	}
	for i, look := range corners {
		l.drawChair(c, room.Row(look.place.Y, 2, ui.Gap).Column(look.place.X, 2, ui.Gap), i)
	}
	l.drawNotice(c, notice)
	l.drawGames(c, games)
	l.dialog.Draw(c)
}

// drawNotice offers a waiting match, or else says what to do next.
func (l *lobby) drawNotice(c *ui.Canvas, box ui.Rect) {
	style := ui.Style{Size: 14, Color: ui.Quiet}
	refusal := c.Progress(l.refusedAt, 2.5)
	g, save := l.waiting()
	switch {
	case refusal < 1 && len(l.players()) < sim.MinSeats:
		style.Color = ui.Yellow
		shake := 1 - ui.Span(c.Flourish(l.refusedAt, 2.5), 0, 0.2)
		c.Paragraph(tooFew.String(), box.Inset(6, 0).Shift(5*shake*math.Sin(shake*20), 0), style)
	case g != nil:
		detail := msg.Join(g.Info.Title, msg.Decode(save.Caption)).String()
		button := ui.Button{Name: msg.New("together.continue", "Continue"), Value: detail, Color: ui.Yellow}
		button.Do = func() { l.resume(g) }
		button.Face = func(face ui.Rect) {
			face = ui.Around(face.Center(), face.W-2*ui.Gap, 34)
			c.Text(button.Name.String(), face.CutTop(19), ui.Style{Size: 17, Color: ui.Dark})
			c.Text(detail, face, ui.Style{Size: 12, Color: ui.Dark})
		}
		c.Button(box, button)
	case len(l.players()) < sim.MinSeats:
		c.Paragraph(
			msg.Text("together.how", "To join, press your corner, your gamepad, or WASD or the arrow keys"),
			box,
			style,
		)
	default:
		style.Color = ui.Light
		c.Paragraph(msg.Text("together.ready", "Pick a game! Or press a seat to give its player help"), box, style)
	}
}

func (l *lobby) drawChair(c *ui.Canvas, box ui.Rect, corner int) {
	if l.chairs[corner].isTaken() {
		l.drawTakenChair(c, box, corner)
		return
	}
	look := corners[corner]
	number := msg.Number(corner + 1)
	seatName := msg.Text("together.seat", "Seat {number}", corner+1)
	robotRow := box.CutBottom(ui.TouchTarget)
	box.CutBottom(4)
	join := ui.Button{
		Name:  msg.New("together.join", "Join"),
		ID:    "join " + number,
		Value: seatName,
		Color: look.color.Mix(ui.Dark, 0.78),
		Sound: sound.Silence,
		Do:    func() { l.seatPerson(corner, byTouch) },
	}
	join.Face = func(face ui.Rect) {
		size := min(face.H*0.55, 44)
		name := join.Name.String()
		face = ui.Around(face.Center(), min(face.W-ui.Gap, size+ui.Gap+ui.TextWidth(name, 20)), face.H)
		c.Sprite(look.shape, ui.Pose{At: face.CutLeft(size).Center(), Scale: size / 28, Tint: look.color})
		c.Text(name, face, ui.Style{Size: 20, Color: ui.Light, Align: ui.AlignRight})
	}
	c.Button(box, join)
	c.Button(robotRow, ui.Button{
		Name:  msg.New("together.add-robot", "Add a robot"),
		ID:    "robot " + number,
		Value: seatName,
		Size:  14,
		Sound: sound.Silence,
		Do:    func() { l.seat(sim.Player{Corner: corner, Robot: sim.Easy}) },
	})
}

func (l *lobby) drawTakenChair(c *ui.Canvas, box ui.Rect, corner int) {
	taken := l.chairs[corner]
	seat := seatOf(taken.player)
	detail := holder(seat.Holder).describe(l.env.Stage.Keycap)
	if seat.Robot != sim.Person {
		detail = strengthNames()[seat.Robot-sim.Easy]
	}
	if seat.Help > 0 {
		detail = msg.Join(detail, msg.New("together.with-help", "Help {level}", seat.Help))
	}
	button := ui.Button{
		Name:  nameOf(taken.player),
		ID:    "seat " + msg.Number(corner+1),
		Value: detail.String(),
		Color: seat.Color.Mix(ui.Dark, 0.7),
		Do:    func() { l.env.Push(&seatEditor{env: l.env, lobby: l, chair: &l.chairs[corner]}) },
	}
	button.Face = func(face ui.Rect) {
		c.Outline(face, ui.Corner, 2.5, seat.Color)
		face = face.Inset(6, 5)
		c.Words(detail.String(), face.CutBottom(18), ui.Style{Size: 12, Color: ui.Light})
		c.Text(ui.Shorten(seat.Label, 12, face.W), face.CutBottom(20), ui.Style{Size: 17, Color: ui.Light})
		size := min(face.H*0.68, 84)
		at := face.At(0.5, 0.58)
		arrival := c.Flourish(taken.takenAt, 0.5)
		c.Group(
			ui.Look{Pivot: at, Grow: ui.Overshoot(arrival) - 1},
			func() { seat.DrawMascot(c, at, size, ui.Point{}) },
		)
	}
	c.Button(box, button)
}

func (l *lobby) drawGames(c *ui.Canvas, box ui.Rect) {
	matches := l.matches()
	columns := 3
	if c.IsWide() {
		columns = 2
	}
	rows := (len(matches) + columns - 1) / columns
	isReady := len(l.players()) >= sim.MinSeats
	for i, g := range matches {
		button := ui.Button{Name: g.Info.Title, Default: i == 0, Do: func() { l.choose(g) }}
		button.Face = func(face ui.Rect) {
			if isReady {
				c.Outline(face, ui.Corner, 2, g.Info.Accent)
			}
			face = face.Inset(4, 4)
			size := ui.Lerp(13, 18, ui.Span(face.W, 90, 150))
			c.Words(g.Info.Title.String(), face.CutBottom(size+10), ui.Style{Size: size, Color: ui.Light})
			c.Sprite(g.Info.Icon, ui.Pose{At: face.At(0.5, 0.55), Scale: min(face.H, face.W) / 56})
		}
		c.Button(box.Row(i/columns, rows, 6).Column(i%columns, columns, 6), button)
	}
}
