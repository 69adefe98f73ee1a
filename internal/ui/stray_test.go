package ui_test

import (
	"slices"
	"testing"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/uitest"
)

// changing is a screen whose buttons a test replaces. It records what was pressed.
type changing struct {
	ui.Passive
	top, bottom ui.Button
	pressed     []string
}

func (s *changing) Draw(c *ui.Canvas) {
	c.Button(c.Bounds().Row(0, 2, 0), s.top)
	c.Button(c.Bounds().Row(1, 2, 0), s.bottom)
}

func (s *changing) button(name string, instant bool, then func()) ui.Button {
	return ui.Button{Name: msg.Verbatim(name), Instant: instant, Do: func() {
		s.pressed = append(s.pressed, name)
		then()
	}}
}

func (s *changing) expect(t *testing.T, want ...string) {
	t.Helper()
	if !slices.Equal(s.pressed, want) {
		t.Errorf("pressed %q, want %q", s.pressed, want)
	}
}

func showChanging(t *testing.T, s *changing) *uitest.Driver {
	stage := ui.NewStage()
	stage.Push(s)
	return uitest.New(t, stage.Frame)
}

var onTop, onBottom = ui.Pt(160, 100), ui.Pt(160, 400)

func TestTheSecondHalfOfADoubleTapMissesAControlThatTheFirstBrought(t *testing.T) {
	for _, gap := range []float64{0, 0.1, 0.3} {
		s := &changing{}
		s.top = s.button("Next", false, func() {
			s.top = s.button("Start", true, func() {})
			s.top.ID = "main"
		})
		s.top.ID = "main"
		d := showChanging(t, s)

		d.Step(ui.Event{Kind: ui.PointerDown, At: onTop})
		d.Wait(0.5) // The time is counted from the release.
		d.Step(ui.Event{Kind: ui.PointerUp, At: onTop})
		d.Wait(gap)
		d.Step(uitest.Touch(onTop.Shift(9, -9))...)
		s.expect(t, "Next")

		d.Wait(0.35 - gap)
		d.Step(uitest.Touch(onTop)...)
		s.expect(t, "Next", "Start")
	}
}

func TestANewControlAwayFromTheLastTapCanBePressedAtOnce(t *testing.T) {
	s := &changing{}
	s.top = s.button("Next", false, func() { s.bottom = s.button("Start", false, func() {}) })
	d := showChanging(t, s)
	d.Step(slices.Concat(uitest.Touch(onTop), uitest.Touch(onBottom))...)
	s.expect(t, "Next", "Start")
}

func TestALatePressOnAControlOfPlayMissesWhatReplacedIt(t *testing.T) {
	s := &changing{}
	s.top = s.button("Guess", false, func() { s.bottom = s.button("New game", false, func() {}) })
	s.bottom = s.button("Q", true, func() {})
	d := showChanging(t, s)
	d.Tap("Q", "Guess")
	d.Wait(0.2)
	d.Step(uitest.Touch(onBottom)...)
	s.expect(t, "Q", "Guess")
	d.Tap("New game")
	s.expect(t, "Q", "Guess", "New game")
}

func TestFastTapsAcrossTheEdgeOfTwoControlsAllCount(t *testing.T) {
	s := &changing{}
	s.top = s.button("Left", true, func() {})
	s.bottom = s.button("Right", true, func() {})
	d := showChanging(t, s)
	both := slices.Concat(uitest.Touch(ui.Pt(160, 235)), uitest.Touch(ui.Pt(160, 245)))
	d.Step(slices.Repeat(both, 50)...)
	s.expect(t, slices.Repeat([]string{"Left", "Right"}, 50)...)
}
