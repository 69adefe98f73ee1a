package sqlite

import (
	"context"
	"database/sql"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/store"
	"pocketarcade/internal/store/sqldb"
)

// writer is a transaction that does nothing after its first error.
type writer struct {
	tx  *sql.Tx
	err error
}

func (w *writer) exec(query string, args ...any) {
	if w.err == nil {
		_, w.err = w.tx.Exec(query, args...)
	}
}

func (s *Store) write(do func(*writer)) error {
	return sqldb.Transact(context.Background(), s.db, nil, func(tx *sql.Tx) error {
		w := &writer{tx: tx}
		do(w)
		return w.err
	})
}

// PutProfile implements [store.Store].
func (s *Store) PutProfile(p store.Profile) error {
	return s.write(func(w *writer) { w.putProfile(p) })
}

func (w *writer) putProfile(p store.Profile) {
	w.exec(`REPLACE INTO profiles VALUES (?, ?, ?, ?)`, p.ID.String(), p.Secret[:], p.Name, p.CreatedAt)
}

// DeleteProfile implements [store.Store].
func (s *Store) DeleteProfile(id identity.ID) error {
	return s.write(func(w *writer) {
		w.exec(`DELETE FROM profiles WHERE id = ?`, id.String())
		for _, table := range []string{"prefs", "saves", "results", "bests", "outbox"} {
			w.exec(`DELETE FROM `+table+` WHERE profile = ?`, id.String())
		}
	})
}

// PutPref implements [store.Store].
func (s *Store) PutPref(p store.Pref) error { return s.write(func(w *writer) { w.putPref(p) }) }

func (w *writer) putPref(p store.Pref) {
	w.exec(`REPLACE INTO prefs VALUES (?, ?, ?)`, p.Profile.String(), p.Key, p.Value)
}

// PutSave implements [store.Store].
func (s *Store) PutSave(v store.Save) error { return s.write(func(w *writer) { w.putSave(v) }) }

func (w *writer) putSave(v store.Save) {
	w.exec(`REPLACE INTO saves VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
		v.Profile.String(), v.Game, v.RunID, v.Score, v.Caption, v.SavedAt, v.File, v.Snapshot)
}

// PutAsset implements [store.Store].
func (s *Store) PutAsset(name string, data []byte) error {
	return s.write(func(w *writer) { w.putAsset(name, data) })
}

func (w *writer) putAsset(name string, data []byte) {
	w.exec(`INSERT INTO assets VALUES (?, ?) ON CONFLICT DO NOTHING`, name, data)
}

// Finish implements [store.Store].
func (s *Store) Finish(r store.Result) error { return s.write(func(w *writer) { w.finish(r) }) }

func (w *writer) finish(r store.Result) {
	profile := r.Profile.String()
	w.exec(`INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING`,
		r.ID, r.RunID, profile, r.Game, r.Board, r.Options, r.Course, r.Score, r.Ticks, r.Won, r.Summary, r.FinishedAt, r.File)
	w.exec(`DELETE FROM saves WHERE profile = ? AND game = ? AND run_id = ?`, profile, r.Game, r.RunID)
	if r.Board != "" {
		w.exec(`INSERT INTO bests VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET score = max(score, excluded.score)`, profile, r.Board, r.Score)
	}
	if r.ShareWith != "" {
		w.putParcel(r.Parcel())
	}
	if r.RaisesHighScore {
		w.raiseHighScore(r.Score)
	}
}

// raiseHighScore leaves one row even if the table was edited by hand.
func (w *writer) raiseHighScore(score int) {
	w.exec(`INSERT INTO HIGH_SCORE SELECT max(?, (`+selectHighScore+`))`, score)
	w.exec(`DELETE FROM HIGH_SCORE WHERE rowid != last_insert_rowid()`)
}

// Merge implements [store.Store].
func (s *Store) Merge(a store.Archive) error {
	return s.write(func(w *writer) {
		for _, result := range a.Results {
			w.finish(result)
		}
		for _, profile := range a.Profiles {
			w.putProfile(profile)
		}
		for _, pref := range a.Prefs {
			w.putPref(pref)
		}
		for _, save := range a.Saves {
			w.putSave(save)
		}
		for _, asset := range a.Assets {
			w.putAsset(asset.Name, asset.Data)
		}
		w.raiseHighScore(a.HighScore)
	})
}
