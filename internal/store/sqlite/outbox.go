package sqlite

import "pocketarcade/internal/store"

const insertParcel = `INSERT INTO outbox VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING`

func parcelColumns(p store.Parcel) []any {
	return []any{p.Server, p.QueuedAt, p.Profile.String(), p.ResultID}
}

// Outbox implements [store.Store].
func (s *Store) Outbox(server string) ([]store.Parcel, error) {
	return collect(s.db, `SELECT * FROM outbox WHERE server = ? ORDER BY queued_at, profile, result_id`,
		func(p *store.Parcel) []any { return []any{&p.Server, &p.QueuedAt, idColumn{&p.Profile}, &p.ResultID} }, server)
}

// PutParcel implements [store.Store].
func (s *Store) PutParcel(p store.Parcel) error {
	_, err := s.db.Exec(insertParcel, parcelColumns(p)...)
	return err
}

// DropParcel implements [store.Store].
func (s *Store) DropParcel(p store.Parcel) error {
	_, err := s.db.Exec(`DELETE FROM outbox WHERE (server, queued_at, profile, result_id) = (?, ?, ?, ?)`, parcelColumns(p)...)
	return err
}
