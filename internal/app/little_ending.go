package app

import (
	"math"

	"pocketarcade/internal/app/play"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

// littleFlow leads into a run of a Little mode at once, and out of it by a celebration.
var littleFlow = shell.Flow{Open: play.AtOnce, Finish: celebrate}

var hooray = msg.New("little.hooray", "Hooray!")

// celebration ends every run of a Little mode in the same way. It has no score, so no run is worse than another.
type celebration struct {
	ui.Passive
	env    shell.Env
	opened ui.Time
}

func celebrate(ending shell.Ending) {
	env := ending.Env
	play.ShowVerdict(ending, 0, func() {
		env.Stage.Replace(&celebration{env: env, opened: env.Now()})
		env.Sound(sound.Fanfare)
	})
}

func (s *celebration) Draw(c *ui.Canvas) {
	look := s.env.LookOf(s.env.Me())
	s.env.Page(c, hooray.String())
	c.Box(c.Bounds(), 0, look.Color())
	rest := shell.Padded(c.TitleBar("", s.env.Back))
	var button ui.Rect
	if c.IsWide() {
		rest, button = shell.Halves(rest)
		button = ui.Around(button.Center().Shift(0, -20), min(button.W, 340), 220)
	} else {
		button = rest.CutBottom(rest.H * 0.27)
	}
	words := rest.CutBottom(76)
	s.drawStars(c, rest)
	side := 0.56 * min(rest.W, rest.H)
	drawJumping(c, ui.Around(rest.Center(), side, side), look, c.Flourish(s.opened, 2.4))
	swell := ui.Overshoot(c.Flourish(s.opened, 0.6)) - 1
	c.Group(ui.Look{Pivot: words.Center(), Grow: swell}, func() {
		c.Heading(hooray.String(), words, ui.Style{Size: 48, Color: ui.Yellow})
	})
	s.drawAgain(c, button)
	c.Confetti(s.opened)
}

// drawStars has a ring of stars fly out from the middle of a box.
func (s *celebration) drawStars(c *ui.Canvas, box ui.Rect) {
	const stars = 10
	colors := [...]ui.Color{ui.Yellow, ui.Pink, ui.Green, ui.Orange, ui.Blue}
	side := min(box.W, box.H)
	t := c.Flourish(s.opened, 2.4)
	for i := range stars {
		delay := 0.03 * float64(i)
		flown := ui.Overshoot(ui.Span(t, delay, delay+0.3))
		angle := 2*math.Pi*float64(i)/stars - 1.5*(1-ui.EaseOut(t))
		at := box.Center().Add(ui.Polar(0.4*side, angle))
		c.Group(ui.Look{Pivot: box.Center(), Grow: flown - 1}, func() {
			c.Sprite(ui.StarIcon, ui.Pose{At: at, Scale: side / 130, Angle: angle, Tint: colors[i%len(colors)]})
		})
	}
}

// drawAgain shows the game's own character beside the sign for play, for a child who cannot read.
func (s *celebration) drawAgain(c *ui.Canvas, box ui.Rect) {
	again := play.AgainButton(s.env, shell.Launch{})
	again.Face = func(face ui.Rect) {
		side := min(face.H*0.74, face.W*0.36)
		face = face.Narrowed(2.3 * side)
		character := face.CutLeft(side).Center()
		c.Disc(character, side/2, ui.Dark)
		c.Sprite(s.env.Game.Info.Icon, ui.Pose{At: character, Scale: side / 68})
		c.Sprite(ui.PlayIcon, ui.Pose{At: face.CutRight(side).Center(), Scale: side / 22, Tint: ui.Dark})
	}
	c.Button(box, again)
}
