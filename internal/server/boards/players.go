package boards

import (
	"context"
	"database/sql"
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

// playerColumns matches [Player.fields], in a query where players is p.
const playerColumns = `p.number, p.id, p.name, p.banned`

const selectPlayers = `SELECT ` + playerColumns + ` FROM players p`

func (p *Player) fields() []any { return []any{&p.Number, &p.ID, &p.Name, (*intBool)(&p.Banned)} }

// Players lists everyone, in the order that they registered.
func (b *Boards) Players(ctx context.Context) ([]Member, error) {
	return queryAll(ctx, b, (*Member).fields, selectMembers+` ORDER BY p.number`)
}

// Player finds one by id.
func (b *Boards) Player(ctx context.Context, id string) (Player, error) {
	return playerByID(ctx, b, id)
}

func playerByID(ctx context.Context, q querier, id string) (Player, error) {
	return queryOne(ctx, q, (*Player).fields, selectPlayers+` WHERE p.id = $1`, id)
}

// Register accepts a token for a player. The name is used only if the player is new, and a closed server
// refuses such a player with ErrClosed.
func (b *Boards) Register(ctx context.Context, id, name, tokenHash string) (player Player, created bool, err error) {
	err = b.write(ctx, func(tx *sql.Tx) error {
		player, err = playerByID(ctx, tx, id)
		created = errors.Is(err, ErrNotFound)
		if created {
			player, err = b.insertPlayer(ctx, tx, id, name)
		}
		if err != nil {
			return err
		}
		return insertToken(ctx, tx, tokenHash, player.Number)
	})
	return player, created, err
}

func (b *Boards) insertPlayer(ctx context.Context, tx *sql.Tx, id, name string) (Player, error) {
	closed, err := queryValue[intBool](ctx, tx, `SELECT closed FROM server`)
	if err != nil {
		return Player{}, err
	}
	if closed {
		return Player{}, ErrClosed
	}
	number, err := queryValue[int64](ctx, tx, `UPDATE server SET last_player = last_player + 1 RETURNING last_player`)
	if err != nil {
		return Player{}, err
	}
	// A player who deleted themselves while banned is still banned when they come back.
	barred, err := queryColumn[string](ctx, tx, `DELETE FROM barred WHERE id = $1 RETURNING id`, id)
	if err != nil {
		return Player{}, err
	}
	player := Player{Number: number, ID: id, Name: name, Banned: len(barred) > 0}
	err = exec(ctx, tx, `
		INSERT INTO players (number, id, name, banned, created_at)
		VALUES ($1, $2, $3, $4, $5)`, number, id, name, intBool(player.Banned), b.nowMillis())
	return player, err
}

// Rename changes a name as its player asks, unless the owner has locked it. The caller must have checked the name.
func (b *Boards) Rename(ctx context.Context, player int64, name string) error {
	return b.write(ctx, func(tx *sql.Tx) error {
		member, err := memberByNumber(ctx, tx, player)
		if err != nil {
			return err
		}
		if member.NameLocked && member.Name != name {
			return ErrNameLocked
		}
		return exec(ctx, tx, `UPDATE players SET name = $2 WHERE number = $1`, player, name)
	})
}

// LockName gives a player a name that they cannot change. The caller must have checked the name.
func (b *Boards) LockName(ctx context.Context, player int64, name string) error {
	return b.write(ctx, func(tx *sql.Tx) error {
		return updateOne(ctx, tx, `UPDATE players SET name = $2, name_locked = 1 WHERE number = $1`, player, name)
	})
}

// FreeName lets a player change their name again.
func (b *Boards) FreeName(ctx context.Context, player int64) error {
	return b.write(ctx, func(tx *sql.Tx) error {
		return updateOne(ctx, tx, `UPDATE players SET name_locked = 0 WHERE number = $1`, player)
	})
}

// SetBanned takes a player's scores off the boards and refuses new ones, or undoes that.
func (b *Boards) SetBanned(ctx context.Context, player int64, banned bool) error {
	return b.write(ctx, func(tx *sql.Tx) error {
		err := updateOne(ctx, tx, `UPDATE players SET banned = $2 WHERE number = $1`, player, intBool(banned))
		if err != nil {
			return err
		}
		if err := notePlayerChanged(ctx, tx, player); err != nil {
			return err
		}
		return b.recomputeBests(ctx, tx, player)
	})
}

// DeletePlayer removes a player with their tokens, scores, kept games and rooms, leaving only what [Boards.bar] does.
func (b *Boards) DeletePlayer(ctx context.Context, player int64) error {
	deletions := []string{
		`DELETE FROM scores WHERE player = $1`,
		`DELETE FROM deleted_runs WHERE player = $1`,
		`DELETE FROM tokens WHERE player = $1`,
		`DELETE FROM players WHERE number = $1`,
	}
	return b.write(ctx, func(tx *sql.Tx) error {
		if err := b.bar(ctx, tx, player); err != nil {
			return err
		}
		if err := deleteKept(ctx, tx, player); err != nil {
			return err
		}
		if err := deleteFromRooms(ctx, tx, player); err != nil {
			return err
		}
		for _, deletion := range deletions {
			if err := exec(ctx, tx, deletion, player); err != nil {
				return err
			}
		}
		return b.recomputeBests(ctx, tx, player)
	})
}

// bar keeps the ids that stop a deleted player from gaining by registering again: their own if they are banned,
// those of their hidden runs, and those of their runs on daily boards that may still be open.
func (b *Boards) bar(ctx context.Context, tx *sql.Tx, player int64) error {
	err := exec(ctx, tx, `INSERT INTO barred (id) SELECT id FROM players WHERE number = $1 AND banned = 1`, player)
	if err != nil {
		return err
	}
	twoDaysAgo := b.Now().AddDate(0, 0, -2).UnixMilli()
	return exec(ctx, tx, `
		INSERT INTO barred (id)
		SELECT run_id
		FROM scores
		WHERE player = $1 AND (hidden = 1 OR (board LIKE $2 AND created_at > $3))`, player, dailyPattern, twoDaysAgo)
}
