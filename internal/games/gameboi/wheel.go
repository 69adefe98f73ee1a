package gameboi

import (
	"fmt"
	"math"

	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

const (
	spinSeconds = 4
	// calmSeconds replaces a spin under reduced motion.
	calmSeconds = 0.6
	// finalSeconds is how long the last prize stays up before the leaderboard.
	finalSeconds = 2.6
	wholeTurns   = 2
	// restAngle has the pointer inside a sector before a spin too.
	restAngle = -sectorAngle / 2
)

// wheel is the bonus after a level.
type wheel struct {
	*show
	// before is the multiplier until the wheel lands.
	before       int
	spun, landed ui.Time
	pegs         int // how many have passed the pointer
	ticked       ui.Time
	dismissed    bool
}

func openWheel(s *show) screen {
	s.introduce("Press SPIN. The prize multiplies your score.", "Spin to multiply!")
	return &wheel{show: s, before: s.state().Multiplier}
}

// reopenWheel shows the latest spin at rest on its prize.
func reopenWheel(s *show) screen {
	w := &wheel{show: s}
	w.begin()
	w.land()
	return w
}

func (w *wheel) stop() rules.Stop { return w.state().Stops[w.index] }

// last reports whether the run ends with this spin.
func (w *wheel) last() bool { return w.state().Status().Over }

func (*wheel) handle(ui.Event) bool { return false }

func (w *wheel) begin() {
	w.spun, w.before = w.play.Now(), w.state().Multiplier/w.stop().Prize()
}

func (w *wheel) cue(string) {
	w.begin()
	w.say(easy, "Round she goes…")
	w.play.Sound(spinSound)
}

// spinAngle returns how far the wheel has turned clockwise, t of the way to a
// stop. It slows evenly at first, and then creeps.
func spinAngle(stop rules.Stop, t float64) float64 {
	end := 2*math.Pi*(wholeTurns+1) - float64(stop)*math.Pi/180
	return ui.Lerp(restAngle, end, 1-math.Pow(1-t, 2.4))
}

func (w *wheel) step() bool {
	if w.spun == 0 || w.landed != 0 {
		return w.dismissed
	}
	if elapsed := w.since(w.spun); elapsed >= spinSeconds || w.play.Calm() && elapsed >= calmSeconds {
		w.land()
	} else if pegs := int(math.Floor(spinAngle(w.stop(), elapsed/spinSeconds)/sectorAngle)) + 1; pegs != w.pegs && !w.play.Calm() {
		w.pegs, w.ticked = pegs, w.play.Now()
		w.play.Sound(pegSound)
	}
	return false
}

func (w *wheel) land() {
	w.landed = w.play.Now()
	prize := w.stop().Prize()
	w.play.Sound(prizes[prize].tune)
	w.say(prizes[prize].mood, fmt.Sprintf("×%d! %s", prize, prizes[prize].remark))
	w.play.Announce(fmt.Sprintf("Multiplier %d, score %d", w.state().Multiplier, w.state().Status().Score))
}

func (w *wheel) narrating() bool {
	return w.spun != 0 && (w.landed == 0 || w.last() && w.since(w.landed) < finalSeconds)
}

func (w *wheel) draw(c *ui.Canvas, area ui.Rect) {
	w.host.drawStrip(c, &area)
	button := area.CutBottom(fit(c, 52, 64))
	area.CutBottom(fit(c, 6, 14))
	sum := area.CutBottom(fit(c, 44, 70))
	area.CutBottom(6)

	look := wheelLook{angle: restAngle, flick: 1 - c.Flourish(w.ticked, 0.16), paid: -1}
	switch {
	case w.landed != 0:
		look.angle, look.paid, look.landed = spinAngle(w.stop(), 1), w.stop().Sector(), w.landed
	case w.spun != 0 && !c.Calm():
		look.angle = spinAngle(w.stop(), c.Progress(w.spun, spinSeconds))
	}
	drawWheel(c, area, look)
	c.Describe(ui.ImageRole, "Wheel: half of it is times 1, a quarter times 2 and a quarter times 3", area)
	w.drawSum(c, sum)

	switch {
	case w.spun == 0:
		c.Button(button, ui.Button{Name: msg.Verbatim("SPIN"), Color: ui.Yellow, Size: 26, Default: true, Do: func() { w.move(rules.Spin) }})
	case w.landed == 0:
	case w.last():
		c.Heading("Final score!", button, ui.Style{Size: 28, Color: ui.Light})
	default:
		c.Button(button, ui.Button{
			Name: msg.Verbatim("Next: " + levels[w.state().Levels[w.index+1].Stage()].title), Color: ui.Green, Default: true,
			Do: func() { w.dismissed = true },
		})
	}
	if w.landed != 0 && w.stop().Prize() == 3 {
		c.Confetti(w.landed)
	}
}

// drawSum shows points × multiplier = score, counting up once the wheel lands.
func (w *wheel) drawSum(c *ui.Canvas, box ui.Rect) {
	points, multiplier := w.state().Points, w.before
	if w.landed != 0 {
		multiplier *= w.stop().Prize()
	}
	t := c.Flourish(w.landed, 0.7)
	score := int(math.Round(float64(points) * ui.Lerp(float64(w.before), float64(multiplier), ui.EaseOut(t))))
	c.Describe(ui.LabelRole, fmt.Sprintf("%d times %d makes %d", points, multiplier, points*multiplier), box)
	drawCard(c, box, ui.Edge)
	box = box.Inset(6, fit(c, 4, 10))
	size := fit(c, 22, 32)
	for i, figure := range [...]struct {
		sign, name string
		n          int
		color      ui.Color
	}{{"", "points", points, ui.Light}, {"×", "multiplier", multiplier, ui.Blue}, {"=", "score", score, ui.Yellow}} {
		column := box.Column(i, 3, 0)
		c.Text(figure.sign, ui.Around(column.At(0, 0.5), 20, size), ui.Style{Size: 20, Color: ui.Quiet})
		c.Text(figure.name, column.CutBottom(13), ui.Style{Size: fit(c, 11, 13), Color: ui.Quiet})
		c.Group(ui.Look{Pivot: column.Center(), Grow: 0.2 * float64(min(i, 1)) * ui.Bump(t)}, func() {
			c.Text(msg.Number(figure.n), column.Inset(12, 0), ui.Style{Size: size, Color: figure.color})
		})
	}
}
