package userdata

import (
	"cmp"
	"strings"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/order"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store"
)

// waitingRun is a save, with what would otherwise take decoding it.
type waitingRun struct {
	store.Save
	hasProgress bool
}

// Saves returns a profile's unfinished runs of a game. There may be several, as when two windows
// each began one. Those with progress come first, and among them the one that was played last.
func (d *Data) Saves(profile identity.ID, gameID string) []store.Save {
	var begun, untouched []store.Save
	for _, waiting := range d.saves {
		if waiting.Profile != profile || waiting.Game != gameID {
			continue
		}
		if waiting.hasProgress {
			begun = append(begun, waiting.Save)
		} else {
			untouched = append(untouched, waiting.Save)
		}
	}
	order.Sort(begun, latestFirst)
	order.Sort(untouched, latestFirst)
	return append(begun, untouched...)
}

func latestFirst(a, b store.Save) int {
	return cmp.Or(cmp.Compare(b.SavedAt, a.SavedAt), strings.Compare(a.RunID, b.RunID))
}

// Saved returns the first of Saves, which is the one that the player is offered.
func (d *Data) Saved(profile identity.ID, gameID string) (save store.Save, found bool) {
	saves := d.Saves(profile, gameID)
	if len(saves) == 0 {
		return store.Save{}, false
	}
	return saves[0], true
}

// SavedRun returns a run's save.
func (d *Data) SavedRun(runID string) (save store.Save, found bool) {
	waiting, found := d.saves[runID]
	return waiting.Save, found
}

// Save keeps an unfinished run. It never replaces another run that has progress.
func (d *Data) Save(session *run.Session, caption msg.Message) store.Ticket {
	played := session.Run()
	save := store.Save{
		Profile: played.Player,
		Game:    played.Game,
		RunID:   played.ID(),
		Score:   session.Status().Score,
		Caption: caption.Encode(),
		SavedAt: d.now(),
		File:    played.Encode(),
	}
	snapshot := session.Snapshot()
	if snapshot != "" {
		save.Snapshot = []byte(snapshot)
	}
	waiting, isKnown := d.saves[save.RunID]
	if !isKnown {
		d.discardUntouched(save.Profile, save.Game)
	}
	// Progress is never lost, so a long run need not be decoded each time.
	d.saves[save.RunID] = waitingRun{save, waiting.hasProgress || save.HasProgress()}
	return d.writeRun(save.RunID, func(s store.Store) error { return s.PutSave(save) })
}

// Discard gives up an unfinished run, unless another window has played on with it.
func (d *Data) Discard(save store.Save) {
	delete(d.saves, save.RunID)
	d.queue.Add("", func(s store.Store) error { return s.DropSave(save) })
}

func (d *Data) discardUntouched(profile identity.ID, gameID string) {
	for _, waiting := range d.saves {
		if waiting.Profile == profile && waiting.Game == gameID && !waiting.hasProgress {
			d.Discard(waiting.Save)
		}
	}
}
