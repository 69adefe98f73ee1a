package sqlite

import "pocketarcade/internal/store"

// PutSave implements [store.Store].
func (s *Store) PutSave(save store.Save) error {
	return s.write(func(w *writer) {
		if !w.mayWrite(save.RunID, save.File) {
			w.refuse()
			return
		}
		w.putSave(save)
	})
}

// DropSave implements [store.Store].
func (s *Store) DropSave(save store.Save) error {
	return s.write(func(w *writer) {
		if !store.Continues(save.File, w.savedFile(save.RunID)) {
			w.refuse()
			return
		}
		w.exec(`DELETE FROM saves WHERE run_id = ?`, save.RunID)
	})
}

// Finish implements [store.Store].
func (s *Store) Finish(r store.Result) error {
	return s.write(func(w *writer) {
		var isRepeat bool
		w.value(&isRepeat, `SELECT EXISTS (SELECT 1 FROM results WHERE id = ?)`, r.ID)
		if !isRepeat && !w.mayWrite(r.RunID, r.File) {
			w.refuse()
			return
		}
		w.putResult(r)
	})
}

// mayWrite reports whether a run is unfinished, and file continues its save.
func (w *writer) mayWrite(runID string, file []byte) bool {
	var isFinished bool
	w.value(&isFinished, `SELECT EXISTS (SELECT 1 FROM results WHERE run_id = ?)`, runID)
	return !isFinished && store.Continues(file, w.savedFile(runID))
}

// savedFile returns nil if the run has no save.
func (w *writer) savedFile(runID string) (file []byte) {
	w.value(&file, `SELECT (SELECT file FROM saves WHERE run_id = ?)`, runID)
	return file
}

func (w *writer) putSave(v store.Save) {
	w.exec(`REPLACE INTO saves VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
		v.Profile.String(), v.Game, v.RunID, v.Score, v.Caption, v.SavedAt, v.File, v.Snapshot)
}

func (w *writer) putResult(r store.Result) {
	profile := r.Profile.String()
	w.exec(`INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING`,
		r.ID, r.RunID, profile, r.Game, r.Board, r.Options, r.Course, r.Score, r.Ticks, r.Won, r.Summary,
		r.FinishedAt, r.File)
	w.exec(`DELETE FROM saves WHERE run_id = ?`, r.RunID)
	if r.Board != "" {
		w.exec(`INSERT INTO bests VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET score = max(score, excluded.score)`,
			profile, r.Board, r.Score)
	}
	if r.RaisesHighScore {
		w.raiseHighScore(r.Score)
	}
}
