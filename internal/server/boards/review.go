package boards

import (
	"cmp"
	"context"
	"math"
)

// Member is a player with what only the owner is told.
type Member struct {
	Player
	// NameLocked is true while the player has a name that the owner set.
	NameLocked bool
	// CreatedAt is in Unix milliseconds.
	CreatedAt int64
}

const selectMembers = `SELECT ` + playerColumns + `, p.name_locked, p.created_at FROM players p`

func (m *Member) fields() []any {
	return append(m.Player.fields(), (*intBool)(&m.NameLocked), &m.CreatedAt)
}

// Member finds one by number.
func (b *Boards) Member(ctx context.Context, number int64) (Member, error) {
	return memberByNumber(ctx, b, number)
}

func memberByNumber(ctx context.Context, q querier, number int64) (Member, error) {
	return queryOne(ctx, q, (*Member).fields, selectMembers+` WHERE p.number = $1`, number)
}

// ScoreFilter chooses among all stored scores. A field that is left empty excludes nothing.
type ScoreFilter struct {
	Player     int64
	Game       string
	OnlyHidden bool
	// Before is an id that every score must be lower than.
	Before int64
}

// FindScores returns scores latest first, with no ranks. It includes those that are not on the boards.
func (b *Boards) FindScores(ctx context.Context, filter ScoreFilter, limit int) ([]Score, error) {
	var args parameters
	query := selectScores + ` WHERE s.id < ` + args.add(cmp.Or(filter.Before, math.MaxInt64))
	if filter.Player != 0 {
		query += ` AND s.player = ` + args.add(filter.Player)
	}
	if filter.Game != "" {
		query += ` AND s.board LIKE ` + args.add(filter.Game+"/%")
	}
	if filter.OnlyHidden {
		query += ` AND s.hidden = 1`
	}
	query += ` ORDER BY s.id DESC LIMIT ` + args.add(limit)
	return queryAll(ctx, b, (*Score).fields, query, args...)
}

// AnyScore returns a score with no rank, whether or not it is on the boards.
func (b *Boards) AnyScore(ctx context.Context, id int64) (Score, error) {
	return queryOne(ctx, b, (*Score).fields, selectScores+` WHERE s.id = $1`, id)
}

// Totals says how much is stored.
type Totals struct{ Players, Scores int64 }

func (t *Totals) fields() []any { return []any{&t.Players, &t.Scores} }

// Totals counts every player and score, including those that are not on the boards.
func (b *Boards) Totals(ctx context.Context) (Totals, error) {
	const query = `SELECT (SELECT count(*) FROM players), (SELECT count(*) FROM scores)`
	return queryOne(ctx, b, (*Totals).fields, query)
}
