package boards

import (
	"cmp"
	"context"
	"math"
	"slices"

	"pocketarcade/internal/run"
)

// Cursor is a position on a ladder. It stays good when scores come and go.
type Cursor struct{ Points, ID int64 }

// Top is the position before a ladder's first score.
var Top = Cursor{Points: math.MaxInt64}

// Cursor returns the position just after a score.
func (s Score) Cursor() Cursor { return Cursor{s.Points, s.ID} }

const (
	joinBests = ` b CROSS JOIN scores s CROSS JOIN players p WHERE s.id = b.score_id AND p.number = s.player`
	bestsOf   = `SELECT score_id FROM bests WHERE ladder = $1 AND (minus_score, score_id)`
	downwards = ` ORDER BY minus_score, score_id LIMIT `
	upwards   = ` ORDER BY minus_score DESC, score_id DESC LIMIT `
)

// Page returns the bests that follow a position on a ladder.
func (b *Boards) Page(ctx context.Context, ladder Ladder, after Cursor, limit int) ([]Score, error) {
	job := &pageRequest{pageKey: pageKey{ladder, after, limit}}
	if err := b.pages.add(ctx, job); err != nil {
		return nil, err
	}
	return slices.Clone(job.page), nil
}

// pageRequest is a job for the batcher, so that a class that looks at one board
// at once costs one query.
type pageRequest struct {
	pageKey
	page []Score
}

type pageKey struct {
	ladder Ladder
	after  Cursor
	limit  int
}

func (b *Boards) pageAll(ctx context.Context, jobs []*pageRequest) (err error) {
	read := map[pageKey][]Score{}
	for _, job := range jobs {
		if _, done := read[job.pageKey]; !done {
			if read[job.pageKey], err = b.readPage(ctx, job.pageKey); err != nil {
				return err
			}
		}
		job.page = read[job.pageKey]
	}
	return nil
}

func (b *Boards) readPage(ctx context.Context, k pageKey) ([]Score, error) {
	page, err := readScores(ctx, b, `(`+bestsOf+` > ($2, $3)`+downwards+`$4)`+joinBests, k.ladder, -k.after.Points, k.after.ID, k.limit)
	if err != nil {
		return nil, err
	}
	sortByRank(page)
	return page, b.rankStretch(ctx, k.ladder, page, k.after == Top)
}

// Around returns a player's best with its neighbours on both sides, or nothing
// if the player is not on the ladder. more tells whether any follow.
func (b *Boards) Around(ctx context.Context, ladder Ladder, playerID string, limit int) (page []Score, more bool, err error) {
	const mine = `(SELECT minus_score, score_id FROM bests WHERE ladder = $1 AND player = (SELECT number FROM players WHERE id = $2))`
	above := (limit - 1) / 2
	page, err = readScores(ctx, b, `(
		SELECT * FROM (`+bestsOf+` < `+mine+upwards+`$3) above UNION ALL
		SELECT * FROM (`+bestsOf+` >= `+mine+downwards+`$4) below)`+joinBests, ladder, playerID, above, limit-above+1)
	if err != nil || len(page) == 0 {
		return nil, false, err
	}
	sortByRank(page)
	position := slices.IndexFunc(page, func(s Score) bool { return s.Player.ID == playerID })
	if position < above { // so near the top that the first page has them
		page, err = b.Page(ctx, ladder, Top, limit+1)
	} else {
		err = b.rankStretch(ctx, ladder, page, false)
	}
	return page[:min(len(page), limit)], len(page) > limit, err
}

func sortByRank(scores []Score) {
	slices.SortFunc(scores, func(a, b Score) int { return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(a.ID, b.ID)) })
}

// rankStretch ranks consecutive bests. Only the first two distinct scores need
// looking up, since any number of equals may come before the first.
func (b *Boards) rankStretch(ctx context.Context, ladder Ladder, stretch []Score, fromTop bool) (err error) {
	if len(stretch) == 0 {
		return nil
	}
	second := max(0, slices.IndexFunc(stretch, func(s Score) bool { return s.Points != stretch[0].Points }))
	known := []int64{1, int64(second) + 1}
	if !fromTop {
		if known, err = b.ranks(ctx, place{ladder, stretch[0].Points}, place{ladder, stretch[second].Points}); err != nil {
			return err
		}
	}
	for i := range stretch {
		switch {
		case i == 0:
			stretch[i].Rank = known[0]
		case stretch[i].Points == stretch[i-1].Points:
			stretch[i].Rank = stretch[i-1].Rank
		default:
			stretch[i].Rank = known[1] + int64(i-second)
		}
	}
	return nil
}

// Played lists a game's boards that have a score in a period.
func (b *Boards) Played(ctx context.Context, game string, period Period) ([]run.Board, error) {
	// Each step is one seek in the index, where DISTINCT would read every best.
	prefix := string(LadderOf("", period))
	return collect(ctx, b, `
		WITH RECURSIVE found(ladder) AS (
			SELECT min(ladder) FROM bests WHERE ladder > $1 UNION ALL
			SELECT (SELECT min(ladder) FROM bests WHERE ladder > found.ladder) FROM found WHERE ladder < $2
		) SELECT replace(ladder, $3, '') FROM found WHERE ladder < $2`,
		column[run.Board], prefix+game+"/", prefix+game+"0", prefix) // 0 follows /
}
