package boards

import "context"

// seat is one player's place on one ladder.
type seat struct {
	player int64
	ladder Ladder
}

type best struct{ score, id int64 }

// bests is part of the table of that name.
type bests map[seat]best

// offer seats a score wherever it beats its player's best. Scores must come in
// the order of their ids.
func (b bests) offer(s Score) {
	for _, ladder := range s.ladders() {
		at := seat{s.Player.Number, ladder}
		if held, seated := b[at]; !seated || s.Points > held.score {
			b[at] = best{s.Points, s.ID}
		}
	}
}

func readBests(ctx context.Context, tx *transaction, from string, args ...any) (bests, error) {
	type row struct {
		seat
		best
	}
	found, err := collect(ctx, tx, `SELECT player, ladder, -minus_score, score_id FROM `+from,
		func(r *row) []any { return []any{&r.player, &r.ladder, &r.score, &r.id} }, args...)
	read := make(bests, len(found))
	for _, r := range found {
		read[r.seat] = r.best
	}
	return read, err
}

// replaceBests is the only way that bests change, so the tallies always match.
func replaceBests(tx *transaction, before, after bests) {
	var removed, put rows
	change := tally{}
	for at, old := range before {
		now, kept := after[at]
		if now != old {
			change.count(at.ladder, old.score, -1)
		}
		if !kept {
			removed.add(at.player, at.ladder)
		}
	}
	for at, now := range after {
		if now != before[at] {
			change.count(at.ladder, now.score, 1)
			put.add(at.player, at.ladder, -now.score, now.id)
		}
	}
	tx.execRows(`
		DELETE FROM bests WHERE (player, ladder) IN (SELECT CAST(value->>0 AS INTEGER), value->>1 FROM json_each($1))`, removed)
	tx.execRows(`
		INSERT INTO bests
		SELECT CAST(value->>0 AS INTEGER), value->>1, CAST(value->>2 AS INTEGER), CAST(value->>3 AS INTEGER) FROM json_each($1) WHERE true
		ON CONFLICT (player, ladder) DO UPDATE SET minus_score = excluded.minus_score, score_id = excluded.score_id`, put)
	change.save(tx)
}

// reseat works out a player's bests afresh, after any change but a new score.
func reseat(ctx context.Context, tx *transaction, player int64) error {
	before, err := readBests(ctx, tx, `bests WHERE player = $1`, player)
	if err != nil {
		return err
	}
	scores, err := readScores(ctx, tx, joinPlayers+` WHERE s.player = $1 AND `+visible+` ORDER BY s.id`, player)
	if err != nil {
		return err
	}
	after := bests{}
	for _, s := range scores {
		after.offer(s)
	}
	replaceBests(tx, before, after)
	return nil
}
