package app

import (
	"pocketarcade/internal/app/profiles"
	"pocketarcade/internal/app/rooms"
	"pocketarcade/internal/app/settings"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/app/together"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

var grownUpsTitle = msg.New("little.grown-ups", "Grown-ups")

// grownUps leads to all that a Little profile's Home leaves out.
type grownUps struct {
	ui.Passive
	env shell.Env
}

func (g *grownUps) buttons() []ui.Button {
	env := g.env
	players := ui.Button{Name: msg.New("home.players", "Players"), Icon: ui.EditIcon, Color: ui.Yellow, Default: true}
	players.Do = func() {
		env.Stage.Replace(profiles.NewSwitcher(env)) // Choosing a player goes straight to their Home.
	}
	buttons := []ui.Button{
		players,
		settings.Button(env),
		settings.LockButton(env),
		{Name: together.Title, Icon: ui.HeartIcon, Do: func() { together.Open(env.Arcade) }},
	}
	learn, isOffered := learnButton(env)
	if isOffered {
		buttons = append(buttons, learn)
	}
	if rooms.IsOffered(env.Arcade) {
		buttons = append(buttons, rooms.Button(env.Arcade))
	}
	return buttons
}

func (g *grownUps) Draw(c *ui.Canvas) {
	const tallestRow, smallestPortrait = 72, 60
	look := g.env.LookOf(g.env.Me())
	look.DrawBackdrop(c)
	rest := shell.Padded(g.env.TitleBar(c, grownUpsTitle.String()))
	buttons := g.buttons()
	spare := rest.H - float64(len(buttons))*tallestRow
	if c.IsWide() {
		look.DrawPortrait(c, shell.CutPicture(&rest), g.env.Data.Profile().Name)
	} else if spare >= smallestPortrait {
		drawJumping(c, rest.CutTop(spare).Inset(0, ui.Margin), look, 1)
	}
	for i, button := range buttons {
		if button.Color == 0 {
			button.Color = ui.Edge
		}
		c.Button(rest.Row(i, len(buttons), ui.Gap), button)
	}
}
