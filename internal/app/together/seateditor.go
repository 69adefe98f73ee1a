package together

import (
	"slices"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// seatEditor changes who has a seat, how strong a robot is, and how much help a person gets.
type seatEditor struct {
	ui.Passive
	env   shell.Env
	lobby *lobby
	chair *chair
	// changedAt makes the mascot hop.
	changedAt ui.Time
}

func (s *seatEditor) Draw(c *ui.Canvas) {
	const formHeight = 264
	seat := seatOf(s.chair.player)
	room := shell.Padded(s.env.TitleBar(c, seat.Label))
	c.Reroute(Route)
	var form ui.Rect
	if c.IsWide() {
		room = ui.Around(room.Center(), min(room.W, 680), formHeight)
		form = room.CutRight(340)
	} else {
		form = room.CutBottom(formHeight)
	}
	hop := 14 * ui.Bump(c.Flourish(s.changedAt, 0.35))
	seat.DrawMascot(c, room.At(0.5, 0.55).Shift(0, -hop), min(room.W, room.H)*0.55, ui.Point{})

	leave := ui.Button{Name: msg.New("together.leave", "Leave seat"), Icon: ui.CloseIcon, Size: 16, Do: s.leave}
	done := ui.Button{Name: shell.OK, Color: seat.Color, Default: true, Do: s.env.Back}
	buttons := form.CutBottom(52)
	if seat.Robot == sim.Person {
		s.drawPerson(c, form, seat.Color)
	} else {
		s.drawRobot(c, form, seat.Color)
	}
	shell.DrawButtons(c, buttons, leave, done)
}

func (s *seatEditor) drawPerson(c *ui.Canvas, form ui.Rect, color ui.Color) {
	player := &s.chair.player
	who := msg.New("together.who", "Playing as")
	name := msg.Text("together.guest", "Guest")
	if player.Name != "" {
		name = player.Name
	}
	drawCaption(c, form.CutTop(24), who)
	button := ui.Button{Name: who, Value: name, Do: s.nextName}
	button.Face = func(face ui.Rect) {
		c.Sprite(ui.NextIcon, ui.Pose{At: face.CutRight(ui.TouchTarget).Center(), Tint: ui.Light})
		face.CutLeft(ui.Margin)
		c.Words(name, face, ui.Style{Size: 18, Color: ui.Light, Align: ui.AlignLeft})
	}
	c.Button(form.CutTop(50), button)
	form.CutTop(ui.Gap)

	help := msg.New("together.help", "Help")
	drawCaption(c, form.CutTop(24), help)
	c.Choices(form.CutTop(50), help, helpNames(), player.Help, color, func(level int) {
		player.Help = level
		s.changedAt = s.env.Now()
	})
	note := msg.Text("together.help.note", "Help makes each game easier for this player alone.")
	c.Paragraph(note, form, ui.Style{Size: 13, Color: ui.Quiet})
}

func (s *seatEditor) drawRobot(c *ui.Canvas, form ui.Rect, color ui.Color) {
	player := &s.chair.player
	strength := msg.New("together.strength", "Strength")
	form = ui.Around(form.Center(), form.W, 84)
	drawCaption(c, form.CutTop(24), strength)
	c.Choices(form, strength, strengthNames(), int(player.Robot-sim.Easy), color, func(step int) {
		player.Robot = sim.Easy + sim.Strength(step)
		s.changedAt = s.env.Now()
	})
}

func drawCaption(c *ui.Canvas, box ui.Rect, caption msg.Message) {
	c.Text(caption.String(), box, ui.Style{Size: 14, Color: ui.Quiet, Align: ui.AlignLeft})
}

// nextName goes round the guest and each profile that has no other seat.
func (s *seatEditor) nextName() {
	player := &s.chair.player
	names := []string{""}
	for _, profile := range s.env.Data.Profiles() {
		isSeated := slices.ContainsFunc(s.lobby.players(), func(p sim.Player) bool { return p.Name == profile.Name })
		if profile.Name == player.Name || !isSeated {
			names = append(names, profile.Name)
		}
	}
	player.Name = names[(slices.Index(names, player.Name)+1)%len(names)]
	s.changedAt = s.env.Now()
	s.env.Announce(nameOf(*player).String())
}

func (s *seatEditor) leave() {
	s.chair.takenAt = 0
	s.env.Back()
}
