package shell

import (
	"testing"

	"pocketarcade/internal/ui"
)

func TestTextKeepsItsContrastOnEveryBackground(t *testing.T) {
	for _, ground := range Backgrounds {
		for _, text := range []ui.Color{ui.Light, ui.Quiet, ui.Danger, ui.Green, ui.Orange, ui.Blue, ui.Yellow, ui.Pink, ui.Violet} {
			if ratio := ui.Contrast(text, ground.Color); ratio < 4.5 {
				t.Errorf("%08x on %s is %.2f:1", text, ground.id, ratio)
			}
		}
	}
}

func TestThereAreAtLeastEightIcons(t *testing.T) {
	names := map[string]bool{}
	for _, avatar := range Avatars {
		names[avatar.id] = true
	}
	if len(names) < 8 {
		t.Errorf("there are %d", len(names))
	}
}
