package boards

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"pocketarcade/internal/kept"
)

// maxRemovals is how many marks of removal a player keeps. A device that has missed an older one sends its item
// again, which loses nothing.
const maxRemovals = 200

// Reasons for which a change to a kept player is refused.
var (
	ErrStale = errors.New("this player has changed since that revision")
	ErrFull  = fmt.Errorf("a player may keep %d MiB, in %d items", kept.MaxBytes>>20, kept.MaxItems)
)

// KeptItem describes an item without its value.
type KeptItem struct {
	Key      string `json:"key"`
	Revision int64  `json:"revision"`
	Hash     string `json:"hash"`
	Size     int    `json:"size"`
}

func (k *KeptItem) fields() []any { return []any{&k.Key, &k.Revision, &k.Hash, &k.Size} }

// KeptItems returns a kept player and all their items, as of one moment.
func (b *Boards) KeptItems(ctx context.Context, player int64) (KeptPlayer, []KeptItem, error) {
	// The player is read first. If items change after that, the revision is stale and the next change is refused.
	found, err := b.KeptPlayer(ctx, player)
	if err != nil {
		return KeptPlayer{}, nil, err
	}
	items, err := queryAll(ctx, b, (*KeptItem).fields, `
		SELECT name, revision, hash, size FROM kept_items WHERE player = $1 ORDER BY name`, player)
	return found, items, err
}

// KeptValue returns the value of an item, which is empty if there is no such item.
func (b *Boards) KeptValue(ctx context.Context, player int64, key string) ([]byte, error) {
	const query = `SELECT value FROM kept_items WHERE player = $1 AND name = $2`
	value, err := queryValue[[]byte](ctx, b, query, player, key)
	if errors.Is(err, ErrNotFound) {
		return nil, nil
	}
	return value, err
}

// KeptValues returns one item of several players, by their numbers. It leaves out those who have no such item.
func (b *Boards) KeptValues(ctx context.Context, players []int64, key string) (map[int64]string, error) {
	const longest = 64 // It is for a name, and a player can store far more under any key.
	values := map[int64]string{}
	if len(players) == 0 {
		return values, nil
	}
	type row struct {
		player int64
		value  []byte
	}
	var numbers []any
	for _, player := range players {
		numbers = append(numbers, player)
	}
	var args parameters
	query := `SELECT player, value FROM kept_items WHERE name = ` + args.add(key) +
		` AND size <= ` + args.add(longest) + ` AND player IN ` + args.addList(numbers)
	rows, err := queryAll(ctx, b, func(r *row) []any { return []any{&r.player, &r.value} }, query, args...)
	for _, r := range rows {
		values[r.player] = string(r.value)
	}
	return values, err
}

// PutKept writes all of some items or none, and returns the player's new revision. The caller gives the revision
// that it last saw, so that no device overwrites what it has not seen. An empty value marks a removal.
func (b *Boards) PutKept(ctx context.Context, player, seen int64, values map[string][]byte) (int64, error) {
	// A revision is a time where it can be, so that one is not given twice after a backup has been loaded.
	revision := max(seen+1, b.nowMillis())
	err := b.write(ctx, func(tx *sql.Tx) error {
		found, err := keptPlayer(ctx, tx, player)
		if err != nil {
			return err
		}
		if found.Revision != seen {
			return ErrStale
		}
		for key, value := range values {
			if err := putKeptItem(ctx, tx, player, revision, key, value); err != nil {
				return err
			}
		}
		if err := forgetOldRemovals(ctx, tx, player); err != nil {
			return err
		}
		if err := checkKeptSize(ctx, tx, player); err != nil {
			return err
		}
		return exec(ctx, tx, `UPDATE kept_players SET revision = $2 WHERE player = $1`, player, revision)
	})
	return revision, err
}

func putKeptItem(ctx context.Context, tx *sql.Tx, player, revision int64, key string, value []byte) error {
	return exec(ctx, tx, `
		INSERT INTO kept_items (player, name, revision, hash, size, value)
		VALUES ($1, $2, $3, $4, $5, $6)
		ON CONFLICT (player, name) DO UPDATE
		SET revision = excluded.revision, hash = excluded.hash, size = excluded.size, value = excluded.value`,
		player, key, revision, kept.Hash(value), len(value), value)
}

func forgetOldRemovals(ctx context.Context, tx *sql.Tx, player int64) error {
	return exec(ctx, tx, `
		DELETE FROM kept_items
		WHERE player = $1 AND size = 0 AND name NOT IN (
			SELECT name FROM kept_items WHERE player = $1 AND size = 0 ORDER BY revision DESC LIMIT $2
		)`, player, maxRemovals)
}

func checkKeptSize(ctx context.Context, tx *sql.Tx, player int64) error {
	var items, bytes int64
	row := tx.QueryRowContext(ctx, `SELECT count(*), coalesce(sum(size), 0) FROM kept_items WHERE player = $1`, player)
	if err := row.Scan(&items, &bytes); err != nil {
		return err
	}
	if items > kept.MaxItems || bytes > kept.MaxBytes {
		return ErrFull
	}
	return nil
}
