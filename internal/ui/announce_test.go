package ui_test

import (
	"slices"
	"testing"

	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/uitest"
)

func TestAScreenReaderIsToldOfEachScreenAndDialogOnce(t *testing.T) {
	stage := ui.NewStage()
	stage.Push(drawing{draw: func(*ui.Canvas) {}})
	d := uitest.New(t, stage.Frame)
	var asked ui.Time
	stage.Push(drawing{draw: func(c *ui.Canvas) {
		c.Page("Arcade: A – Z", "")
		c.NameScreen("A – Z")
		if asked != 0 {
			c.Dialog(asked, "Leave", "Are you sure?")
		}
	}})
	stage.Announce("Saved")
	d.Wait(1)
	asked = stage.Now()
	d.Wait(1)
	if !slices.Equal(d.Announced, []string{"A – Z. Saved", "Leave. Are you sure?"}) {
		t.Errorf("it said %q", d.Announced)
	}
}
