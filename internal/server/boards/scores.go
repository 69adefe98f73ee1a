package boards

import (
	"context"
	"database/sql"
	"math"

	"pocketarcade/internal/run"
)

// Score is a verified run.
type Score struct {
	ID      int64
	Player  Player
	RunID   string // see [run.Header.ID]
	Board   run.Board
	Options string // see [sim.Settings.String]
	Points  int64
	Summary string
	// Term is the name that it was archived under, if it has been.
	Term   string
	Hidden bool
	// CreatedAt and UpdatedAt are Unix milliseconds on the server's clock.
	CreatedAt int64
	UpdatedAt int64
	// Rank is among the bests of the ladder that was asked for, or else of all time.
	Rank int64
}

// scoreColumns matches [Score.fields], in a query where scores is s and players is p.
const scoreColumns = `
	s.id, s.run_id, s.board, s.options, s.score, s.summary, s.term, s.hidden, s.created_at, s.updated_at,
	` + playerColumns

const selectScores = `SELECT ` + scoreColumns + ` FROM scores s JOIN players p ON p.number = s.player`

func (s *Score) fields() []any {
	own := []any{
		&s.ID,
		&s.RunID,
		&s.Board,
		&s.Options,
		&s.Points,
		&s.Summary,
		&s.Term,
		(*intBool)(&s.Hidden),
		&s.CreatedAt,
		&s.UpdatedAt,
	}
	return append(own, s.Player.fields()...)
}

// place returns where a score stands on the all-time ladder, or on its term's if it is archived.
func (s Score) place() place { return place{ladder: s.ladders()[0], points: s.Points} }

// Score returns a score, unless it is hidden or its player is banned.
func (b *Boards) Score(ctx context.Context, id int64) (Score, error) {
	scores, err := b.queryRanked(ctx, selectScores+` WHERE s.id = $1 AND s.hidden = 0 AND p.banned = 0`, id)
	if err != nil {
		return Score{}, err
	}
	if len(scores) == 0 {
		return Score{}, ErrNotFound
	}
	return scores[0], nil
}

// Latest returns the scores before an id, or the newest for 0, latest first. With all, it includes those of
// earlier terms, those that are hidden, and those of banned players.
func (b *Boards) Latest(ctx context.Context, before int64, limit int, all bool) ([]Score, error) {
	if before == 0 {
		before = math.MaxInt64
	}
	if all {
		return b.queryRanked(ctx, selectScores+`
			WHERE s.id < $1
			ORDER BY s.id DESC
			LIMIT $2`, before, limit)
	}
	return b.queryRanked(ctx, selectScores+`
		WHERE s.id < $1
			AND s.id > (SELECT coalesce(max(last_score), 0) FROM terms)
			AND s.hidden = 0
			AND p.banned = 0
		ORDER BY s.id DESC
		LIMIT $2`, before, limit)
}

// queryRanked runs a query that begins with selectScores, and fills in each score's rank.
func (b *Boards) queryRanked(ctx context.Context, query string, args ...any) ([]Score, error) {
	scores, err := queryAll(ctx, b, (*Score).fields, query, args...)
	if err != nil {
		return nil, err
	}
	places := make([]place, len(scores))
	for i, score := range scores {
		places[i] = score.place()
	}
	ranks, err := b.ranks(ctx, places...)
	if err != nil {
		return nil, err
	}
	for i := range scores {
		scores[i].Rank = ranks[places[i]]
	}
	return scores, nil
}

// File returns a score's run file, hidden or not.
func (b *Boards) File(ctx context.Context, id int64) ([]byte, error) {
	return queryValue[[]byte](ctx, b, `SELECT file FROM scores WHERE id = $1`, id)
}

// KnownRuns returns the ids of the runs that a player need not send, in order. These are the runs of all their
// scores, even hidden or archived ones, and the runs whose scores they deleted.
func (b *Boards) KnownRuns(ctx context.Context, player int64) ([]string, error) {
	return queryColumn[string](ctx, b, `
		SELECT run_id FROM scores WHERE player = $1
		UNION
		SELECT run_id FROM deleted_runs WHERE player = $1
		ORDER BY run_id`, player)
}

// Delete removes a player's own score, and their next best takes its place.
func (b *Boards) Delete(ctx context.Context, id int64, by Player) error {
	return b.write(ctx, func(tx *sql.Tx) error {
		score, err := queryOne(ctx, tx, (*Score).fields, selectScores+` WHERE s.id = $1 AND s.hidden = 0`, id)
		if err != nil {
			return err
		}
		if score.Player.Number != by.Number {
			return ErrNotOwner
		}
		if err := deleteScore(ctx, tx, score); err != nil {
			return err
		}
		return b.recomputeBests(ctx, tx, by.Number)
	})
}

func deleteScore(ctx context.Context, tx *sql.Tx, score Score) error {
	_, isDaily := score.Board.Day()
	if isDaily {
		// If the row went, the player could send a later attempt as their first.
		return exec(ctx, tx, `UPDATE scores SET hidden = 1 WHERE id = $1`, score.ID)
	}
	if err := exec(ctx, tx, `DELETE FROM scores WHERE id = $1`, score.ID); err != nil {
		return err
	}
	return exec(ctx, tx, `
		INSERT INTO deleted_runs (player, run_id) VALUES ($1, $2)
		ON CONFLICT DO NOTHING`, score.Player.Number, score.RunID)
}

// SetHidden takes a score off the boards, or puts it back. A hidden score cannot be deleted and sent again.
func (b *Boards) SetHidden(ctx context.Context, id int64, hidden bool) error {
	return b.write(ctx, func(tx *sql.Tx) error {
		player, err := queryValue[int64](ctx, tx, `
			UPDATE scores SET hidden = $2, updated_at = $3
			WHERE id = $1
			RETURNING player`, id, intBool(hidden), b.nowMillis())
		if err != nil {
			return err
		}
		return b.recomputeBests(ctx, tx, player)
	})
}
