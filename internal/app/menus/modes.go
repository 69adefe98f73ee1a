package menus

import (
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/ui"
)

// ModeRows has one row with a button for each of the game's modes, or none if it has no mode to offer.
func (m *Main) ModeRows() []Row {
	modes := m.env.Game.MainModes()
	if len(modes) == 0 {
		return nil
	}
	return []Row{{Short: 52, Tall: 62, Draw: func(c *ui.Canvas, box ui.Rect) {
		for i, mode := range modes {
			c.Button(box.Column(i, len(modes), ui.Gap), modeButton(m.env.For(mode), c))
		}
	}}}
}

// modeButton has a mode's icon and name over its stars or, if it has none to give, how the profile stands.
func modeButton(env shell.Env, c *ui.Canvas) ui.Button {
	const iconSize, nameSize, lineSize = 36, 17, 12
	info := env.Game.Info
	var bests shell.StageBests
	standing, _ := env.Standing(env.Me())
	if env.Game.Stages != nil {
		bests = env.StageBests(env.Me(), env.Game)
		standing = shell.StarCount(bests.Stars(), bests.MostStars())
	}
	button := ui.Button{Name: info.Title, Value: standing.String(), Color: ui.Panel.Mix(info.Accent, 0.12)}
	button.Do = func() { env.Push(Open(env, shell.Launch{})) }
	button.Face = func(face ui.Rect) {
		width := max(ui.TextWidth(info.Title.String(), nameSize), 80) + iconSize + ui.Gap
		face = ui.Around(face.Center(), min(face.W-12, width), 38)
		c.Sprite(info.Icon, ui.Pose{At: face.CutLeft(iconSize).Center(), Scale: iconSize / 52.0, Tint: info.Accent})
		face.CutLeft(4)
		switch {
		case bests != nil:
			style := ui.Style{Size: lineSize + 1, Color: ui.Yellow}
			shell.DrawTally(c, face.CutBottom(16), shell.GoldStar, bests.Stars(), bests.MostStars(), style)
		case !standing.IsZero():
			line := ui.Legible(standing.String(), face.W)
			c.Text(line, face.CutBottom(16), ui.Style{Size: lineSize, Color: ui.Light})
		}
		c.Text(info.Title.String(), face, ui.Style{Size: nameSize, Color: ui.Light})
	}
	return button
}
