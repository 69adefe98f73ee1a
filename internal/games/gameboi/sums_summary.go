package gameboi

import (
	"pocketarcade/internal/app/play"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

// sumsResult is the summary that ends a run of Sums.
type sumsResult struct {
	ui.Passive
	env      shell.Env
	outcome  shell.Outcome
	total    int
	mistakes mistakeList
	opened   ui.Time
	landing  shell.Stars
}

func finishSums(ending shell.Ending) {
	env := ending.Env
	sums := ending.State.(*rules.Sums)
	r := &sumsResult{
		env:      env,
		outcome:  ending.Outcome,
		total:    len(sums.Set),
		mistakes: mistakeList{sums: sums.Maths.Mistakes()},
		opened:   env.Now(),
	}
	r.landing = shell.Stars{Earned: r.stars(), Since: r.opened}
	env.Stage.Replace(r)
	env.Announce(r.praise().String())
	env.Announce(summariseSums(sums).String())
	if r.stars() == sim.MostStars {
		env.Sound(sound.Fanfare)
	} else {
		env.Sound(sound.Win)
	}
}

func (r *sumsResult) Update(ui.Time) { r.landing.Update(r.env.Stage) }

// stars gives one for finishing, a second for two thirds right first time, and a third for them all.
func (r *sumsResult) stars() int {
	switch {
	case r.outcome.Score == r.total:
		return sim.MostStars
	case 3*r.outcome.Score >= 2*r.total:
		return 2
	default:
		return 1
	}
}

func (r *sumsResult) praise() msg.Message {
	switch r.stars() {
	case sim.MostStars:
		return msg.New("gameboi.sums.perfect", "Every one right!")
	case 2:
		return msg.New("gameboi.sums.good", "Well done!")
	default:
		return msg.New("gameboi.sums.practised", "Good practice!")
	}
}

func (r *sumsResult) Draw(c *ui.Canvas) {
	rest := showRoom(r.env.GameBar(c, msg.Text("gameboi.sums.results", "Summary")))
	buttons := rest.CutBottom(ui.Lerp(56, 68, ui.Span(rest.H, 416, 628))).Readable()
	rest.CutBottom(ui.Gap)
	var list ui.Rect
	switch {
	case len(r.mistakes.sums) == 0:
	case c.IsWide():
		list = rest.CutRight(rest.W / 2)
		rest.CutRight(wideGap)
		wanted := mistakesHeading + tallestMistake*float64(len(r.mistakes.sums)) + 2*ui.Gap
		list = ui.Around(list.Center(), list.W, min(list.H, wanted))
	default:
		wanted := r.mistakes.leastHeight(rest.W-2*ui.Gap)*1.4 + 2*ui.Gap
		list = rest.CutBottom(min(wanted, rest.H-150))
		rest.CutBottom(ui.Gap)
	}
	r.drawScore(c, rest)
	if list.H > 0 {
		drawCard(c, list, ui.Edge)
		r.mistakes.draw(c, list.Inset(ui.Gap, ui.Gap))
	}

	watch := func() { play.WatchFile(r.env.Arcade, ui.File{Data: r.outcome.File}) }
	c.Button(
		buttons.CutLeft(108),
		ui.Button{Name: shell.Watch, Icon: ui.WatchIcon, Size: 16, Color: ui.Edge, Do: watch},
	)
	buttons.CutLeft(ui.Gap)
	// The next run has the same options, on a seed of its own.
	c.Button(buttons, play.AgainButton(r.env, shell.Launch{Options: r.outcome.Run.Options}))
	if r.stars() > 1 {
		c.Confetti(r.opened)
	}
}

// drawScore draws the presenter above the stars and the words, or beside them in a low box.
func (r *sumsResult) drawScore(c *ui.Canvas, box ui.Rect) {
	const wordsHeight = 140
	host := presenter{mood: glad, spokeAt: r.opened}
	if box.H < wordsHeight+80 {
		host.draw(c, ui.Around(box.CutLeft(92).Center(), 92, 100))
	} else {
		box = ui.Around(box.Center(), box.W, min(box.H, wordsHeight+190))
		host.draw(c, box.CutTop(box.H-wordsHeight).Inset(0, 6))
	}
	box = ui.Around(box.Center(), box.W-ui.Gap, wordsHeight)
	r.landing.Draw(c, box.CutTop(48))
	c.Heading(r.praise().String(), box.CutTop(42), ui.Style{Size: 32, Color: ui.Yellow})
	c.Label(sumsSummary.With(r.outcome.Score, r.total).String(), box.CutTop(26), ui.Style{Size: 20, Color: ui.Light})
	c.Label(describeSums(r.outcome.Run.Options).String(), box, ui.Style{Size: 14, Color: ui.Quiet})
}
