package desktop

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"pocketarcade/internal/ui"
)

// readPads returns the state of all gamepads together. They are ignored while
// another window has the focus, as keys are.
func readPads() ui.Event {
	e := ui.Event{Kind: ui.PadChanged}
	if !ebiten.IsFocused() {
		return e
	}
	for _, id := range ebiten.AppendGamepadIDs(nil) {
		buttons, stick := readPad(id)
		if e.Buttons |= buttons; stick.Length() > e.At.Length() {
			e.At = stick
		}
	}
	return e
}

// readPad takes a pad that Ebitengine does not know as it comes: the first two
// axes and the first buttons are nearly always the stick, A and B.
func readPad(id ebiten.GamepadID) (buttons int, stick ui.Point) {
	known := ebiten.IsStandardGamepadLayoutAvailable(id)
	for i := range ui.PadButtons {
		if known && ebiten.IsStandardGamepadButtonPressed(id, ebiten.StandardGamepadButton(i)) ||
			!known && i < 10 && ebiten.IsGamepadButtonPressed(id, ebiten.GamepadButton(i)) {
			buttons |= 1 << i
		}
	}
	if !known {
		return buttons, ui.Pt(ebiten.GamepadAxisValue(id, 0), ebiten.GamepadAxisValue(id, 1))
	}
	return buttons, ui.Pt(
		ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal),
		ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical),
	)
}

func rumble(seconds float64) {
	if seconds == 0 {
		return
	}
	for _, id := range ebiten.AppendGamepadIDs(nil) {
		ebiten.VibrateGamepad(id, &ebiten.VibrateGamepadOptions{Duration: time.Duration(seconds * float64(time.Second)), StrongMagnitude: 0.7})
	}
}
