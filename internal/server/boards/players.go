package boards

import (
	"context"
	"errors"
)

// Player is someone who has registered.
type Player struct {
	// Number is never given twice, so it tells apart names that look alike.
	Number int64
	ID     string // see [identity.ID]
	Name   string
	Banned bool
}

const playerColumns = `p.number, p.id, p.name, p.banned`

func (p *Player) fields() []any { return []any{&p.Number, &p.ID, &p.Name, (*flag)(&p.Banned)} }

// Players lists everyone, in the order that they came.
func (b *Boards) Players(ctx context.Context) ([]Player, error) {
	return collect(ctx, b, `SELECT `+playerColumns+` FROM players p ORDER BY number`, (*Player).fields)
}

// Player finds one by id.
func (b *Boards) Player(ctx context.Context, id string) (Player, error) {
	return findPlayer(ctx, b, `id`, id)
}

func findPlayer(ctx context.Context, q reader, column string, key any) (Player, error) {
	return first(ctx, q, `SELECT `+playerColumns+` FROM players p WHERE `+column+` = $1`, (*Player).fields, key)
}

// Register accepts a token for a player. The name is taken only for a new one.
func (b *Boards) Register(ctx context.Context, id, name, tokenHash string) (player Player, created bool, err error) {
	err = b.write(ctx, func(tx *transaction) error {
		player, err = findPlayer(ctx, tx, `id`, id)
		if created = errors.Is(err, ErrNotFound); created {
			tx.exec(`UPDATE server SET last_player = last_player + 1`)
			tx.exec(`INSERT INTO players SELECT last_player, $1, $2, (SELECT count(*) FROM barred WHERE barred.id = $1), $3 FROM server`, id, name, b.now())
			tx.exec(`DELETE FROM barred WHERE id = $1`, id)
			player, err = findPlayer(ctx, tx, `id`, id)
		}
		tx.exec(`INSERT INTO tokens VALUES ($1, $2) ON CONFLICT DO NOTHING`, tokenHash, player.Number)
		return err
	})
	return player, created, err
}

// login is a job for the batcher. Its player stays zero if the token is unknown.
type login struct {
	tokenHash string
	player    Player
}

// Bearer returns the player who has a token.
func (b *Boards) Bearer(ctx context.Context, tokenHash string) (Player, error) {
	job := &login{tokenHash: tokenHash}
	if err := b.logins.add(ctx, job); err != nil {
		return Player{}, err
	}
	if job.player.Number == 0 {
		return Player{}, ErrNotFound
	}
	return job.player, nil
}

func (b *Boards) loginAll(ctx context.Context, jobs []*login) error {
	var hashes rows
	for i, job := range jobs {
		hashes.add(i, job.tokenHash)
	}
	type match struct {
		job    int
		player Player
	}
	matches, err := collect(ctx, b, `
		SELECT `+playerColumns+`, CAST(value->>0 AS INTEGER) FROM json_each($1) CROSS JOIN tokens t CROSS JOIN players p
		WHERE t.hash = value->>1 AND p.number = t.player`,
		func(m *match) []any { return append(m.player.fields(), &m.job) }, hashes.json())
	for _, m := range matches {
		jobs[m.job].player = m.player
	}
	return err
}

// Rename takes a name that has been checked.
func (b *Boards) Rename(ctx context.Context, player int64, name string) error {
	return b.write(ctx, func(tx *transaction) error {
		_, err := value[int64](ctx, tx, `UPDATE players SET name = $2 WHERE number = $1 RETURNING number`, player, name)
		return err
	})
}

// SetBanned takes a player's scores off the boards and refuses new ones, or
// undoes that.
func (b *Boards) SetBanned(ctx context.Context, player int64, banned bool) error {
	return b.write(ctx, func(tx *transaction) error {
		if _, err := value[int64](ctx, tx, `UPDATE players SET banned = $2 WHERE number = $1 RETURNING number`, player, flag(banned)); err != nil {
			return err
		}
		return reseat(ctx, tx, player)
	})
}

// Forget removes a player with their tokens and all their scores. It keeps only
// the ids that stop them from coming back to undo a ban, a hiding or an attempt at
// a daily board that is still open.
func (b *Boards) Forget(ctx context.Context, player int64) error {
	lately := b.Now().AddDate(0, 0, -2).UnixMilli()
	return b.write(ctx, func(tx *transaction) error {
		tx.exec(`INSERT INTO barred SELECT id FROM players WHERE number = $1 AND banned = 1`, player)
		tx.exec(`INSERT INTO barred SELECT run_id FROM scores WHERE player = $1 AND (hidden = 1 OR board LIKE $2 AND created_at > $3)`, player, anyDaily, lately)
		tx.exec(`DELETE FROM scores WHERE player = $1`, player)
		tx.exec(`DELETE FROM deleted_runs WHERE player = $1`, player)
		tx.exec(`DELETE FROM tokens WHERE player = $1`, player)
		tx.exec(`DELETE FROM players WHERE number = $1`, player)
		return reseat(ctx, tx, player)
	})
}
