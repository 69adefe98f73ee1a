package app

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
)

const podium = 3

// results shows a finished run among the device's best.
type results struct {
	dialog
	app      *App
	launch   Launch
	outcome  outcome
	opened   ui.Time
	state    sim.State
	narrowed string
	top      *topRuns
	sharing  *sharing
}

func newResults(a *App, launch Launch, outcome outcome, state sim.State) *results {
	a.celebrate(outcome)
	return &results{
		app: a, launch: launch, outcome: outcome, state: state, opened: a.stage.Now(),
		top: a.fetchTop(outcome.Board, podium, ""), sharing: newSharing(a, launch.Game, outcome),
	}
}

func (r *results) Update(ui.Time) { r.sharing.update() }

func (r *results) Draw(c *ui.Canvas) {
	g := r.launch.Game
	page(c, g, "Results")
	rest := r.app.drawGameBar(c, g, g.Title).Inset(ui.Margin, 0)
	tall := ui.Span(rest.H, 428, 640)
	rest.CutBottom(ui.Margin)
	again := rest.CutBottom(ui.Lerp(60, 76, tall))
	rest.CutBottom(ui.Gap)
	strip := r.sharing.cut(&rest)
	rest.CutBottom(4)
	var board, narrowing ui.Rect
	if r.outcome.Board != "" {
		board = rest.CutBottom(podium * ui.Lerp(50, 64, tall))
		if g.Ending == game.WinnersOnly {
			narrowing = rest.CutBottom(ui.TouchTarget)
		} else {
			rest.CutBottom(ui.Gap)
		}
	}
	r.app.drawOutcome(c, rest, g, r.outcome, r.opened)
	if narrowing.H > 0 {
		drawNarrowing(c, narrowing, g, r.narrowed, r.outcome.Options, func(options string) {
			r.narrowed, r.top = options, r.app.fetchTop(r.outcome.Board, podium, options)
		})
	}
	if board.H > 0 {
		r.app.drawTop(c, board, podium, r.top, func(result store.Result) bool { return result.ID == r.outcome.ID })
	}
	r.sharing.draw(c, strip)
	if g.OffersReview(r.state) {
		c.Button(again.CutLeft(136), r.app.reviewButton(g, r.state))
		again.CutLeft(ui.Gap)
	}
	r.app.drawPlayAgain(c, again, r.launch)
	if r.outcome.triumph {
		c.Confetti(r.opened)
	}
	r.drawDialog(c)
}

func (a *App) drawPlayAgain(c *ui.Canvas, box ui.Rect, launch Launch) {
	again := func() { a.playAgain(launch) }
	c.Button(box, ui.Button{Name: msg.Verbatim("Play again"), Color: launch.Game.Accent, Icon: ui.PlayIcon, Default: true, Do: again})
}
