package boards

import (
	"context"
	"database/sql"
	"fmt"
)

func (b *Boards) Exec(statement string, args ...any) error {
	_, err := b.writer.Exec(statement, args...)
	return err
}

// Crowd fills a ladder with players who have distinct scores of up to a million,
// as far as there are enough to go round.
func (b *Boards) Crowd(ctx context.Context, ladder Ladder, players int64) error {
	const stride, scores = 7919, 1_000_000
	counts := tallyChanges{}
	for player := range players {
		counts.add(ladder, (player+1)*stride%scores, 1)
	}
	return b.write(ctx, func(tx *sql.Tx) error {
		if err := b.saveTallies(ctx, tx, counts); err != nil {
			return err
		}
		return exec(ctx, tx, `
			WITH RECURSIVE crowd(n) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM crowd WHERE n < $2)
			INSERT INTO bests (player, ladder, minus_score, score_id)
			SELECT n, $1, -(n * $3 % $4), n FROM crowd`, ladder, players, stride, scores)
	})
}

// Statement is a query with its arguments.
type Statement struct {
	Text string
	Args []any
}

// LadderStatements returns the queries that read a ladder, aimed at its middle, and those that check a submission.
func (b *Boards) LadderStatements(ladder Ladder, playerID string) map[string]Statement {
	const points = 500_000
	rank, rankArgs := b.rankQuery([]place{{ladder, points}})
	token := []any{int64(0), "hash" + playerID}
	tokens, tokensArgs := b.withRows(tokensQuery, [][]any{token, token})
	sent := []any{int64(0), int64(50), playerID, "run", string(ladder)}
	check, checkArgs := b.withRows(checkQuery, [][]any{sent, sent})
	return map[string]Statement{
		"tokens": {tokens, tokensArgs},
		"check":  {check, checkArgs},
		"rank":   {rank, rankArgs},
		"top":    {pageQuery, []any{ladder, -Top.Points, Top.ID, 11}},
		"page":   {pageQuery, []any{ladder, -points, 0, 11}},
		"around": {aroundQuery, []any{ladder, playerID, 4, 7}},
	}
}

// LastColumn returns the last column of each row, as text.
func (b *Boards) LastColumn(ctx context.Context, query string, args ...any) ([]string, error) {
	rows, err := b.readers.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	columns, err := rows.Columns()
	if err != nil {
		return nil, err
	}
	var lines []string
	for rows.Next() {
		row, err := scanAnyRow(rows, len(columns))
		if err != nil {
			return nil, err
		}
		lines = append(lines, fmt.Sprintf("%s", row[len(row)-1]))
	}
	return lines, rows.Err()
}

var CopiedTables = copiedTables

func (b *Boards) Rank(ctx context.Context, ladder Ladder, score int64) (int64, error) {
	found, err := b.ranks(ctx, place{ladder, score})
	if err != nil {
		return 0, err
	}
	return found[place{ladder, score}], nil
}

func (b *Boards) CountRank(ctx context.Context, ladder Ladder, score int64) (int64, error) {
	return queryValue[int64](
		ctx,
		b,
		`SELECT count(*) + 1 FROM bests WHERE ladder = $1 AND minus_score < $2`,
		ladder,
		-score,
	)
}
