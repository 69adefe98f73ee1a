package shell

import (
	"math"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

const (
	// starSize is how many units across a star's sprite is.
	starSize = 22
	// The first star lands this long after it is shown, and each of the others a beat later.
	firstLanding, starBeat ui.Time = 0.55, 0.38
	// starFall is how long one is in the air, and starSparks how long its sparks fly.
	starFall, starSparks = 0.22, 0.45
)

var (
	starShape = ui.Star(5, 8.5, 4.4)
	// GoldStar is one that has been earned.
	GoldStar = ui.NewSprite(
		ui.Stroke(0xc98a14ff, 4.6, starShape),
		ui.Stroke(ui.Yellow, 2.4, starShape),
		ui.Fill(ui.Yellow, starShape),
		ui.Stroke(0xfff4bdff, 1.4, ui.Polyline(-6.2, -1.8, -2.2, -2.8, -0.4, -6)),
	)
	emptyStar = ui.NewSprite(ui.Stroke(0x6a6a9cff, 4, starShape), ui.Stroke(ui.Dark, 1.8, starShape),
		ui.Fill(ui.Dark, starShape))

	// starSounds rise with each star.
	starSounds = [sim.MostStars]*sound.Sound{
		sound.Effect(0.6, sound.Run(sound.Bell, 0.04, 0.4, "c5 g5")...),
		sound.Effect(0.65, sound.Run(sound.Bell, 0.04, 0.4, "e5 c6")...),
		sound.Effect(0.75, sound.Run(sound.Bell, 0.05, 0.7, "g5 c6 e6 g6")...),
	}
)

// StarCount says how many stars have been earned, of those that there are.
func StarCount(earned, most int) msg.Message {
	return msg.Plural("stars.of", "{earned} of {count} star", "{earned} of {count} stars", earned, most)
}

// DrawStar draws one star about a point, some units across.
func DrawStar(c *ui.Canvas, at ui.Point, size float64, isEarned bool) {
	c.Sprite(starSprite(isEarned), ui.Pose{At: at, Scale: size / starSize})
}

func starSprite(isEarned bool) *ui.Sprite {
	if isEarned {
		return GoldStar
	}
	return emptyStar
}

// DrawTally draws an icon such as a star, and then a count such as 7/36, in the middle of a box.
func DrawTally(c *ui.Canvas, box ui.Rect, icon *ui.Sprite, earned, most int, style ui.Style) {
	tally := msg.Number(earned) + "/" + msg.Number(most)
	star := style.Size * 1.15
	box = ui.Around(box.Center(), min(box.W, star+5+ui.TextWidth(tally, style.Size)), box.H)
	c.Sprite(icon, ui.Pose{At: box.CutLeft(star).Center(), Scale: star / starSize, Tint: ui.Yellow})
	style.Align = ui.AlignRight
	c.Text(tally, box, style)
}

// Stars is a row of three, of which the earned ones land in turn.
type Stars struct {
	Earned int
	// Since is when they were first shown. With none, they have landed already.
	Since ui.Time

	sounded int
}

// Landing returns when the star with an index lands.
func (s *Stars) Landing(i int) ui.Time {
	if s.Since == 0 {
		return 0
	}
	return s.Since + firstLanding + starBeat*ui.Time(i)
}

// Update sounds each star as it lands. It must be called on each frame.
func (s *Stars) Update(stage *ui.Stage) {
	if s.sounded < s.Earned && stage.Now() >= s.Landing(s.sounded) {
		stage.Sound(starSounds[s.sounded])
		stage.Vibrate(0.03)
		s.sounded++
	}
}

// Draw draws them in an arch, as large as suits a box, and tells a screen reader of them.
func (s *Stars) Draw(c *ui.Canvas, box ui.Rect) {
	c.Describe(ui.ImageRole, StarCount(s.Earned, sim.MostStars).String(), box)
	size := min(box.H/1.25, box.W/3.4)
	for i := range sim.MostStars {
		side := float64(i - 1)
		pose := ui.Pose{
			At:    box.Center().Shift(side*size*1.14, size*(0.2*math.Abs(side)-0.04)),
			Scale: size / starSize * (1.15 - 0.2*math.Abs(side)),
			Angle: side * 0.25,
		}
		c.Sprite(emptyStar, pose)
		if i < s.Earned {
			drawLanding(c, pose, s.Landing(i))
		}
	}
}

// drawLanding drops a star into its place. With reduced motion it only fades in.
func drawLanding(c *ui.Canvas, pose ui.Pose, landing ui.Time) {
	const seconds = starFall + starSparks
	t := 1.0
	if landing != 0 {
		t = c.Progress(landing-starFall, seconds)
	}
	fall, after := ui.Span(t, 0, starFall/seconds), ui.Span(t, starFall/seconds, 1)
	look := ui.Look{Pivot: pose.At, Fade: 1 - fall}
	if !c.ReducedMotion() {
		look.Grow = 1.4*(1-fall*fall) - 0.15*ui.Bump(ui.Span(after, 0, 0.4))
		drawSparks(c, pose.At, pose.Scale*starSize, after)
	}
	c.Group(look, func() { c.Sprite(GoldStar, pose) })
}

// drawSparks draws a ring of them, t of the way through their flight from something of a size.
func drawSparks(c *ui.Canvas, at ui.Point, size, t float64) {
	const sparks = 10
	if t == 0 || t == 1 {
		return
	}
	for i := range sparks {
		reach := size * ui.Lerp(0.4, 0.8+0.3*ui.Noise(i, 0), ui.EaseOut(t))
		c.Disc(at.Add(ui.Polar(reach, 2*math.Pi*float64(i)/sparks)), size*0.06*(1-t), ui.Yellow)
	}
}
