package sqlite

import (
	"context"
	"database/sql"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/store"
	"pocketarcade/internal/store/sqldb"
)

func (s *Store) write(do func(*sql.Tx) error) error {
	return sqldb.Transact(context.Background(), s.db, nil, do)
}

// PutProfile implements [store.Store].
func (s *Store) PutProfile(p store.Profile) error {
	_, err := s.db.Exec(`REPLACE INTO profiles VALUES (?, ?, ?, ?)`, p.ID.String(), p.Secret[:], p.Name, p.CreatedAt)
	return err
}

// DeleteProfile implements [store.Store].
func (s *Store) DeleteProfile(id identity.ID) error {
	return s.write(func(tx *sql.Tx) error {
		for _, rows := range []string{"profiles WHERE id", "prefs WHERE profile", "saves WHERE profile", "results WHERE profile", "bests WHERE profile", "outbox WHERE profile"} {
			if _, err := tx.Exec(`DELETE FROM `+rows+` = ?`, id.String()); err != nil {
				return err
			}
		}
		return nil
	})
}

// PutPref implements [store.Store].
func (s *Store) PutPref(p store.Pref) error {
	_, err := s.db.Exec(`REPLACE INTO prefs VALUES (?, ?, ?)`, p.Profile.String(), p.Key, p.Value)
	return err
}

// PutSave implements [store.Store].
func (s *Store) PutSave(v store.Save) error {
	_, err := s.db.Exec(`REPLACE INTO saves VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
		v.Profile.String(), v.Game, v.RunID, v.Score, v.Caption, v.SavedAt, v.File, v.Snapshot)
	return err
}

// PutAsset implements [store.Store].
func (s *Store) PutAsset(name string, data []byte) error {
	_, err := s.db.Exec(`INSERT INTO assets VALUES (?, ?) ON CONFLICT DO NOTHING`, name, data)
	return err
}

// Finish implements [store.Store].
func (s *Store) Finish(r store.Result) error {
	profile := r.Profile.String()
	return s.write(func(tx *sql.Tx) error {
		var err error
		exec := func(query string, args ...any) {
			if err == nil {
				_, err = tx.Exec(query, args...)
			}
		}
		exec(`INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING`,
			r.ID, r.RunID, profile, r.Game, r.Board, r.Options, r.Score, r.Ticks, r.Won, r.Summary, r.FinishedAt, r.File)
		exec(`DELETE FROM saves WHERE profile = ? AND game = ? AND run_id = ?`, profile, r.Game, r.RunID)
		if r.Board != "" {
			exec(`INSERT INTO bests VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET score = max(score, excluded.score)`,
				profile, r.Board, r.Score)
		}
		if r.ShareWith != "" {
			exec(insertParcel, parcelColumns(r.Parcel())...)
		}
		if r.RaisesHighScore {
			// Written so as to leave one row even if the table was edited by hand.
			exec(`INSERT INTO HIGH_SCORE SELECT max(?, (`+selectHighScore+`))`, r.Score)
			exec(`DELETE FROM HIGH_SCORE WHERE rowid != last_insert_rowid()`)
		}
		return err
	})
}
