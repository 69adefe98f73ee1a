package stages

import (
	"pocketarcade/internal/app/play"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/ui"
)

// card shows a stage before it is played: its picture, its goals and the profile's best.
type card struct {
	env    shell.Env
	stage  int
	dialog shell.Dialog
}

func (k *card) Handle(e ui.Event) bool { return k.dialog.Handle(e) }

func (k *card) Update(ui.Time) {}

func (k *card) start() {
	play.StartOver(k.env, &k.dialog, func() { playInstead(k.env, k.stage) })
}

// playInstead replaces the top screen with a new run of a stage, so that Back from it leads to the map.
func playInstead(env shell.Env, stage int) {
	screen, err := play.New(env, launchOf(stage))
	enter(env, env.Stage.Replace, screen, err)
}

func (k *card) Draw(c *ui.Canvas) {
	series := k.env.Game.Stages
	accent := series.WorldOf(k.stage).Accent
	bests := k.env.StageBests(k.env.Me(), k.env.Game)
	s := layOutSheet(c, drawPage(k.env, c, k.stage), 56)

	c.Box(s.picture, ui.Corner, ui.Dark)
	inside := s.picture.Inset(6, 6)
	c.Clip(inside, func() {
		c.Picture(func() { series.Picture(c, inside, k.stage) })
	})
	c.Outline(s.picture, ui.Corner, 3, accent)

	k.drawBest(c, s.line, bests)
	drawGoals(k.env, c, s.goals, k.stage, func(_ int, at ui.Point) string {
		c.Sprite(ui.StarIcon, ui.Pose{At: at, Scale: 0.85, Tint: accent})
		return ""
	})
	_, waiting := waitingRun(k.env)
	if waiting == k.stage {
		again := ui.Button{Name: shell.StartOver, Size: 16, Do: k.start}
		shell.DrawButtons(c, s.buttons, continueButton(k.env, k.env.Stage.Replace), again)
	} else {
		c.Button(s.buttons, ui.Button{Name: shell.Play, Icon: ui.PlayIcon, Color: accent, Default: true, Do: k.start})
	}
	k.dialog.Draw(c)
}

// drawBest draws the stars that the stage has been given, beside or over the best score.
func (k *card) drawBest(c *ui.Canvas, box ui.Rect, bests shell.StageBests) {
	stars := shell.Stars{Earned: bests.StarsOf(k.stage)}
	if stars.Earned > 0 {
		var words ui.Rect
		if c.IsWide() {
			words = box.CutBottom(44)
		} else {
			words = box.CutRight(box.W / 2)
		}
		c.Label(bestOf(bests, k.stage), words, ui.Style{Size: 18, Color: ui.Light})
	}
	stars.Draw(c, box.Inset(0, 3))
}
