package gameboi_test

import (
	"testing"

	"pocketarcade/internal/games/gameboi/gameboitest"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/uitest"
)

// pressFrench presses a key of the number row as a French keyboard has it with no Shift.
func (p *player) pressFrench(key ui.Key, character string) {
	p.Step(
		ui.Event{Kind: ui.KeyDown, Key: key},
		ui.Event{Kind: ui.Typed, Text: character},
		ui.Event{Kind: ui.KeyUp, Key: key},
	)
}

func TestTheNumberRowNeedsNoShiftOnAFrenchKeyboard(t *testing.T) {
	p := begin(t)
	p.pressFrench("Digit2", "é")
	p.pressFrench("Digit0", "à")
	p.Expect("Your answer: 20")

	p = begin(t)
	p.playTo("Rock", false)
	moves := len(p.Saved().Run().Moves)
	p.pressFrench("Digit1", "&")
	if got := len(p.Saved().Run().Moves); got != moves+1 {
		t.Errorf("the key made %d moves", got-moves)
	}
}

func TestADoubleTapThatLeavesAScreenDoesNothingOnTheNext(t *testing.T) {
	p := begin(t)
	p.press = func(name string) {
		at := p.Find(name).Box.Center()
		p.Tap(name)
		if gameboitest.LeadsOn(name) && name != "SPIN" {
			p.Wait(0.15)
			p.Step(uitest.Touch(at)...)
		}
	}
	p.playTo("Blue", false)
	p.Expect("Start") // The pattern has yet to be shown.
}
