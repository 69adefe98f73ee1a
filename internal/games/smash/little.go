package smash

import (
	"math"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/smash/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

// Little is the mode for a small child, who tickles friendly spiders and squashes none.
var Little = &shell.Game{
	Rules: game.Rules{
		Versions: rules.LittleVersions,
		Summary:  tickledSoFar,
		Ranks:    game.NeverRanks,
	},
	Info:    littleInfo(),
	Text:    game.Text{Caption: tickledSoFar},
	NewView: newLittleView,
}

var (
	tickled  = msg.Storable(msg.Plural("smash.little.tickled", "{count} spider", "{count} spiders"))
	tickleMe = msg.New("smash.little.hint", "Tickle me!")

	// friendSprite is a spider's body with a party hat and a smile, and no fangs.
	friendSprite = ui.NewSprite(
		ui.Fill(ui.Tinted, ui.Ellipse(0, -6, 15, 14), ui.Ellipse(0, 12, 14.5, 12.5)),
		ui.Fill(ui.White.Fade(0.4), ui.Circle(10, -7, 2.4).Mirrored(), ui.Circle(7, -14, 1.6).Mirrored()),
		ui.Fill(ui.Light, ui.Polygon(-8, 2, 0, -20, 8, 2)),
		ui.Stroke(cherry, 2, ui.Polyline(-5, -3, 4, -6), ui.Polyline(-2.6, -10, 2, -12)),
		ui.Fill(ui.Yellow, ui.Circle(0, -21, 3.4)),
		ui.Fill(0xff5d7d90, ui.Circle(10, 17, 2.6).Mirrored()),
		eyeWhites,
		ui.Stroke(ui.Dark, 1.5, ui.Arc(ui.Pt(0, 16), 4.8, 0.15*math.Pi, 0.85*math.Pi)),
	)
	friendColors = [...]ui.Color{ui.Orange, ui.Blue, ui.Pink, ui.Green, ui.Violet}

	// giggles rise in pitch as the goal comes nearer.
	giggles = [...]*sound.Sound{
		newGiggle("c5 e5 c5 g5"), newGiggle("e5 g5 e5 c6"), newGiggle("g5 c6 g5 e6"), newGiggle("c6 e6 c6 g6"),
	}
)

func newGiggle(notes string) *sound.Sound {
	return sound.Effect(0.6, sound.Run(sound.Pluck, 0.06, 0.14, notes)...)
}

func littleInfo() game.Info {
	own := info
	own.Tagline = msg.New("smash.little.tagline", "Tickle the spiders")
	own.Action = msg.New("smash.little.action", "Tickle")
	own.Music = gardenMusic
	own.Hearts = false
	own.Icon = newIcon(friendSprite)
	own.Poster = drawFriends
	own.Tips = []game.Tip{{
		Text:    own.Tagline,
		Picture: func(c *ui.Canvas, box ui.Rect) { friendAt(box.Center(), 0, 1).draw(c) },
	}}
	return own
}

func tickledSoFar(state sim.State) msg.Message { return tickled.With(state.Status().Score) }

func friendAt(at ui.Point, id int, scale float64) spider {
	friend := posed(at, friendColors[id%len(friendColors)], scale)
	friend.body = friendSprite
	return friend
}

func drawFriends(c *ui.Canvas, box ui.Rect, _ ui.Time) {
	size := min(box.W/130, box.H/70)
	c.Clip(box, func() {
		drawWall(c, box)
		friendAt(box.At(0.16, 0.4), 1, size*0.6).draw(c)
		friendAt(box.At(0.84, 0.6), 2, size*0.6).draw(c)
		friendAt(box.Center(), 0, size).draw(c)
	})
	c.RoundCorners(box, ui.Dark)
}

// littleView draws a run of the Little mode.
type littleView struct {
	defenceView
	little *rules.Little
	// tickledAt is when each star was won.
	tickledAt [rules.LittleGoal]ui.Time
}

func newLittleView(play game.Play) game.View {
	little := play.State().(*rules.Little)
	return &littleView{defenceView: newDefenceView(play, &little.Defence, little.TargetAt), little: little}
}

func (v *littleView) Cue(cue sim.Cue) {
	v.defenceView.Cue(cue)
	switch cue.Name {
	case rules.CueTickle:
		v.tickle(game.PointOf(cue.At), cue.N)
	case rules.CueCleared:
		v.play.Sound(cheerSound)
		v.cheer()
	}
}

// tickle has a spider giggle and scamper back up its thread.
func (v *littleView) tickle(at ui.Point, id int) {
	now := v.play.Now()
	star := v.little.Kills - 1
	v.tickledAt[star] = now
	v.play.Sound(giggles[star*len(giggles)/rules.LittleGoal])
	v.play.Announce(tickledSoFar(v.little).String())
	v.effects.Burst(now, at, 64, ui.Yellow)
	v.splats.Add(now, 0.7, func(c *ui.Canvas, t float64) {
		friend := friendAt(at, id, friendScale)
		if !c.ReducedMotion() {
			friend.at.Y = ui.Lerp(at.Y, -rules.SpiderHeight, t*t)
			friend.lean = 0.3 * ui.Wave(t, 4)
			friend.walked = 6 * strideLength * t
		}
		c.Group(ui.Look{Fade: t}, func() { friend.draw(c) })
	})
}

const friendScale = 1 + rules.LittleBulk/100.0

func (v *littleView) Draw(c *ui.Canvas, area ui.Rect) {
	_, fraction := v.play.Ticks()
	c.InField(placeIn(area), func() {
		c.Describe(ui.ImageRole, kitchenName.String(), arena)
		drawKitchen(c, roomIn(area))
		v.drawFood(c, nil, nil) // The food is in no danger.
		v.drawStars(c)
		c.Clip(arena, func() {
			v.splats.Draw(c)
			for _, s := range v.little.Spiders {
				friend := lower(c, friendAt(centerOf(s, fraction), s.ID, friendScale), s)
				friend.walked = 0.6*strideLength*game.Seconds(v.play) + float64(7*s.ID)
				drawThread(c, friend.at, 1.5, ui.Light.Fade(0.5))
				friend.draw(c)
			}
		})
		v.drawOverlay(c, fraction)
		if v.isNewToIt() && len(v.little.Spiders) > 0 {
			drawHintOver(c, tickleMe, v.little.Spiders[0], fraction)
		}
	})
}

// drawStars shows the goal as a row of stars, of which each tickle lights one.
func (v *littleView) drawStars(c *ui.Canvas) {
	row := ui.Rect{X: 8, Y: 8, W: rules.Width - 16, H: 30}
	c.Box(row, row.H/2, ui.Dark.Fade(0.7))
	for i, wonAt := range v.tickledAt {
		pose := ui.Pose{At: row.Inset(6, 0).Column(i, rules.LittleGoal, 0).Center(), Scale: 1.1, Tint: ui.Edge}
		if i < v.little.Kills {
			pose.Tint = ui.Yellow
		}
		swell := ui.Look{Pivot: pose.At, Grow: ui.Bump(c.Flourish(wonAt, 0.5))}
		c.Group(swell, func() { c.Sprite(ui.StarIcon, pose) })
	}
}
