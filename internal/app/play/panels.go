package play

import (
	"strconv"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/rank"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/userdata"
)

// topPlaces is how many of a board's rows stand beside a run.
const topPlaces = 3

// panels are what stands beside a real-time run on the wide stage, in place of the top bar.
type panels struct {
	env   shell.Env
	board run.Board // "" if the run is on none
	top   *userdata.Pending[[]store.Result]
	// options are the run's. A stage has the scenery of its world.
	options sim.Settings
	// room is nil unless the run is one of its rounds.
	room Room
}

// boardBeside returns the board that a run's panels show, or "" if the run can be on none.
func boardBeside(env shell.Env, session *run.Session) run.Board {
	if !env.Game.Rules.HasBoards() || env.Data.WasPlayedLittle(session.Run().Header) {
		return ""
	}
	return session.Board()
}

// hasPanels reports whether the game's field stands between panels just now.
func hasPanels(env shell.Env) bool { return env.Game.Info.Scenery != nil && env.Stage.IsWide() }

func sidesOf(env shell.Env) game.Sides { return game.SidesOf(env.Stage.Bounds(), env.Game.Info.Field) }

// update reads the board when it is first to be shown.
func (p *panels) update() {
	if p.top != nil || p.board == "" || !hasPanels(p.env) {
		return
	}
	board := p.board
	p.top = userdata.Fetch(p.env.Data, func(s store.Store) ([]store.Result, error) { return s.Top(board, topPlaces) })
}

// draw draws Back and how the run stands: in the top bar or, over the scenery, in the panels.
func (p *panels) draw(c *ui.Canvas, bar *topBar, isPlayed bool) {
	if !hasPanels(p.env) {
		bar.draw(c, p.env.Back)
		return
	}
	sides := sidesOf(p.env)
	p.env.Game.InfoFor(p.options).Scenery(c, c.Bounds(), sides.Field)
	c.Button(backBox, ui.BackButton(p.env.Back))
	bar.drawCard(c, &sides.Left)
	switch {
	case p.board == "":
	case p.env.Game.Stages != nil:
		p.drawGoals(c, cutCard(c, &sides.Right, 120))
	default:
		p.drawBest(c, cutCard(c, &sides.Left, 56))
		p.drawTop(c, &sides.Right)
	}
	if p.room != nil {
		p.room.DrawStandings(c, cutCard(c, &sides.Right, 132))
	}
	if isPlayed {
		drawKeys(p.env, c, &sides.Right, p.room == nil)
	}
}

// cutCard draws a card at the top of a panel, and returns the room on it.
func cutCard(c *ui.Canvas, panel *ui.Rect, height float64) ui.Rect {
	card := panel.CutTop(height)
	panel.CutTop(ui.Gap)
	c.Box(card, ui.Corner, ui.Dark.Fade(0.9))
	c.Outline(card, ui.Corner, 1.5, ui.Edge)
	return card.Inset(ui.Gap, 6)
}

var cardTitle = ui.Style{Size: 12, Color: ui.Quiet}

func (p *panels) drawBest(c *ui.Canvas, box ui.Rect) {
	name := msg.Text("main.your-best", "Your best")
	best := msg.Number(p.env.Data.Best(p.env.Me(), p.board))
	c.Describe(ui.LabelRole, name+" "+best, box)
	c.Text(name, box.CutTop(16), cardTitle)
	c.Text(best, box, ui.Style{Size: 22, Color: ui.Yellow})
}

// drawGoals says what each of a stage's stars is for.
func (p *panels) drawGoals(c *ui.Canvas, box ui.Rect) {
	for i, goal := range p.env.Game.Stages.Goals(p.options.Int(sim.StageKey)) {
		row := box.Row(i, sim.MostStars, 0)
		c.Describe(ui.LabelRole, goal.String(), row)
		c.Sprite(ui.StarIcon, ui.Pose{At: row.CutLeft(16).Center(), Scale: 0.7, Tint: ui.Yellow})
		row.CutLeft(4)
		c.Words(goal.String(), row, ui.Style{Size: 13, Color: ui.Light, Align: ui.AlignLeft})
	}
}

// drawTop draws a card with a row for each of the board's best runs. An empty board has no card.
func (p *panels) drawTop(c *ui.Canvas, panel *ui.Rect) {
	const titleHeight, rowHeight = 17, 25
	if p.top == nil {
		return
	}
	top, _, _ := p.top.Get() // A board that cannot be read is left out.
	if len(top) == 0 {
		return
	}
	box := cutCard(c, panel, 12+titleHeight+rowHeight*float64(len(top)))
	c.Label(msg.Text("play.top-scores", "Top scores"), box.CutTop(titleHeight), cardTitle)
	for i, result := range top {
		place := rank.Of(top, i, func(r store.Result) int { return r.Score })
		p.drawPlace(c, box.CutTop(rowHeight), place, result)
	}
}

// drawPlace leaves the name to the player's icon where the panel is narrow.
func (p *panels) drawPlace(c *ui.Canvas, row ui.Rect, place int, result store.Result) {
	const nameSize, narrowestName = 12, 36
	profile, _ := p.env.Data.Find(result.Profile)
	score := msg.Number(result.Score)
	c.Describe(ui.LabelRole, strconv.Itoa(place)+". "+profile.Name+": "+score, row)
	c.Text(strconv.Itoa(place), row.CutLeft(10), cardTitle)
	p.env.LookOf(result.Profile).DrawIcon(c, row.CutLeft(26).Center(), 19)
	figure := row.CutRight(min(row.W, ui.TextWidth(score, 14)+4))
	c.Text(score, figure, ui.Style{Size: 14, Color: ui.Light, Align: ui.AlignRight})
	if row.W >= narrowestName {
		name := ui.Shorten(profile.Name, nameSize, row.W)
		c.Text(name, row, ui.Style{Size: nameSize, Color: ui.Light, Align: ui.AlignLeft})
	}
}
