package boards

import (
	"context"
	"database/sql"

	"pocketarcade/internal/kept"
)

// KeptPlayer is a player whose games the server keeps.
type KeptPlayer struct {
	Player
	// Secret is the player's own, in hex. Code is what gets it back.
	Secret, Code string
	// Revision rises with each change to the player's items.
	Revision int64
	// What was written at a revision between LostAfter and LostBefore is unknown to this database.
	LostAfter, LostBefore int64
}

const selectKeptPlayers = `
	SELECT ` + playerColumns + `, k.secret, k.code, k.revision, k.lost_after, k.lost_before
	FROM kept_players k
	JOIN players p ON p.number = k.player`

func (k *KeptPlayer) fields() []any {
	return append(k.Player.fields(), &k.Secret, &k.Code, &k.Revision, &k.LostAfter, &k.LostBefore)
}

// KeptPlayer returns ErrNotFound for a player who is not kept.
func (b *Boards) KeptPlayer(ctx context.Context, player int64) (KeptPlayer, error) {
	return keptPlayer(ctx, b, player)
}

func keptPlayer(ctx context.Context, q querier, player int64) (KeptPlayer, error) {
	return queryOne(ctx, q, (*KeptPlayer).fields, selectKeptPlayers+` WHERE k.player = $1`, player)
}

// PlayerByCode returns the player who has a recovery code.
func (b *Boards) PlayerByCode(ctx context.Context, code string) (KeptPlayer, error) {
	return queryOne(ctx, b, (*KeptPlayer).fields, selectKeptPlayers+` WHERE k.code = $1`, code)
}

// Keep starts to keep a player, and gives them a recovery code. It changes nothing if they are kept already.
func (b *Boards) Keep(ctx context.Context, player int64, secret string) error {
	// Selecting the player leaves nothing behind for one who has just been deleted.
	return b.writeOne(ctx, `
		INSERT INTO kept_players (player, secret, code, revision, lost_after, lost_before)
		SELECT number, $2, $3, $4, 0, $4 FROM players WHERE number = $1
		ON CONFLICT (player) DO NOTHING`, player, secret, kept.NewCode(), b.nowMillis())
}

// markLostRevisions is for a database that has just been filled from a copy. Devices may have seen later
// revisions than the copy has.
func (b *Boards) markLostRevisions(ctx context.Context, tx *sql.Tx) error {
	return exec(ctx, tx, `UPDATE kept_players SET lost_after = revision, lost_before = $1`, b.nowMillis())
}

// StopKeeping deletes all that is kept of a player. Their name and scores stay on the boards.
func (b *Boards) StopKeeping(ctx context.Context, player int64) error {
	return b.write(ctx, func(tx *sql.Tx) error { return deleteKept(ctx, tx, player) })
}

func deleteKept(ctx context.Context, tx *sql.Tx, player int64) error {
	if err := exec(ctx, tx, `DELETE FROM kept_items WHERE player = $1`, player); err != nil {
		return err
	}
	return exec(ctx, tx, `DELETE FROM kept_players WHERE player = $1`, player)
}

// RecoveryCode returns ErrNotFound for a player who is not kept.
func (b *Boards) RecoveryCode(ctx context.Context, player int64) (string, error) {
	found, err := b.KeptPlayer(ctx, player)
	return found.Code, err
}

// NewRecoveryCode gives a kept player a new code, and the old one stops working.
func (b *Boards) NewRecoveryCode(ctx context.Context, player int64) (string, error) {
	code := kept.NewCode()
	err := b.write(ctx, func(tx *sql.Tx) error {
		return updateOne(ctx, tx, `UPDATE kept_players SET code = $2 WHERE player = $1`, player, code)
	})
	return code, err
}
