package boards

import (
	"context"
	"math"
	"slices"

	"pocketarcade/internal/run"
)

// Cursor is a position on a ladder. It stays valid when scores come and go.
type Cursor struct{ Points, ID int64 }

// Top is the position before a ladder's first score.
var Top = Cursor{Points: math.MaxInt64}

// Cursor returns the position just after a score.
func (s Score) Cursor() Cursor { return Cursor{Points: s.Points, ID: s.ID} }

// pageQuery takes a ladder, a cursor's negated points, its id, and a limit.
const pageQuery = `
	WITH page AS (
		SELECT minus_score, score_id
		FROM bests
		WHERE ladder = $1 AND (minus_score, score_id) > ($2, $3)
		ORDER BY minus_score, score_id
		LIMIT $4
	)
	SELECT ` + scoreColumns + `
	FROM page
	JOIN scores s ON s.id = page.score_id
	JOIN players p ON p.number = s.player
	ORDER BY page.minus_score, page.score_id`

// aroundQuery takes a ladder, a player's id, how many bests to give above theirs, and how many from theirs down.
// The unary plus makes SQLite seek by both columns of the index. Without it, it steps through every tied score.
const aroundQuery = `
	WITH own AS (
		SELECT minus_score, +score_id AS score_id
		FROM bests
		WHERE ladder = $1 AND player = (SELECT number FROM players WHERE id = $2)
	), above AS (
		SELECT minus_score, score_id
		FROM bests
		WHERE ladder = $1 AND (minus_score, score_id) < (SELECT minus_score, score_id FROM own)
		ORDER BY minus_score DESC, score_id DESC
		LIMIT $3
	), below AS (
		SELECT minus_score, score_id
		FROM bests
		WHERE ladder = $1 AND (minus_score, score_id) >= (SELECT minus_score, score_id FROM own)
		ORDER BY minus_score, score_id
		LIMIT $4
	), page AS (
		SELECT minus_score, score_id FROM above
		UNION ALL
		SELECT minus_score, score_id FROM below
	)
	SELECT ` + scoreColumns + `
	FROM page
	JOIN scores s ON s.id = page.score_id
	JOIN players p ON p.number = s.player
	ORDER BY page.minus_score, page.score_id`

type pageKey struct {
	ladder Ladder
	after  Cursor
	limit  int
}

// pageRequest is a job for the batcher.
type pageRequest struct {
	key  pageKey
	page []Score
}

// Page returns the bests that follow a position on a ladder.
func (b *Boards) Page(ctx context.Context, ladder Ladder, after Cursor, limit int) ([]Score, error) {
	job := &pageRequest{key: pageKey{ladder: ladder, after: after, limit: limit}}
	if err := b.pageRequests.run(ctx, job); err != nil {
		return nil, err
	}
	return slices.Clone(job.page), nil
}

// readPages reads each different page once, so a class that looks at one board together costs one query.
func (b *Boards) readPages(ctx context.Context, jobs []*pageRequest) error {
	pages := map[pageKey][]Score{}
	for _, job := range jobs {
		if _, ok := pages[job.key]; !ok {
			page, err := b.readPage(ctx, job.key)
			if err != nil {
				return err
			}
			pages[job.key] = page
		}
		job.page = pages[job.key]
	}
	return nil
}

func (b *Boards) readPage(ctx context.Context, key pageKey) ([]Score, error) {
	page, err := queryAll(ctx, b, (*Score).fields, pageQuery, key.ladder, -key.after.Points, key.after.ID, key.limit)
	if err != nil || len(page) == 0 {
		return nil, err
	}
	if key.after == Top {
		fillRanks(page, 1, 0)
		return page, nil
	}
	return page, b.rankPage(ctx, key.ladder, page)
}

// Around returns a player's best with its neighbours on both sides, or nothing if the player is not on the
// ladder. more tells whether any follow.
func (b *Boards) Around(
	ctx context.Context, ladder Ladder, playerID string, limit int,
) (page []Score, more bool, err error) {
	above := (limit - 1) / 2
	// One row past the limit shows whether there are more.
	below := limit - above + 1
	page, err = queryAll(ctx, b, (*Score).fields, aroundQuery, ladder, playerID, above, below)
	if err != nil || len(page) == 0 {
		return nil, false, err
	}
	position := slices.IndexFunc(page, func(s Score) bool { return s.Player.ID == playerID })
	isNearTop := position < above
	if isNearTop {
		page, err = b.Page(ctx, ladder, Top, limit+1)
	} else {
		err = b.rankPage(ctx, ladder, page)
	}
	if err != nil {
		return nil, false, err
	}
	return page[:min(len(page), limit)], len(page) > limit, nil
}

// rankPage ranks consecutive bests from anywhere on a ladder. It looks up the first two different scores, and
// counts on from there. The first alone would not do, because more of its equals may come before the page.
func (b *Boards) rankPage(ctx context.Context, ladder Ladder, page []Score) error {
	firstLower := slices.IndexFunc(page, func(s Score) bool { return s.Points != page[0].Points })
	firstLower = max(firstLower, 0)
	first := place{ladder: ladder, points: page[0].Points}
	second := place{ladder: ladder, points: page[firstLower].Points}
	ranks, err := b.ranks(ctx, first, second)
	if err != nil {
		return err
	}
	bestsBefore := ranks[second] - 1 - int64(firstLower)
	fillRanks(page, ranks[first], bestsBefore)
	return nil
}

// fillRanks ranks consecutive bests, given the first one's rank and how many bests come before the page.
func fillRanks(page []Score, firstRank, bestsBefore int64) {
	page[0].Rank = firstRank
	for i := 1; i < len(page); i++ {
		if page[i].Points == page[i-1].Points {
			page[i].Rank = page[i-1].Rank
		} else {
			page[i].Rank = bestsBefore + int64(i) + 1
		}
	}
}

// PlayedBoards lists a game's boards that have a score in a period.
func (b *Boards) PlayedBoards(ctx context.Context, game string, period Period) ([]run.Board, error) {
	// The names of the game's ladders sort between these two, since "0" is the character after "/".
	prefix := string(LadderOf("", period))
	start := prefix + game + "/"
	end := prefix + game + "0"
	// This is a loose index scan. Each step seeks to the next ladder, where DISTINCT would read every best.
	return queryColumn[run.Board](ctx, b, `
		WITH RECURSIVE found (ladder) AS (
			SELECT min(ladder) FROM bests WHERE ladder > $1
			UNION ALL
			SELECT (SELECT min(ladder) FROM bests WHERE ladder > found.ladder) FROM found WHERE ladder < $2
		)
		SELECT replace(ladder, $3, '') FROM found WHERE ladder < $2`, start, end, prefix)
}
