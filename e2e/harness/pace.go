//go:build linux

package harness

import (
	"time"

	"pocketarcade/internal/ui"
)

// settle is long enough for the stage to take any press as meant for the screen that is showing.
const settle = time.Duration(ui.SettleSeconds * float64(time.Second))

// lastPress keeps a test from double-tapping by accident, which the stage would ignore on a new screen.
type lastPress struct {
	at   ui.Point
	when time.Time
}

// waitIfNear waits as a person would before pressing in the same place again.
func (p lastPress) waitIfNear(at ui.Point) {
	const reach = 48 // a fingertip, in pixels
	if at.Sub(p.at).Length() < reach {
		time.Sleep(settle - time.Since(p.when))
	}
}
