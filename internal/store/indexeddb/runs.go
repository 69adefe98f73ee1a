//go:build js

package indexeddb

import "pocketarcade/internal/store"

// saveKey finds a run's save.
type saveKey struct{ profile, game, runID string }

func keyOfSave(v store.Save) saveKey     { return saveKey{v.Profile.String(), v.Game, v.RunID} }
func keyOfResult(r store.Result) saveKey { return saveKey{r.Profile.String(), r.Game, r.RunID} }

func (k saveKey) array() []any { return []any{k.profile, k.game, k.runID} }

// PutSave implements [store.Store].
func (s *Store) PutSave(save store.Save) error {
	return s.transact("readwrite", []any{saves, results}, func(tx transaction) {
		if !tx.mayWrite(keyOfSave(save), save.File) {
			tx.refuse()
		}
		tx.put(saves, fromSave(save))
	})
}

// DropSave implements [store.Store].
func (s *Store) DropSave(save store.Save) error {
	key := keyOfSave(save)
	return s.transact("readwrite", []any{saves}, func(tx transaction) {
		if !store.Continues(save.File, tx.savedFile(key)) {
			tx.refuse()
		}
		tx.table(saves).Call("delete", key.array())
	})
}

// Finish implements [store.Store].
func (s *Store) Finish(r store.Result) error {
	return s.transact("readwrite", everyTable, func(tx transaction) {
		isRepeat := tx.get(results, r.ID).Truthy()
		if !isRepeat && !tx.mayWrite(keyOfResult(r), r.File) {
			tx.refuse()
		}
		tx.putResult(r)
	})
}

// mayWrite reports whether a run is unfinished, and file continues its save.
func (tx transaction) mayWrite(key saveKey, file []byte) bool {
	finishes := result(tx.table(results).Call("index", "byRun").Call("count", key.runID))
	return finishes.Int() == 0 && store.Continues(file, tx.savedFile(key))
}

// savedFile returns nil if the run has no save.
func (tx transaction) savedFile(key saveKey) []byte {
	save := tx.get(saves, key.array())
	if !save.Truthy() {
		return nil
	}
	return toBytes(save.Get("file"))
}

func fromSave(v store.Save) record {
	return record{
		"profile":  v.Profile.String(),
		"game":     v.Game,
		"runId":    v.RunID,
		"score":    v.Score,
		"caption":  v.Caption,
		"savedAt":  v.SavedAt,
		"file":     fromBytes(v.File),
		"snapshot": fromBytes(v.Snapshot),
	}
}

func (tx transaction) putResult(r store.Result) {
	profile := r.Profile.String()
	board := string(r.Board)
	if !tx.get(results, r.ID).Truthy() {
		tx.put(runFiles, fromFile(r.ID, r.File))
		tx.put(results, record{
			"id":         r.ID,
			"runId":      r.RunID,
			"profile":    profile,
			"game":       r.Game,
			"board":      board,
			"options":    r.Options,
			"course":     r.Course,
			"minusScore": -r.Score, // An index can only ascend.
			"ticks":      r.Ticks,
			"won":        r.Won,
			"summary":    r.Summary,
			"finishedAt": r.FinishedAt,
		})
	}
	tx.table(saves).Call("delete", keyOfResult(r).array())
	if board != "" {
		tx.raise(bests, []any{profile, board}, record{"profile": profile, "board": board}, r.Score)
	}
	if r.RaisesHighScore {
		tx.raiseHighScore(r.Score)
	}
}
