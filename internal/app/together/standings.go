package together

import (
	"slices"

	"pocketarcade/internal/game"
	"pocketarcade/internal/match"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// lingerTicks is the start of a break, in which players can still see how the round ended.
const lingerTicks = sim.TicksPerSecond * 3 / 4

func (v *view) isShowingStandings() bool {
	left := v.state.BreakLeft()
	return left > 0 && left < match.BreakTicks-lingerTicks
}

// verdict names the winner among some scores.
func verdict(seats []game.Seat, scores []int) msg.Message {
	leaders := match.Leaders(scores)
	if len(leaders) > 1 {
		return msg.New("together.tie", "It's a tie!")
	}
	return msg.New("together.winner", "{player} wins!", seats[leaders[0]].Label)
}

func (v *view) roundVerdict() msg.Message {
	scores := v.state.Earned(v.round.number)
	leaders := match.Leaders(scores)
	if len(leaders) > 1 {
		return msg.New("together.round-tied", "The round is a tie")
	}
	return msg.New("together.round-winner", "{player} wins the round", v.seats[leaders[0]].Label)
}

// drawGoal says how the first round is won, as it begins, just above its countdown. A break says it
// for the others.
func (v *view) drawGoal(c *ui.Canvas, field ui.Rect) {
	const seconds, size = 2, 13
	ticks, _ := v.play.Ticks()
	if v.round.number > 0 || ticks > seconds*sim.TicksPerSecond || v.round.isTurnBased() {
		return
	}
	goal := v.round.game.Match.Goal.String()
	width := field.W * 0.6
	height := ui.ParagraphHeight(goal, size, width-2*ui.Gap) + ui.Gap
	box := ui.Around(field.Center().Shift(0, -36-height/2), width, height)
	c.Box(box, 10, ui.Light)
	c.Paragraph(goal, box.Inset(ui.Gap, 0), ui.Style{Size: size, Color: ui.Dark})
}

// drawStandings covers the field during a break. The bars grow by what the round has added.
func (v *view) drawStandings(c *ui.Canvas, field ui.Rect) {
	const rowHeight, headHeight, footHeight = 36, 44, 86
	_, fraction := v.play.Ticks()
	seconds := (float64(match.BreakTicks-lingerTicks-v.state.BreakLeft()) + fraction) / sim.TicksPerSecond
	arrival := ui.Span(seconds, 0, 0.35)
	growth := ui.EaseOut(ui.Span(seconds, 0.4, 1.3))
	if c.ReducedMotion() {
		arrival = 1
		growth = 1
	}
	height := headHeight + rowHeight*float64(len(v.seats)) + footHeight + 2*ui.Gap
	card := ui.Around(field.Center(), min(field.W-ui.Gap, 380), height)
	c.Box(field, ui.Corner, ui.Backdrop.Fade(0.6*arrival))
	c.Group(ui.Look{Pivot: card.Center(), Grow: 0.3 * (ui.Overshoot(arrival) - 1), Fade: 1 - arrival}, func() {
		c.Box(card, 20, ui.Dark)
		c.Outline(card, 20, 3, v.round.game.Info.Accent)
		rest := card.Inset(ui.Margin, ui.Gap)
		c.Paragraph(v.roundVerdict().String(), rest.CutTop(headHeight), ui.Style{Size: 20, Color: ui.Light})
		v.drawNextRound(c, rest.CutBottom(footHeight))
		for seat := range sim.Seat(len(v.seats)) {
			v.drawStanding(c, seat, rest.CutTop(rowHeight), growth)
		}
	})
}

func (v *view) drawStanding(c *ui.Canvas, seat sim.Seat, row ui.Rect, growth float64) {
	s := v.seats[seat]
	totals := v.finishedTotals()
	earned := v.state.Earned(v.round.number)[seat]
	shown := float64(totals[seat]) - float64(earned)*(1-growth)
	s.DrawMascot(c, row.CutLeft(32).Center(), 23, ui.Point{})
	c.Text(msg.Number(int(shown+0.5)), row.CutRight(40), ui.Style{Size: 22, Color: s.Color, Align: ui.AlignRight})
	c.Text("+"+msg.Number(earned), row.CutRight(36), ui.Style{Size: 14, Color: ui.Quiet, Align: ui.AlignRight})
	row = row.Inset(edge, 3)
	c.Text(ui.Shorten(s.Label, 13, row.W), row.CutTop(17), ui.Style{Size: 13, Color: ui.Light, Align: ui.AlignLeft})
	bar := row.Inset(0, 2)
	c.Box(bar, 5, ui.Panel)
	bar.W *= shown / float64(max(slices.Max(totals), 1))
	c.Box(bar, 5, s.Color)
}

// finishedTotals returns each seat's points from the rounds up to the one on screen.
func (v *view) finishedTotals() []int {
	totals := make([]int, len(v.seats))
	for number := range v.round.number + 1 {
		for seat, points := range v.state.Earned(number) {
			totals[seat] += points
		}
	}
	return totals
}

// drawNextRound says what comes next, above a bar that runs out with the break.
func (v *view) drawNextRound(c *ui.Canvas, box ui.Rect) {
	next := v.gameOf(v.state.Number())
	timer := box.CutBottom(ui.Gap).Inset(ui.Gap, 2)
	timer.W *= float64(v.state.BreakLeft()) / (match.BreakTicks - lingerTicks)
	c.Box(timer, 2, next.Info.Accent)
	box.CutTop(6)
	c.Sprite(next.Info.Icon, ui.Pose{At: box.CutLeft(52).Center(), Scale: 0.9})
	box.CutLeft(edge)
	heading := msg.Join(caption(v.state), next.Info.Title).String()
	c.Label(heading, box.CutTop(20), ui.Style{Size: 14, Color: next.Info.Accent, Align: ui.AlignLeft})
	c.Paragraph(next.Match.Goal.String(), box, ui.Style{Size: 13, Color: ui.Light, Align: ui.AlignLeft})
}
