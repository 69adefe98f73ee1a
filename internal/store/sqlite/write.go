package sqlite

import (
	"database/sql"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/store"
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

// value reads one column of one row into dest.
func (w *writer) value(dest any, query string, args ...any) {
	if w.err == nil {
		w.err = w.tx.QueryRow(query, args...).Scan(dest)
	}
}

// refuse ends the transaction with [store.ErrOvertaken], unless it has failed already.
func (w *writer) refuse() {
	if w.err == nil {
		w.err = store.ErrOvertaken
	}
}

func (s *Store) write(do func(*writer)) error {
	return s.transact(nil, func(tx *sql.Tx) error {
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
		for _, table := range []string{"prefs", "saves", "results", "bests"} {
			w.exec(`DELETE FROM `+table+` WHERE profile = ?`, id.String())
		}
	})
}

// PutPref implements [store.Store].
func (s *Store) PutPref(p store.Pref) error { return s.write(func(w *writer) { w.putPref(p) }) }

func (w *writer) putPref(p store.Pref) {
	w.exec(`REPLACE INTO prefs VALUES (?, ?, ?)`, p.Profile.String(), p.Key, p.Value)
}

// SwapPref implements [store.Store].
func (s *Store) SwapPref(p store.Pref, old string) error {
	return s.write(func(w *writer) {
		var stored string
		w.value(&stored, `SELECT coalesce(max(value), '') FROM prefs WHERE profile = ? AND key = ?`,
			p.Profile.String(), p.Key)
		if stored != old && stored != p.Value {
			w.refuse()
			return
		}
		w.putPref(p)
	})
}

// PutAsset implements [store.Store].
func (s *Store) PutAsset(name string, data []byte) error {
	return s.write(func(w *writer) { w.putAsset(name, data) })
}

// DropAsset implements [store.Store].
func (s *Store) DropAsset(name string) error {
	return s.write(func(w *writer) { w.exec(`DELETE FROM assets WHERE name = ?`, name) })
}

func (w *writer) putAsset(name string, data []byte) {
	w.exec(`INSERT INTO assets VALUES (?, ?) ON CONFLICT DO NOTHING`, name, data)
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
			w.putResult(result)
		}
		for _, profile := range a.Profiles {
			w.putProfile(profile)
		}
		for _, pref := range a.Prefs {
			w.putPref(pref)
		}
		for _, save := range a.Saves {
			if w.mayWrite(save.RunID, save.File) {
				w.putSave(save)
			}
		}
		for _, asset := range a.Assets {
			w.putAsset(asset.Name, asset.Data)
		}
		w.raiseHighScore(a.HighScore)
	})
}
