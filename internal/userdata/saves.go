package library

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"pocketarcade/internal/game"
	"pocketarcade/internal/identity"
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
func (l *Library) Saves(profile identity.ID, g *game.Game) []store.Save {
	var begun, untouched []store.Save
	for _, waiting := range l.saves {
		if waiting.Profile != profile || waiting.Game != g.ID() {
			continue
		}
		if waiting.hasProgress {
			begun = append(begun, waiting.Save)
		} else {
			untouched = append(untouched, waiting.Save)
		}
	}
	slices.SortFunc(begun, latestFirst)
	slices.SortFunc(untouched, latestFirst)
	return append(begun, untouched...)
}

func latestFirst(a, b store.Save) int {
	return cmp.Or(cmp.Compare(b.SavedAt, a.SavedAt), strings.Compare(a.RunID, b.RunID))
}

// Saved returns the first of Saves, which is the one that the player is offered.
func (l *Library) Saved(profile identity.ID, g *game.Game) (save store.Save, found bool) {
	saves := l.Saves(profile, g)
	if len(saves) == 0 {
		return store.Save{}, false
	}
	return saves[0], true
}

// SavedRun returns a run's save.
func (l *Library) SavedRun(runID string) (save store.Save, found bool) {
	waiting, found := l.saves[runID]
	return waiting.Save, found
}

// Save keeps an unfinished run. It never replaces another run that has progress.
func (l *Library) Save(g *game.Game, session *run.Session) store.Ticket {
	played := session.Run()
	save := store.Save{
		Profile: played.Player,
		Game:    played.Game,
		RunID:   played.ID(),
		Score:   session.Status().Score,
		Caption: g.Caption(session.State()),
		SavedAt: l.now(),
		File:    played.Encode(),
	}
	if snapshot := session.Snapshot(); snapshot != "" {
		save.Snapshot = []byte(snapshot)
	}
	waiting, isKnown := l.saves[save.RunID]
	if !isKnown {
		l.discardUntouched(save.Profile, save.Game)
	}
	// Progress is never lost, so a long run need not be decoded each time.
	l.saves[save.RunID] = waitingRun{save, waiting.hasProgress || save.HasProgress()}
	return l.writeRun(save.RunID, func(s store.Store) error { return s.PutSave(save) })
}

// Discard gives up an unfinished run, unless another window has played on with it.
func (l *Library) Discard(save store.Save) {
	delete(l.saves, save.RunID)
	l.queue.Add("", func(s store.Store) error { return s.DropSave(save) })
}

func (l *Library) discardUntouched(profile identity.ID, game string) {
	for _, runID := range slices.Sorted(maps.Keys(l.saves)) {
		waiting := l.saves[runID]
		if waiting.Profile == profile && waiting.Game == game && !waiting.hasProgress {
			l.Discard(waiting.Save)
		}
	}
}
