package desktop

import (
	"slices"
	"strings"
	"time"

	"pocketarcade/internal/ui"
)

// shortestRepeatDelay is less than any desktop waits, as it comes, before a held key starts to repeat.
const shortestRepeatDelay = 200 * time.Millisecond

// edges is all that Ebitengine tells of a key or a mouse button in one frame.
type edges struct {
	// pressed and released are true if that happened at least once.
	pressed, released bool
	// down is how the frame left it.
	down bool
}

// presses returns the fewest presses that explain the edges. A button that was up, has been released and is down
// was pressed twice.
func (e edges) presses(wasDown bool) int {
	switch {
	case !e.pressed:
		return 0
	case e.released && e.down && !wasDown:
		return 2
	default:
		return 1
	}
}

// keyReport is what one key did in a frame.
type keyReport struct {
	edges
	key ui.Key
	// label is what the key types on this layout with no Shift, if that is known.
	label string
}

// heldKey is a key that has been reported down, and not yet up.
type heldKey struct {
	keyReport
	since time.Time
	// typed is the character of this press, or "" if none has come.
	typed string
}

// keyboard rebuilds the order and the number of key presses. Ebitengine keeps only the last press and release of each
// key, but it queues every character typed, so the characters tell both. They include a held key's repeats, which
// are no presses and are left out.
type keyboard struct {
	held []heldKey

	// These belong to the frame being read.
	now     time.Time
	presses map[ui.Key]int
	// repeating lists the keys that began the frame held for long enough to repeat.
	repeating []heldKey
	events    []ui.Event
}

// read returns a frame's events. reports has each key that was pressed in the frame or is down at its end.
func (k *keyboard) read(now time.Time, reports []keyReport, typed []rune) []ui.Event {
	k.now = now
	k.presses = map[ui.Key]int{}
	k.events = nil
	k.repeating = slices.DeleteFunc(slices.Clone(k.held), func(held heldKey) bool {
		return now.Sub(held.since) < shortestRepeatDelay
	})

	fresh := slices.DeleteFunc(slices.Clone(reports), func(r keyReport) bool { return !r.pressed })
	owed := map[ui.Key]int{}
	for _, report := range fresh {
		owed[report.key] = report.presses(k.find(report.key) >= 0)
	}
	pressOwed := func(wanted func(keyReport) bool) {
		for _, report := range fresh {
			for wanted(report) && k.presses[report.key] < owed[report.key] {
				k.press(report)
			}
		}
	}
	typists := findTypists(fresh, typed)
	isSilent := func(r keyReport) bool {
		isEnter := r.key == "Enter" || r.key == "NumpadEnter"
		return !isEnter && !slices.Contains(typists, r)
	}

	// Where no character tells the order, the likeliest is used: keys that are up again, keys that are still down,
	// what was typed, and Enter last.
	before := slices.Clone(k.held)
	k.releaseAllBut(reports)
	pressOwed(func(r keyReport) bool { return isSilent(r) && !r.down })
	k.releaseAllBut(reports)
	pressOwed(isSilent)
	for i, character := range typed {
		k.typeCharacter(string(character), typists[i], before)
	}
	pressOwed(func(keyReport) bool { return true })
	k.releaseAllBut(reports)
	return k.events
}

// findTypists returns, for each character, the freshly pressed key that typed it, or the zero report. A character
// that is on no key's label, as with Shift or an accent, goes to a key that has typed nothing else.
func findTypists(fresh []keyReport, typed []rune) []keyReport {
	typists := make([]keyReport, len(typed))
	for i, character := range typed {
		j := slices.IndexFunc(fresh, func(r keyReport) bool { return r.shows(string(character)) })
		if j >= 0 {
			typists[i] = fresh[j]
		}
	}
	for i, character := range typed {
		if typists[i].key != "" {
			continue
		}
		first := slices.Index(typed, character)
		if first < i {
			typists[i] = typists[first]
			continue
		}
		isSpare := func(r keyReport) bool { return r.key.Types() && !slices.Contains(typists, r) }
		j := slices.IndexFunc(fresh, isSpare)
		if j >= 0 {
			typists[i] = fresh[j]
		}
	}
	return typists
}

// shows reports whether a character is written on the key.
func (r keyReport) shows(character string) bool {
	return strings.EqualFold(r.label, character) || r.key.Digit() == character || r.key == "Space" && character == " "
}

// typeCharacter reports a character with the press that typed it, unless it is a repeat. before lists the keys that
// were held as the frame began.
func (k *keyboard) typeCharacter(character string, typist keyReport, before []heldKey) {
	if typist.key == "" {
		k.typeWithNoPress(character, before)
		return
	}
	mayRepeat := slices.ContainsFunc(k.repeating, func(held heldKey) bool { return held.key == typist.key })
	if k.presses[typist.key] > 0 && (mayRepeat || !typist.released) {
		return
	}
	// Only the key that was pressed last can repeat.
	k.repeating = slices.DeleteFunc(k.repeating, func(held heldKey) bool { return held.key != typist.key })
	k.press(typist)
	k.held[k.find(typist.key)].typed = character
	k.events = append(k.events, ui.Event{Kind: ui.Typed, Text: character})
}

// typeWithNoPress takes a character whose key did not go down in this frame. It is a repeat if that key has typed
// already. Otherwise an input method has delivered it late, or composed it.
func (k *keyboard) typeWithNoPress(character string, before []heldKey) {
	for i, held := range before {
		if held.typed != character && !held.shows(character) {
			continue
		}
		if held.typed != "" {
			return
		}
		before[i].typed = character
		j := k.find(held.key)
		if j >= 0 {
			k.held[j].typed = character
		}
	}
	k.events = append(k.events, ui.Event{Kind: ui.Typed, Text: character})
}

func (k *keyboard) find(key ui.Key) int {
	return slices.IndexFunc(k.held, func(held heldKey) bool { return held.key == key })
}

// press reports a key going down, after its release if it is held.
func (k *keyboard) press(report keyReport) {
	k.release(report.key)
	k.held = append(k.held, heldKey{keyReport: report, since: k.now})
	k.presses[report.key]++
	k.events = append(k.events, ui.Event{Kind: ui.KeyDown, Key: report.key})
}

func (k *keyboard) release(key ui.Key) {
	i := k.find(key)
	if i >= 0 {
		k.held = slices.Delete(k.held, i, i+1)
		k.events = append(k.events, ui.Event{Kind: ui.KeyUp, Key: key})
	}
}

// releaseAllBut releases each held key that the frame does not leave down.
func (k *keyboard) releaseAllBut(reports []keyReport) {
	for _, held := range slices.Clone(k.held) {
		if !slices.ContainsFunc(reports, func(r keyReport) bool { return r.key == held.key && r.down }) {
			k.release(held.key)
		}
	}
}
