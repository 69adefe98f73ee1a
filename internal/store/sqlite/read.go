package sqlite

import (
	"context"
	"database/sql"
	"fmt"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store"
	"pocketarcade/internal/store/sqldb"
)

const selectHighScore = `SELECT coalesce(max(CAST(score AS INTEGER)), 0) FROM HIGH_SCORE`

// Load implements [store.Store].
func (s *Store) Load() (c store.Contents, err error) {
	err = s.read(func(tx *sql.Tx) error { return load(tx, &c) })
	return c, err
}

func (s *Store) read(do func(*sql.Tx) error) error {
	return s.transact(&sql.TxOptions{ReadOnly: true}, do)
}

func load(tx *sql.Tx, c *store.Contents) (err error) {
	c.Profiles, err = collect(tx, selectProfiles, profileFields)
	if err != nil {
		return err
	}
	c.Prefs, err = collect(tx, selectPrefs, prefFields)
	if err != nil {
		return err
	}
	c.Saves, err = collect(tx, selectSaves, saveFields)
	if err != nil {
		return err
	}
	c.Bests, err = collect(tx, selectBests, bestFields)
	if err != nil {
		return err
	}
	return tx.QueryRow(selectHighScore).Scan(&c.HighScore)
}

const selectProfiles = `SELECT id, secret, name, created_at FROM profiles ORDER BY created_at, id`

func profileFields(p *store.Profile) []any {
	return []any{idColumn{&p.ID}, secretColumn{&p.Secret}, &p.Name, &p.CreatedAt}
}

const selectPrefs = `SELECT profile, key, value FROM prefs ORDER BY profile, key`

func prefFields(p *store.Pref) []any { return []any{idColumn{&p.Profile}, &p.Key, &p.Value} }

const selectSaves = `
	SELECT profile, game, run_id, score, caption, saved_at, file, snapshot
	FROM saves ORDER BY profile, game, run_id`

func saveFields(v *store.Save) []any {
	return []any{idColumn{&v.Profile}, &v.Game, &v.RunID, &v.Score, &v.Caption, &v.SavedAt, &v.File, &v.Snapshot}
}

const selectBests = `SELECT profile, board, score FROM bests ORDER BY profile, board`

func bestFields(b *store.Best) []any { return []any{idColumn{&b.Profile}, &b.Board, &b.Score} }

// Dump implements [store.Store].
func (s *Store) Dump() (a store.Archive, err error) {
	err = s.read(func(tx *sql.Tx) error {
		a.Results, err = collect(tx, `SELECT `+resultColumns+`, file FROM results ORDER BY finished_at, id`,
			func(r *store.Result) []any { return append(resultFields(r), &r.File) })
		if err != nil {
			return err
		}
		a.Assets, err = collect(tx, `SELECT name, data FROM assets ORDER BY name`,
			func(v *store.Asset) []any { return []any{&v.Name, &v.Data} })
		if err != nil {
			return err
		}
		return load(tx, &a.Contents)
	})
	return a, err
}

// Top implements [store.Store].
func (s *Store) Top(board run.Board, limit int) ([]store.Result, error) {
	return s.results(`board = ? ORDER BY score DESC, finished_at, id LIMIT ?`, board, limit)
}

// History implements [store.Store].
func (s *Store) History(profile identity.ID, game string, limit int) ([]store.Result, error) {
	const where = `profile = ? AND game = ? ORDER BY finished_at DESC, id DESC LIMIT ?`
	return s.results(where, profile.String(), game, limit)
}

// Results implements [store.Store].
func (s *Store) Results(profile identity.ID) ([]store.Result, error) {
	return s.results(`profile = ? ORDER BY finished_at, id`, profile.String())
}

// File implements [store.Store].
func (s *Store) File(resultID string) (file []byte, err error) {
	err = s.read(func(tx *sql.Tx) error {
		return tx.QueryRow(`SELECT (SELECT file FROM results WHERE id = ?)`, resultID).Scan(&file)
	})
	return file, err
}

// Asset implements [store.Store].
func (s *Store) Asset(name string) (data []byte, err error) {
	err = s.read(func(tx *sql.Tx) error {
		return tx.QueryRow(`SELECT (SELECT data FROM assets WHERE name = ?)`, name).Scan(&data)
	})
	return data, err
}

// Count implements [store.Store].
func (s *Store) Count() (counts store.Counts, err error) {
	err = s.read(func(tx *sql.Tx) error {
		row := tx.QueryRow(`SELECT (SELECT count(*) FROM results), (SELECT count(*) FROM assets)`)
		return row.Scan(&counts.Results, &counts.Assets)
	})
	return counts, err
}

const resultColumns = `id, run_id, profile, game, board, options, course, score, ticks, won, summary, finished_at`

func resultFields(r *store.Result) []any {
	return []any{
		&r.ID, &r.RunID, idColumn{&r.Profile}, &r.Game, &r.Board, &r.Options,
		&r.Course, &r.Score, &r.Ticks, &r.Won, &r.Summary, &r.FinishedAt,
	}
}

func (s *Store) results(where string, args ...any) (results []store.Result, err error) {
	err = s.read(func(tx *sql.Tx) error {
		results, err = collect(tx, `SELECT `+resultColumns+` FROM results WHERE `+where, resultFields, args...)
		return err
	})
	return results, err
}

// collect reads every row of a query. fields says where each column goes.
func collect[T any](q sqldb.Querier, query string, fields func(*T) []any, args ...any) ([]T, error) {
	rows, err := q.QueryContext(context.Background(), query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var all []T
	for rows.Next() {
		var row T
		if err := rows.Scan(fields(&row)...); err != nil {
			return nil, err
		}
		all = append(all, row)
	}
	return all, rows.Err()
}

type idColumn struct{ id *identity.ID }

func (c idColumn) Scan(value any) (err error) {
	*c.id, err = identity.ParseID(fmt.Sprint(value))
	if err != nil {
		return store.DamagedBy(err)
	}
	return nil
}

type secretColumn struct{ secret *identity.Secret }

func (c secretColumn) Scan(value any) error {
	raw, _ := value.([]byte)
	if len(raw) != len(c.secret) {
		return store.DamagedBy(msg.Error("store.no-secret", "a profile has no secret"))
	}
	copy(c.secret[:], raw)
	return nil
}
