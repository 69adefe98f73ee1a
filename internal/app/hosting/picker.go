package hosting

import (
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// picker asks what is to be played.
type picker struct {
	ui.Passive
	env      shell.Env
	title    msg.Message
	games    shell.Registry
	scroller shell.Scroller
	pick     func(*shell.Game)
	// isEntrance is true for Host a room, which leads to past rooms too.
	isEntrance bool
}

func (p *picker) Handle(e ui.Event) bool { return p.scroller.Handle(e) }

func (p *picker) Draw(c *ui.Canvas) {
	rest := titleBar(c, p.env, p.title).Narrowed(shell.WidestPanes)
	var foot ui.Rect
	if p.isEntrance {
		foot = rest.CutBottom(48).Readable()
		rest.CutBottom(ui.Gap)
	}
	question := msg.Text("hosting.what", "What will everybody play?")
	c.Label(question, rest.CutTop(26), ui.Style{Size: 17, Color: ui.Quiet})
	rest.CutTop(ui.Gap)
	grid := shell.Grid{Box: rest, Cells: len(p.games), Columns: 2, RowHeight: 76}
	if c.IsWide() {
		grid.Columns = 4
	}
	p.scroller.Draw(c, filled(grid), func(i int, box ui.Rect) { p.drawGame(c, box.Inset(2, 2), i) })
	if p.isEntrance {
		c.Button(foot, ui.Button{Name: pastTitle, Icon: ui.DayIcon, Size: 17, Do: func() { openPast(p.env) }})
	}
}

// filled makes a grid's rows tall enough to fill its box.
func filled(grid shell.Grid) shell.Grid {
	grid.RowHeight = max(grid.RowHeight, grid.Box.H/float64(grid.Rows()))
	return grid
}

func (p *picker) drawGame(c *ui.Canvas, box ui.Rect, i int) {
	g := p.games[i]
	c.Button(box, ui.Button{
		Name:    g.Info.Title,
		Value:   g.Info.Tagline.String(),
		Color:   g.Info.Accent.Mix(ui.Dark, 0.8),
		Default: i == 0,
		Scroll:  p.scroller.Scroll,
		Do:      func() { p.pick(g) },
		Face: func(face ui.Rect) {
			face = face.Inset(6, 5)
			if face.H > 100 {
				c.Words(g.Info.Tagline.String(), face.CutBottom(26), ui.Style{Size: 13, Color: ui.Light})
			}
			c.Text(g.Info.Title.String(), face.CutBottom(22), ui.Style{Size: 19, Color: ui.Light})
			c.Sprite(g.Info.Icon, ui.Pose{At: face.Center(), Scale: min(box.H/110, 1.5)})
		},
	})
}
