package desktop

import (
	"cmp"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"pocketarcade/internal/ui"
)

// pads holds the state of each gamepad that is in use.
type pads map[ebiten.GamepadID]padState

type padState struct {
	buttons int
	stick   ui.Point
}

// readPads returns the state of each gamepad. They are ignored while another window
// has the focus, as keys are.
func readPads() pads {
	ids := ebiten.AppendGamepadIDs(nil)
	if len(ids) == 0 || !ebiten.IsFocused() {
		return nil
	}
	now := pads{}
	for _, id := range ids {
		buttons, stick := readPad(id)
		now[id] = padState{buttons, stick}
	}
	return now
}

// changesSince returns an event for each gamepad that has come, changed or gone.
func (now pads) changesSince(before pads) []ui.Event {
	var events []ui.Event
	for id := range before {
		if _, isPresent := now[id]; !isPresent {
			events = append(events, ui.Event{Kind: ui.PadGone, Device: ui.Gamepad(int(id))})
		}
	}
	for id, state := range now {
		earlier, wasPresent := before[id]
		if !wasPresent || state != earlier {
			events = append(events, state.event(id))
		}
	}
	slices.SortFunc(events, func(a, b ui.Event) int { return cmp.Compare(a.Device, b.Device) })
	return events
}

func (s padState) event(id ebiten.GamepadID) ui.Event {
	return ui.Event{Kind: ui.PadChanged, Device: ui.Gamepad(int(id)), Buttons: s.buttons, At: s.stick}
}

// readPad returns a pad's buttons, by their places in the standard layout, and its stick.
func readPad(id ebiten.GamepadID) (buttons int, stick ui.Point) {
	if !ebiten.IsStandardGamepadLayoutAvailable(id) {
		buttons = guessButtons(ebiten.GamepadButtonCount(id), func(button int) bool {
			return ebiten.IsGamepadButtonPressed(id, ebiten.GamepadButton(button))
		})
		return buttons, ui.Pt(ebiten.GamepadAxisValue(id, 0), ebiten.GamepadAxisValue(id, 1))
	}
	for i := range ui.PadButtons {
		if ebiten.IsStandardGamepadButtonPressed(id, ebiten.StandardGamepadButton(i)) {
			buttons |= 1 << i
		}
	}
	return buttons, ui.Pt(
		ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal),
		ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical),
	)
}

// guessButtons reads a pad that Ebitengine has no mapping for, given how many buttons it has. The first ten are
// nearly always in the standard order, except that Start is the eighth on pads laid out like an Xbox's. Ebitengine
// lists a hat's four directions as the last buttons, and does not say whether there is a hat, so a pad with four
// buttons more than those ten is taken to have one. A d-pad that is no hat is usually the first two axes.
func guessButtons(count int, isPressed func(button int) bool) (buttons int) {
	const ordinaryButtons, xboxStart = 10, 7
	for button := range min(count, ordinaryButtons) {
		switch {
		case !isPressed(button):
		case button == xboxStart:
			buttons |= 1 << ebiten.StandardGamepadButtonCenterRight
		default:
			buttons |= 1 << button
		}
	}
	hat := []ebiten.StandardGamepadButton{
		ebiten.StandardGamepadButtonLeftTop, ebiten.StandardGamepadButtonLeftRight,
		ebiten.StandardGamepadButtonLeftBottom, ebiten.StandardGamepadButtonLeftLeft,
	}
	if count < ordinaryButtons+len(hat) {
		return buttons
	}
	for i, direction := range hat {
		if isPressed(count - len(hat) + i) {
			buttons |= 1 << direction
		}
	}
	return buttons
}

func rumble(seconds float64) {
	if seconds == 0 {
		return
	}
	for _, id := range ebiten.AppendGamepadIDs(nil) {
		ebiten.VibrateGamepad(id, &ebiten.VibrateGamepadOptions{
			Duration:        time.Duration(seconds * float64(time.Second)),
			StrongMagnitude: 0.7,
		})
	}
}
