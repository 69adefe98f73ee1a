package boards

import (
	"bytes"
	"context"
	"encoding/hex"
	"slices"

	"pocketarcade/internal/store/sqldb"
)

// submission is a job for the batcher. It comes back with its score filled in,
// or a refusal.
type submission struct {
	score   Score
	file    []byte
	created bool
	refusal error
}

// Submit keeps a verified run, given its player, run id, board, options, points
// and summary. The same file again returns the first one's score, with created
// false. ErrNotFound means that the player has gone.
func (b *Boards) Submit(ctx context.Context, score Score, file []byte) (kept Score, created bool, err error) {
	job := &submission{score: score, file: file}
	if err := b.submissions.add(ctx, job); err != nil {
		return Score{}, false, err
	}
	return job.score, job.created, job.refusal
}

func (b *Boards) submitAll(ctx context.Context, jobs []*submission) error {
	return b.writeTakingIDs(ctx, len(jobs), func(tx *transaction, firstID int64) error {
		added, err := insertScores(tx, jobs, firstID, b.now())
		if err != nil {
			return err
		}
		if err := seatNew(tx, added); err != nil {
			return err
		}
		scores := make([]Score, len(jobs))
		for i, job := range jobs {
			if !job.created {
				if err := job.explain(tx); err != nil {
					return err
				}
			}
			scores[i] = job.score
		}
		err = rankEach(ctx, tx, scores)
		for i, job := range jobs {
			job.score = scores[i]
		}
		return err
	})
}

// insertScores leaves out repeated runs, and those of players who may not post.
func insertScores(tx *transaction, jobs []*submission, firstID, now int64) (added []Score, err error) {
	var table rows
	for i, job := range jobs {
		s := &job.score
		s.ID, s.CreatedAt, s.UpdatedAt = firstID+int64(i), now, now
		table.add(s.ID, s.Player.Number, s.RunID, s.Board, s.Options, s.Points, s.Summary, hex.EncodeToString(job.file))
	}
	ids, err := sqldb.Collect(tx.ctx, tx, `
		INSERT INTO scores
		SELECT CAST(value->>0 AS INTEGER), number, value->>2, value->>3, value->>4, CAST(value->>5 AS INTEGER), value->>6, '', 0, $2, $2, unhex(value->>7)
		FROM json_each($1) CROSS JOIN players WHERE number = CAST(value->>1 AS INTEGER) AND banned = 0
		ON CONFLICT (player, run_id) DO NOTHING RETURNING id`,
		func(id *int64) []any { return []any{id} }, table.json(), now)
	for _, job := range jobs {
		if job.created = slices.Contains(ids, job.score.ID); job.created {
			added = append(added, job.score)
		}
	}
	return added, err
}

// explain finds why a run was not inserted.
func (job *submission) explain(tx *transaction) error {
	players, err := readPlayers(tx.ctx, tx, `WHERE number = $1`, job.score.Player.Number)
	switch {
	case err != nil:
		return err
	case len(players) == 0:
		job.refusal = ErrNotFound
		return nil
	case players[0].Banned:
		job.refusal = ErrBanned
		return nil
	}
	var file []byte
	job.score, err = sqldb.First(tx.ctx, tx, `SELECT `+scoreColumns+`, file FROM `+joinPlayers+` WHERE s.player = $1 AND s.run_id = $2`,
		func(s *Score) []any { return append(s.fields(), &file) }, job.score.Player.Number, job.score.RunID)
	if !bytes.Equal(file, job.file) {
		job.refusal = ErrVariant
	}
	return err
}
