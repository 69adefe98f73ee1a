package ui_test

import (
	"math"
	"slices"
	"testing"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/uitest"
)

const wideUnits = 800

type drawing struct {
	ui.Passive
	draw func(*ui.Canvas)
}

func (d drawing) Draw(c *ui.Canvas) { d.draw(c) }

func showWide(t *testing.T, draw func(*ui.Canvas)) (*ui.Stage, *uitest.Driver) {
	stage := ui.NewStage()
	stage.Push(drawing{draw: draw})
	d := uitest.New(t, stage.Frame)
	d.Frame.Viewport = ui.FitWidth(wideUnits, 1600, 960)
	d.Step()
	return stage, d
}

func TestATitleBarAndAHintUseTheWholeWidth(t *testing.T) {
	stage, d := showWide(t, func(c *ui.Canvas) {
		c.TitleBar("Title", func() {})
		c.Button(c.CornerBox(), ui.Button{Name: msg.Verbatim("Help"), Icon: ui.HelpIcon, IconOnly: true})
		c.Hint("In the open", ui.Pt(600, 200))
		c.Hint("At the edge", ui.Pt(wideUnits, 300))
	})
	d.Inspect()
	if stage.Bounds() != (ui.Rect{W: wideUnits, H: 480}) {
		t.Errorf("the stage is %v", stage.Bounds())
	}
	expectNear(t, "the title's middle", d.Find("Title").Box.Center().X, wideUnits/2)
	expectNear(t, "the corner button's right", d.Find("Help").Box.Right(), wideUnits-4)
	expectNear(t, "a hint's middle", d.Find("In the open").Box.Center().X, 600)
	expectNear(t, "a hint's right", d.Find("At the edge").Box.Right(), wideUnits-ui.Gap-6)
}

func TestADialogIsCentredAndStaysNarrowEnoughToRead(t *testing.T) {
	_, d := showWide(t, func(c *ui.Canvas) { c.Dialog(0, "Title", "Text", ui.Button{Name: msg.Verbatim("OK")}) })
	d.Inspect()
	expectNear(t, "the button's middle", d.Find("OK").Box.Center().X, wideUnits/2)
	expectNear(t, "the button's width", d.Find("OK").Box.W, 324)
	expectNear(t, "the dimmed width", d.Scene.Shapes[0].Size.X, wideUnits)
}

func TestScreensSlideAWholeWidthApart(t *testing.T) {
	dot := func(c *ui.Canvas) { c.Disc(ui.Pt(100, 100), 10, ui.Light) }
	stage, d := showWide(t, dot)
	stage.Push(drawing{draw: dot})
	d.Wait(0.1)
	dots := slices.DeleteFunc(slices.Clone(d.Scene.Shapes), func(s ui.Shape) bool { return s.Kind != ui.BoxShape })
	if len(dots) != 2 {
		t.Fatalf("%d screens are shown", len(dots))
	}
	expectNear(t, "the distance between them", dots[1].At.X-dots[0].At.X, wideUnits)
}

func TestAPlayfieldKeepsItsShapeOnAnyStage(t *testing.T) {
	size := ui.Pt(160, 240)
	upright := ui.PlacePlayfield(ui.Rect{W: 320, H: 600}, size)
	if upright != (ui.Playfield{Box: ui.Rect{Y: 60, W: 320, H: 480}, Scale: 2}) {
		t.Errorf("on a phone it is %+v", upright)
	}

	wide := ui.PlacePlayfield(ui.Rect{W: wideUnits, H: 480}, size)
	if wide != (ui.Playfield{Box: ui.Rect{X: 240, W: 320, H: 480}, Scale: 2}) {
		t.Errorf("on a wide stage it is %+v", wide)
	}
	corner := ui.Pt(560, 480)
	if wide.ToStage(size) != corner || wide.ToField(corner) != size {
		t.Errorf("its corner is at %v, and back at %v", wide.ToStage(size), wide.ToField(corner))
	}
}

func TestAWideWindowIsFilledByAWideStage(t *testing.T) {
	for _, window := range append(uitest.WideWindows, uitest.Projector) {
		whole := ui.Rect{W: float64(window.X), H: float64(window.Y)}
		v := ui.Fit(whole.W, whole.H)
		if v.Pixels != whole || v.Height != ui.MinHeight || !v.Bounds().IsWide() {
			t.Errorf("%v gives %+v", window, v)
		}
		expectNear(t, "the right edge", v.ToStage(whole.At(1, 1)).X, v.Width)
	}
	expectNear(t, "the narrowest stage", ui.Fit(1200, 1000).Width, ui.MinWideWidth)
	expectNear(t, "the widest stage", ui.Fit(4000, 480).Width, ui.MaxWideWidth)
	if ui.Fit(768, 1024).Bounds().IsWide() {
		t.Error("an upright tablet has the wide stage")
	}
}

func expectNear(t *testing.T, what string, got, want float64) {
	t.Helper()
	if math.Abs(got-want) > 1e-6 {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}
