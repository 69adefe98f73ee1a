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
	feeling, verdict, tune := glad, " cleared!", sound.Win
	if s.level().Progress().Lost() {
		feeling, verdict, tune = sorry, " lost", lostSound
	}
	s.say(feeling, levels[s.level().Stage()].title+verdict)
	s.play.Sound(tune)
	s.play.Announce(points(s.level().Progress().Points()))
	return &results{show: s}
}

func (*results) handle(ui.Event) bool { return false }
func (*results) cue(string)           {}
func (*results) narrating() bool      { return false }
func (r *results) step() bool         { return r.dismissed }

func (r *results) draw(c *ui.Canvas, area ui.Rect) {
	tally, opened := r.level().Progress(), r.host.spoke
	button := area.CutBottom(fit(c, 56, 64))
	hero := fit(c, 104, 170)
	area = ui.Around(area.Center(), area.W, min(area.H-ui.Gap, hero+310))
	card := area
	card.CutTop(hero * 0.7)

	color := ui.Green
	if tally.Lost() {
		color = ui.Danger
	}
	drawCard(c, card, color)
	r.host.draw(c, area.CutTop(hero))
	rest := area.Inset(18, 10)
	row := func(i int) ui.Rect { return rest.Row(i, 5, 0) }
	c.Heading(r.host.words, row(0), ui.Style{Size: 30, Color: color})
	drawMarks(c, ui.Around(row(1).Center(), rest.W, 30), tally, len(tally.Marks), 0)

	lives := "No life lost"
	if tally.Lost() {
		lives = "One life lost"
	}
	if r.state().Lives == 0 {
		lives = "Last life lost"
	}
	for i, line := range [...]struct {
		icon *ui.Sprite
		tint ui.Color
		text string
	}{
		{ui.StarIcon, ui.Yellow, points(tally.Points()) + " won"},
		{ui.HeartIcon, ui.Danger, lives},
		{ui.TrophyIcon, ui.Blue, "Score so far: " + msg.Number(r.state().Status().Score)},
	} {
		box := row(2+i).Inset(0, 3)
		c.Group(popIn(c.Flourish(opened+0.2+0.16*ui.Time(i), 0.35), box.Center()), func() {
			c.Box(box, 12, ui.Panel)
			c.Sprite(line.icon, ui.Pose{At: box.CutLeft(50).Center(), Scale: 1.2, Tint: line.tint})
			c.Label(line.text, box, ui.Style{Size: 19, Color: ui.Light, Align: ui.AlignLeft})
		})
	}
	c.Button(button, ui.Button{
		Name: msg.Verbatim("Bonus wheel"), Color: ui.Yellow, Icon: ui.NextIcon, IconAfter: true, Default: true,
		Do: func() { r.dismissed = true },
	})
	if !tally.Lost() {
		c.Confetti(opened)
	}
}
