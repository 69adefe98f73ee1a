package boards

import (
	"errors"
	"maps"

	"pocketarcade/internal/store/sqldb"
)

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

func readBests(tx *transaction, from string, args ...any) (bests, error) {
	type row struct {
		seat
		best
	}
	found, err := sqldb.Collect(tx.ctx, tx, `SELECT player, ladder, -minus_score, score_id FROM `+from,
		func(r *row) []any { return []any{&r.player, &r.ladder, &r.score, &r.id} }, args...)
	read := make(bests, len(found))
	for _, r := range found {
		read[r.seat] = r.best
	}
	return read, err
}

// replaceBests is the only way that bests change, so the tallies always match.
func replaceBests(tx *transaction, before, after bests) error {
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
	if err := tx.execRows(`
		DELETE FROM bests WHERE (player, ladder) IN (SELECT CAST(value->>0 AS INTEGER), value->>1 FROM json_each($1))`, removed); err != nil {
		return err
	}
	if err := tx.execRows(`
		INSERT INTO bests
		SELECT CAST(value->>0 AS INTEGER), value->>1, CAST(value->>2 AS INTEGER), CAST(value->>3 AS INTEGER) FROM json_each($1) WHERE true
		ON CONFLICT (player, ladder) DO UPDATE SET minus_score = excluded.minus_score, score_id = excluded.score_id`, put); err != nil {
		return err
	}
	return change.save(tx)
}

// seatNew puts new scores on their ladders.
func seatNew(tx *transaction, scores []Score) error {
	var seats rows
	for _, s := range scores {
		for _, ladder := range s.ladders() {
			seats.add(s.Player.Number, ladder)
		}
	}
	before, err := readBests(tx, `json_each($1) CROSS JOIN bests WHERE player = CAST(value->>0 AS INTEGER) AND ladder = value->>1`, seats.json())
	if err != nil {
		return err
	}
	after := maps.Clone(before)
	for _, s := range scores {
		after.offer(s)
	}
	return replaceBests(tx, before, after)
}

// reseat works out a player's bests afresh, after any change but a new score.
func reseat(tx *transaction, player int64) error {
	before, err := readBests(tx, `bests WHERE player = $1`, player)
	scores, scoresErr := readScores(tx.ctx, tx, joinPlayers+` WHERE s.player = $1 AND `+visible+` ORDER BY s.id`, player)
	if err := errors.Join(err, scoresErr); err != nil {
		return err
	}
	after := bests{}
	for _, s := range scores {
		after.offer(s)
	}
	return replaceBests(tx, before, after)
}
