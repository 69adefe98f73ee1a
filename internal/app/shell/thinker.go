package shell

import (
	"pocketarcade/internal/run"
	"pocketarcade/internal/think"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/userdata"
)

// thinkersPatience is how many seconds one job may take before the thinker is no longer relied on.
const thinkersPatience = 3

// thinker is how the platform's thinker is getting on. It is given one job at a time.
type thinker struct {
	isBusy    bool
	busySince ui.Time
	// hasAnswered is true if the last job that ended gave a snapshot.
	hasAnswered bool
}

// HasThinker reports whether the platform can think in the background at all.
func (a *Arcade) HasThinker() bool { return a.Platform.Thinker.Name != "" }

// IsThinkerReliable reports whether a job is worth waiting for. In a browser it is not until one has been answered,
// because the thinker must first be fetched, and there may be no network.
func (a *Arcade) IsThinkerReliable() bool {
	isHere := a.Platform.Thinker.Do != nil || a.thinker.hasAnswered
	isOverdue := a.thinker.isBusy && a.Now()-a.thinker.busySince > thinkersPatience
	return isHere && !isOverdue
}

// Think starts to work out a run's snapshot in the background. It returns nil if there is no thinker, or it is busy.
func (a *Arcade) Think(played run.Run) *userdata.Pending[string] {
	if !a.HasThinker() || a.thinker.isBusy {
		return nil
	}
	a.thinker.isBusy = true
	a.thinker.busySince = a.Now()
	job := a.Platform.Thinker
	snapshot := userdata.Await(a.Data, func() (string, error) { return think.Snapshot(job, played) })
	a.Repeat(func() bool {
		_, ended, err := snapshot.Get()
		if ended {
			a.thinker = thinker{hasAnswered: err == nil}
		}
		return ended
	})
	return snapshot
}
