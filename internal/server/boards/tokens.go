package boards

import (
	"context"
	"database/sql"
)

func insertToken(ctx context.Context, tx *sql.Tx, hash string, player int64) error {
	return exec(ctx, tx, `INSERT INTO tokens (hash, player) VALUES ($1, $2) ON CONFLICT DO NOTHING`, hash, player)
}

// tokenLookup is a job for the batcher.
type tokenLookup struct {
	hash   string
	player Player
	found  bool
}

// PlayerByToken returns the player who has a token, given its hash.
func (b *Boards) PlayerByToken(ctx context.Context, hash string) (Player, error) {
	job := &tokenLookup{hash: hash}
	if err := b.tokenLookups.run(ctx, job); err != nil {
		return Player{}, err
	}
	if !job.found {
		return Player{}, ErrNotFound
	}
	return job.player, nil
}

func (b *Boards) lookUpTokens(ctx context.Context, jobs []*tokenLookup) error {
	var hashes []any
	for _, job := range jobs {
		hashes = append(hashes, job.hash)
	}
	var args parameters
	query := `
		SELECT ` + playerColumns + `, t.hash
		FROM tokens t
		JOIN players p ON p.number = t.player
		WHERE t.hash IN ` + args.addList(hashes)

	type row struct {
		player Player
		hash   string
	}
	fields := func(r *row) []any { return append(r.player.fields(), &r.hash) }
	rows, err := queryAll(ctx, b, fields, query, args...)
	if err != nil {
		return err
	}
	players := map[string]Player{}
	for _, r := range rows {
		players[r.hash] = r.player
	}
	for _, job := range jobs {
		job.player, job.found = players[job.hash]
	}
	return nil
}
