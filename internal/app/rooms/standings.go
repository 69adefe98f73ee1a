package rooms

import (
	"slices"
	"strings"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/room"
	"pocketarcade/internal/ui"
)

// This file draws where the player stands: during a round, after it, and at the end.

// wholeSeconds rounds up, and is never below 0.
func wholeSeconds(span room.Moment) int { return int(max(span+999, 0) / 1000) }

func (s *screen) secondsLeft() int { return wholeSeconds(s.snapshot().Round.EndsAt - s.now) }

// drawClock puts the time that is left in the corner, over the player's place.
func (s *screen) drawClock(c *ui.Canvas) {
	const hurrySeconds = 10
	if s.turn.hasEndedHere {
		return // The last to finish would seem to have run out of time.
	}
	snapshot := s.snapshot()
	color := ui.Light
	if s.secondsLeft() <= hurrySeconds {
		color = ui.Danger
	}
	box := c.CornerBox()
	c.Box(box, 10, ui.Panel)
	face := msg.Duration(s.secondsLeft())
	top := box.CutTop(24).Inset(2, 0)
	c.Text(face, top.Shift(0, 2), ui.Style{Size: 16, Color: color})
	c.Describe(ui.LabelRole, msg.Text("rooms.time-left", "{time} left", face), top)
	box.CutBottom(3)
	if s.status.IsConnected {
		c.Text(msg.Ordinal(s.rank()).String(), box, ui.Style{Size: 14, Color: ui.Yellow})
		c.Describe(ui.LabelRole, s.standing().String(), box)
	} else {
		c.Label(msg.Text("rooms.link.offline", "Offline"), box.Inset(1, 0), ui.Style{Size: 11, Color: ui.Orange})
	}
	// The bar shrinks by whole seconds, so that a still game is not repainted for it.
	left := float64(s.secondsLeft()) / float64(max(snapshot.Round.Seconds, 1))
	c.Box(ui.Rect{W: c.Bounds().W * ui.Clamp(left), H: 3}, 0, color.Fade(0.7))
}

// rank is the player's place overall or, during a round that does not count, in that round.
func (s *screen) rank() int {
	if s.isForFun() {
		return max(s.snapshot().You.RoundRank, 1)
	}
	return max(s.snapshot().You.Rank, 1)
}

func (s *screen) isForFun() bool { return s.snapshot().Round.ForFun && s.scene != onPodium }

func (s *screen) standing() msg.Message {
	return msg.New("rooms.standing", "You are {place} of {all}", msg.Ordinal(s.rank()), s.snapshot().Present)
}

// movement says how the latest round has changed the player's place.
func (s *screen) movement() (msg.Message, ui.Color) {
	climbed := s.rankBefore - s.snapshot().You.Rank
	switch {
	case s.isForFun():
		return msg.New("rooms.moved.fun", "This one was just for fun"), ui.Quiet
	case s.rankBefore == 0:
		return s.roundCaption(), ui.Quiet
	case climbed > 0:
		return msg.Plural("rooms.moved.up", "Up {count} place!", "Up {count} places!", climbed), ui.Green
	case climbed < 0:
		return msg.Plural("rooms.moved.down", "Down {count} place", "Down {count} places", -climbed), ui.Orange
	default:
		return msg.New("rooms.moved.same", "You held your place"), ui.Light
	}
}

const (
	memberHeight = 38
	teamsHeight  = 44
)

// tableHeight is enough for the teams and all the members that the player is shown.
func (s *screen) tableHeight() float64 {
	height := float64(memberHeight*len(s.snapshot().Members) + ui.Gap)
	if len(s.snapshot().TeamTotals) > 0 {
		height += teamsHeight
	}
	return height
}

func (s *screen) drawStanding(c *ui.Canvas) {
	rest := s.drawBar(c)
	s.drawNameButton(c)
	var mine ui.Rect
	if c.IsWide() {
		mine, rest = shell.Halves(rest)
	}
	if s.naming.isOpen {
		s.drawNameField(c, rest.CutTop(nameHeight))
	}
	s.drawNext(c, &rest)
	if c.IsWide() {
		rest = ui.Around(rest.Center(), rest.W, min(rest.H, s.tableHeight()))
	} else {
		mine = rest.CutTop(max(rest.H-s.tableHeight(), 140))
	}
	s.drawPlace(c, mine)
	s.drawTeams(c, &rest)
	drawMembers(c, rest, s.snapshot(), memberHeight)
	if s.scene == betweenRounds && s.rank() == 1 && s.snapshot().You.Points > 0 {
		c.Confetti(s.since)
	}
}

// roundPoints is the server's figure, unless the server may not have heard the end of the run.
func (s *screen) roundPoints() int {
	if s.status.IsConnected || s.turn.round == nil {
		return s.snapshot().You.Points
	}
	return s.turn.env.Game.Rules.Room.PointsOf(s.turn.round.Session().State())
}

// drawPlace draws the player beside their place or, if there is room, over it.
func (s *screen) drawPlace(c *ui.Canvas, box ui.Rect) {
	const wordsHeight = 128
	you := s.snapshot().You
	color := ui.Violet
	if you.Team > 0 {
		color = shell.TeamOf(you.Team).Color
	}
	if box.H > 2*wordsHeight {
		s.drawFigure(c, box.CutTop(box.H-wordsHeight-2*ui.Margin), you.Icon, color)
	} else {
		s.drawFigure(c, box.CutLeft(box.W*0.42), you.Icon, color)
	}
	box = ui.Around(box.Center(), box.W, wordsHeight)
	place := box.CutTop(72)
	spring := ui.Overshoot(c.Flourish(s.since, 0.5)) - 1
	c.Group(ui.Look{Pivot: place.Center(), Grow: 0.6 * spring}, func() {
		c.Text(msg.Ordinal(s.rank()).String(), place, ui.Style{Size: 62, Color: ui.Yellow})
	})
	c.Describe(ui.HeadingRole, s.standing().String(), place)
	points := msg.Text("rooms.round-points", "{points} this round", msg.Points(s.roundPoints()))
	c.Label(points, box.CutTop(28), ui.Style{Size: 17, Color: ui.Light})
	movement, movementColor := s.movement()
	c.Label(movement.String(), box, ui.Style{Size: 15, Color: movementColor})
}

// drawTeams cuts room for the teams' totals, if there are teams.
func (s *screen) drawTeams(c *ui.Canvas, rest *ui.Rect) {
	totals := s.snapshot().TeamTotals
	if len(totals) == 0 {
		return
	}
	const mostAbreast = 3
	isCrowded := len(totals) > mostAbreast
	table := rest.CutTop(teamsHeight)
	table.CutBottom(4)
	for i, total := range totals {
		team := shell.TeamOf(i + 1)
		box := table.Column(i, len(totals), 4)
		if isCrowded {
			box = table.Row(i/2, 2, 2).Column(i%2, 2, 4)
		}
		c.Box(box, 10, team.Color)
		c.Describe(ui.LabelRole, msg.Text("rooms.team-total", "{team}: {points}", team.Name, msg.Points(total)), box)
		var name ui.Rect
		if isCrowded {
			box = box.Inset(4, 0)
			name = box.CutLeft(0.6 * box.W)
		} else {
			box = box.Inset(3, 2)
			name = box.CutTop(15)
		}
		c.Text(team.Name.String(), name, ui.Style{Size: 12, Color: ui.Dark})
		c.Text(msg.Number(total), box, ui.Style{Size: 16, Color: ui.Dark})
	}
}

func ownIndex(snapshot *room.Snapshot) int {
	return slices.IndexFunc(snapshot.Members, func(m room.Member) bool { return m.Seat == snapshot.You.Seat })
}

// nearestFirst returns the other members, by how close their places are to the player's.
func nearestFirst(snapshot *room.Snapshot) []room.Member {
	var others []room.Member
	own := ownIndex(snapshot)
	for distance := 1; distance <= len(snapshot.Members); distance++ {
		for _, i := range []int{own - distance, own + distance} {
			if i >= 0 && i < len(snapshot.Members) {
				others = append(others, snapshot.Members[i])
			}
		}
	}
	return others
}

// drawMembers lists as many of the best as fit. The player's own row is always among them.
func drawMembers(c *ui.Canvas, box ui.Rect, snapshot *room.Snapshot, rowHeight float64) {
	count := min(int(box.H/rowHeight), len(snapshot.Members))
	for i, member := range snapshot.Members[:max(count, 0)] {
		if i == count-1 && ownIndex(snapshot) >= count {
			member = snapshot.You
		}
		drawMember(c, box.CutTop(rowHeight).Inset(0, 2), member, member.Seat == snapshot.You.Seat)
	}
}

// drawMember leaves the name to the icon in a narrow row.
func drawMember(c *ui.Canvas, row ui.Rect, member room.Member, isYou bool) {
	const narrowestName = 36
	total := msg.Number(member.Total)
	c.Describe(ui.LabelRole, msg.Text("rooms.member", "{place}: {player}, {points}",
		msg.Ordinal(member.Rank), member.Name, msg.Points(member.Total)), row)
	c.Box(row, row.H/3, ui.Panel)
	if isYou {
		c.Outline(row, row.H/3, 2, ui.Yellow)
	}
	size := max(row.H/2, 12)
	row = row.Inset(size/4, 0)
	c.Text(msg.Number(member.Rank), row.CutLeft(1.4*size), ui.Style{Size: size, Color: ui.Quiet})
	shell.MemberLook(member.Icon).DrawIcon(c, row.CutLeft(row.H+2).Center(), 0.8*row.H)
	figure := row.CutRight(min(row.W, ui.TextWidth(total, size)+ui.Gap))
	c.Text(total, figure, ui.Style{Size: size, Color: ui.Light})
	if row.W >= narrowestName {
		c.Text(ui.Shorten(member.Name, 11, row.W), row, ui.Style{Size: size, Color: ui.Light, Align: ui.AlignLeft})
	}
}

func (s *screen) drawPodium(c *ui.Canvas) {
	snapshot := s.snapshot()
	rest := s.drawBar(c)
	var steps ui.Rect
	if c.IsWide() {
		steps = shell.CutPicture(&rest)
		rest = ui.Around(rest.Center(), rest.W, min(rest.H, 330))
	} else {
		steps = rest.CutTop(max(rest.H-250, 200))
	}
	c.Podium(steps, placingsOf(snapshot), s.since)
	done := ui.Button{Name: msg.New("rooms.done", "Done"), Color: ui.Green, Default: true, Do: s.env.Back}
	c.Button(rest.CutBottom(48), done)
	rest.CutBottom(ui.Gap)
	place := msg.Text("rooms.final", "You came {place} with {points}",
		msg.Ordinal(s.rank()), msg.Points(snapshot.You.Total))
	c.Heading(place, rest.CutTop(40), ui.Style{Size: 21, Color: ui.Yellow})
	s.drawTeams(c, &rest)
	s.drawMissed(c, rest)
	c.Confetti(s.since)
}

func placingsOf(snapshot *room.Snapshot) []ui.Placing {
	colors := []ui.Color{ui.Yellow, ui.Blue, ui.Orange}
	var placings []ui.Placing
	for i, member := range snapshot.Members[:min(len(snapshot.Members), len(colors))] {
		placings = append(placings, ui.Placing{
			Place:  member.Rank,
			Name:   member.Name,
			Score:  member.Total,
			Color:  colors[i],
			Figure: shell.MemberLook(member.Icon).DrawIcon,
		})
	}
	return placings
}

// drawMissed lists as many of the player's missed words and sums as fit.
func (s *screen) drawMissed(c *ui.Canvas, box ui.Rect) {
	const size = 15
	missed := recall(s.env, missedKey, s.link.Code())
	if len(missed) == 0 {
		c.Paragraph(msg.Text("rooms.thanks", "Well played!"), box, ui.Style{Size: 18, Color: ui.Light})
		return
	}
	c.Box(box, ui.Corner, ui.Panel)
	box = box.Inset(ui.Gap, 4)
	text := msg.Text("rooms.missed", "To practise: {questions}", strings.Join(missed, ", "))
	for shown := len(missed) - 1; shown > 0 && ui.ParagraphHeight(text, size, box.W) > box.H; shown-- {
		text = msg.Text("rooms.missed-more", "To practise: {questions} and {more} more",
			strings.Join(missed[:shown], ", "), len(missed)-shown)
	}
	c.Paragraph(text, box, ui.Style{Size: size, Color: ui.Light})
}
