package shell

import (
	"cmp"

	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// IsLittle reports whether the profile that is playing is a small child's.
func (a *Arcade) IsLittle() bool { return a.Data.IsLittle(a.Me()) }

// IsLittleMode reports whether it is the [LittleMode] of a game.
func (g *Game) IsLittleMode() bool { return g.Rules.Mode() == LittleMode }

// suited returns the Env of the game's Little mode, if a Little profile is opening the game or a mode on its main
// screen, and has brought nothing of its own to play. Otherwise it returns e.
func (e Env) suited(launch Launch) Env {
	mode, found := cmp.Or(e.mainScreenOf(e.Game), e.Game).Mode(LittleMode)
	if found && e.IsLittle() && launch.Own.Data == "" {
		return e.For(mode)
	}
	return e
}

// DrawLittleBar is a top bar with no words, for a Little mode that has [game.Info.OwnBar]. It has the way back,
// and a star for each of the steps of a run. The latest star that is done springs up at a moment. It returns the
// room below.
func DrawLittleBar(c *ui.Canvas, area ui.Rect, play game.Play, done, steps int, doneAt ui.Time) ui.Rect {
	bar := area.CutTop(ui.BarHeight).Inset(4, 4)
	back := bar.CutLeft(ui.TouchTarget)
	bar.CutRight(ui.TouchTarget)
	if !game.Watched(play) {
		c.Button(back, ui.BackButton(play.Host().Back))
	}
	row := bar.Inset(4, 0).Narrowed(40 * float64(steps))
	c.Describe(ui.HeadingRole, msg.Text("little.stars", "Stars: {done} of {all}", done, steps), row)
	for i := range steps {
		place := row.Column(i, steps, 0)
		pose := ui.Pose{At: place.Center(), Scale: place.W / 24, Tint: ui.Yellow}
		look := ui.Look{Pivot: pose.At}
		if i >= done {
			pose.Scale *= 0.7
			pose.Tint = ui.Quiet.Fade(0.4)
		} else if i == done-1 {
			look.Grow = 0.9 * ui.Bump(c.Flourish(doneAt, 0.6))
		}
		c.Group(look, func() { c.Sprite(ui.StarIcon, pose) })
	}
	return area
}
