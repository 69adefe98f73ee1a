package app_test

import (
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/ui"
)

func expectKeycaps(a *apptest.Arcade, want map[string]string) {
	a.T.Helper()
	for action, keycap := range want {
		if got := a.Find(action).Value; got != keycap {
			a.T.Errorf("%s is on %q, want %q", action, got, keycap)
		}
	}
}

func TestTheKeysScreenNamesKeysByWhatTheyHaveTyped(t *testing.T) {
	a := openSettings(t)
	a.Step(ui.Event{Kind: ui.KeyDown, Key: "KeyW"}, ui.Event{Kind: ui.Typed, Text: "z"})
	a.Tap("Keys")
	expectKeycaps(a, map[string]string{"Up": "Z", "Action": "Space"})
	a = a.Relaunch()
	a.Tap("Settings", "Keys")
	expectKeycaps(a, map[string]string{"Up": "Z"})
}
