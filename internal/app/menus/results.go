package menus

import (
	"pocketarcade/internal/app/play"
	"pocketarcade/internal/app/scores"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/app/stages"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
)

// widePlaces is how many of the board's places the results have on the wide stage.
const widePlaces = 5

var resultsTitle = msg.New("results.title", "Results")

// Finish is the stock [shell.Flow.Finish]: a brief verdict, and then the results.
// A stage that can earn stars has a result of its own.
func Finish(ending shell.Ending) {
	env, played := ending.Env, ending.Outcome.Run
	canEarnStars := env.Game.Stages != nil && played.Ranked() && !env.Data.WasPlayedLittle(played.Header)
	if canEarnStars {
		stages.Finish(ending, NewSharing(env, ending.Outcome))
		return
	}
	play.ShowVerdict(ending, play.BriefVerdict, func() { ShowResults(ending) })
}

// ShowResults replaces the top screen with one that has a finished run among the device's best, or a
// daily challenge against its par. Any buttons go beside Play again.
func ShowResults(ending shell.Ending, buttons ...ui.Button) {
	env, outcome := ending.Env, ending.Outcome
	_, isDaily := outcome.Run.Day()
	if isDaily {
		showDailyResult(ending, buttons)
		return
	}
	env.Celebrate(outcome)
	env.Stage.Replace(&results{
		env:     env,
		launch:  ending.Launch,
		outcome: outcome,
		buttons: buttons,
		opened:  env.Now(),
		board:   scores.NewDeviceBoard(env, outcome.Board, widePlaces),
		sharing: NewSharing(env, outcome),
	})
}

type results struct {
	ui.Passive
	env     shell.Env
	launch  shell.Launch
	outcome shell.Outcome
	buttons []ui.Button
	opened  ui.Time
	board   *scores.DeviceBoard
	sharing *Sharing
}

func (r *results) Update(ui.Time) { r.sharing.Update() }

func (r *results) Draw(c *ui.Canvas) {
	rest := shell.Padded(r.env.GameBar(c, resultsTitle.String()))
	var buttons ui.Rect
	if c.IsWide() {
		buttons = r.drawWide(c, rest)
	} else {
		buttons = r.drawUpright(c, rest)
	}
	for _, button := range r.buttons {
		c.Button(buttons.CutLeft(136), button)
		buttons.CutLeft(ui.Gap)
	}
	c.Button(buttons, play.AgainButton(r.env, r.launch))
	if r.outcome.Triumph {
		c.Confetti(r.opened)
	}
}

// drawWide puts the outcome beside the board. It returns the room for the buttons.
func (r *results) drawWide(c *ui.Canvas, rest ui.Rect) ui.Rect {
	outcome := shell.CutPicture(&rest)
	buttons := rest.CutBottom(76)
	rest.CutBottom(ui.Margin)
	strip := r.sharing.Cut(&outcome)
	DrawOutcome(r.env, c, outcome, r.outcome, r.opened)
	if r.outcome.Board == "" {
		r.env.Game.DrawPoster(c, rest, r.opened)
	} else {
		if r.env.Game.Options.NarrowBoards() {
			r.board.DrawNarrowing(c, rest.CutTop(ui.TouchTarget), r.outcome.Options)
		}
		r.board.Draw(c, rest, widePlaces, r.isThisRun)
	}
	r.sharing.Draw(c, strip)
	return buttons
}

// drawUpright puts the outcome over the board. It returns the room for the buttons.
func (r *results) drawUpright(c *ui.Canvas, rest ui.Rect) ui.Rect {
	tall := ui.Span(rest.H, 416, 628)
	buttons := rest.CutBottom(ui.Lerp(60, 76, tall))
	rest.CutBottom(ui.Gap)
	strip := r.sharing.Cut(&rest)
	rest.CutBottom(4)

	if r.outcome.Board == "" {
		DrawOutcome(r.env, c, rest, r.outcome, r.opened)
	} else {
		r.drawWithBoard(c, rest, tall)
	}
	r.sharing.Draw(c, strip)
	return buttons
}

func (r *results) isThisRun(result store.Result) bool { return result.ID == r.outcome.ID }

func (r *results) drawWithBoard(c *ui.Canvas, rest ui.Rect, tall float64) {
	places := min(max(r.board.Len(), 1), scores.Podium)
	board := rest.CutBottom(float64(places) * ui.Lerp(50, 64, tall))
	if r.env.Game.Options.NarrowBoards() {
		narrowing := rest.CutBottom(ui.TouchTarget)
		DrawOutcome(r.env, c, rest, r.outcome, r.opened)
		r.board.DrawNarrowing(c, narrowing, r.outcome.Options)
	} else {
		rest.CutBottom(ui.Gap)
		DrawOutcome(r.env, c, rest, r.outcome, r.opened)
	}
	r.board.Draw(c, board, places, r.isThisRun)
}
