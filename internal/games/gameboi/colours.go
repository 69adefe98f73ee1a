package gameboi

import (
	"fmt"
	"strconv"
	"strings"

	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

// colours flashes a pattern on pads, and takes the player's copy of it.
type colours struct {
	*show
	flash flash
	// repeating is true from the end of a flash until the entry is judged.
	repeating bool
	entry     []rules.Colour
	entered   ui.Time
	// solution is the last round's pattern, until the next is started.
	solution []rules.Colour
	pressed  [len(pads)]ui.Time
}

func openColours(s *show) screen {
	k := &colours{show: s}
	switch k.rules().Phase {
	case rules.Ready:
		s.introduce("Press Start and watch. The pads flash only once.", "Colours! Watch closely, then repeat.")
	case rules.Flashing:
		s.say(easy, "That flash was cut short. Start gives you a new one.")
	case rules.Repeating:
		k.repeating = true
		s.say(easy, "Welcome back. Repeat the pattern you saw.")
	}
	return k
}

func (k *colours) rules() *rules.Colours { return k.level().(*rules.Colours) }

func (k *colours) handle(e ui.Event) bool {
	switch {
	case e.Pressed(ui.Erase) && k.repeating:
		k.play.Sound(sound.Back)
		k.undo()
	case e.Kind == ui.Typed && !k.flash.running():
		if i, ok := numbered(e.Text, k.rules().Pads); ok {
			k.play.Sound(pads[i].tone)
			k.play.Focus(mainButton)
			k.press(rules.Colour(i))
		}
	default:
		return false
	}
	return true
}

func (k *colours) start() {
	if k.rules().Phase == rules.Flashing {
		k.move(rules.Restart)
	} else {
		k.move(rules.Start)
	}
}

// press only sounds a pad until there is a pattern to repeat.
func (k *colours) press(colour rules.Colour) {
	k.pressed[colour] = k.play.Now()
	switch {
	case !k.repeating:
	case len(k.entry) == rules.MaxEntry:
		k.refuse("That's as many as fit. Undo or Submit.")
	default:
		k.entry, k.entered = append(k.entry, colour), k.play.Now()
		k.play.Announce(placed(len(k.entry), colour))
		if len(k.entry) == k.rules().Length() {
			k.play.Focus(mainButton)
		}
	}
}

func (k *colours) undo() {
	if len(k.entry) == 0 {
		k.refuse("There's nothing to undo.")
		return
	}
	k.entry, k.entered = k.entry[:len(k.entry)-1], 0
	k.play.Announce(ui.Count(len(k.entry), "colour", "colours") + " entered")
}

func (k *colours) submit() {
	if len(k.entry) == 0 {
		k.refuse("Press at least one pad first.")
	} else {
		k.move(rules.Submit(k.entry...))
	}
}

func (k *colours) cue(name string) {
	judged := k.solution != nil
	k.flash, k.repeating, k.entry = flash{}, false, nil
	switch name {
	case rules.CueFlash:
		k.flash, k.solution = flash{began: k.play.Now()}, nil
		k.say(easy, "Watch…")
	case rules.CueRight:
		k.solution = k.rules().Previous
		k.praise("A perfect match!")
	case rules.CueWrong:
		k.solution = k.rules().Previous
		k.console("No, it went like this.")
		k.play.Announce(names(k.solution))
	case rules.CueDouble:
		if !judged {
			k.say(glad, "Ooh! Have that round again.")
		}
		k.double()
	}
}

func (k *colours) step() bool {
	if !k.flash.advance(k.play.Now()) {
		return k.lingered()
	}
	if pattern := k.rules().Pattern; k.flash.beat <= len(pattern) {
		k.play.Sound(pads[pattern[k.flash.beat-1]].tone)
		k.play.Announce(placed(k.flash.beat, pattern[k.flash.beat-1]))
		return false
	}
	_ = k.play.Send(rules.Watched) // only a run that is being played back refuses it
	k.flash, k.repeating = flash{}, true
	k.play.Sound(sound.Tick)
	if k.play.Focus(mainButton); !k.keyboard { // with no digits to type, start among the pads
		k.play.Focus(capitalised(rules.Blue.String()))
	}
	k.introduce("Press the pads in that order, then Submit.", "Your turn!")
	return false
}

func (k *colours) narrating() bool { return k.flash.running() || k.levelEnded() }

func (k *colours) draw(c *ui.Canvas, area ui.Rect) {
	gap := fit(c, 10, 14)
	k.host.drawStrip(c, &area)
	card := area.CutTop(fit(c, 80, 108))
	buttons := area.CutBottom(fit(c, 50, 62))
	k.effects.Shaken(c, func() {
		k.drawRoundCard(c, card)
		rest := card.Inset(10, fit(c, 9, 14))
		drawMarks(c, rest.CutTop(fit(c, 18, 22)), k.rules().Tally, k.rules().Rounds, k.marked)
		k.drawSlots(c, rest.CutBottom(fit(c, 38, 48)))
		k.drawPoint(c, card.Center())
	})
	k.drawPads(c, area.Inset(0, gap))
	switch {
	case k.repeating:
		c.Button(buttons.CutLeft(100), ui.Button{Name: msg.Verbatim("Undo"), Color: keyColor, Sound: sound.Back, Do: k.undo})
		buttons.CutLeft(ui.Gap)
		c.Button(buttons, ui.Button{
			Name: msg.Verbatim("Submit"), ID: mainButton, Color: ui.Light, Icon: ui.CheckIcon, Default: true, Do: k.submit,
		})
	case !k.narrating():
		c.Button(buttons, ui.Button{Name: msg.Verbatim("Start"), ID: mainButton, Color: ui.Light, Icon: ui.PlayIcon, Default: true, Do: k.start})
	}
}

// drawSlots has a slot for each colour of the pattern, and more if the player
// enters more.
func (k *colours) drawSlots(c *ui.Canvas, row ui.Rect) {
	const gap = 4
	shown, count, label := k.entry, max(k.rules().Length(), len(k.entry)), "Entered: "
	if k.solution != nil {
		shown, count, label = k.solution, len(k.solution), "The pattern was: "
	}
	if len(shown) > 0 {
		c.Describe(ui.LabelRole, label+names(shown), row)
	}
	size := min(row.H, (row.W+gap)/float64(count)-gap)
	row = ui.Around(row.Center(), float64(count)*(size+gap)-gap, size)
	lit, brightness := k.flash.light(c)
	for i := range count {
		slot := row.Column(i, count, gap)
		c.Box(slot, size/4, ui.Panel)
		switch {
		case i == lit && i < len(k.rules().Pattern):
			c.Group(ui.Look{Fade: 1 - brightness}, func() { drawChip(c, slot, k.rules().Pattern[i]) })
		case i < lit:
			c.Disc(slot.Center(), 3, ui.Quiet)
		case i == len(k.entry)-1:
			c.Group(popIn(c.Flourish(k.entered, 0.25), slot.Center()), func() { drawChip(c, slot, shown[i]) })
		case i < len(shown):
			drawChip(c, slot, shown[i])
		case i == len(shown) && k.repeating:
			c.Outline(slot, size/4, 2, ui.Yellow)
		}
	}
}

func (k *colours) drawPads(c *ui.Canvas, grid ui.Rect) {
	const rows, gap = 2, 10
	level := k.rules()
	columns := level.Pads / rows
	lit, brightness := k.flash.light(c)
	for colour := range rules.Colour(level.Pads) {
		box := grid.Row(int(colour)/columns, rows, gap).Column(int(colour)%columns, columns, gap)
		if k.flash.running() {
			look := padLook{dimmed: 1}
			if lit >= 0 && lit < len(level.Pattern) && level.Pattern[lit] == colour {
				look.lit = brightness
			}
			drawPad(c, box, colour, look)
			continue
		}
		feel := c.Control(
			ui.Control{Role: ui.ButtonRole, Name: capitalised(colour.String()), Box: box},
			ui.Behaviour{Instant: true, Sound: pads[colour].tone, Do: func() { k.press(colour) }},
		)
		glow := 1 - ui.EaseInOut(c.Progress(k.pressed[colour], 0.35))
		if feel.Hovered {
			glow = max(glow, 0.2)
		}
		drawPad(c, box, colour, padLook{lit: glow, sunk: max(feel.Pressed, glow)})
		k.drawShortcut(c, box, int(colour), pads[colour].color)
		c.FocusRing(box, 18, feel)
	}
}

// placed numbers a colour, so that a screen reader says a repeat again.
func placed(place int, colour rules.Colour) string {
	return strconv.Itoa(place) + ", " + colour.String()
}

func names(pattern []rules.Colour) string { return strings.Trim(fmt.Sprint(pattern), "[]") }
