package menus

import (
	"math"

	"pocketarcade/internal/app/play"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/ui"
)

// dailyResult shows a run of a daily challenge against its par, and how the rest of the day stands.
type dailyResult struct {
	ui.Passive
	env     shell.Env
	launch  shell.Launch
	outcome shell.Outcome
	record  dayRecord
	// extras are the game's own buttons.
	extras  []ui.Button
	opened  ui.Time
	sharing *Sharing
}

func showDailyResult(ending shell.Ending, extras []ui.Button) {
	env, outcome := ending.Env, ending.Outcome
	grade := gradeOf(env, outcome)
	if grade != game.NoMedal && !outcome.Triumph { // To have beaten a friend is the greater news.
		outcome.Heading = gradeLooks[grade].cheer
		outcome.Triumph = true
	}
	env.Celebrate(outcome)
	day, _ := outcome.Run.Day()
	env.Stage.Replace(&dailyResult{
		env:     env,
		launch:  ending.Launch,
		outcome: outcome,
		record:  dayRecord{env, day},
		extras:  extras,
		opened:  env.Now(),
		sharing: NewSharing(env, outcome),
	})
}

func (r *dailyResult) Update(ui.Time) { r.sharing.Update() }

func (r *dailyResult) Draw(c *ui.Canvas) {
	const outcomeHeight, dayHeight = 200, 88
	rest := shell.Padded(r.env.GameBar(c, resultsTitle.String()))
	tall := ui.Span(rest.H, 416, 628)
	var outcome ui.Rect
	if c.IsWide() {
		outcome = shell.CutPicture(&rest)
		tall = 1
	}
	buttons := rest.CutBottom(ui.Lerp(100, 128, tall))
	rest.CutBottom(ui.Gap)
	strip := r.sharing.Cut(&rest)
	var day ui.Rect
	if !c.IsWide() && rest.H >= outcomeHeight+dayHeight+64 {
		day = rest.CutBottom(dayHeight)
		rest.CutBottom(ui.Gap)
	}
	par := rest.CutBottom(ui.Lerp(50, 64, tall))
	rest.CutBottom(ui.Gap)
	if c.IsWide() {
		day = rest
	} else {
		outcome = rest
	}

	DrawOutcome(r.env, c, outcome, r.outcome, r.opened)
	r.drawPar(c, par)
	if day.H > 0 {
		r.drawDay(c, day)
	}
	r.sharing.Draw(c, strip)
	r.drawButtons(c, buttons)
	if r.outcome.Triumph {
		c.Confetti(r.opened)
	}
}

// drawPar has the bar fill as the score counts up.
func (r *dailyResult) drawPar(c *ui.Canvas, box ui.Rect) {
	rules := r.env.Game.Rules
	par := rules.ParOf(r.outcome.Run.Board(rules.Current()))
	if par == (game.Par{}) {
		return
	}
	counted := float64(r.outcome.Score) * ui.EaseOut(c.Flourish(r.opened, countingSeconds))
	drawPar(c, box, par, int(math.Round(counted)))
}

func (r *dailyResult) drawDay(c *ui.Canvas, box ui.Rect) {
	c.Box(box, ui.Corner, ui.Panel)
	box = ui.Around(box.Center(), box.W-2*ui.Margin, min(box.H-ui.Gap, 110))
	summary := msg.Join(dayName(r.record.day, r.env.Data.Today()), r.record.summary())
	c.Label(summary.String(), box.CutTop(0.32*box.H), ui.Style{Size: 15, Color: ui.Light})
	r.record.drawGames(c, box.Inset(0, 3), r.opened)
}

// drawButtons gives the one that leads on the lower row, beside any of the game's own. That is Next challenge
// for as long as there is one.
func (r *dailyResult) drawButtons(c *ui.Canvas, box ui.Rect) {
	lead := play.AgainButton(r.env, r.launch)
	var others []ui.Button
	next, isOffered := nextButton(r.env)
	if isOffered && r.outcome.Run.Origin == run.Daily {
		others = append(others, ui.Button{Name: lead.Name, Size: 16, Do: lead.Do})
		lead = next
	}
	if r.record.done() > 0 {
		others = append(others, r.record.shareButton())
	}
	if len(others) == 0 {
		others = append(others, ui.Button{Name: DailyTitle, Icon: ui.DayIcon, Size: 16, Do: r.openDaily})
	}
	shell.DrawButtons(c, box.CutTop(0.46*box.H-2), others...)
	box.CutTop(ui.Gap)
	for _, button := range r.extras {
		c.Button(box.CutLeft(136), button)
		box.CutLeft(ui.Gap)
	}
	c.Button(box, lead)
}

func (r *dailyResult) openDaily() {
	r.env.Stage.PopAll()
	r.env.Push(NewDaily(r.env.Arcade))
}
