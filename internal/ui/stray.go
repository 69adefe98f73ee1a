package ui

import "slices"

const (
	// SettleSeconds is how long a press can still be meant for a control of play that has gone. No press is ignored
	// on a screen that has been as it is for so long.
	SettleSeconds = 0.5
	// The second half of a double tap comes within this time of the first, and within this distance.
	doubleTapSeconds = 0.35
	doubleTapReach   = 32
)

// strayPresses recognises a press that was aimed at something that has since gone. There are two kinds: the second
// half of a double tap whose first half changed the screen, and a late press on a control of play that something
// else has just replaced. Presses on a control that stays where it is are never stray, however fast they come.
type strayPresses struct {
	// lastPress is the latest press that counted, and beforePress is what was on the screen as it went down.
	lastPress   press
	beforePress []target

	// instant holds the instant controls of the latest drawing. replaced holds those of the drawing before they
	// last changed, which was at replacedAt.
	instant    []target
	replaced   []target
	replacedAt Time
	// latest is reused by noteDrawing.
	latest []target
}

// press is where and when a pointer went down or, once it has, came up.
type press struct {
	pointer int
	at      Point
	when    Time
}

// target is a control as a player knows it.
type target struct {
	screen  *controls
	dialog  dialog
	id, job string
	box     Rect
}

// sameAs reports whether two targets are one control, which may have moved.
func (t target) sameAs(other target) bool {
	other.box = t.box
	return t == other
}

// targetAt returns the front target at a point, or the zero target.
func targetAt(targets []target, at Point) target {
	for _, t := range slices.Backward(targets) {
		if t.box.Contains(at) {
			return t
		}
	}
	return target{}
}

// appendTargets lists the controls that can be pressed, or only those that act as a press goes down.
func (k *controls) appendTargets(targets []target, onlyInstant bool) []target {
	for i, control := range k.list {
		if !control.Role.Interactive() || onlyInstant && !k.behaviours[i].Instant {
			continue
		}
		targets = append(targets, target{
			screen: k,
			dialog: k.stage.canvas.dialog,
			id:     control.ID,
			job:    k.behaviours[i].Job,
			box:    control.Box,
		})
	}
	return targets
}

// noteDrawing is told of the top screen's controls each time that they are drawn.
func (s *strayPresses) noteDrawing(k *controls, now Time) {
	s.latest = k.appendTargets(s.latest[:0], true)
	if slices.Equal(s.latest, s.instant) {
		return
	}
	if len(s.instant) > 0 {
		s.replaced = s.instant
		s.replacedAt = now
	}
	s.instant = slices.Clone(s.latest)
}

// check is given every pointer event, and reports whether it begins a stray press.
func (s *strayPresses) check(e Event, k *controls, now Time) bool {
	_, isHeld := k.held[e.Pointer]
	if e.Kind == PointerUp && e.Pointer == s.lastPress.pointer && isHeld && !k.held[e.Pointer].ignored {
		s.lastPress.at = e.At
		s.lastPress.when = now
	}
	if e.Kind != PointerDown {
		return false
	}
	targets := k.appendTargets(nil, false)
	if s.isStray(targetAt(targets, e.At), e.At, now) {
		return true
	}
	s.lastPress = press{e.Pointer, e.At, now}
	s.beforePress = targets
	return false
}

func (s *strayPresses) isStray(pressed target, at Point, now Time) bool {
	if pressed == (target{}) {
		return false // It is the screen's own, and may begin a drag that steers.
	}
	isSecondHalf := now-s.lastPress.when < doubleTapSeconds && at.Sub(s.lastPress.at).Length() < doubleTapReach
	if isSecondHalf && !pressed.sameAs(targetAt(s.beforePress, at)) {
		return true
	}
	earlier := targetAt(s.replaced, at)
	return now-s.replacedAt < SettleSeconds && earlier != (target{}) && !pressed.sameAs(earlier)
}
