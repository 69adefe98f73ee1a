package gameboi

import (
	"math"
	"strconv"

	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/ui"
)

// thingSize is about how many units each of thingSprites is across.
const thingSize = 44

var (
	thingEyes = []ui.Path{ui.Circle(-6, 1, 2.2), ui.Circle(6, 1, 2.2)}
	thingGrin = ui.Stroke(ui.Dark, 1.8, ui.Arc(ui.Pt(0, 4), 4.5, 0.2*math.Pi, 0.8*math.Pi))

	// thingSprites are an apple, a duck, a fish, a star and a frog.
	thingSprites = []*ui.Sprite{
		ui.NewSprite(
			ui.Stroke(amber, 2.6, ui.Polyline(0, -10, 1, -18)),
			ui.Fill(ui.Green, ui.Ellipse(7, -16, 6, 3)),
			ui.Fill(ui.Danger, ui.Ellipse(-5, 3, 12, 15), ui.Ellipse(5, 3, 12, 15)),
			ui.Fill(ui.Dark, thingEyes...),
			thingGrin,
		),
		ui.NewSprite(
			ui.Fill(ui.Orange, ui.Ellipse(15, -6, 6, 3)),
			ui.Fill(ui.Yellow, ui.Ellipse(-2, 8, 16, 10), ui.Circle(5, -8, 9.5)),
			ui.Fill(ui.Yellow, ui.Polygon(-20, -4, -8, 2, -17, 10)),
			ui.Fill(amber, ui.Ellipse(-4, 8, 8, 4.5)),
			ui.Fill(ui.Dark, ui.Circle(7.5, -10, 2.1)),
		),
		ui.NewSprite(
			ui.Fill(padBlue, ui.Polygon(-8, 0, -20, -10, -20, 10), ui.Polygon(-4, -10, 2, -18, 9, -10)),
			ui.Fill(ui.Blue, ui.Ellipse(4, 0, 16, 13)),
			ui.Fill(ui.White, ui.Circle(10, -3, 4.4)),
			ui.Fill(ui.Dark, ui.Circle(11, -3, 2.3)),
			ui.Stroke(ui.Dark, 1.6, ui.Arc(ui.Pt(13, 3), 4, 0.3*math.Pi, 0.8*math.Pi)),
		),
		ui.NewSprite(
			ui.Fill(ui.Orange, ui.Star(5, 18, 11)),
			ui.Stroke(ui.Orange, 4, ui.Star(5, 18, 11)),
			ui.Fill(ui.Dark, thingEyes...),
			thingGrin,
		),
		ui.NewSprite(
			ui.Fill(ui.Green, ui.Ellipse(0, 4, 19, 13), ui.Circle(-9, -8, 7.5), ui.Circle(9, -8, 7.5)),
			ui.Fill(ui.White, ui.Circle(-9, -8, 4.8), ui.Circle(9, -8, 4.8)),
			ui.Fill(ui.Dark, ui.Circle(-8.4, -7.6, 2.4), ui.Circle(8.4, -7.6, 2.4)),
			ui.Stroke(ui.Dark, 1.8, ui.Arc(ui.Pt(0, 0), 10, 0.2*math.Pi, 0.8*math.Pi)),
		),
	}
)

// things draws a sum as things to count.
type things struct {
	sprite *ui.Sprite
	// counted is how many of them wear their number.
	counted int
	// hop runs from 0 to 1 as they jump one after another.
	hop float64
}

// drawSum puts things that are added on a second tray. Things that are taken away are crossed out.
func (t things) drawSum(c *ui.Canvas, box ui.Rect, puzzle rules.Puzzle) {
	const signRoom = 32
	if puzzle.Change < 0 {
		t.drawTray(c, box, puzzle.Things, puzzle.Things, 0, puzzle.Answer)
		return
	}
	first := box.Row(0, 2, signRoom)
	second := box.Row(1, 2, signRoom)
	if box.W > 1.6*box.H {
		first = box.Column(0, 2, signRoom+ui.Gap)
		second = box.Column(1, 2, signRoom+ui.Gap)
	}
	most := max(puzzle.Things, puzzle.Change)
	t.drawTray(c, first, puzzle.Things, most, 0, puzzle.Answer)
	t.drawTray(c, second, puzzle.Change, most, puzzle.Things, puzzle.Answer)
	c.Sprite(ui.PlusIcon, ui.Pose{At: box.Center(), Scale: 1.3, Tint: ui.Light})
}

// drawTray draws some things, at the size that would fit most of them. before is how many lie on an earlier
// tray. Only the first of all the things, up to remaining, are still there.
func (t things) drawTray(c *ui.Canvas, tray ui.Rect, count, most, before, remaining int) {
	c.Box(tray, ui.Corner, ui.Panel)
	columns, side := largestGrid(tray.Inset(4, 4), most)
	columns = min(columns, count)
	grid := ui.Around(tray.Center(), float64(columns)*side, float64(divideUp(count, columns))*side)
	for i := range count {
		at := gridCell(grid, i, count, columns).Center()
		if before+i < remaining {
			delay := 0.06 * float64(before+i)
			at.Y -= 0.25 * side * ui.Bump(ui.Span(t.hop, delay, delay+0.4))
			t.drawOne(c, at, side*0.94, before+i)
			continue
		}
		c.Group(ui.Look{Fade: 0.6}, func() { t.drawOne(c, at, side*0.94, before+i) })
		c.Sprite(ui.CloseIcon, ui.Pose{At: at, Scale: side / 26, Tint: ui.Light})
	}
}

// largestGrid returns the number of columns that makes some square cells largest, and their side.
func largestGrid(box ui.Rect, cells int) (columns int, side float64) {
	const mostColumns, largestSide = 5, 104
	for tried := min(cells, mostColumns); tried > 0; tried-- {
		fits := min(box.W/float64(tried), box.H/float64(divideUp(cells, tried)), largestSide)
		if fits > side {
			columns = tried
			side = fits
		}
	}
	return columns, side
}

// drawOne draws the thing that has some others before it.
func (t things) drawOne(c *ui.Canvas, at ui.Point, side float64, before int) {
	c.Sprite(t.sprite, ui.Pose{At: at, Scale: side / thingSize})
	if before >= t.counted {
		return
	}
	radius := max(side*0.2, 10)
	badge := at.Shift(side/2-radius, side/2-radius)
	c.Disc(badge, radius, ui.Light)
	style := ui.Style{Size: radius * 1.4, Color: ui.Dark}
	c.Text(strconv.Itoa(before+1), ui.Around(badge, 2*radius, 2*radius), style)
}
