package boards

import (
	"context"
	"database/sql"
	"maps"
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

// storedBests returns all of a player's bests.
func storedBests(ctx context.Context, tx *sql.Tx, player int64) (bests, error) {
	type row struct {
		ladder Ladder
		best
	}
	fields := func(r *row) []any { return []any{&r.ladder, &r.points, &r.scoreID} }
	rows, err := queryAll(ctx, tx, fields, `SELECT ladder, -minus_score, score_id FROM bests WHERE player = $1`, player)
	if err != nil {
		return nil, err
	}
	found := make(bests, len(rows))
	for _, r := range rows {
		found[bestKey{player: player, ladder: r.ladder}] = r.best
	}
	return found, nil
}

// bestsToBeat returns the bests that some scores compete with. It leaves out their ids.
func (d *database) bestsToBeat(ctx context.Context, tx *sql.Tx, scores []Score) (bests, error) {
	var keys [][]any
	for _, score := range scores {
		for _, ladder := range score.ladders() {
			keys = append(keys, []any{score.Player.Number, string(ladder)})
		}
	}
	query, args := d.withRows(`
		WITH wanted (player, ladder) AS (%s)
		SELECT w.player, w.ladder, (SELECT -minus_score FROM bests WHERE player = w.player AND ladder = w.ladder)
		FROM wanted w`, keys)
	type row struct {
		key    bestKey
		points sql.NullInt64
	}
	fields := func(r *row) []any { return []any{&r.key.player, &r.key.ladder, &r.points} }
	rows, err := queryAll(ctx, tx, fields, query, args...)
	if err != nil {
		return nil, err
	}
	found := make(bests, len(rows))
	for _, r := range rows {
		if r.points.Valid {
			found[r.key] = best{points: r.points.Int64}
		}
	}
	return found, nil
}

// improveBests puts new scores on each ladder where they beat their players' bests.
func (d *database) improveBests(ctx context.Context, tx *sql.Tx, scores []Score) error {
	if len(scores) == 0 {
		return nil
	}
	before, err := d.bestsToBeat(ctx, tx, scores)
	if err != nil {
		return err
	}
	after := maps.Clone(before)
	for _, score := range scores {
		after.add(score)
	}
	return d.replaceBests(ctx, tx, before, after)
}

// replaceBests writes the difference between two sets of bests, and changes the tallies to match.
func (d *database) replaceBests(ctx context.Context, tx *sql.Tx, before, after bests) error {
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
			rows = append(rows, []any{key.player, string(key.ladder), -current.points, current.scoreID})
		}
	}
	err := d.execRows(ctx, tx, `
		INSERT INTO bests (player, ladder, minus_score, score_id)
		%s
		ON CONFLICT (player, ladder) DO UPDATE
		SET minus_score = excluded.minus_score, score_id = excluded.score_id`, rows)
	if err != nil {
		return err
	}
	return d.saveTallies(ctx, tx, changes)
}

// recomputeBests works out a player's bests from their scores. Call it after anything that takes one of their
// scores off the boards or puts one back.
func (d *database) recomputeBests(ctx context.Context, tx *sql.Tx, player int64) error {
	before, err := storedBests(ctx, tx, player)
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
	return d.replaceBests(ctx, tx, before, after)
}
