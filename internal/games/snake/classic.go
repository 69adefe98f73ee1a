package snake

import (
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// Classic is the mode in which the snake eats, grows, and has its tail follow it.
var Classic = &shell.Game{
	Rules: game.Rules{Versions: rules.ClassicVersions, Summary: describeApples},
	Info: game.Info{
		Title:   msg.New("snake.classic.title", "Classic"),
		Tagline: msg.New("snake.classic.tagline", "Eat and grow"),
		Accent:  ui.Green,
		Icon:    appleIcon,
		Poster:  animateGardenPoster,
		Tips:    classicTips,
		Music:   music,
		Ghosts:  true,

		Scenery:  drawScenery,
		Field:    fieldSize,
		Steering: steerKeys,
	},
	Text:    game.Text{Caption: describeApples},
	NewView: func(play game.Play) game.View { return &classicView{newGardenView(play)} },
}

var classicTips = []game.Tip{
	{
		Text:    msg.New("snake.classic.tip.1", "Eat apples. Each one makes the snake longer and faster."),
		Picture: func(c *ui.Canvas, box ui.Rect) { drawGardenPoster(c, box, 1, 0) },
	},
	steeringTip,
	{
		Text:    msg.New("snake.classic.tip.2", "Do not hit the wall or your own tail."),
		Picture: func(c *ui.Canvas, box ui.Rect) { drawGardenPoster(c, box, 0, 1) },
	},
}

type classicView struct{ gardenView }

func (v *classicView) Handle(e ui.Event) bool { return v.steering.handle(e) }

func (v *classicView) Draw(c *ui.Canvas, area ui.Rect) { layOut(c, area, v.play, v) }

// drawBanner shows how many apples have been eaten.
func (v *classicView) drawBanner(c *ui.Canvas, box ui.Rect) {
	c.Box(box, 12, ui.Panel)
	count := msg.Number(v.state.Eaten)
	tally := box.Narrowed(ui.TextWidth(count, 20) + 34)
	c.Sprite(appleSprite, ui.Pose{At: tally.CutLeft(28).Center(), Scale: 24})
	c.Text(count, tally, ui.Style{Size: 20, Color: ui.Light})
}

func (v *classicView) drawButtons(c *ui.Canvas, left, right ui.Rect) { v.steering.draw(c, left, right) }

func (v *classicView) drawTurnHint(c *ui.Canvas, buttons ui.Rect) {
	if v.play.Live() && v.play.FirstPlay() && v.state.Eaten == 0 {
		hintAtTurning(c, buttons)
	}
}
