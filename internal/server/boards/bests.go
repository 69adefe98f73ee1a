package boards

import (
	"context"
	"database/sql"
)

// bestKey is the primary key of the bests table.
type bestKey struct {
	player int64
	ladder Ladder
}

// best is a player's best score on a ladder.
type best struct {
	points  int64
	scoreID int64
}

// bests holds some rows of the table of that name.
type bests map[bestKey]best

// add records a score on each ladder where it beats its player's best. Scores must be added in the order of
// their ids, so that the earlier of two equal scores stays.
func (b bests) add(s Score) {
	for _, ladder := range s.ladders() {
		key := bestKey{player: s.Player.Number, ladder: ladder}
		current, exists := b[key]
		if !exists || s.Points > current.points {
			b[key] = best{points: s.Points, scoreID: s.ID}
		}
	}
}

const selectBests = `SELECT player, ladder, -minus_score, score_id FROM bests`

// queryBests runs a query that begins with selectBests.
func queryBests(ctx context.Context, tx *sql.Tx, query string, args ...any) (bests, error) {
	type row struct {
		bestKey
		best
	}
	fields := func(r *row) []any { return []any{&r.player, &r.ladder, &r.points, &r.scoreID} }
	rows, err := queryAll(ctx, tx, fields, query, args...)
	if err != nil {
		return nil, err
	}
	found := make(bests, len(rows))
	for _, r := range rows {
		found[r.bestKey] = r.best
	}
	return found, nil
}

// replaceBests writes the difference between two sets of bests, and changes the tallies to match.
func replaceBests(ctx context.Context, tx *sql.Tx, before, after bests) error {
	changes := tallyChanges{}
	for key, old := range before {
		current, stays := after[key]
		if current != old {
			changes.add(key.ladder, old.points, -1)
		}
		if stays {
			continue
		}
		err := exec(ctx, tx, `DELETE FROM bests WHERE player = $1 AND ladder = $2`, key.player, key.ladder)
		if err != nil {
			return err
		}
	}

	var rows [][]any
	for key, current := range after {
		if current != before[key] {
			changes.add(key.ladder, current.points, +1)
			rows = append(rows, []any{key.player, key.ladder, -current.points, current.scoreID})
		}
	}
	err := insertRows(ctx, tx, `
		INSERT INTO bests (player, ladder, minus_score, score_id)
		VALUES %s
		ON CONFLICT (player, ladder) DO UPDATE
		SET minus_score = excluded.minus_score, score_id = excluded.score_id`, rows)
	if err != nil {
		return err
	}
	return changes.save(ctx, tx)
}

// recomputeBests works out a player's bests from their scores. Call it after anything that takes one of their
// scores off the boards or puts one back.
func recomputeBests(ctx context.Context, tx *sql.Tx, player int64) error {
	before, err := queryBests(ctx, tx, selectBests+` WHERE player = $1`, player)
	if err != nil {
		return err
	}
	scores, err := queryAll(ctx, tx, (*Score).fields, selectScores+`
		WHERE s.player = $1 AND s.hidden = 0 AND p.banned = 0
		ORDER BY s.id`, player)
	if err != nil {
		return err
	}
	after := bests{}
	for _, score := range scores {
		after.add(score)
	}
	return replaceBests(ctx, tx, before, after)
}
