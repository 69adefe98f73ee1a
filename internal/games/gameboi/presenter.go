package gameboi

import (
	"math"
	"slices"
	"strings"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// mood chooses the presenter's face.
type mood uint8

const (
	neutral mood = iota
	glad
	sorry
)

const (
	presenterHeight          = 64
	amber           ui.Color = 0xd9a521ff
)

var (
	presenterBody = []ui.Layer{
		// The aerial.
		ui.Stroke(ui.Quiet, 2.4, ui.Polyline(0, -20, 4, -28)),
		ui.Fill(ui.Pink, ui.Circle(4.5, -28.5, 3.5)),
		// The legs and the arms.
		ui.Stroke(amber, 6, ui.Polyline(10, 24, 10, 29, 14, 29).Mirrored(), ui.Polyline(25, -6, 25, 4).Mirrored()),
		// The case and its screen.
		ui.Fill(amber, ui.RoundRect(ui.Rect{X: -24, Y: -18, W: 48, H: 44}, 12)),
		ui.Fill(ui.Yellow, ui.RoundRect(ui.Rect{X: -24, Y: -22, W: 48, H: 45}, 12)),
		ui.Fill(ui.Dark, ui.RoundRect(ui.Rect{X: -19, Y: -17, W: 38, H: 26}, 8)),
		// The direction pad and two buttons.
		ui.Stroke(ui.Dark, 2.6, ui.Polyline(-15, 16, -8, 16), ui.Polyline(-11.5, 12.5, -11.5, 19.5)),
		ui.Fill(ui.Danger, ui.Circle(14, 14.5, 2.8)),
		ui.Fill(padBlue, ui.Circle(7, 17.5, 2.8)),
	}
	presenterSprites = [...]*ui.Sprite{
		neutral: presenterWith(
			ui.Fill(ui.White, ui.Circle(-8, -7, 5.6), ui.Circle(8, -7, 5.6)),
			ui.Fill(ui.Dark, ui.Circle(-6.6, -6.4, 3), ui.Circle(9.4, -6.4, 3)),
			ui.Stroke(ui.Green, 2, ui.From(-4.5, 2).Curve(-2, 5.4, 2, 5.4, 4.5, 2)),
		),
		glad: presenterWith(
			ui.Stroke(ui.White, 2.8, ui.Arc(ui.Pt(8.5, -6), 4.2, -math.Pi, 0).Mirrored()),
			ui.Fill(ui.Green, ui.Arc(ui.Pt(0, -0.5), 6.4, 0, math.Pi).Close()),
		),
		sorry: presenterWith(
			ui.Fill(ui.White, ui.Circle(-8, -6, 5.2), ui.Circle(8, -6, 5.2)),
			ui.Fill(ui.Dark, ui.Circle(-7.4, -4.6, 2.8), ui.Circle(7.4, -4.6, 2.8)),
			ui.Stroke(ui.Dark, 4, ui.Polyline(4, -12.6, 14, -8).Mirrored()),
			ui.Stroke(ui.Pink, 2, ui.From(-4.5, 5).Curve(-2, 1.6, 2, 1.6, 4.5, 5)),
		),
	}
	bubbleTail = ui.NewSprite(ui.Fill(ui.Light, ui.Polygon(1, -7, 1, 7, -8, 1)))
)

// presenterWith returns the presenter's body with a face on its screen.
func presenterWith(face ...ui.Layer) *ui.Sprite {
	return ui.NewSprite(slices.Concat(presenterBody, face)...)
}

// presenter is the little games console that runs the show. It keeps what it last said, and when.
type presenter struct {
	mood    mood
	words   msg.Message
	spokeAt ui.Time
}

// drawStrip draws the presenter, with its speech bubble beside it.
func (p presenter) drawStrip(c *ui.Canvas, strip ui.Rect) {
	tall := ui.Span(strip.H, shortestStrip, tallestStrip)
	p.draw(c, strip.CutLeft(strip.H*0.88))
	strip.CutLeft(12)
	bubble := strip.Inset(0, ui.Lerp(3, 9, tall))
	size := ui.Lerp(17, 20, tall) + 6*ui.Span(bubble.W, 240, 380)*tall
	tail := bubble.At(0, 0.5)
	spring := ui.Overshoot(c.Flourish(p.spokeAt, 0.25)) - 1
	c.Group(ui.Look{Pivot: tail, Grow: 0.06 * spring}, func() {
		c.Box(bubble, ui.Corner, ui.Light)
		c.Sprite(bubbleTail, ui.Pose{At: tail})
		drawSpeech(c, bubble.Inset(9, 3), p.words.String(), size)
	})
}

// drawSpeech draws the words in the bubble. If they need two lines, it tries to break them after the
// first sentence, so that a sum is not split.
func drawSpeech(c *ui.Canvas, box ui.Rect, words string, size float64) {
	const smallestSize = 15
	style := ui.Style{Size: size, Color: ui.Dark}
	cut := strings.IndexAny(words, ".!") + 1
	first := words[:cut]
	second := strings.TrimSpace(words[cut:])
	widerLine := max(ui.TextWidth(first, 1), ui.TextWidth(second, 1))
	twoLineSize := min(style.Size, box.W/widerLine)

	fitsOneLine := ui.TextWidth(words, style.Size) <= box.W
	oneSentence := first == "" || second == ""
	if fitsOneLine || oneSentence || twoLineSize < smallestSize {
		c.Paragraph(words, box, style)
		return
	}
	style.Size = twoLineSize
	lines := ui.Around(box.Center(), box.W, 2.5*twoLineSize)
	c.Text(first, lines.Row(0, 2, 0), style)
	c.Text(second, lines.Row(1, 2, 0), style)
	c.Describe(ui.LabelRole, words, box)
}

// draw draws the presenter. It hops at good news, shakes its head at bad news, and nods at anything else.
func (p presenter) draw(c *ui.Canvas, box ui.Rect) {
	pose := ui.Pose{At: box.Center(), Scale: box.H / presenterHeight}
	t := c.Flourish(p.spokeAt, 0.5)
	switch p.mood {
	case glad:
		pose.At.Y -= 0.1 * box.H * ui.Bump(t)
		pose.Angle = -0.15 * ui.Bump(t)
	case sorry:
		pose.Angle = 0.16 * ui.Wave(t, 2) * (1 - t)
	case neutral:
		pose.At.Y += 0.03 * box.H * ui.Bump(t)
	}
	c.Sprite(presenterSprites[p.mood], pose)
}
