package boards

import (
	"context"
)

func (b *Boards) Exec(statement string, args ...any) error {
	_, err := b.writer.Exec(b.dialect.Replace(statement), args...)
	return err
}

// Crowd fills a ladder with players who have distinct scores of up to a million,
// as far as there are enough to go round.
func (b *Boards) Crowd(ctx context.Context, ladder Ladder, players int64) error {
	const stride, scores = 7919, 1_000_000
	counts := tally{}
	for player := range players {
		counts.count(ladder, (player+1)*stride%scores, 1)
	}
	return b.write(ctx, func(tx *transaction) error {
		counts.save(tx)
		tx.exec(`
			WITH RECURSIVE crowd(n) AS (SELECT CAST(1 AS INTEGER) UNION ALL SELECT n + 1 FROM crowd WHERE n < $2)
			INSERT INTO bests SELECT n, $1, -(n * $3 % $4), n FROM crowd`, ladder, players, stride, scores)
		return nil
	})
}

func (b *Boards) Rank(ctx context.Context, ladder Ladder, score int64) (int64, error) {
	found, err := b.ranks(ctx, place{ladder, score})
	if err != nil {
		return 0, err
	}
	return found[0], nil
}

func (b *Boards) CountRank(ctx context.Context, ladder Ladder, score int64) (int64, error) {
	return value[int64](ctx, b, `SELECT count(*) + 1 FROM bests WHERE ladder = $1 AND minus_score < $2`, ladder, -score)
}
