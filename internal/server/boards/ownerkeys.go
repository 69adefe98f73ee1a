package boards

import (
	"context"
	"database/sql"
	"time"
)

// KeyKind says what an owner's key is good for. Its text is stored.
type KeyKind string

const (
	// LinkKey is in a link, and can be exchanged once for a session.
	LinkKey KeyKind = "link"
	// SessionKey is in the cookie of a browser that has signed in.
	SessionKey KeyKind = "session"
)

// OwnerKey describes a key that lets the owner in. The key itself is never stored.
type OwnerKey struct {
	Hash string
	Kind KeyKind
	// LocalOnly keys work only on the server's own computer.
	LocalOnly bool
	Life      time.Duration
}

// AddOwnerKey stores a key, and clears away those that have expired.
func (b *Boards) AddOwnerKey(ctx context.Context, key OwnerKey) error {
	return b.write(ctx, func(tx *sql.Tx) error { return b.insertOwnerKey(ctx, tx, key) })
}

func (b *Boards) insertOwnerKey(ctx context.Context, tx *sql.Tx, key OwnerKey) error {
	if err := exec(ctx, tx, `DELETE FROM owner_keys WHERE expires_at <= $1`, b.nowMillis()); err != nil {
		return err
	}
	expiry := b.Now().Add(key.Life).UnixMilli()
	return exec(ctx, tx, `
		INSERT INTO owner_keys (hash, kind, local_only, expires_at)
		VALUES ($1, $2, $3, $4)`, key.Hash, key.Kind, intBool(key.LocalOnly), expiry)
}

// CheckOwnerKey returns ErrNotFound unless a key is good. isLocal says whether it was presented on the
// server's own computer.
func (b *Boards) CheckOwnerKey(ctx context.Context, kind KeyKind, hash string, isLocal bool) error {
	_, err := queryValue[string](ctx, b, `
		SELECT hash FROM owner_keys
		WHERE hash = $1 AND kind = $2 AND expires_at > $3 AND local_only <= $4`,
		hash, kind, b.nowMillis(), intBool(isLocal))
	return err
}

// ExchangeOwnerLink uses up a link's key and stores a session's in its place. It returns ErrNotFound unless the
// link is good, so of two requests with one link only the first succeeds.
func (b *Boards) ExchangeOwnerLink(ctx context.Context, hash string, isLocal bool, session OwnerKey) error {
	if err := b.CheckOwnerKey(ctx, LinkKey, hash, isLocal); err != nil {
		return err
	}
	return b.write(ctx, func(tx *sql.Tx) error {
		if err := updateOne(ctx, tx, `DELETE FROM owner_keys WHERE hash = $1`, hash); err != nil {
			return err
		}
		return b.insertOwnerKey(ctx, tx, session)
	})
}

// DeleteOwnerKey ends one session.
func (b *Boards) DeleteOwnerKey(ctx context.Context, hash string) error {
	return b.writeOne(ctx, `DELETE FROM owner_keys WHERE hash = $1`, hash)
}

// DeleteOwnerKeys ends every session, and cancels every link.
func (b *Boards) DeleteOwnerKeys(ctx context.Context) error {
	return b.writeOne(ctx, `DELETE FROM owner_keys`)
}

// OwnerAddress returns where the owner reaches the server, or "" if it has never been started.
func (b *Boards) OwnerAddress(ctx context.Context) (string, error) {
	return queryValue[string](ctx, b, `SELECT owner_address FROM server`)
}

// SetOwnerAddress records where the owner reaches the server.
func (b *Boards) SetOwnerAddress(ctx context.Context, address string) error {
	return b.writeOne(ctx, `UPDATE server SET owner_address = $1`, address)
}
