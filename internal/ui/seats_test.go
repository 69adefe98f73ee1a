package ui_test

import (
	"fmt"
	"strings"
	"testing"

	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/uitest"
)

// keyLog writes down each key that it is given, as in "1+PadA" for a press by seat 1.
type keyLog struct {
	ui.Passive
	keys []string
}

func (*keyLog) Draw(*ui.Canvas) {}

func (l *keyLog) Handle(e ui.Event) bool {
	switch e.Kind {
	case ui.KeyDown:
		l.keys = append(l.keys, fmt.Sprintf("%d+%s", e.Seat, e.Key))
	case ui.KeyUp:
		l.keys = append(l.keys, fmt.Sprintf("%d-%s", e.Seat, e.Key))
	default:
	}
	return true
}

func (l *keyLog) expect(t *testing.T, want string) {
	t.Helper()
	got := strings.Join(l.keys, " ")
	if got != want {
		t.Errorf("the screen got %q, want %q", got, want)
	}
	l.keys = nil
}

func logKeys(t *testing.T) (*keyLog, *ui.Seating, *uitest.Driver) {
	log := &keyLog{}
	stage := ui.NewStage()
	stage.Push(log)
	return log, stage.Seating, uitest.New(t, stage.Frame)
}

func pad(index, buttons int, stickX float64) ui.Event {
	return ui.Event{Kind: ui.PadChanged, Device: ui.Gamepad(index), Buttons: buttons, At: ui.Pt(stickX, 0)}
}

func TestUnassignedGamepadsActAsOneForTheSoloPlayer(t *testing.T) {
	log, _, d := logKeys(t)
	d.Step(pad(0, 1, 0), pad(1, 1, 0), pad(0, 0, 0))
	log.expect(t, "0+PadA")
	d.Step(pad(1, 0, 0))
	log.expect(t, "0-PadA")
	d.Step(pad(0, 0, 0.7), pad(1, 0, -0.1), pad(1, 0, -1), pad(1, 0, 0))
	log.expect(t, "0+StickRight 0-StickRight 0+StickLeft 0-StickLeft 0+StickRight")
}

func TestAssignedGamepadsAndKeysStayApart(t *testing.T) {
	log, seating, d := logKeys(t)
	seating.AssignDevice(ui.Gamepad(1), 1)
	seating.AssignKeys([]ui.Key{"KeyW", "KeyS"}, 2)
	d.Step(pad(0, 1, 0), pad(1, 1, 0), pad(0, 0, 0), pad(1, 0, 0))
	log.expect(t, "0+PadA 1+PadA 0-PadA 1-PadA")
	d.Press("KeyW", "ArrowUp")
	log.expect(t, "2+KeyW 2-KeyW 0+ArrowUp 0-ArrowUp")
}

func TestAReleaseGoesToTheSeatThatHadThePress(t *testing.T) {
	log, seating, d := logKeys(t)
	seating.AssignDevice(ui.Gamepad(0), 1)
	seating.AssignKeys([]ui.Key{"KeyW"}, 2)
	d.Step(pad(0, 1, 0), ui.Event{Kind: ui.KeyDown, Key: "KeyW"})
	seating.Reset()
	d.Step(pad(0, 0, 0), ui.Event{Kind: ui.KeyUp, Key: "KeyW"})
	log.expect(t, "1+PadA 2+KeyW 1-PadA 2-KeyW")
	d.Pad(0)
	log.expect(t, "0+PadA 0-PadA")
}
