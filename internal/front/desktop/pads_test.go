package desktop

import (
	"fmt"
	"slices"
	"testing"

	"pocketarcade/internal/ui"
)

func TestEachGamepadIsReportedByItself(t *testing.T) {
	before := pads{0: {buttons: 1}, 1: {buttons: 2}, 2: {buttons: 4}}
	now := pads{1: {buttons: 2}, 2: {buttons: 8}, 3: {buttons: 1}}
	var got []string
	for _, e := range now.changesSince(before) {
		got = append(got, fmt.Sprintf("pad %d has %d", e.Device-ui.Gamepad(0), e.Buttons))
	}
	if !slices.Equal(got, []string{"pad 0 has 0", "pad 2 has 8", "pad 3 has 1"}) {
		t.Errorf("reported %q", got)
	}
}

func TestAGamepadWithNoMappingHasStartAndADPad(t *testing.T) {
	const a, start, up, down, left, right = 1 << 0, 1 << 9, 1 << 12, 1 << 13, 1 << 14, 1 << 15
	for _, c := range []struct{ count, pressed, want int }{
		{16, 0, a}, {16, 9, start}, {16, 12, up}, {16, 13, right}, {16, 14, down}, {16, 15, left},
		{14, 7, start}, {14, 10, up}, {14, 13, left},
		{8, 7, start}, {12, 11, 0},
	} {
		got := guessButtons(c.count, func(button int) bool { return button == c.pressed })
		if got != c.want {
			t.Errorf("button %d of %d gives %016b, want %016b", c.pressed, c.count, got, c.want)
		}
	}
}
