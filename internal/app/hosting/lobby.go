package hosting

import (
	"slices"

	"pocketarcade/internal/app/menus"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/order"
	"pocketarcade/internal/room"
	"pocketarcade/internal/ui"
)

// arrivals says when each seat was taken. It is 0 for those that were taken before the screen opened.
type arrivals map[int]ui.Time

func (a *arrivals) update(s *session, now ui.Time) {
	isFirstLook := *a == nil
	if isFirstLook {
		*a = arrivals{}
	}
	var latest room.Member
	for _, member := range s.Members {
		_, isKnown := (*a)[member.Seat]
		switch {
		case isKnown:
		case isFirstLook:
			(*a)[member.Seat] = 0
		default:
			(*a)[member.Seat] = now
			latest = member
		}
	}
	if latest.Seat != 0 {
		s.env.Sound(arrivalSounds[latest.Seat%len(arrivalSounds)])
		s.env.Announce(msg.Text("hosting.joined", "{name} has joined", latest.Name))
	}
}

// bySeat returns members in the order of their arrival.
func bySeat(members []room.Member) []room.Member {
	members = slices.Clone(members)
	order.Sort(members, func(a, b room.Member) int { return a.Seat - b.Seat })
	return members
}

func (r *roomScreen) drawLobby(c *ui.Canvas) {
	title := msg.New("hosting.waiting", "Waiting for players")
	if r.Present > 0 {
		title = playersName(r.Present)
	}
	rest := r.drawBar(c, title)
	c.Soundtrack(lobbyMusic)
	r.drawInvitation(c, &rest)
	buttons := rest.CutBottom(52)
	rest.CutBottom(6)
	plan := rest.CutBottom(ui.TouchTarget)
	r.drawCrowd(c, rest.Inset(0, 4))
	r.drawPlan(c, plan, msg.Join(titleOf(r.env.Arcade, r.Settings.Next), roundsName(r.Settings.Rounds)))
	shell.DrawButtons(c, buttons, ui.Button{Name: homeworkName, Size: 16, Do: r.askForDate}, r.startButton())
}

func (r *roomScreen) startButton() ui.Button {
	return ui.Button{
		Name:    msg.New("hosting.start", "Start round"),
		Icon:    ui.PlayIcon,
		Color:   ui.Green,
		Default: true,
		Do:      r.startRound,
	}
}

// drawPlan draws the button that shows the next round, and changes it.
func (r *roomScreen) drawPlan(c *ui.Canvas, box ui.Rect, about msg.Message) {
	g, _ := gameOf(r.env.Arcade, r.Settings.Next)
	c.Button(box, ui.Button{
		Name:  msg.New("hosting.change", "Change the next round"),
		Value: about.String(),
		Do:    func() { openPlanner(r.session) },
		Face: func(face ui.Rect) {
			c.Sprite(g.Info.Icon, ui.Pose{At: face.CutLeft(44).Center(), Scale: 0.62})
			c.Sprite(ui.EditIcon, ui.Pose{At: face.CutRight(36).Center(), Scale: 0.8, Tint: ui.Quiet})
			drawWords(c, about.String(), face, ui.Style{Size: 18, Color: ui.Light, Align: ui.AlignLeft})
		},
	})
}

// drawCrowd gives everybody a tag, as large as their number allows. If there are too many, it has the latest.
func (r *roomScreen) drawCrowd(c *ui.Canvas, box ui.Rect) {
	if len(r.Members) == 0 {
		r.drawAdvice(c, box)
		return
	}
	members := bySeat(r.Members)
	columns, rows := crowdGrid(box, len(members))
	cell := func(i int) ui.Rect { return box.Row(i/columns, rows, 3).Column(i%columns, columns, 3) }
	others := 0
	if len(members) > columns*rows {
		others = len(members) - columns*rows + 1
	}
	for i, member := range members[others:] {
		tag := cell(i)
		t := c.Flourish(r.arrivals[member.Seat], 0.5)
		c.Group(ui.Look{Pivot: tag.Center(), Grow: ui.Overshoot(t) - 1}, func() { drawTag(c, tag, member) })
		c.Describe(ui.LabelRole, member.Name, tag)
	}
	if others > 0 {
		more := msg.Plural("hosting.more", "and {count} more", "and {count} more", others)
		c.Label(more.String(), cell(columns*rows-1), ui.Style{Size: 16, Color: ui.Light})
	}
}

// crowdGrid returns the grid of the largest tags that has a place for everybody, or else of the smallest.
func crowdGrid(box ui.Rect, count int) (columns, rows int) {
	const tallest, shortest, widthToHeight = 58.0, 26, 3.7
	for height := tallest; height >= shortest; height -= 4 {
		columns = max(1, int(box.W/(height*widthToHeight)))
		rows = max(1, int(box.H/height))
		if columns*rows >= count {
			break
		}
	}
	return columns, rows
}

func drawTag(c *ui.Canvas, box ui.Rect, member room.Member) {
	color := colorOf(member).Mix(ui.Dark, 0.68)
	ink := ui.Light
	if member.IsAway {
		color = ui.Panel
		ink = ui.Quiet
	}
	c.Box(box, box.H/2, color)
	drawIcon(c, member, box.CutLeft(box.H+2).Center().Shift(1, 0), 0.78*box.H)
	box.CutRight(box.H / 4)
	drawName(c, member.Name, box, max(13, 0.46*box.H), ink)
}

func (r *roomScreen) drawAdvice(c *ui.Canvas, box ui.Rect) {
	advice := msg.Text("hosting.advice", "Players appear here. To play as well, join from another device.")
	color := ui.Quiet
	if menus.IsThisComputer(r.invitation.address) {
		advice = msg.Text("hosting.this-computer",
			"Only this computer can open that address. For others to join, start the server with: {command}",
			"arcade serve --lan")
		color = ui.Orange
	}
	box = ui.Around(box.Center(), min(box.W, 400), min(box.H, 190))
	if box.H > 150 {
		friends := box.CutTop(box.H - 84).Narrowed(280)
		for i := range 5 {
			shell.Look{Icon: i}.DrawIcon(c, friends.Column(i, 5, 0).Center().Shift(0, float64(i%2)*14), 46)
		}
	}
	c.Paragraph(advice, box, ui.Style{Size: 18, Color: color})
}
