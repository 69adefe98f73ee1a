package together

import (
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// drawPanels draws what surrounds a real-time round: each seat's score and controls, Back and Pause.
func (v *view) drawPanels(c *ui.Canvas, area ui.Rect) {
	l := layOut(area, v.seats)
	v.drawButtons(c, l.buttons[0], l.buttons[1])
	standings := v.round.state.Standings()
	for i, p := range l.panels {
		seat := sim.Seat(i)
		v.describeScore(c, seat, p.box)
		c.Turned(p.box.Center(), p.angle, func() { v.drawPanel(c, seat, p, standings[seat].Out) })
	}
}

// drawButtons draws Back and Pause, unless the match is only being watched.
func (v *view) drawButtons(c *ui.Canvas, back, pause ui.Rect) {
	if game.Watched(v.play) {
		return
	}
	host := v.play.Host()
	c.Button(back, ui.BackButton(host.Back))
	c.Button(pause, ui.Button{Name: shell.Pause, Icon: ui.PauseIcon, IconOnly: true, Do: func() { host.Pause("") }})
}

func (v *view) describeScore(c *ui.Canvas, seat sim.Seat, box ui.Rect) {
	score := v.state.Standings()[seat].Score
	c.Describe(ui.LabelRole, seatScore.With(v.seats[seat].Label, score).String(), box)
}

func (v *view) drawPanel(c *ui.Canvas, seat sim.Seat, p panel, isOut bool) {
	const tallestControls = 130
	s := v.seats[seat]
	box := p.upright()
	c.Box(box, ui.Corner, s.Color.Mix(ui.Dark, 0.86))
	if !isOut {
		c.Outline(box, ui.Corner, 2, s.Color.Fade(0.7))
	}
	box = box.Inset(edge, edge)
	hasControls := s.Touch && v.round.game.Match.Controls != game.OwnControls && !game.Watched(v.play)
	if hasControls {
		v.drawControls(c, seat, p, box.CutBottom(min(box.H-24, max(box.H*0.6, 70), tallestControls)))
	} else if box.H > 120 && s.Robot == sim.Person && !game.Watched(v.play) {
		holder(s.Holder).draw(c, box.CutBottom(48).Center(), v.holders.keycap)
	}
	if box.H < 96 {
		v.drawScoreInARow(c, seat, box)
	} else {
		v.drawScoreInAColumn(c, seat, box)
	}
}

// drawScoreInARow puts the name between the mascot and the score or, if there is height for it, above both.
func (v *view) drawScoreInARow(c *ui.Canvas, seat sim.Seat, box ui.Rect) {
	s := v.seats[seat]
	if box.H >= 56 && box.W < 200 {
		drawName(c, s, box.CutTop(20), ui.AlignCenter)
		v.drawMascot(c, seat, box.Column(0, 2, 0).At(0.6, 0.55), min(box.H*0.7, box.W*0.35))
		v.drawScore(c, seat, box.Column(1, 2, 0), min(box.H*0.8, 40))
		return
	}
	size := min(box.H*0.8, 44)
	v.drawMascot(c, seat, box.CutLeft(size+10).Center(), size)
	v.drawScore(c, seat, box.CutRight(size*1.3+6), size)
	drawName(c, s, box, ui.AlignLeft)
}

func (v *view) drawScoreInAColumn(c *ui.Canvas, seat sim.Seat, box ui.Rect) {
	box = ui.Around(box.Center(), box.W, min(box.H, 220))
	height := box.H
	v.drawMascot(c, seat, box.CutTop(height*0.46).At(0.5, 0.6), min(height*0.34, box.W*0.6))
	drawName(c, v.seats[seat], box.CutTop(22), ui.AlignCenter)
	v.drawScore(c, seat, box, min(box.H*0.9, 64))
}

func drawName(c *ui.Canvas, s game.Seat, box ui.Rect, align ui.Align) {
	c.Text(ui.Shorten(s.Label, 11, box.W), box, ui.Style{Size: 15, Color: ui.Light, Align: align})
}

// drawMascot has a player's mascot hop as they score, and fade while they are out.
func (v *view) drawMascot(c *ui.Canvas, seat sim.Seat, at ui.Point, size float64) {
	_, zoom := v.scores[seat].Shown(c)
	look := ui.Look{Shift: ui.Point{Y: -size * (zoom - 1)}}
	if v.round.state.Standings()[seat].Out {
		look.Fade = 0.55
	}
	c.Group(look, func() { v.seats[seat].DrawMascot(c, at, size, ui.Point{}) })
}

func (v *view) drawScore(c *ui.Canvas, seat sim.Seat, box ui.Rect, size float64) {
	score, zoom := v.scores[seat].Shown(c)
	c.Group(ui.Look{Pivot: box.Center(), Grow: zoom - 1}, func() {
		c.Text(msg.Number(score), box, ui.Style{Size: size, Color: v.seats[seat].Color})
	})
}

// drawTurnBar draws what stands above a turn-based round: Back, the scores and Pause.
func (v *view) drawTurnBar(c *ui.Canvas, area ui.Rect) {
	const widestChip = 190
	bar := area.CutTop(ui.BarHeight).Inset(edge, edge)
	back := bar.CutLeft(ui.TouchTarget)
	pause := bar.CutRight(ui.TouchTarget)
	v.drawButtons(c, back, pause)
	bar = ui.Around(bar.Center(), min(bar.W-2*edge, widestChip*float64(len(v.seats))), bar.H-edge)
	for seat := range v.seats {
		v.drawChip(c, sim.Seat(seat), bar.Column(seat, len(v.seats), edge))
	}
}

// drawChip draws a seat's part of that bar, which is lit on its turn.
func (v *view) drawChip(c *ui.Canvas, seat sim.Seat, chip ui.Rect) {
	const narrowestRow = 64
	s := v.seats[seat]
	v.describeScore(c, seat, chip)
	c.Box(chip, 12, s.Color.Mix(ui.Dark, 0.86))
	if v.TakingTurns() && seat == v.announcedTurn {
		c.Outline(chip, 12, 3, s.Color)
	}
	if chip.W < narrowestRow {
		v.drawMascot(c, seat, chip.At(0.5, 0.32), 15)
		v.drawScore(c, seat, chip.CutBottom(20).Inset(edge, 0), 15)
		return
	}
	chip = chip.Inset(edge, 0)
	v.drawMascot(c, seat, chip.CutLeft(26).Center(), 21)
	v.drawScore(c, seat, chip.CutRight(min(chip.W, 32)), 20)
	if chip.W >= 44 {
		drawName(c, s, chip.Inset(2, 0), ui.AlignLeft)
	}
}
