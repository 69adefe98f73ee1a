package boards

import (
	"bytes"
	"context"
	"encoding/hex"
	"errors"
	"maps"
	"slices"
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
	if err := b.submissions.addSized(ctx, job, len(file)); err != nil {
		return Score{}, false, err
	}
	return job.score, job.created, job.refusal
}

// submitAll takes two round trips, unless a run is refused or repeated.
func (b *Boards) submitAll(ctx context.Context, jobs []*submission) error {
	var ranking *ranking
	err := b.write(ctx, func(tx *transaction) error {
		before, err := insertScores(ctx, tx, jobs, b.now())
		if err != nil {
			return err
		}
		after, places := maps.Clone(before), make([]place, len(jobs))
		for i, job := range jobs {
			if job.created {
				after.offer(job.score)
			} else if err := job.explain(ctx, tx); err != nil {
				return err
			}
			places[i] = job.score.place()
		}
		replaceBests(tx, before, after)
		ranking = newRanking(places)
		tx.queue(ranking.query())
		return nil
	})
	if err != nil {
		return err
	}
	for i, rank := range ranking.ranks() {
		jobs[i].score.Rank = rank
	}
	return nil
}

// insertScores leaves out repeated runs, and those of players who may not post.
// It returns the bests that the new scores might beat.
func insertScores(ctx context.Context, tx *transaction, jobs []*submission, now int64) (bests, error) {
	var scores, seats rows
	for i, job := range jobs {
		s := &job.score
		s.CreatedAt, s.UpdatedAt = now, now
		scores.add(len(jobs)-1-i, s.Player.Number, s.RunID, s.Board, s.Options, s.Points, s.Summary, hex.EncodeToString(job.file))
		for _, ladder := range s.ladders() {
			seats.add(s.Player.Number, ladder)
		}
	}
	var last, inserted []int64
	tx.queue(into(&last, `UPDATE server SET last_score = last_score + $1 RETURNING last_score`, column, len(jobs)))
	tx.queue(into(&inserted, `
		INSERT INTO scores
		SELECT (SELECT last_score FROM server) - CAST(value->>0 AS INTEGER), number, value->>2, value->>3, value->>4,
			CAST(value->>5 AS INTEGER), value->>6, '', 0, $2, $2, unhex(value->>7)
		FROM json_each($1) CROSS JOIN players WHERE number = CAST(value->>1 AS INTEGER) AND banned = 0
			AND NOT EXISTS (SELECT 1 FROM barred WHERE barred.id = value->>2)
		ON CONFLICT (player, run_id) DO NOTHING RETURNING id`, column, scores.json(), now))
	held, err := readBests(ctx, tx, `json_each($1) CROSS JOIN bests WHERE player = CAST(value->>0 AS INTEGER) AND ladder = value->>1`, seats.json())
	if err != nil {
		return nil, err
	}
	for i, job := range jobs {
		job.score.ID = last[0] - int64(len(jobs)-1-i)
		job.created = slices.Contains(inserted, job.score.ID)
	}
	return held, nil
}

// explain finds why a run was not inserted.
func (job *submission) explain(ctx context.Context, tx *transaction) error {
	player, err := findPlayer(ctx, tx, `number`, job.score.Player.Number)
	switch {
	case errors.Is(err, ErrNotFound):
		job.refusal = err
		return nil
	case err != nil:
		return err
	case player.Banned:
		job.refusal = ErrBanned
		return nil
	}
	var file []byte
	job.score, err = first(ctx, tx, `SELECT `+scoreColumns+`, file FROM `+joinPlayers+` WHERE s.player = $1 AND s.run_id = $2`,
		func(s *Score) []any { return append(s.fields(), &file) }, player.Number, job.score.RunID)
	if errors.Is(err, ErrNotFound) {
		job.refusal = ErrBarred
		return nil
	}
	if !bytes.Equal(file, job.file) {
		job.refusal = ErrVariant
	}
	return err
}
