package userdata

import (
	"strings"

	"pocketarcade/internal/store"
)

// Claim says whether a window may play on with its copy of a run. Any window may open any run.
// The store takes a write only if it continues what is stored, so the first to write owns the run,
// and every other window has to catch up with it.
type Claim uint8

const (
	// Held means that, as far as is known, no other window has played the run.
	Held Claim = iota
	// Checking means that a write was refused, and the store is being read to find out why.
	Checking
	// Lost means that another window has played on, finished the run or given it up. If it is
	// still unfinished, SavedRun returns it as that window left it.
	Lost
)

const runKeyPrefix = "run "

// ClaimOn returns this window's claim on a run. It takes account of every write that is settled.
func (d *Data) ClaimOn(runID string) Claim {
	d.noteRefusals()
	return d.claims[runID]
}

// writeRun queues a save or a result, which renews this window's claim on the run.
func (d *Data) writeRun(runID string, write func(store.Store) error) store.Ticket {
	delete(d.claims, runID)
	return d.queue.Add(runKeyPrefix+runID, write)
}

// noteRefusals reads the store again if it has refused any write.
func (d *Data) noteRefusals() {
	keys := d.queue.TakeRefused()
	for _, key := range keys {
		if runID, isRun := strings.CutPrefix(key, runKeyPrefix); isRun {
			d.claims[runID] = Checking
		}
	}
	if len(keys) > 0 {
		d.Refresh()
	}
}

// giveUpChecking is for when the store cannot be read. The saves in memory that were refused are
// not to be resumed, so they are forgotten until it can.
func (d *Data) giveUpChecking() {
	for runID, claim := range d.claims {
		if claim == Checking {
			d.claims[runID] = Lost
			delete(d.saves, runID)
		}
	}
}

// adoptSaves takes in the stored saves, and notes which runs have changed behind this window's back.
func (d *Data) adoptSaves(stored []store.Save) {
	before := d.saves
	d.saves = map[string]waitingRun{}
	for _, save := range stored {
		d.saves[save.RunID] = waitingRun{save, save.HasProgress()}
	}
	for runID, mine := range before {
		if isOvertaken(mine, d.saves[runID].File) {
			d.claims[runID] = Lost
		}
	}
	for runID := range d.claims {
		d.claims[runID] = Lost
	}
}

// isOvertaken takes nil for a run that has no stored save.
func isOvertaken(mine waitingRun, stored []byte) bool {
	if stored == nil {
		// An untouched run may just have been tidied away, and its first move will store it again.
		return mine.hasProgress
	}
	return !store.Continues(mine.File, stored)
}
