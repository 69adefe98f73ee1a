package together

import (
	"math"
	"slices"

	"pocketarcade/internal/game"
	"pocketarcade/internal/ui"
)

const (
	// The least room that the seats need, above and below an upright field or beside a wide one.
	leastStripHeight = 88
	leastColumnWidth = 136
	edge             = 4
)

// squareIn returns the field of a real-time round.
func squareIn(area ui.Rect) ui.Rect {
	side := min(area.W-2*ui.Gap, area.H-2*leastStripHeight)
	if area.W > area.H {
		side = min(area.H-2*ui.Gap, area.W-2*leastColumnWidth)
	}
	return ui.Around(area.Center(), side, side)
}

// panel is a seat's part of the screen.
type panel struct {
	box ui.Rect
	// angle turns what is on it to face its player.
	angle float64
}

// upright returns the box in which to draw the panel before it is turned.
func (p panel) upright() ui.Rect {
	isOnItsSide := math.Abs(p.angle) == math.Pi/2
	if isOnItsSide {
		return ui.Around(p.box.Center(), p.box.H, p.box.W)
	}
	return p.box
}

// place returns where a part of the upright box is once it has been turned.
func (p panel) place(part ui.Rect) ui.Rect {
	turn := func(at ui.Point) ui.Point { return at.Sub(p.box.Center()).Rotated(p.angle).Add(p.box.Center()) }
	size := ui.Between(turn(part.At(0, 0)), turn(part.At(1, 1)))
	return ui.Around(size.Center(), math.Round(size.W), math.Round(size.H))
}

// layout says where everything around the field goes.
type layout struct {
	// panels has one for each seat.
	panels []panel
	// buttons has the place of one button on each side of the field.
	buttons [2]ui.Rect
}

// layOut shares the two sides of the field among the seats: the strips above and below it on an
// upright screen, and the columns beside it on a wide one. A seat that is alone on its side has it all.
func layOut(area ui.Rect, seats []game.Seat) layout {
	l := layout{panels: make([]panel, len(seats))}
	field := squareIn(area)
	isWide := area.W > area.H
	for side := range l.buttons {
		var members []int
		for i, seat := range seats {
			if isWide && seat.Corner.X == side || !isWide && seat.Corner.Y == side {
				members = append(members, i)
			}
		}
		if isWide {
			l.shareColumn(area, field, side, members, seats)
		} else {
			l.shareStrip(area, field, side, members, seats)
		}
	}
	for i := range seats {
		l.panels[i].angle = facing(seats, i, isWide)
	}
	return l
}

func (l *layout) shareStrip(area, field ui.Rect, side int, members []int, seats []game.Seat) {
	height := field.Y - area.Y
	strip := ui.Rect{X: area.X, Y: area.Y + float64(side)*(height+field.H), W: area.W, H: height}.Inset(edge, edge)
	buttonRoom := ui.Around(strip.Center(), ui.TouchTarget, strip.H)
	if len(members) < 2 {
		buttonRoom.X = strip.X
	}
	l.buttons[side] = ui.Around(buttonRoom.Center(), ui.TouchTarget, ui.TouchTarget)
	l.buttons[side].Y = ui.Lerp(strip.Y, strip.Bottom()-ui.TouchTarget, float64(side))
	for _, i := range members {
		box := strip.Column(seats[i].Corner.X, 2, ui.TouchTarget+edge)
		if len(members) == 1 {
			box = strip
			box.CutLeft(ui.TouchTarget + edge/2)
		}
		l.panels[i].box = box
	}
}

func (l *layout) shareColumn(area, field ui.Rect, side int, members []int, seats []game.Seat) {
	width := field.X - area.X
	column := ui.Rect{X: area.X + float64(side)*(width+field.W), Y: area.Y, W: width, H: area.H}.Inset(ui.Gap, ui.Gap)
	buttonRoom := ui.Around(column.Center(), column.W, ui.TouchTarget)
	if len(members) < 2 {
		buttonRoom.Y = column.Y
	}
	l.buttons[side] = ui.Around(buttonRoom.Center(), ui.TouchTarget, ui.TouchTarget)
	l.buttons[side].X = ui.Lerp(column.X, column.Right()-ui.TouchTarget, float64(side))
	for _, i := range members {
		box := column.Row(seats[i].Corner.Y, 2, ui.TouchTarget+2*edge)
		if len(members) == 1 {
			box = column
			box.CutTop(ui.TouchTarget + edge)
		}
		l.panels[i].box = box
	}
}

// facing returns the angle at which a seat's panel faces its player. Panels are turned only for
// people who share the touch screen from opposite sides of it.
func facing(seats []game.Seat, i int, isWide bool) float64 {
	seat := seats[i]
	isOpposite := func(other game.Seat) bool { return other.Touch && other.Corner.Y != seat.Corner.Y }
	if !seat.Touch || !slices.ContainsFunc(seats, isOpposite) {
		return 0
	}
	sitsAtAnEnd := isWide && len(seats) == 2 && seats[0].Corner.X != seats[1].Corner.X
	switch {
	case sitsAtAnEnd && seat.Corner.X == 0:
		return math.Pi / 2
	case sitsAtAnEnd:
		return -math.Pi / 2
	case seat.Corner.Y == 0:
		return math.Pi
	default:
		return 0
	}
}
