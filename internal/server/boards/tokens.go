package boards

import (
	"context"
	"database/sql"
)

func insertToken(ctx context.Context, tx *sql.Tx, hash string, player int64) error {
	return exec(ctx, tx, `INSERT INTO tokens (hash, player) VALUES ($1, $2) ON CONFLICT DO NOTHING`, hash, player)
}

// tokenRequest is a job for the batcher. Its player stays nil if nobody has the token.
type tokenRequest struct {
	hash   string
	player *Player
}

// PlayerByToken returns the player who has a token, given its hash.
func (b *Boards) PlayerByToken(ctx context.Context, hash string) (Player, error) {
	job := &tokenRequest{hash: hash}
	if err := b.tokenRequests.run(ctx, job); err != nil {
		return Player{}, err
	}
	if job.player == nil {
		return Player{}, ErrNotFound
	}
	return *job.player, nil
}

const tokensQuery = `
	WITH wanted (job, hash) AS (%s)
	SELECT w.job, ` + playerColumns + `
	FROM wanted w
	JOIN players p ON p.number = (SELECT player FROM tokens WHERE hash = w.hash)`

// findTokens looks up many tokens with one query.
func (b *Boards) findTokens(ctx context.Context, jobs []*tokenRequest) error {
	hashes := make([][]any, len(jobs))
	for i, job := range jobs {
		hashes[i] = []any{int64(i), job.hash}
	}
	query, args := b.withRows(tokensQuery, hashes)
	type row struct {
		job    int
		player Player
	}
	fields := func(r *row) []any { return append([]any{&r.job}, r.player.fields()...) }
	rows, err := queryAll(ctx, b, fields, query, args...)
	for _, r := range rows {
		jobs[r.job].player = &r.player
	}
	return err
}
