package desktop

import (
	"strings"
	"testing"
	"time"

	"pocketarcade/internal/ui"
)

var (
	tapped       = edges{pressed: true, released: true}
	pushed       = edges{pressed: true, down: true}
	pushedAgain  = edges{pressed: true, released: true, down: true}
	stillPressed = edges{down: true}
)

// keyFrame is what Ebitengine reports some milliseconds after the frame before, and the events that it should give:
// +Key for down, -Key for up, and characters in quotes.
type keyFrame struct {
	after   time.Duration
	reports []keyReport
	typed   string
	want    string
}

func TestKeyPressesAreRebuiltFromAFrame(t *testing.T) {
	a := func(e edges) keyReport { return keyReport{e, "KeyA", "a"} }
	b := func(e edges) keyReport { return keyReport{e, "KeyB", "b"} }
	only := func(reports ...keyReport) []keyReport { return reports }
	for name, frames := range map[string][]keyFrame{
		"one key twice": {{16, only(a(tapped)), "aa", "+KeyA 'a' -KeyA +KeyA 'a' -KeyA"}},
		"two keys in the order typed": {
			{16, only(a(tapped), b(tapped)), "bAb", "+KeyB 'b' +KeyA 'A' -KeyB +KeyB 'b' -KeyA -KeyB"},
		},
		"an arrow twice": {
			{16, only(keyReport{pushedAgain, "ArrowUp", ""}), "", "+ArrowUp -ArrowUp +ArrowUp"},
			{16, only(keyReport{pushedAgain, "ArrowUp", ""}), "", "-ArrowUp +ArrowUp"},
			{16, nil, "", "-ArrowUp"},
		},
		"Enter comes last": {
			{16, only(keyReport{tapped, "Enter", ""}, a(tapped)), "a", "+KeyA 'a' +Enter -KeyA -Enter"},
		},
		"a held key repeats": {
			{16, only(a(pushed)), "a", "+KeyA 'a'"},
			{500, only(a(stillPressed)), "aa", ""},
			{16, only(a(pushedAgain)), "aa", "-KeyA +KeyA 'a'"},
			{500, nil, "a", "-KeyA"},
		},
		"a key repeats within a stalled frame": {{900, only(a(pushed)), "aaaa", "+KeyA 'a'"}},
		"a key that follows another in a stalled frame is no repeat": {
			{16, only(a(pushed)), "a", "+KeyA 'a'"},
			{500, only(a(tapped), b(tapped)), "aba", "-KeyA +KeyA 'a' +KeyB 'b' -KeyA +KeyA 'a' -KeyB -KeyA"},
		},
		"an input method types late": {
			{16, only(a(pushed)), "", "+KeyA"},
			{16, only(a(stillPressed)), "a", "'a'"},
			{500, only(a(stillPressed)), "a", ""},
		},
		"a shifted sign": {
			{16, only(keyReport{pushedAgain, "Slash", "/"}), "??", "+Slash '?' -Slash +Slash '?'"},
			{500, only(keyReport{stillPressed, "Slash", "/"}), "?", ""},
		},
		"composed text": {{16, nil, "ねね", "'ね' 'ね'"}},
	} {
		var keys keyboard
		now := time.Unix(0, 0)
		for i, frame := range frames {
			now = now.Add(frame.after * time.Millisecond)
			if got := spell(keys.read(now, frame.reports, []rune(frame.typed))); got != frame.want {
				t.Errorf("%s, frame %d: got %s, want %s", name, i+1, got, frame.want)
			}
		}
	}
}

func spell(events []ui.Event) string {
	var words []string
	for _, e := range events {
		switch e.Kind {
		case ui.KeyDown:
			words = append(words, "+"+string(e.Key))
		case ui.KeyUp:
			words = append(words, "-"+string(e.Key))
		default:
			words = append(words, "'"+e.Text+"'")
		}
	}
	return strings.Join(words, " ")
}
