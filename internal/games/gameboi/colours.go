package gameboi

import (
	"strings"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

var patternResumed = msg.New("gameboi.colours.resumed", "Welcome back. Repeat the pattern you saw.")

// colours is the screen of Colours. It flashes a pattern on the pads, and takes the player's copy of it.
type colours struct {
	*show
	flash flash
	// repeating is true from the end of a flash until the entry is judged.
	repeating bool
	// entry holds the colours that the player has pressed so far. The latest came at enteredAt.
	entry     []rules.Colour
	enteredAt ui.Time
	// solution is the last round's pattern. It is shown until the next round starts.
	solution []rules.Colour
	// pressedAt says when each pad was last pressed.
	pressedAt [len(pads)]ui.Time
}

func openColours(s *show) screen {
	k := &colours{show: s}
	switch k.rules().Phase {
	case rules.Ready:
		s.introduce(
			msg.New("gameboi.colours.hint", "Press Start and watch. The pads flash only once."),
			msg.New("gameboi.colours.intro", "Colours! Watch closely, then repeat."),
		)
	case rules.Flashing:
		s.say(neutral, msg.New("gameboi.colours.interrupted", "That flash was cut short. Start gives you a new one."))
	case rules.Repeating:
		k.repeating = true
		s.say(neutral, patternResumed)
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
		if i, ok := shortcutChoice(e.Text, k.rules().Pads); ok {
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

// press adds a colour to the entry. Until there is a pattern to repeat, it only lights the pad.
func (k *colours) press(colour rules.Colour) {
	k.pressedAt[colour] = k.play.Now()
	if !k.repeating {
		return
	}
	if len(k.entry) == rules.MaxEntry {
		k.refuse(msg.New("gameboi.colours.full", "That's as many as fit. Undo or Submit."))
		return
	}
	k.entry = append(k.entry, colour)
	k.enteredAt = k.play.Now()
	k.announceColour(len(k.entry), colour)
	if len(k.entry) == k.rules().Length() {
		k.play.Focus(mainButton)
	}
}

func (k *colours) undo() {
	if len(k.entry) == 0 {
		k.refuse(msg.New("gameboi.colours.undo.empty", "There's nothing to undo."))
		return
	}
	k.entry = k.entry[:len(k.entry)-1]
	k.enteredAt = 0
	left := msg.Plural("gameboi.colours.count", "{count} colour entered", "{count} colours entered", len(k.entry))
	k.play.Announce(left.String())
}

func (k *colours) submit() {
	if len(k.entry) == 0 {
		k.refuse(msg.New("gameboi.colours.submit.empty", "Press at least one pad first."))
		return
	}
	k.move(rules.Submit(k.entry...))
}

func (k *colours) cue(name string) {
	k.flash = flash{}
	k.repeating = false
	k.entry = nil
	switch name {
	case rules.CueFlash:
		k.flash = flash{beatBeganAt: k.play.Now(), pace: 1}
		if k.isWatching() {
			k.flash.pace = watchedPace
		}
		k.solution = nil
		k.say(neutral, msg.New("gameboi.colours.watch", "Watch…"))
	case rules.CueRight:
		k.solution = k.rules().Previous
		k.praise(msg.New("gameboi.colours.right", "A perfect match!"))
	case rules.CueWrong:
		k.solution = k.rules().Previous
		k.console(k.correction())
		k.play.Announce(listColours(k.solution))
	case rules.CueDouble:
		// The secret entry ends the round only if it was also the pattern.
		roundEnded := k.solution != nil
		if !roundEnded {
			k.say(glad, msg.New("gameboi.colours.again", "Ooh! Have that round again."))
		}
		k.celebrateDouble()
	}
}

// correction introduces the pattern that was missed. In a match, it says how much of it has scored.
func (k *colours) correction() msg.Message {
	recalled := k.rules().Recalled
	if k.player == nil || recalled == 0 {
		return msg.New("gameboi.colours.wrong", "No, it went like this.")
	}
	return msg.New("gameboi.colours.partly", "{right} of {length} right. It went like this.", recalled, len(k.solution))
}

func (k *colours) step() bool {
	if k.flash.running() && !k.play.Live() && !game.Watched(k.play) {
		k.flash.beatBeganAt = k.play.Now() // The flash waits while a match is paused.
	}
	if !k.flash.advance(k.play.Now()) {
		return k.readyForResults()
	}
	pattern := k.rules().Pattern
	if k.flash.beat > len(pattern) {
		k.endFlash()
		return false
	}
	colour := pattern[k.flash.beat-1]
	k.play.Sound(pads[colour].tone)
	k.announceColour(k.flash.beat, colour)
	return false
}

// endFlash records that the whole pattern was seen, and gives the player their turn.
func (k *colours) endFlash() {
	k.flash = flash{}
	if k.isWatching() {
		return
	}
	// Only a replay refuses this input, and a replay has it already.
	_ = k.send(rules.Watched)
	k.repeating = true
	k.play.Sound(sound.Tick)
	if k.hasKeyboard {
		k.play.Focus(mainButton)
	} else {
		// A player who cannot type digits has to move among the pads.
		k.play.Focus(pads[rules.Blue].name.ID())
	}
	k.introduce(
		msg.New("gameboi.colours.turn.hint", "Press the pads in that order, then Submit."),
		msg.New("gameboi.colours.turn", "Your turn!"),
	)
}

func (k *colours) narrating() bool { return k.flash.running() || k.levelEnded() }

// announceColour says a colour with its place in the pattern. Without the number, a screen reader
// would not say the same colour twice running.
func (k *colours) announceColour(place int, colour rules.Colour) {
	k.play.Announce(msg.Text("gameboi.colours.place", "{place}, {colour}", place, pads[colour].name))
}

// listColours names the colours of a pattern for a screen reader.
func listColours(pattern []rules.Colour) string {
	var names []string
	for _, colour := range pattern {
		names = append(names, pads[colour].name.String())
	}
	return strings.Join(names, " ")
}
