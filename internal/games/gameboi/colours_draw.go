package gameboi

import (
	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

// mainButton is the ID of both Start and Submit, so that the focus stays put when one replaces the other.
const mainButton = "main"

func (k *colours) draw(c *ui.Canvas, area ui.Rect) {
	card, controls := k.layOut(c, area, area.H-k.stripRoom()-k.byRoom(82, 108)-k.gap())
	buttons := controls.CutBottom(k.byRoom(50, 62))
	controls.CutBottom(k.byRoom(10, 14))
	k.effects.Shaken(c, func() {
		k.drawRoundCard(c, card)
		rest := card.Inset(10, k.byRoom(9, 14))
		k.drawTally(c, rest.CutTop(k.onWide(k.byRoom(18, 22), 26)))
		k.drawSlots(c, rest.CutBottom(k.onWide(k.byRoom(38, 48), rest.H)))
		k.drawPointSparkles(c, card.Center())
	})
	if k.flash.running() {
		k.drawPads(c, controls)
	} else {
		k.drawControls(c, func() { k.drawPads(c, controls) })
	}
	if !k.isWatching() {
		k.drawButtons(c, buttons)
	}
}

// slotBoxes shares a box among some square slots. They go in two rows if that makes them far larger.
func slotBoxes(box ui.Rect, count int) []ui.Rect {
	const largest = 84
	gap := min(box.H/10, 10)
	sizeIn := func(rows int) float64 {
		columns := divideUp(count, rows)
		return min(largest, (box.H+gap)/float64(rows)-gap, (box.W+gap)/float64(columns)-gap)
	}
	rows := 1
	if sizeIn(2) > 1.5*sizeIn(1) {
		rows = 2
	}
	columns := divideUp(count, rows)
	pitch := sizeIn(rows) + gap
	grid := ui.Around(box.Center(), float64(columns)*pitch-gap, float64(rows)*pitch-gap)
	slots := make([]ui.Rect, count)
	for i := range slots {
		slots[i] = grid.Row(i/columns, rows, gap).Column(i%columns, columns, gap)
	}
	return slots
}

func (k *colours) drawButtons(c *ui.Canvas, box ui.Rect) {
	switch {
	case k.repeating:
		c.Button(box.CutLeft(100), ui.Button{
			Name:  msg.New("gameboi.colours.undo", "Undo"),
			Color: keyColor,
			Sound: sound.Back,
			Do:    k.undo,
		})
		box.CutLeft(ui.Gap)
		c.Button(box, ui.Button{
			Name:    msg.New("gameboi.colours.submit", "Submit"),
			ID:      mainButton,
			Color:   ui.Light,
			Icon:    ui.CheckIcon,
			Default: true,
			Do:      k.submit,
		})
	case !k.narrating():
		c.Button(box, ui.Button{
			Name:    msg.New("gameboi.colours.start", "Start"),
			ID:      mainButton,
			Color:   ui.Light,
			Icon:    ui.PlayIcon,
			Default: true,
			Do:      k.start,
		})
	}
}

// drawSlots draws a slot for each colour of the pattern, and more if the player enters more. The slots
// show the flash, then the player's entry, and then the solution.
func (k *colours) drawSlots(c *ui.Canvas, row ui.Rect) {
	shown := k.entry
	count := max(k.rules().Length(), len(k.entry))
	description := msg.New("gameboi.colours.entry", "Entered: {colours}", listColours(k.entry))
	if k.solution != nil {
		shown = k.solution
		count = len(k.solution)
		description = msg.New("gameboi.colours.solution", "The pattern was: {colours}", listColours(k.solution))
	}
	if len(shown) > 0 {
		c.Describe(ui.LabelRole, description.String(), row)
	}
	pattern := k.rules().Pattern
	lit, brightness := k.flash.light(c)
	for i, slot := range slotBoxes(row, count) {
		c.Box(slot, slot.W/4, ui.Panel)
		switch {
		case i == lit && i < len(pattern): // This colour is flashing.
			c.Group(ui.Look{Fade: 1 - brightness}, func() { drawChip(c, slot, pattern[i]) })
		case i < lit: // This colour has flashed, and is hidden again.
			c.Disc(slot.Center(), 3, ui.Quiet)
		case i == len(k.entry)-1: // This is the latest colour entered.
			c.Group(popIn(c.Flourish(k.enteredAt, 0.25), slot.Center()), func() { drawChip(c, slot, shown[i]) })
		case i < len(shown):
			drawChip(c, slot, shown[i])
		case i == len(shown) && k.repeating: // The next colour goes here.
			c.Outline(slot, slot.W/4, 2, ui.Yellow)
		}
		// Part of a pattern scores in a match, so the slip is marked.
		if k.player != nil && k.solution != nil && i == k.rules().Recalled {
			drawMark(c, slot.At(0.85, 0.1), max(8, slot.W/5), false)
		}
	}
}

func (k *colours) drawPads(c *ui.Canvas, grid ui.Rect) {
	const rows, gap = 2, 10
	count := k.rules().Pads
	columns := count / rows
	for i := range count {
		box := grid.Row(i/columns, rows, gap).Column(i%columns, columns, gap)
		if k.flash.running() {
			k.drawFlashingPad(c, box, rules.Colour(i))
		} else {
			k.drawPadButton(c, box, rules.Colour(i))
		}
	}
}

// drawFlashingPad draws a pad during a flash, when it cannot be pressed.
func (k *colours) drawFlashingPad(c *ui.Canvas, box ui.Rect, colour rules.Colour) {
	pattern := k.rules().Pattern
	place, brightness := k.flash.light(c)
	look := padLook{dimmed: 1}
	if place >= 0 && place < len(pattern) && pattern[place] == colour {
		look.lit = brightness
	}
	drawPad(c, box, colour, look)
}

func (k *colours) drawPadButton(c *ui.Canvas, box ui.Rect, colour rules.Colour) {
	p := pads[colour]
	feel := c.Control(
		ui.Control{ID: p.name.ID(), Role: ui.ButtonRole, Name: p.name.Capital().String(), Box: box},
		ui.Behaviour{Instant: true, Sound: p.tone, Do: func() { k.press(colour) }},
	)
	glow := 1 - ui.EaseInOut(c.Progress(k.pressedAt[colour], 0.35))
	if feel.Hovered {
		glow = max(glow, 0.2)
	}
	drawPad(c, box, colour, padLook{lit: glow, sunk: max(feel.Pressed, glow)})
	k.drawShortcut(c, box, int(colour), p.color)
	c.FocusRing(box, padRadius, feel)
}
