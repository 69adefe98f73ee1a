package snake

import (
	"math"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// Little is Snake for a small child: ten apples in a small garden, with nothing that can go wrong.
var Little = &shell.Game{
	Rules: game.Rules{
		Versions: rules.LittleVersions,
		Summary:  describeApples,
		Ranks:    game.NeverRanks,
	},
	Info: game.Info{
		Title:   title,
		Tagline: Classic.Info.Tagline,
		Accent:  ui.Green,
		Icon:    icon,
		Poster:  animateGardenPoster,
		Music:   music,
		Tips: []game.Tip{{
			Text:    msg.New("snake.little.tip", "Lead the snake to the apples."),
			Picture: classicTips[0].Picture,
		}},

		Scenery:  drawScenery,
		Field:    fieldSize,
		Steering: steerKeys,
	},
	Text:    game.Text{Caption: describeApples},
	NewView: func(play game.Play) game.View { return &littleView{gardenView: newGardenView(play)} },
}

// littleView steers by the compass, since a small child cannot yet tell the snake's left from their own.
// A press in the garden turns the snake towards that place.
type littleView struct {
	gardenView
	// lit is when each direction was last asked for.
	lit [4]ui.Time
}

func (v *littleView) Handle(e ui.Event) bool {
	if e.Kind == ui.PointerDown {
		v.steerTowards(e.At)
	}
	isSteering := e.Kind == ui.KeyDown && e.Action.IsDirection()
	if isSteering {
		v.steer(sim.Direction(e.Action - ui.Up))
	}
	return isSteering
}

func (v *littleView) steerTowards(press ui.Point) {
	field := fieldOnStage(v.play.Area())
	if !field.Contains(press) {
		return
	}
	gap := press.Sub(v.maze.fit(field).at(v.state.Head()))
	quarters := int(math.Round(gap.Angle() / (math.Pi / 2)))
	v.steer(sim.Right.Turned(quarters))
}

// steer turns the snake right round if it is asked to go back, by whichever side has room.
func (v *littleView) steer(want sim.Direction) {
	v.lit[want] = v.play.Now()
	course := v.state.Course()
	if want == course.Turned(2) {
		side := course.Turned(1)
		if v.state.IsBlocked(v.state.Head().Add(side.Step())) {
			side = course.Turned(-1)
		}
		v.steering.steer(side)
	}
	v.steering.steer(want)
}

func (v *littleView) Draw(c *ui.Canvas, area ui.Rect) { layOut(c, area, v.play, v) }

// drawBanner has a place for each apple, which fills when that is eaten.
func (v *littleView) drawBanner(c *ui.Canvas, box ui.Rect) {
	c.Box(box, 12, ui.Panel)
	rows := 1
	if box.H > bannerHeight {
		rows = 2
	}
	columns := rules.LittleGoal / rows
	box = box.Inset(6, 3)
	for i := range rules.LittleGoal {
		place := box.Row(i/columns, rows, 0).Column(i%columns, columns, 0)
		size := min(place.W, place.H)
		if i < v.state.Eaten {
			c.Sprite(appleSprite, ui.Pose{At: place.Center(), Scale: 0.9 * size})
		} else {
			c.Disc(place.Center(), 0.25*size, ui.Edge)
		}
	}
}

func (v *littleView) drawButtons(c *ui.Canvas, left, right ui.Rect) {
	v.drawArrow(c, left.Column(0, 2, 4), sim.Left, msg.New("key.left", "Left"))
	v.drawArrow(c, left.Column(1, 2, 4), sim.Up, msg.New("key.up", "Up"))
	v.drawArrow(c, right.Column(0, 2, 4), sim.Down, msg.New("key.down", "Down"))
	v.drawArrow(c, right.Column(1, 2, 4), sim.Right, msg.New("key.right", "Right"))
}

var arrowSprite = ui.NewSprite(ui.Stroke(ui.Dark, 7, ui.Polyline(-14, 0, 14, 0), ui.Polyline(2, -13, 15, 0, 2, 13)))

func (v *littleView) drawArrow(c *ui.Canvas, box ui.Rect, direction sim.Direction, name msg.Message) {
	c.Button(box, ui.Button{
		Name:    name,
		Color:   ui.Green,
		Lit:     v.lit[direction],
		Instant: true,
		Do:      func() { v.steer(direction) },
		Face: func(face ui.Rect) {
			c.Sprite(arrowSprite, ui.Pose{At: face.Center(), Angle: game.PointOf(direction.Step()).Angle()})
		},
	})
}

// drawTurnHint draws nothing, because the arrows need no words.
func (v *littleView) drawTurnHint(*ui.Canvas, ui.Rect) {}
