package together

import (
	"cmp"
	"slices"
	"strings"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// holder is what a person plays with: the touch screen, a set of keys or a gamepad. Stored matches
// hold these numbers.
type holder int

const (
	byTouch      holder = 0
	firstKeySet  holder = 1
	firstGamepad holder = 16
)

// keySet has the keys for up, right, down and left, and then those for the action.
type keySet []ui.Key

var keySets = []keySet{
	{"KeyW", "KeyD", "KeyS", "KeyA", "Space"},
	{"ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft", "Enter", "NumpadEnter"},
	{"KeyI", "KeyL", "KeyK", "KeyJ", "KeyU"},
	{"KeyT", "KeyH", "KeyG", "KeyF", "KeyR"},
}

// playBindings gives the keys of every set their meaning in a real-time round. Each of a gamepad's
// four buttons is the action, so that an excited thumb cannot leave the match.
func playBindings() ui.Bindings {
	bindings := ui.Bindings{"PadB": ui.Confirm, "PadX": ui.Confirm, "PadY": ui.Confirm}
	for _, set := range keySets {
		for i, key := range set {
			bindings[key] = min(ui.Up+ui.Action(i), ui.Confirm)
		}
	}
	return bindings
}

// holderOf returns the set of keys or the gamepad that a press came from, if it is from either.
func holderOf(press ui.Event) (h holder, found bool) {
	if press.Device != ui.MainDevice {
		return firstGamepad + holder(press.Device-ui.Gamepad(0)), true
	}
	set := slices.IndexFunc(keySets, func(set keySet) bool { return slices.Contains(set, press.Key) })
	return firstKeySet + holder(set), set >= 0
}

func (h holder) isGamepad() bool { return h >= firstGamepad }

func (h holder) gamepad() ui.Device { return ui.Gamepad(int(h - firstGamepad)) }

// keys returns nil unless it is a set of keys.
func (h holder) keys() keySet {
	set := int(h - firstKeySet)
	if set < 0 || set >= len(keySets) {
		return nil
	}
	return keySets[set]
}

// keycaps returns what is written on a key, or "" if that is not known.
type keycaps func(ui.Key) string

// letterOn falls back on the key's place on a US keyboard.
func (caps keycaps) letterOn(key ui.Key) string {
	return cmp.Or(caps(key), strings.TrimPrefix(string(key), "Key"))
}

func (h holder) describe(caps keycaps) msg.Message {
	keys := h.keys()
	switch {
	case h.isGamepad():
		return msg.New("together.holder.gamepad", "Gamepad")
	case keys == nil:
		return msg.New("together.holder.touch", "Touch")
	case !keys[0].Types():
		return msg.New("together.holder.arrows", "Arrow keys")
	default:
		return msg.New("together.holder.letters", "Keys {up} {left} {down} {right}",
			caps.letterOn(keys[0]), caps.letterOn(keys[3]), caps.letterOn(keys[2]), caps.letterOn(keys[1]))
	}
}

// draw shows the holder about a point, in a space of about 54 by 36 units.
func (h holder) draw(c *ui.Canvas, at ui.Point, caps keycaps) {
	const keySize = 16
	keys := h.keys()
	switch {
	case h.isGamepad():
		c.Sprite(gamepadIcon, ui.Pose{At: at})
	case keys == nil:
		c.Sprite(fingerIcon, ui.Pose{At: at})
	case !keys[0].Types():
		c.ArrowKeys(at, keySize)
	default:
		places := []ui.Point{{X: 0, Y: -0.6}, {X: 1, Y: 0.5}, {X: 0, Y: 0.5}, {X: -1, Y: 0.5}}
		for i, place := range places {
			box := ui.Around(at.Add(place.Times(keySize+2)), keySize, keySize)
			c.Box(box, 4, ui.Light)
			c.Text(caps.letterOn(keys[i]), box, ui.Style{Size: 11, Color: ui.Dark})
		}
	}
}
