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
	course      string
	hasProgress bool
}

func newWaitingRun(save store.Save) waitingRun {
	waiting := waitingRun{Save: save, hasProgress: save.HasProgress()}
	if r, err := run.Decode(save.File); err == nil {
		waiting.course = r.Course()
	}
	return waiting
}

// Saved returns the unfinished run of a game that a profile is offered. There may be several,
// as when two windows each began one. The others are offered once this one is over.
func (l *Library) Saved(profile identity.ID, g *game.Game) (save store.Save, found bool) {
	return l.findSave(func(r waitingRun) bool { return r.Profile == profile && r.Game == g.ID() })
}

// SavedOn returns a profile's unfinished run on a course; see [run.Header.Course].
func (l *Library) SavedOn(profile identity.ID, course string) (save store.Save, found bool) {
	return l.findSave(func(r waitingRun) bool { return r.Profile == profile && r.course == course })
}

// SavedRun returns a run's save.
func (l *Library) SavedRun(runID string) (save store.Save, found bool) {
	waiting, found := l.saves[runID]
	return waiting.Save, found
}

// findSave prefers a run with progress, and then the one that was played last.
func (l *Library) findSave(matches func(waitingRun) bool) (store.Save, bool) {
	var candidates []waitingRun
	for _, waiting := range l.saves {
		if matches(waiting) {
			candidates = append(candidates, waiting)
		}
	}
	hasProgress := func(r waitingRun) bool { return r.hasProgress }
	if slices.ContainsFunc(candidates, hasProgress) {
		candidates = slices.DeleteFunc(candidates, func(r waitingRun) bool { return !r.hasProgress })
	}
	if len(candidates) == 0 {
		return store.Save{}, false
	}
	latest := slices.MaxFunc(candidates, func(a, b waitingRun) int {
		return cmp.Or(cmp.Compare(a.SavedAt, b.SavedAt), strings.Compare(a.RunID, b.RunID))
	})
	return latest.Save, true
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
	if waiting.hasProgress { // which is never lost, so a long run need not be decoded each time
		waiting.Save = save
	} else {
		waiting = newWaitingRun(save)
	}
	l.saves[save.RunID] = waiting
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
