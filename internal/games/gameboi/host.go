package gameboi

import (
	"math"
	"slices"
	"strings"

	"pocketarcade/internal/ui"
)

type mood uint8

const (
	easy mood = iota
	glad
	sorry
)

const (
	hostHeight          = 64
	amber      ui.Color = 0xd9a521ff
)

var (
	hostBody = []ui.Layer{
		ui.Stroke(ui.Quiet, 2.4, ui.Polyline(0, -20, 4, -28)),
		ui.Fill(ui.Pink, ui.Circle(4.5, -28.5, 3.5)),
		ui.Stroke(amber, 6, ui.Polyline(10, 24, 10, 29, 14, 29).Mirrored(), ui.Polyline(25, -6, 25, 4).Mirrored()),
		ui.Fill(amber, ui.RoundRect(ui.Rect{X: -24, Y: -18, W: 48, H: 44}, 12)),
		ui.Fill(ui.Yellow, ui.RoundRect(ui.Rect{X: -24, Y: -22, W: 48, H: 45}, 12)),
		ui.Fill(ui.Dark, ui.RoundRect(ui.Rect{X: -19, Y: -17, W: 38, H: 26}, 8)),
		ui.Stroke(ui.Dark, 2.6, ui.Polyline(-15, 16, -8, 16), ui.Polyline(-11.5, 12.5, -11.5, 19.5)),
		ui.Fill(ui.Danger, ui.Circle(14, 14.5, 2.8)),
		ui.Fill(padBlue, ui.Circle(7, 17.5, 2.8)),
	}
	hostSprites = [...]*ui.Sprite{
		easy: hostWith(
			ui.Fill(ui.White, ui.Circle(-8, -7, 5.6), ui.Circle(8, -7, 5.6)),
			ui.Fill(ui.Dark, ui.Circle(-6.6, -6.4, 3), ui.Circle(9.4, -6.4, 3)),
			ui.Stroke(ui.Green, 2, ui.From(-4.5, 2).Curve(-2, 5.4, 2, 5.4, 4.5, 2)),
		),
		glad: hostWith(
			ui.Stroke(ui.White, 2.8, ui.Arc(ui.Pt(8.5, -6), 4.2, -math.Pi, 0).Mirrored()),
			ui.Fill(ui.Green, ui.Arc(ui.Pt(0, -0.5), 6.4, 0, math.Pi).Close()),
		),
		sorry: hostWith(
			ui.Fill(ui.White, ui.Circle(-8, -6, 5.2), ui.Circle(8, -6, 5.2)),
			ui.Fill(ui.Dark, ui.Circle(-7.4, -4.6, 2.8), ui.Circle(7.4, -4.6, 2.8)),
			ui.Stroke(ui.Dark, 4, ui.Polyline(4, -12.6, 14, -8).Mirrored()),
			ui.Stroke(ui.Pink, 2, ui.From(-4.5, 5).Curve(-2, 1.6, 2, 1.6, 4.5, 5)),
		),
	}
	bubbleTail = ui.NewSprite(ui.Fill(ui.Light, ui.Polygon(1, -7, 1, 7, -8, 1)))
)

func hostWith(face ...ui.Layer) *ui.Sprite {
	return ui.NewSprite(slices.Concat(hostBody, face)...)
}

// host is the little console that runs the show, and what it last said.
type host struct {
	mood  mood
	words string
	spoke ui.Time
}

// drawStrip takes a strip off the top of area for the host and its bubble.
func (h host) drawStrip(c *ui.Canvas, area *ui.Rect) {
	strip := area.CutTop(fit(c, 58, 96))
	area.CutTop(fit(c, ui.Gap, 14))
	h.draw(c, strip.CutLeft(strip.H*0.88))
	strip.CutLeft(12)
	bubble := strip.Inset(0, fit(c, 3, 9))
	tail := bubble.At(0, 0.5)
	c.Group(ui.Look{Pivot: tail, Grow: 0.06 * (ui.Overshoot(c.Flourish(h.spoke, 0.25)) - 1)}, func() {
		c.Box(bubble, ui.Corner, ui.Light)
		c.Sprite(bubbleTail, ui.Pose{At: tail})
		h.drawWords(c, bubble.Inset(9, 3))
	})
}

// drawWords breaks a line between sentences if it can, which keeps a sum whole.
func (h host) drawWords(c *ui.Canvas, box ui.Rect) {
	const smallest = 15
	style := ui.Style{Size: fit(c, 17, 20), Color: ui.Dark}
	cut := strings.IndexAny(h.words, ".!") + 1
	first, second := h.words[:cut], strings.TrimSpace(h.words[cut:])
	size := min(style.Size, box.W/max(ui.TextWidth(first, 1), ui.TextWidth(second, 1)))
	if first == "" || second == "" || size < smallest || ui.TextWidth(h.words, style.Size) <= box.W {
		c.Paragraph(h.words, box, style)
		return
	}
	style.Size = size
	lines := ui.Around(box.Center(), box.W, 2.5*size)
	c.Text(first, lines.Row(0, 2, 0), style)
	c.Text(second, lines.Row(1, 2, 0), style)
	c.Describe(ui.LabelRole, h.words, box)
}

// draw has it hop at good news and shake its head at bad.
func (h host) draw(c *ui.Canvas, box ui.Rect) {
	pose := ui.Pose{At: box.Center(), Scale: box.H / hostHeight}
	t := c.Flourish(h.spoke, 0.5)
	switch h.mood {
	case glad:
		pose.At.Y -= 0.1 * box.H * ui.Bump(t)
		pose.Angle = -0.15 * ui.Bump(t)
	case sorry:
		pose.Angle = 0.16 * ui.Wave(t, 2) * (1 - t)
	case easy:
		pose.At.Y += 0.03 * box.H * ui.Bump(t)
	}
	c.Sprite(hostSprites[h.mood], pose)
}
