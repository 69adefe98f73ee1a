package gameboi

import (
	"pocketarcade/internal/games/gameboi/rules"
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

// mistakes returns the sums that were missed, if the level was Maths.
func (r *results) mistakes() []rules.Question {
	if level, isMaths := r.level().(*rules.Maths); isMaths {
		return level.Mistakes()
	}
	return nil
}

func (r *results) color() ui.Color {
	if r.level().Progress().Lost() {
		return ui.Danger
	}
	return ui.Green
}

func (r *results) draw(c *ui.Canvas, area ui.Rect) {
	buttonBox := area.CutBottom(r.byRoom(56, 64)).Readable()
	area.CutBottom(ui.Gap)
	if r.isWide() {
		r.drawWide(c, area)
	} else {
		r.drawUpright(c, area)
	}
	c.Button(buttonBox, ui.Button{
		Name:      msg.New("gameboi.results.next", "Bonus wheel"),
		Color:     ui.Yellow,
		Icon:      ui.NextIcon,
		IconAfter: true,
		Default:   true,
		Do:        func() { r.dismissed = true },
	})
	if !r.level().Progress().Lost() {
		c.Confetti(r.presenter.spokeAt)
	}
}

func (r *results) drawUpright(c *ui.Canvas, area ui.Rect) {
	presenterRoom := r.byRoom(104, 170)
	cardRoom := 310.0
	if len(r.mistakes()) > 0 {
		presenterRoom = r.byRoom(70, 170)
		cardRoom = 390
	}
	area = ui.Around(area.Center(), area.W, min(area.H, presenterRoom+cardRoom))
	// The presenter stands in front of the card's top edge.
	card := area
	card.CutTop(presenterRoom * 0.7)
	drawCard(c, card, r.color())
	r.presenter.draw(c, area.CutTop(presenterRoom))
	rest := area.Inset(14, 0)
	rest.CutBottom(12)
	r.drawVerdict(c, rest.CutTop(rest.H*0.3))
	r.drawFacts(c, rest)
}

func (r *results) drawWide(c *ui.Canvas, card ui.Rect) {
	drawCard(c, card, r.color())
	rest := card.Inset(wideGap, wideGap)
	left := rest.Column(0, 2, wideGap)
	verdict := left.CutBottom(100)
	r.presenter.draw(c, left.Inset(0, 6))
	r.drawVerdict(c, verdict)
	r.drawFacts(c, rest.Column(1, 2, wideGap))
}

// drawVerdict draws the heading over the marks.
func (r *results) drawVerdict(c *ui.Canvas, box ui.Rect) {
	tally := r.level().Progress()
	c.Heading(r.presenter.words.String(), box.CutTop(box.H*0.55), ui.Style{Size: r.onWide(30, 36), Color: r.color()})
	drawMarks(c, ui.Around(box.At(0.5, 0.4), box.W, min(30, box.H-ui.Gap)), tally, len(tally.Marks), 0)
}

// drawFacts draws the lines one under another. If sums were missed, it sets the lines side by side
// to make room for those.
func (r *results) drawFacts(c *ui.Canvas, box ui.Rect) {
	lines := r.lines()
	mistakes := mistakeList{sums: r.mistakes()}
	var tiles ui.Rect
	if len(mistakes.sums) > 0 {
		tiles = box.CutTop(r.byRoom(64, 92))
	}
	for i, line := range lines {
		place := box.Row(i, len(lines), 6)
		if tiles.H > 0 {
			place = tiles.Column(i, len(lines), 6)
		}
		arrivesAt := r.presenter.spokeAt + 0.2 + 0.16*ui.Time(i)
		c.Group(popIn(c.Flourish(arrivesAt, 0.35), place.Center()), func() { line.draw(c, place) })
	}
	box.CutTop(r.byRoom(2, 10))
	mistakes.draw(c, box)
}

// draw puts the icon beside the words, or above them in a narrow box.
func (line resultLine) draw(c *ui.Canvas, box ui.Rect) {
	c.Box(box, 12, ui.Panel)
	if box.W < 2*box.H {
		box = box.Inset(5, 3)
		c.Sprite(line.icon, ui.Pose{At: box.CutTop(box.H * 0.42).Center(), Scale: 1.1, Tint: line.tint})
		c.Paragraph(line.text.String(), box, ui.Style{Size: 16, Color: ui.Light})
		return
	}
	size := ui.Lerp(19, 26, ui.Span(box.H, 66, 96))
	c.Sprite(line.icon, ui.Pose{At: box.CutLeft(size * 2.7).Center(), Scale: size / 16, Tint: line.tint})
	box.CutRight(ui.Gap)
	c.Label(line.text.String(), box, ui.Style{Size: size, Color: ui.Light, Align: ui.AlignLeft})
}
