package ui_test

import (
	"testing"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/uitest"
)

// drifting is a label and a button that a test moves.
type drifting struct {
	ui.Passive
	label, button float64
	isMoving      bool
}

func (d *drifting) Draw(c *ui.Canvas) {
	c.Label("Hint", ui.Rect{X: d.label, W: 80, H: 20}, ui.Style{Size: 12, Color: ui.Light})
	c.Button(ui.Rect{X: d.button, Y: 100, W: 80, H: 50}, ui.Button{Name: msg.Verbatim("Go")})
	if d.isMoving {
		c.KeepMoving()
	}
}

func TestAMovingLabelIsMirroredAtRestAndAMovingButtonAtOnce(t *testing.T) {
	screen := &drifting{isMoving: true}
	stage := ui.NewStage()
	stage.Push(screen)
	d := uitest.New(t, stage.Frame)
	d.Wait(1)

	for _, step := range []struct {
		name       string
		change     func()
		isMirrored bool
	}{
		{"the button moves", func() { screen.button++ }, true},
		{"the label moves", func() { screen.label++ }, false},
		{"the label waits", func() {}, false},
		{"the screen rests", func() { screen.isMoving = false }, true},
		{"the screen stays still", func() {}, false},
	} {
		step.change()
		d.Step()
		if d.Scene.Remirror != step.isMirrored {
			t.Errorf("when %s, Remirror is %v", step.name, d.Scene.Remirror)
		}
	}
}
