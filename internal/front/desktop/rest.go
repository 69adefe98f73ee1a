package desktop

import (
	"runtime/debug"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

const (
	stillBeforeRest = time.Second
	// restingPoll is how long a resting window takes to notice a gamepad or a signal.
	restingPoll = 400 * time.Millisecond
)

// rest makes a still window wait for input, instead of polling for it 60 times a
// second. A gamepad cannot wake it, so with one it stays awake.
//
// Ebitengine deprecates this mode in favour of not drawing, which the window does as
// well, and which alone leaves several percent of a core in use.
type rest struct {
	lastBusy time.Time
	resting  bool
	alarm    *time.Timer
}

func (r *rest) update(busy bool) {
	if busy || len(ebiten.AppendGamepadIDs(nil)) > 0 {
		r.lastBusy = time.Now()
	}
	resting := time.Since(r.lastBusy) > stillBeforeRest
	if resting != r.resting {
		r.resting = resting
		if resting {
			ebiten.SetFPSMode(ebiten.FPSModeVsyncOffMinimum) //nolint:staticcheck // see above
			go debug.FreeOSMemory()
		} else {
			ebiten.SetVsyncEnabled(true)
		}
	}
	if r.alarm != nil {
		r.alarm.Stop()
	}
	if r.resting {
		r.alarm = time.AfterFunc(restingPoll, scheduleFrame)
	}
}

func scheduleFrame() { ebiten.ScheduleFrame() } //nolint:staticcheck // see rest
