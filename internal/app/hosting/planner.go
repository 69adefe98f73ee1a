package hosting

import (
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/room"
	"pocketarcade/internal/ui"
)

var (
	homeworkName = msg.New("hosting.homework", "Set as homework")
	forFunName   = msg.New("hosting.for-fun", "Just for fun")
)

// planner is where a host settles what is played: in a new room, or in the next round.
type planner struct {
	ui.Passive
	// env has the game of the plan.
	env shell.Env
	// session is nil until there is a room.
	session  *session
	settings room.Settings
	opened   ui.Time
}

func newPlanner(env shell.Env) *planner {
	settings := room.Settings{Next: usualPlan(env), Rounds: usualRounds}
	return &planner{env: env, settings: settings, opened: env.Now()}
}

// openPlanner lets the host change the next round, and adds one if none is left.
func openPlanner(s *session) {
	p := &planner{env: s.env, session: s, settings: s.Settings, opened: s.env.Now()}
	p.settings.Rounds = min(max(p.settings.Rounds, s.Round.Number+1), room.MaxRounds)
	g, isKnown := gameOf(s.env.Arcade, s.Settings.Next)
	p.env.Game = g
	if !isKnown {
		p.setGame(offered(s.env.Arcade)[0])
	}
	s.env.Push(p)
}

func (p *planner) hasPlayed() bool { return p.session != nil && p.session.Round.Number > 0 }

// setGame keeps the points of another game out of the totals, which they could swamp.
func (p *planner) setGame(g *shell.Game) {
	if g.ID() == p.settings.Next.Game {
		return
	}
	p.env.Game = g
	p.opened = p.env.Now()
	if g.ID() == p.session.counted.Game {
		p.settings.Next = p.session.counted
		return
	}
	p.settings.Next = usualPlan(p.env)
	p.settings.Next.ForFun = p.hasPlayed()
}

func (p *planner) setAsHomework() {
	askForDate(p.env.For(nil), 0, func(due room.Moment) {
		settings := p.settings
		settings.Due = due
		createRoom(p.env.For(nil), settings)
	})
}

func (p *planner) Draw(c *ui.Canvas) {
	title := Title
	if p.session != nil {
		title = msg.New("hosting.next-round", "Next round")
	}
	rest := titleBar(c, p.env.For(nil), title)
	fields := p.fields()
	rows := (len(fields) + 1) / 2
	var picture ui.Rect
	if c.IsWide() {
		rest = rest.Narrowed(shell.WidestPanes)
		picture = rest.CutLeft(rest.W * 0.4)
		rest.CutLeft(16)
	}
	buttons := rest.CutBottom(56)
	rest.CutBottom(ui.Gap)
	if !c.IsWide() {
		picture = rest.CutTop(max(rest.H-float64(rows)*70, 48))
		rest.CutTop(ui.Gap)
	}
	p.drawPicture(c, picture)
	rest = ui.Around(rest.Center(), rest.W, min(rest.H, float64(rows)*90))
	for i, field := range fields {
		field.draw(c, rest.Row(i/2, rows, 6).Column(i%2, 2, 6))
	}
	p.drawButtons(c, buttons)
}

func (p *planner) drawPicture(c *ui.Canvas, box ui.Rect) {
	const shortestPoster = 70
	g := p.env.Game
	words := box.CutBottom(max(48, box.H/4))
	if box.H >= shortestPoster {
		c.Box(box, ui.Corner, g.Info.Accent.Mix(ui.Dark, 0.8))
		c.Clip(box, func() {
			g.DrawPoster(c, box, p.opened)
			c.RoundCorners(box, ui.Dark)
		})
	}
	title := titleOf(p.env.Arcade, p.settings.Next).String()
	c.Paragraph(ui.Shorten(title, 13, 1.5*words.W), words, ui.Style{Size: 24, Color: g.Info.Accent})
}

func (p *planner) drawButtons(c *ui.Canvas, row ui.Rect) {
	if p.session != nil {
		change := func() { p.session.changePlan(p.settings) }
		c.Button(row, ui.Button{Name: doneName, Color: accent, Default: true, Do: change})
		return
	}
	create := func() { createRoom(p.env.For(nil), p.settings) }
	shell.DrawButtons(c, row,
		ui.Button{Name: homeworkName, Size: 16, Do: p.setAsHomework},
		ui.Button{Name: msg.New("hosting.open", "Open the room"), Color: accent, Default: true, Do: create},
	)
}
