package hosting

import (
	"cmp"
	"slices"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/order"
	"pocketarcade/internal/room"
	"pocketarcade/internal/ui"
)

const (
	// topPlaces is how many players the projector ranks, so that a class is not shown who is last.
	topPlaces    = 5
	climbSeconds = 0.6
)

// placed is a member with the place and the points that a ladder shows.
type placed struct {
	room.Member
	place, points int
}

func topOfTotals(members []room.Member) []placed {
	var top []placed
	for _, member := range members[:min(len(members), topPlaces)] {
		top = append(top, placed{member, member.Rank, member.Total})
	}
	return top
}

// topOfRound keeps equals in the order of their seats, so that they do not change places for nothing.
func topOfRound(members []room.Member) []placed {
	members = slices.Clone(members)
	rank := func(m room.Member) int { return cmp.Or(m.RoundRank, room.MaxPlayers) }
	order.Sort(members, func(a, b room.Member) int { return cmp.Or(rank(a)-rank(b), a.Seat-b.Seat) })
	var top []placed
	for _, member := range members[:min(len(members), topPlaces)] {
		top = append(top, placed{member, member.RoundRank, member.Points})
	}
	return top
}

// ladder is the top five, whose rows slide past each other.
type ladder struct{ rungs []rung }

type rung struct {
	placed
	counter ui.Counter
	// from and to are rows, counted from 0. moved is when it set off.
	from, to float64
	moved    ui.Time
}

func (r rung) rowAt(t float64) float64 { return ui.Lerp(r.from, r.to, ui.EaseInOut(t)) }

// update reports whether somebody has taken the lead from another.
func (l *ladder) update(top []placed, now ui.Time) (hasNewLeader bool) {
	before := l.rungs
	l.rungs = nil
	for i, player := range top {
		row := float64(i)
		next := rung{counter: ui.NewCounter(player.points), from: topPlaces, to: topPlaces}
		old := slices.IndexFunc(before, func(r rung) bool { return r.Seat == player.Seat })
		if old >= 0 {
			next = before[old]
		}
		if len(before) == 0 {
			next.to = row
		}
		if next.to != row {
			next.from = next.rowAt(ui.Clamp(float64(now-next.moved) / climbSeconds))
			next.to = row
			next.moved = now
		}
		next.placed = player
		next.counter.Set(player.points, now)
		l.rungs = append(l.rungs, next)
	}
	return len(before) > 0 && len(top) > 0 && before[0].Seat != top[0].Seat && top[0].points > 0
}

// draw puts a tick by those who have finished, if isLive.
func (l *ladder) draw(c *ui.Canvas, box ui.Rect, isLive bool) {
	gap := ui.Lerp(2, 6, ui.Span(box.H, 130, 300))
	first := box.Row(0, topPlaces, gap)
	for i := range topPlaces {
		c.Box(box.Row(i, topPlaces, gap), min(ui.Corner, first.H/3), ui.Panel.Fade(0.35))
	}
	// Those who climb are drawn last, over those whom they pass.
	for _, r := range slices.Backward(l.rungs) {
		t := c.Flourish(r.moved, climbSeconds)
		row := r.rowAt(t)
		lift := 0.0
		if r.to < r.from {
			lift = ui.Bump(t)
		}
		place := first.Shift(0, row*(first.H+gap))
		look := ui.Look{Pivot: place.Center(), Grow: 0.05 * lift, Fade: ui.Span(row, topPlaces-1, topPlaces)}
		c.Group(look, func() { r.draw(c, place, lift, isLive) })
	}
	for i, r := range l.rungs {
		name := msg.Text("podium.placing", "{place}: {player}, {points}",
			msg.Ordinal(max(r.place, 1)), r.Name, msg.Points(r.points))
		c.Describe(ui.LabelRole, name, box.Row(i, topPlaces, gap))
	}
}

func (r rung) draw(c *ui.Canvas, box ui.Rect, lift float64, isLive bool) {
	height := min(box.H, box.W/7)
	size := max(14, height*0.54)
	radius := min(ui.Corner, box.H/3)
	color := ui.Panel
	if r.Team > 0 {
		color = shell.TeamOf(r.Team).Color.Mix(ui.Dark, 0.78)
	}
	c.Box(box, radius, color.Mix(ui.Green, 0.3*lift))
	if r.place == 1 && r.points > 0 {
		c.Outline(box, radius, 2, ui.Yellow)
	}
	badge := box.CutLeft(0.9*height).Shift(2, 0)
	if r.points > 0 {
		c.Text(msg.Number(r.place), badge, ui.Style{Size: size, Color: medalOf(r.place).Mix(ui.White, 0.2)})
	}
	icon := box.CutLeft(height).Center().Shift(-2, 0)
	drawIcon(c, r.Member, icon, 0.8*height)
	if isLive && r.IsFinished {
		at := icon.Shift(0.3*height, 0.25*height)
		c.Disc(at, 0.2*height, ui.Green)
		c.Sprite(ui.CheckIcon, ui.Pose{At: at, Scale: height / 64, Tint: ui.Dark})
	}
	box.CutRight(ui.Margin)
	points, zoom := r.counter.Shown(c)
	figure := box.CutRight(ui.TextWidth(msg.Number(max(points, r.points)), size) + ui.Gap)
	c.Group(ui.Look{Pivot: figure.Center(), Grow: zoom - 1}, func() {
		c.Text(msg.Number(points), figure, ui.Style{Size: size, Color: ui.Yellow, Align: ui.AlignRight})
	})
	drawName(c, r.Name, box, size, ui.Light)
}

// drawTeams cuts a strip for the teams' totals from the foot of a box, if there are teams. The best is lit.
func drawTeams(c *ui.Canvas, rest *ui.Rect, totals []int) {
	if len(totals) == 0 {
		return
	}
	strip := rest.CutBottom(ui.Lerp(32, 42, ui.Span(rest.W, 300, 560)))
	rest.CutBottom(6)
	best := slices.Max(totals)
	for i, total := range totals {
		box := strip.Column(i, len(totals), 4)
		name := shell.TeamOf(i + 1).Name.String()
		c.Describe(ui.LabelRole, msg.Text("rooms.team-total", "{team}: {points}", name, msg.Points(total)), box)
		color := shell.TeamOf(i + 1).Color
		if total < best || total == 0 {
			color = color.Mix(ui.Dark, 0.68)
		}
		c.Box(box, 10, color)
		box = box.Inset(min(8, box.W/40), 1)
		if box.W < 150 {
			c.Text(ui.Legible(name, box.W), box.CutTop(13), ui.Style{Size: 12, Color: color.Ink()})
			c.Text(msg.Number(total), box, ui.Style{Size: 0.9 * box.H, Color: color.Ink()})
			continue
		}
		figure := box.CutRight(box.W * 0.45)
		c.Text(msg.Number(total), figure, ui.Style{Size: 26, Color: color.Ink(), Align: ui.AlignRight})
		c.Text(name, box, ui.Style{Size: 20, Color: color.Ink(), Align: ui.AlignLeft})
	}
}
