package boards

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"slices"
)

// submission is a job for the batcher. It comes back either with its score filled in or with a refusal.
type submission struct {
	score   Score
	file    []byte
	created bool
	refusal error
	// isBest is true if the score beats its player's best on some ladder, as that stood before the batch.
	isBest bool
}

// Submit stores a verified run, given its run id, board, options, points and summary, and its player's number and
// id. Sending the same file again returns the first one's score, with created false. ErrNotFound means that the
// player has gone.
func (b *Boards) Submit(ctx context.Context, score Score, file []byte) (stored Score, created bool, err error) {
	job := &submission{score: score, file: file}
	if err := b.submissions.runSized(ctx, job, len(file)); err != nil {
		return Score{}, false, err
	}
	return job.score, job.created, job.refusal
}

// submitBatch stores many runs in one transaction. Each step deals with the whole batch at once.
func (b *Boards) submitBatch(ctx context.Context, jobs []*submission) error {
	return b.writeWithOwnLock(ctx, func(tx *sql.Tx) error {
		if err := b.numberScores(ctx, tx, jobs); err != nil {
			return err
		}
		if err := b.checkSubmissions(ctx, tx, jobs); err != nil {
			return err
		}
		accepted := slices.DeleteFunc(slices.Clone(jobs), func(job *submission) bool { return job.refusal != nil })
		if len(accepted) == 0 {
			return nil
		}
		if err := b.insertScores(ctx, tx, accepted); err != nil {
			return err
		}
		var better []Score
		for _, job := range accepted {
			switch {
			case !job.created:
				if err := loadEarlierScore(ctx, tx, job); err != nil {
					return err
				}
			case job.isBest:
				better = append(better, job.score)
			}
		}
		if err := b.improveBests(ctx, tx, better); err != nil {
			return err
		}
		return b.rankSubmissions(ctx, tx, accepted)
	})
}

// numberScores gives each score an id and a time. It takes the write lock, so it must come first.
func (b *Boards) numberScores(ctx context.Context, tx *sql.Tx, jobs []*submission) error {
	lastID, err := queryValue[int64](ctx, tx,
		`UPDATE server SET last_score = last_score + $1 RETURNING last_score`, len(jobs))
	if err != nil {
		return err
	}
	firstID := lastID - int64(len(jobs)) + 1
	now := b.nowMillis()
	for i, job := range jobs {
		job.score.ID = firstID + int64(i)
		job.score.CreatedAt = now
		job.score.UpdatedAt = now
	}
	return nil
}

// checkQuery gives a row for each submission. The name is NULL if its player is banned or has gone.
const checkQuery = `
	WITH sent (job, player, player_id, run_id, ladder) AS (%s)
	SELECT
		sent.job,
		(SELECT name FROM players WHERE number = sent.player AND id = sent.player_id AND banned = 0),
		(SELECT id FROM barred WHERE id = sent.run_id) IS NOT NULL,
		(SELECT -minus_score FROM bests WHERE player = sent.player AND ladder = sent.ladder)
	FROM sent`

// checkSubmissions refuses barred runs, and the runs of players who are banned or have gone. For the others it
// fills in the player's name and isBest.
func (b *Boards) checkSubmissions(ctx context.Context, tx *sql.Tx, jobs []*submission) error {
	sent := make([][]any, len(jobs))
	for i, job := range jobs {
		s := job.score
		// A score that is not the best of its shortest period cannot be the best of a longer one.
		ladders := s.ladders()
		shortest := ladders[len(ladders)-1]
		sent[i] = []any{int64(i), s.Player.Number, s.Player.ID, s.RunID, string(shortest)}
	}
	type row struct {
		job      int
		name     sql.NullString
		isBarred bool
		best     sql.NullInt64
	}
	fields := func(r *row) []any { return []any{&r.job, &r.name, &r.isBarred, &r.best} }
	query, args := b.withRows(checkQuery, sent)
	rows, err := queryAll(ctx, tx, fields, query, args...)
	if err != nil {
		return err
	}
	for _, r := range rows {
		job := jobs[r.job]
		switch {
		case !r.name.Valid:
			if err := refusePlayer(ctx, tx, job); err != nil {
				return err
			}
		case r.isBarred:
			job.refusal = ErrBarred
		default:
			job.score.Player.Name = r.name.String
			job.isBest = !r.best.Valid || job.score.Points > r.best.Int64
		}
	}
	return nil
}

// refusePlayer finds out whether a submission's player is banned or has gone.
func refusePlayer(ctx context.Context, tx *sql.Tx, job *submission) error {
	player, err := playerByID(ctx, tx, job.score.Player.ID)
	if err != nil && !errors.Is(err, ErrNotFound) {
		return err
	}
	job.refusal = ErrNotFound
	if player.Number == job.score.Player.Number {
		job.refusal = ErrBanned
	}
	return nil
}

// insertScores sets created for each job, unless its run has been sent before.
func (b *Boards) insertScores(ctx context.Context, tx *sql.Tx, jobs []*submission) error {
	rows := make([][]any, len(jobs))
	for i, job := range jobs {
		s := &job.score
		rows[i] = []any{
			s.ID, s.Player.Number, s.RunID, string(s.Board), s.Options, s.Points, s.Summary,
			s.Term, intBool(s.Hidden).number(), s.CreatedAt, s.UpdatedAt, job.file,
		}
	}
	statement, args := b.withRows(`
		INSERT INTO scores (
			id, player, run_id, board, options, score, summary,
			term, hidden, created_at, updated_at, file
		)
		%s
		ON CONFLICT (player, run_id) DO NOTHING
		RETURNING id`, rows)
	inserted, err := queryColumn[int64](ctx, tx, statement, args...)
	if err != nil {
		return err
	}
	for _, job := range jobs {
		job.created = slices.Contains(inserted, job.score.ID)
	}
	return nil
}

// loadEarlierScore answers a run that has been sent before with the score that it got then.
func loadEarlierScore(ctx context.Context, tx *sql.Tx, job *submission) error {
	earlier, err := queryOne(ctx, tx, (*Score).fields,
		selectScores+` WHERE s.player = $1 AND s.run_id = $2`, job.score.Player.Number, job.score.RunID)
	if err != nil {
		return err
	}
	file, err := queryValue[[]byte](ctx, tx, `SELECT file FROM scores WHERE id = $1`, earlier.ID)
	if err != nil {
		return err
	}
	job.score = earlier
	if !bytes.Equal(file, job.file) {
		job.refusal = ErrInputsDiffer
	}
	return nil
}

func (b *Boards) rankSubmissions(ctx context.Context, tx *sql.Tx, jobs []*submission) error {
	places := make([]place, len(jobs))
	for i, job := range jobs {
		places[i] = job.score.place()
	}
	ranks, err := b.queryRanks(ctx, tx, places)
	if err != nil {
		return err
	}
	for i, job := range jobs {
		job.score.Rank = ranks[places[i]]
	}
	return nil
}
