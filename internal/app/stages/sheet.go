package stages

import (
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// sheet is the layout that a stage's card and its result share.
type sheet struct{ picture, line, goals, buttons ui.Rect }

// drawPage draws the ground and the title bar of a screen about a stage, and returns the room below.
func drawPage(env shell.Env, c *ui.Canvas, stage int) ui.Rect {
	series := env.Game.Stages
	drawGround(c, series.WorldOf(stage), series.IndexOf(stage))
	return shell.Padded(env.TitleBar(c, game.StageName(stage).String()))
}

func layOutSheet(c *ui.Canvas, rest ui.Rect, buttonsHeight float64) sheet {
	tall := ui.Span(rest.H, 416, 628)
	var s sheet
	if c.IsWide() {
		s.picture = shell.CutPicture(&rest)
		tall = 1
	}
	s.buttons = rest.CutBottom(buttonsHeight + 16*tall)
	rest.CutBottom(ui.Margin)
	s.goals = rest.CutBottom(ui.Lerp(108, 156, tall))
	if c.IsWide() {
		s.line = rest
		return s
	}
	s.line = rest.CutBottom(ui.Lerp(44, 64, tall))
	s.picture = rest
	return s
}

// drawGoals lists a stage's goals on a panel. mark draws what stands before one, and returns what a
// screen reader says of it.
func drawGoals(env shell.Env, c *ui.Canvas, box ui.Rect, stage int, mark func(i int, at ui.Point) string) {
	c.Box(box, ui.Corner, ui.Backdrop.Fade(0.6))
	box = box.Inset(ui.Gap, 4)
	for i, goal := range env.Game.Stages.Goals(stage) {
		row := box.Row(i, sim.MostStars, 0)
		control := ui.Control{ID: "goal " + msg.Number(i), Role: ui.LabelRole, Name: goal.String(), Box: row}
		control.Value = mark(i, row.CutLeft(36).Center())
		c.Control(control, ui.Behaviour{})
		c.Words(goal.String(), row.Inset(4, 0), ui.Style{Size: 16, Color: ui.Light, Align: ui.AlignLeft})
	}
}

func bestOf(bests shell.StageBests, stage int) string {
	return msg.Text("standing.best", "Best {score}", sim.PointsOf(bests[stage-1]))
}
