package hosting

import (
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/room"
	"pocketarcade/internal/ui"
)

func (s *session) roundOverTitle() msg.Message {
	return msg.New("hosting.round-over", "After round {number}", s.Round.Number)
}

func (r *roomScreen) drawBreak(c *ui.Canvas) {
	rest := r.drawBar(c, r.roundOverTitle())
	c.Soundtrack(lobbyMusic)
	buttons := rest.CutBottom(50)
	rest.CutBottom(6)
	var plan ui.Rect
	if c.IsWide() {
		plan = buttons.CutLeft(buttons.W*0.5 - 6)
		buttons.CutLeft(ui.Margin)
	} else {
		plan = rest.CutBottom(ui.TouchTarget)
		rest.CutBottom(6)
	}
	drawTeams(c, &rest, r.TeamTotals)
	r.drawLadders(c, rest)

	podium := ui.Button{Name: msg.New("hosting.podium", "Show the podium"), Size: 17, Do: r.showPodium}
	start := r.startButton()
	next := titleOf(r.env.Arcade, r.Settings.Next)
	about := msg.New("hosting.next", "Next: {plan}", next)
	if r.Round.Number >= r.Settings.Rounds {
		about = msg.New("hosting.one-more", "One more? {plan}", next)
		start.Color = ui.Panel
		start.Default = false
		podium.Color = ui.Yellow
		podium.Default = true
	}
	if r.Round.Number >= room.MaxRounds {
		c.Button(buttons, podium)
		return
	}
	r.drawPlan(c, plan, about)
	shell.DrawButtons(c, buttons, podium, start)
}

// showPodium asks first if rounds are left, since it ends the room.
func (r *roomScreen) showPodium() {
	left := r.Settings.Rounds - r.Round.Number
	if left <= 0 {
		r.endRoom()
		return
	}
	text := msg.Plural("hosting.early.text",
		"{count} round is still to be played.", "{count} rounds are still to be played.", left)
	r.dialog.Open(
		r.env.Now(),
		msg.Text("hosting.early.title", "Finish now?"),
		text.String(),
		ui.Button{Name: msg.New("hosting.early.yes", "Finish"), Color: ui.Yellow, Do: r.endRoom},
		ui.Button{Name: shell.Cancel, Default: true},
	)
}

// drawLadders brings in the round's top five, and then the totals.
func (r *roomScreen) drawLadders(c *ui.Canvas, rest ui.Rect) {
	round := rest.Row(0, 2, 2)
	totals := rest.Row(1, 2, 2)
	if c.IsWide() {
		round = rest.Column(0, 2, ui.Margin)
		totals = rest.Column(1, 2, ui.Margin)
	}
	heading := msg.New("hosting.this-round", "This round")
	if r.Round.ForFun {
		heading = msg.Join(heading, forFunName)
	}
	t := c.Flourish(r.since, 1.3)
	drawHeaded(c, round, heading, &r.standings, ui.Span(t, 0, 0.4))
	drawHeaded(c, totals, msg.New("hosting.totals", "Totals"), &r.totals, ui.Span(t, 0.6, 1))
}

func drawHeaded(c *ui.Canvas, box ui.Rect, heading msg.Message, l *ladder, arrived float64) {
	height := ui.Lerp(17, 36, ui.Span(box.H, 130, 300))
	c.Group(ui.Look{Shift: ui.Pt(0, 30*(1-ui.EaseOut(arrived))), Fade: 1 - arrived}, func() {
		c.Label(heading.String(), box.CutTop(height), ui.Style{Size: max(13, 0.66*height), Color: ui.Quiet})
		l.draw(c, box, false)
	})
}
