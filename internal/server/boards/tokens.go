package boards

import (
	"context"
	"database/sql"
)

func insertToken(ctx context.Context, tx *sql.Tx, hash string, player int64) error {
	return exec(ctx, tx, `INSERT INTO tokens (hash, player) VALUES ($1, $2) ON CONFLICT DO NOTHING`, hash, player)
}

// PlayerByToken returns the player who has a token, given its hash.
func (b *Boards) PlayerByToken(ctx context.Context, hash string) (Player, error) {
	return queryOne(ctx, b, (*Player).fields, selectPlayers+`
		JOIN tokens t ON t.player = p.number
		WHERE t.hash = $1`, hash)
}
