package ui_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/uitest"
)

type writingPad struct {
	ui.Passive
	*uitest.Driver
	stage       *ui.Stage
	title, text string
}

func (p *writingPad) Draw(c *ui.Canvas) {
	c.TextField(ui.Rect{X: 10, Y: 10, W: 300, H: 44}, msg.Verbatim("Title"), p.title,
		ui.Behaviour{Edit: func(text string) { p.title = text }})
	c.TextArea(ui.Rect{X: 10, Y: 60, W: 300, H: 130}, msg.Verbatim("Text"), p.text, nil,
		ui.Behaviour{Edit: func(text string) { p.text = text }, Default: true})
}

func openPad(t *testing.T, text string) *writingPad {
	p := &writingPad{stage: ui.NewStage(), text: text}
	p.stage.Push(p)
	p.Driver = uitest.New(t, p.stage.Frame)
	return p
}

func (p *writingPad) expect(want string) {
	p.T.Helper()
	if p.text != want {
		p.T.Errorf("the text is %q, want %q", p.text, want)
	}
}

func TestTheCaretMovesByKeysAndByAClick(t *testing.T) {
	p := openPad(t, "ёж")
	p.Press("Enter")
	p.Type("was d")
	p.Press("ArrowLeft", "Backspace", "Home", "Delete", "ArrowUp", "End", "ArrowLeft")
	p.Type("x")
	p.expect("ёxж\nasd")
	p.Step(uitest.Touch(ui.Pt(300, 100))...)
	p.Type("y")
	p.expect("ёxж\nasdy")
	p.Press("ArrowUp", "ArrowUp")
	if p.Scene.Focus != "Title" {
		t.Errorf("Up from the first line leaves the focus on %q", p.Scene.Focus)
	}
}

func TestAHeldKeyRepeatsUntilItIsLetGo(t *testing.T) {
	p := openPad(t, strings.Repeat("a", 100))
	p.Step(ui.Event{Kind: ui.KeyDown, Key: "Backspace"})
	p.Wait(0.3)
	p.expect(strings.Repeat("a", 99))
	p.Wait(0.7)
	p.Step(ui.Event{Kind: ui.KeyUp, Key: "Backspace"})
	left := len(p.text)
	p.Wait(1)
	if left > 90 || len(p.text) != left || p.Scene.Moving {
		t.Errorf("%d were left, and then %d", left, len(p.text))
	}
}

func TestPastedTextGoesAtTheCaretAndIntoAFieldAsOneLine(t *testing.T) {
	p := openPad(t, "ad")
	p.Press("ArrowLeft")
	p.stage.Paste("b\tx\r\nc\x00\r")
	p.Type("e")
	p.expect("ab\tx\nc\ned")
	p.Tap("Title")
	p.stage.Paste(" one\r\ntwo\n")
	if p.title != "one two" {
		t.Errorf("the field has %q", p.title)
	}
}

func TestAGamepadTypesOnKeysOnTheScreen(t *testing.T) {
	p := openPad(t, "")
	p.Pad(0)
	for _, key := range []string{"Capitals", "H", "Capitals", "i", "q", "Erase", "New line", "а б в", "ї"} {
		p.Steer(key)
	}
	p.Wait(1)
	p.Inspect()
	p.Steer("Done")
	p.Expect("Title")
	p.expect("Hi\nї")
}

func TestAnyEditingKeepsTheTextWholeAndInsideItsBox(t *testing.T) {
	keys := []ui.Key{"ArrowLeft", "ArrowRight", "ArrowDown", "PageUp", "Home", "End", "Backspace", "Delete", "Enter"}
	random := rand.New(rand.NewPCG(1, 2))
	p := openPad(t, strings.Repeat("ёжик 猫猫猫\t"+strings.Repeat("W", 30)+" ", 8))
	for range 300 {
		p.Press(keys[random.IntN(len(keys))])
		p.Step(ui.Event{Kind: ui.Typed, Text: "é"})
		if faults := p.TextFaults(); len(faults) > 0 || !utf8.ValidString(p.text) {
			t.Fatalf("%q has the faults %q", p.text, faults)
		}
	}
}
