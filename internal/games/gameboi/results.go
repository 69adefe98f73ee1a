package gameboi

import (
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

// results is the card that sums up a level before its wheel.
type results struct {
	*show
	dismissed bool
}

func openResults(s *show) screen {
	tally := s.level().Progress()
	title := levels[s.level().Stage()].title
	if tally.Lost() {
		s.say(sorry, msg.New("gameboi.results.lost", "{level} lost", title))
		s.play.Sound(lostSound)
	} else {
		s.say(glad, msg.New("gameboi.results.cleared", "{level} cleared!", title))
		s.play.Sound(sound.Win)
	}
	s.play.Announce(msg.Points(tally.Points()).String())
	return &results{show: s}
}

func (*results) handle(ui.Event) bool { return false }
func (*results) cue(string)           {}
func (*results) narrating() bool      { return false }
func (r *results) step() bool         { return r.dismissed }

// resultLine is one of the facts that the card lists.
type resultLine struct {
	icon *ui.Sprite
	tint ui.Color
	text msg.Message
}

func (r *results) lines() []resultLine {
	earned := r.level().Progress().Points()
	won := msg.Plural("gameboi.results.points", "{count} point won", "{count} points won", earned)
	score := msg.New("gameboi.results.score", "Score so far: {score}", r.state().Status().Score)
	return []resultLine{
		{icon: ui.StarIcon, tint: ui.Yellow, text: won},
		{icon: ui.HeartIcon, tint: ui.Danger, text: r.livesLost()},
		{icon: ui.TrophyIcon, tint: ui.Blue, text: score},
	}
}

func (r *results) livesLost() msg.Message {
	switch {
	case r.state().Lives == 0:
		return msg.New("gameboi.results.lives.last", "Last life lost")
	case r.level().Progress().Lost():
		return msg.New("gameboi.results.lives.one", "One life lost")
	default:
		return msg.New("gameboi.results.lives.none", "No life lost")
	}
}

func (r *results) draw(c *ui.Canvas, area ui.Rect) {
	tally := r.level().Progress()
	openedAt := r.presenter.spokeAt
	color := ui.Green
	if tally.Lost() {
		color = ui.Danger
	}

	buttonBox := area.CutBottom(byHeight(c, 56, 64))
	presenterRoom := byHeight(c, 104, 170)
	area = ui.Around(area.Center(), area.W, min(area.H-ui.Gap, presenterRoom+310))
	// The presenter stands in front of the card's top edge.
	card := area
	card.CutTop(presenterRoom * 0.7)
	drawCard(c, card, color)
	r.presenter.draw(c, area.CutTop(presenterRoom))

	// The heading and the marks have a row each, above the lines.
	const rowsAbove = 2
	lines := r.lines()
	rows := rowsAbove + len(lines)
	rest := area.Inset(18, 10)
	c.Heading(r.presenter.words.String(), rest.Row(0, rows, 0), ui.Style{Size: 30, Color: color})
	drawMarks(c, ui.Around(rest.Row(1, rows, 0).Center(), rest.W, 30), tally, len(tally.Marks), 0)
	for i, line := range lines {
		box := rest.Row(rowsAbove+i, rows, 0).Inset(0, 3)
		arrivesAt := openedAt + 0.2 + 0.16*ui.Time(i)
		c.Group(popIn(c.Flourish(arrivesAt, 0.35), box.Center()), func() { line.draw(c, box) })
	}

	c.Button(buttonBox, ui.Button{
		Name:      msg.New("gameboi.results.next", "Bonus wheel"),
		Color:     ui.Yellow,
		Icon:      ui.NextIcon,
		IconAfter: true,
		Default:   true,
		Do:        func() { r.dismissed = true },
	})
	if !tally.Lost() {
		c.Confetti(openedAt)
	}
}

func (line resultLine) draw(c *ui.Canvas, box ui.Rect) {
	c.Box(box, 12, ui.Panel)
	c.Sprite(line.icon, ui.Pose{At: box.CutLeft(50).Center(), Scale: 1.2, Tint: line.tint})
	c.Label(line.text.String(), box, ui.Style{Size: 19, Color: ui.Light, Align: ui.AlignLeft})
}
