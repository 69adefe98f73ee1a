package boards

import (
	"bytes"
	"context"
	"database/sql"
	"maps"
	"slices"
)

// submission is a job for the batcher. It comes back either with its score filled in or with a refusal.
type submission struct {
	score   Score
	file    []byte
	created bool
	refusal error
}

// Submit stores a verified run, given its player, run id, board, options, points and summary. Sending the same
// file again returns the first one's score, with created false. ErrNotFound means that the player has gone.
func (b *Boards) Submit(ctx context.Context, score Score, file []byte) (stored Score, created bool, err error) {
	job := &submission{score: score, file: file}
	if err := b.submissions.runSized(ctx, job, len(file)); err != nil {
		return Score{}, false, err
	}
	return job.score, job.created, job.refusal
}

// submitBatch stores many runs in one transaction. Each step deals with the whole batch at once.
func (b *Boards) submitBatch(ctx context.Context, jobs []*submission) error {
	return b.write(ctx, func(tx *sql.Tx) error {
		if err := markRefusals(ctx, tx, jobs); err != nil {
			return err
		}
		accepted := slices.DeleteFunc(slices.Clone(jobs), func(job *submission) bool { return job.refusal != nil })
		if len(accepted) == 0 {
			return nil
		}
		if err := insertScores(ctx, tx, accepted, b.nowMillis()); err != nil {
			return err
		}
		var created []Score
		for _, job := range accepted {
			if job.created {
				created = append(created, job.score)
				continue
			}
			if err := loadEarlierScore(ctx, tx, job); err != nil {
				return err
			}
		}
		if err := improveBests(ctx, tx, created); err != nil {
			return err
		}
		return rankSubmissions(ctx, tx, accepted)
	})
}

// markRefusals refuses barred runs, and the runs of players who are banned or have gone.
func markRefusals(ctx context.Context, tx *sql.Tx, jobs []*submission) error {
	var numbers, runIDs []any
	for _, job := range jobs {
		numbers = append(numbers, job.score.Player.Number)
		runIDs = append(runIDs, job.score.RunID)
	}

	var playerArgs parameters
	playerQuery := selectPlayers + ` WHERE p.number IN ` + playerArgs.addList(numbers)
	players, err := queryAll(ctx, tx, (*Player).fields, playerQuery, playerArgs...)
	if err != nil {
		return err
	}

	var barredArgs parameters
	barredQuery := `SELECT id FROM barred WHERE id IN ` + barredArgs.addList(runIDs)
	barred, err := queryColumn[string](ctx, tx, barredQuery, barredArgs...)
	if err != nil {
		return err
	}

	for _, job := range jobs {
		i := slices.IndexFunc(players, func(p Player) bool { return p.Number == job.score.Player.Number })
		switch {
		case i < 0:
			job.refusal = ErrNotFound
		case players[i].Banned:
			job.refusal = ErrBanned
		case slices.Contains(barred, job.score.RunID):
			job.refusal = ErrBarred
		}
	}
	return nil
}

// insertScores gives each score an id and a time, and sets created unless its run has been sent before.
func insertScores(ctx context.Context, tx *sql.Tx, jobs []*submission, now int64) error {
	lastID, err := queryValue[int64](ctx, tx,
		`UPDATE server SET last_score = last_score + $1 RETURNING last_score`, len(jobs))
	if err != nil {
		return err
	}
	firstID := lastID - int64(len(jobs)) + 1

	rows := make([][]any, len(jobs))
	for i, job := range jobs {
		s := &job.score
		s.ID = firstID + int64(i)
		s.CreatedAt = now
		s.UpdatedAt = now
		rows[i] = []any{
			s.ID, s.Player.Number, s.RunID, s.Board, s.Options, s.Points, s.Summary,
			s.Term, intBool(s.Hidden), s.CreatedAt, s.UpdatedAt, job.file,
		}
	}
	var args parameters
	statement := `
		INSERT INTO scores (
			id, player, run_id, board, options, score, summary,
			term, hidden, created_at, updated_at, file
		)
		VALUES ` + args.addRows(rows) + `
		ON CONFLICT (player, run_id) DO NOTHING
		RETURNING id`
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

// improveBests puts new scores on each ladder where they beat their players' bests.
func improveBests(ctx context.Context, tx *sql.Tx, scores []Score) error {
	if len(scores) == 0 {
		return nil
	}
	var players, ladders []any
	for _, score := range scores {
		players = append(players, score.Player.Number)
		for _, ladder := range score.ladders() {
			if !slices.Contains(ladders, any(ladder)) {
				ladders = append(ladders, ladder)
			}
		}
	}
	var args parameters
	query := selectBests + ` WHERE player IN ` + args.addList(players) + ` AND ladder IN ` + args.addList(ladders)
	before, err := queryBests(ctx, tx, query, args...)
	if err != nil {
		return err
	}
	after := maps.Clone(before)
	for _, score := range scores {
		after.add(score)
	}
	return replaceBests(ctx, tx, before, after)
}

func rankSubmissions(ctx context.Context, tx *sql.Tx, jobs []*submission) error {
	places := make([]place, len(jobs))
	for i, job := range jobs {
		places[i] = job.score.place()
	}
	ranks, err := queryRanks(ctx, tx, places)
	if err != nil {
		return err
	}
	for i, job := range jobs {
		job.score.Rank = ranks[places[i]]
	}
	return nil
}
