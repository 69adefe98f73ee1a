package ui

import "slices"

// mirroring decides when a platform must be sent the controls again.
type mirroring struct {
	// isBehind is true if a label or a picture has moved since the controls were last sent.
	isBehind bool
}

// isDue compares a scene with the one before it. What only describes the screen, such as a hint that follows a spider,
// is not sent on every frame of its movement, because a browser would lay out its page each time. It is sent at rest.
func (m *mirroring) isDue(scene, before *Scene) bool {
	isSamePage := scene.Title == before.Title && scene.Route == before.Route && scene.Depth == before.Depth
	isSameToUse := isSamePage && scene.Focus == before.Focus &&
		slices.EqualFunc(scene.Controls, before.Controls, isSameOrMovedLabel)
	if isSameToUse {
		m.isBehind = m.isBehind || !slices.Equal(scene.Controls, before.Controls)
		if scene.Moving || !m.isBehind {
			return false
		}
	}
	m.isBehind = false
	return true
}

func isSameOrMovedLabel(a, b Control) bool {
	if !a.Role.Interactive() {
		a.Box = b.Box
	}
	return a == b
}
