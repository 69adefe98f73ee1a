package gameboi

import (
	"math"
	"strconv"

	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

const (
	spinSeconds = 4
	// reducedSpinSeconds is how long a spin takes with reduced motion, when the wheel does not turn.
	reducedSpinSeconds = 0.6
	// finalPrizeSeconds is how long the last prize stays up before the leaderboard.
	finalPrizeSeconds = 2.6
	// wholeTurns is how often the wheel goes right round before it makes for its stop.
	wholeTurns = 2
	// restAngle puts the pointer in the middle of a sector before the spin.
	restAngle = -sectorAngle / 2
	topPrize  = 3
)

// wheel is the screen of the bonus that follows a level.
type wheel struct {
	*show
	// oldMultiplier is the multiplier from before the spin. It is shown until the wheel lands.
	oldMultiplier int
	spunAt        ui.Time
	landedAt      ui.Time
	// pegsPassed counts the pegs that have flicked the pointer. The latest did so at flickedAt.
	pegsPassed int
	flickedAt  ui.Time
	dismissed  bool
}

func openWheel(s *show) screen {
	s.introduce(
		msg.New("gameboi.wheel.hint", "Press SPIN. The prize multiplies your score."),
		msg.New("gameboi.wheel.intro", "Spin to multiply!"),
	)
	return &wheel{show: s, oldMultiplier: s.state().Multiplier}
}

// reopenWheel shows the latest spin at rest on its prize.
func reopenWheel(s *show) screen {
	w := &wheel{show: s}
	w.startSpin()
	w.land()
	return w
}

// stop returns where this wheel stops. The rules know that as soon as it is spun.
func (w *wheel) stop() rules.Stop { return w.state().Stops[w.levelIndex] }

func (w *wheel) landed() bool { return w.landedAt != 0 }

func (w *wheel) spinning() bool { return w.spunAt != 0 && !w.landed() }

// endsRun reports whether the run ended with this spin.
func (w *wheel) endsRun() bool { return w.state().Status().Over }

func (*wheel) handle(ui.Event) bool { return false }

func (w *wheel) cue(string) {
	w.startSpin()
	w.say(neutral, msg.New("gameboi.wheel.spinning", "Round she goes…"))
	w.play.Sound(spinSound)
}

func (w *wheel) startSpin() {
	w.spunAt = w.play.Now()
	// The rules have already paid the prize.
	w.oldMultiplier = w.state().Multiplier / w.stop().Prize()
}

// spinAngle returns how far the wheel has turned clockwise, as t goes from 0 to 1.
// The wheel slows evenly at first, and then creeps to its stop.
func spinAngle(stop rules.Stop, t float64) float64 {
	end := 2*math.Pi*(wholeTurns+1) - float64(stop)*math.Pi/180
	return ui.Lerp(restAngle, end, 1-math.Pow(1-t, 2.4))
}

func (w *wheel) step() bool {
	if !w.spinning() {
		return w.dismissed
	}
	elapsed := w.secondsSince(w.spunAt)
	reducedMotion := w.play.ReducedMotion()
	switch {
	case elapsed >= spinSeconds, reducedMotion && elapsed >= reducedSpinSeconds:
		w.land()
	case !reducedMotion:
		w.passPegs(spinAngle(w.stop(), elapsed/spinSeconds))
	}
	return false
}

// passPegs flicks the pointer if turning to an angle has taken another peg past it.
func (w *wheel) passPegs(angle float64) {
	passed := int(math.Floor(angle/sectorAngle)) + 1
	if passed == w.pegsPassed {
		return
	}
	w.pegsPassed = passed
	w.flickedAt = w.play.Now()
	w.play.Sound(pegSound)
}

func (w *wheel) land() {
	w.landedAt = w.play.Now()
	won := prizes[w.stop().Prize()]
	w.play.Sound(won.tune)
	w.say(won.mood, won.remark)
	// The score is only spoken, so it needs no commas.
	score := strconv.Itoa(w.state().Status().Score)
	result := msg.Text("gameboi.wheel.result", "Multiplier {multiplier}, score {score}", w.state().Multiplier, score)
	w.play.Announce(result)
}

func (w *wheel) narrating() bool {
	if w.landed() {
		return w.endsRun() && w.secondsSince(w.landedAt) < finalPrizeSeconds
	}
	return w.spinning()
}

func (w *wheel) draw(c *ui.Canvas, area ui.Rect) {
	area, sumBox, buttonBox := w.layOutWheel(c, area)
	look := wheelLook{angle: restAngle, flick: 1 - c.Flourish(w.flickedAt, 0.16), paid: noSector}
	switch {
	case w.landed():
		look.angle = spinAngle(w.stop(), 1)
		look.paid = w.stop().Sector()
		look.landedAt = w.landedAt
	case w.spinning() && !c.ReducedMotion():
		look.angle = spinAngle(w.stop(), c.Progress(w.spunAt, spinSeconds))
	}
	drawWheel(c, area, look)
	odds := msg.Text("gameboi.wheel.odds", "Wheel: half of it is times 1, a quarter times 2 and a quarter times 3")
	c.Describe(ui.ImageRole, odds, area)
	w.drawSum(c, sumBox)
	if !w.spinning() {
		w.drawButton(c, buttonBox)
	}
	if w.landed() && w.stop().Prize() == topPrize {
		c.Confetti(w.landedAt)
	}
}

// layOutWheel draws the presenter, and returns the room for everything else. On the wide stage the
// wheel has the whole height to itself.
func (w *wheel) layOutWheel(c *ui.Canvas, area ui.Rect) (face, sum, button ui.Rect) {
	if w.isWide() {
		face = area.CutLeft(min(area.H, area.W*0.5))
		area.CutLeft(wideGap)
		column := ui.Around(area.Center(), area.W, min(area.H, 320))
		w.drawPresenter(c, &column)
		button = column.CutBottom(84)
		column.CutBottom(wideGap)
		return face, column.CutBottom(90), button
	}
	w.drawPresenter(c, &area)
	button = area.CutBottom(w.byRoom(52, 64))
	area.CutBottom(w.byRoom(6, 14))
	sum = area.CutBottom(w.byRoom(44, 70))
	area.CutBottom(6)
	return area, sum, button
}

// drawButton draws SPIN before the spin, and the way on after it. The last wheel has a heading there instead.
func (w *wheel) drawButton(c *ui.Canvas, box ui.Rect) {
	switch {
	case !w.landed():
		c.Button(box, ui.Button{
			Name:    msg.New("gameboi.wheel.spin", "SPIN"),
			Color:   ui.Yellow,
			Size:    26,
			Default: true,
			Do:      func() { w.move(rules.Spin) },
		})
	case w.endsRun():
		c.Heading(msg.Text("gameboi.wheel.final", "Final score!"), box, ui.Style{Size: 28, Color: ui.Light})
	default:
		next := w.state().Levels[w.levelIndex+1]
		c.Button(box, ui.Button{
			Name:    msg.New("gameboi.wheel.next", "Next: {level}", levels[next.Stage()].title),
			Color:   ui.Green,
			Default: true,
			Do:      func() { w.dismissed = true },
		})
	}
}

// sumTerm is one of the three numbers in the sum under the wheel.
type sumTerm struct {
	// symbol stands before the number, and label under it.
	symbol string
	label  string
	number int
	color  ui.Color
	// swells is true for a number that the prize changes.
	swells bool
}

// drawSum shows points × multiplier = score. The score counts up once the wheel has landed.
func (w *wheel) drawSum(c *ui.Canvas, box ui.Rect) {
	earned := w.state().Points
	multiplier := w.oldMultiplier
	if w.landed() {
		multiplier *= w.stop().Prize()
	}
	score := strconv.Itoa(earned * multiplier)
	spoken := msg.Text("gameboi.sum", "{points} times {multiplier} makes {score}", earned, multiplier, score)
	c.Describe(ui.LabelRole, spoken, box)

	t := c.Flourish(w.landedAt, 0.7)
	risingMultiplier := ui.Lerp(float64(w.oldMultiplier), float64(multiplier), ui.EaseOut(t))
	risingScore := int(math.Round(float64(earned) * risingMultiplier))
	terms := []sumTerm{{
		label:  msg.Text("gameboi.sum.points", "points"),
		number: earned,
		color:  ui.Light,
	}, {
		symbol: "×",
		label:  msg.Text("gameboi.sum.multiplier", "multiplier"),
		number: multiplier,
		color:  ui.Blue,
		swells: true,
	}, {
		symbol: "=",
		label:  msg.Text("gameboi.sum.score", "score"),
		number: risingScore,
		color:  ui.Yellow,
		swells: true,
	}}
	drawCard(c, box, ui.Edge)
	box = box.Inset(6, w.byRoom(4, 10))
	for i, term := range terms {
		term.draw(c, box.Column(i, len(terms), 0), t)
	}
}

// draw draws the term. t runs from 0 to 1 after the wheel has landed.
func (term sumTerm) draw(c *ui.Canvas, box ui.Rect, t float64) {
	tall := ui.Span(box.H, 36, 50)
	size := ui.Lerp(22, 32, tall)
	c.Text(term.symbol, ui.Around(box.At(0, 0.5), 20, size), ui.Style{Size: 20, Color: ui.Quiet})
	c.Text(term.label, box.CutBottom(13), ui.Style{Size: ui.Lerp(11, 13, tall), Color: ui.Quiet})
	look := ui.Look{Pivot: box.Center()}
	if term.swells {
		look.Grow = 0.2 * ui.Bump(t)
	}
	c.Group(look, func() {
		c.Text(msg.Number(term.number), box.Inset(12, 0), ui.Style{Size: size, Color: term.color})
	})
}
