package sqlite

import "pocketarcade/internal/store"

func (w *writer) putParcel(p store.Parcel) {
	w.exec(`INSERT INTO outbox VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING`, p.Server, p.QueuedAt, p.Profile.String(), p.ResultID)
}

// Outbox implements [store.Store].
func (s *Store) Outbox(server string) ([]store.Parcel, error) {
	return collect(s.db, `SELECT * FROM outbox WHERE server = ? ORDER BY queued_at, profile, result_id`,
		func(p *store.Parcel) []any { return []any{&p.Server, &p.QueuedAt, idColumn{&p.Profile}, &p.ResultID} }, server)
}

// PutParcel implements [store.Store].
func (s *Store) PutParcel(p store.Parcel) error { return s.write(func(w *writer) { w.putParcel(p) }) }

// DropParcel implements [store.Store].
func (s *Store) DropParcel(p store.Parcel) error {
	return s.write(func(w *writer) {
		w.exec(`DELETE FROM outbox WHERE (server, queued_at, profile, result_id) = (?, ?, ?, ?)`, p.Server, p.QueuedAt, p.Profile.String(), p.ResultID)
	})
}
