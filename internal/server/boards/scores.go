package boards

import (
	"context"
	"math"

	"pocketarcade/internal/run"
)

// Score is a verified run. Times are Unix milliseconds on the server's clock.
type Score struct {
	ID      int64
	Player  Player
	RunID   string // see [run.Header.ID]
	Board   run.Board
	Options string // see [sim.Settings.String]
	Points  int64
	Summary string
	// Term is the name that it was archived under, if it has been.
	Term                 string
	Hidden               bool
	CreatedAt, UpdatedAt int64
	// Rank is among the bests of the ladder that was asked for, or else of all time.
	Rank int64
}

const (
	scoreColumns = `s.id, s.run_id, s.board, s.options, s.score, s.summary, s.term, s.hidden, s.created_at, s.updated_at, ` + playerColumns
	joinPlayers  = `scores s JOIN players p ON p.number = s.player`
	visible      = `s.hidden = 0 AND p.banned = 0`
)

func (s *Score) fields() []any {
	return append([]any{&s.ID, &s.RunID, &s.Board, &s.Options, &s.Points, &s.Summary, &s.Term, (*flag)(&s.Hidden), &s.CreatedAt, &s.UpdatedAt}, s.Player.fields()...)
}

// readScores takes what follows FROM, in which scores are s and players p.
func readScores(ctx context.Context, q reader, from string, args ...any) ([]Score, error) {
	return collect(ctx, q, `SELECT `+scoreColumns+` FROM `+from, (*Score).fields, args...)
}

func (s Score) place() place { return place{s.ladders()[0], s.Points} }

// Score returns one that is not hidden.
func (b *Boards) Score(ctx context.Context, id int64) (Score, error) {
	scores, err := b.ranked(ctx, `s.id = $1 AND `+visible, id)
	if err != nil {
		return Score{}, err
	}
	if len(scores) == 0 {
		return Score{}, ErrNotFound
	}
	return scores[0], nil
}

// Latest returns the scores before an id, or the newest for 0, latest first.
// With all, it includes those of earlier terms, and those that are hidden or whose
// players are banned.
func (b *Boards) Latest(ctx context.Context, before int64, limit int, all bool) ([]Score, error) {
	if before == 0 {
		before = math.MaxInt64
	}
	where := `s.id < $1`
	if !all {
		where += ` AND s.id > (SELECT coalesce(max(last_score), 0) FROM terms) AND ` + visible
	}
	return b.ranked(ctx, where+` ORDER BY s.id DESC LIMIT $2`, before, limit)
}

func (b *Boards) ranked(ctx context.Context, where string, args ...any) ([]Score, error) {
	scores, err := readScores(ctx, b, joinPlayers+` WHERE `+where, args...)
	if err != nil {
		return nil, err
	}
	places := make([]place, len(scores))
	for i, s := range scores {
		places[i] = s.place()
	}
	ranks, err := b.ranks(ctx, places...)
	for i, rank := range ranks {
		scores[i].Rank = rank
	}
	return scores, err
}

// File returns a score's run file, hidden or not.
func (b *Boards) File(ctx context.Context, id int64) ([]byte, error) {
	return value[[]byte](ctx, b, `SELECT file FROM scores WHERE id = $1`, id)
}

// KnownRuns returns the ids of the runs that a player need not send, in order:
// those of all their scores, hidden or archived too, and those that they deleted.
func (b *Boards) KnownRuns(ctx context.Context, player int64) ([]string, error) {
	return collect(ctx, b, `
		SELECT run_id FROM scores WHERE player = $1
		UNION SELECT run_id FROM deleted_runs WHERE player = $1
		ORDER BY run_id`, column[string], player)
}

// Delete removes a player's own score. Their next best takes its place. A daily
// one is only hidden, or a later attempt could be sent as the first.
func (b *Boards) Delete(ctx context.Context, id int64, by Player) error {
	return b.write(ctx, func(tx *transaction) error {
		score, err := first(ctx, tx, `SELECT `+scoreColumns+` FROM `+joinPlayers+` WHERE s.id = $1 AND hidden = 0`, (*Score).fields, id)
		switch _, isDaily := score.Board.Day(); {
		case err != nil:
			return err
		case score.Player.Number != by.Number:
			return ErrNotOwner
		case isDaily:
			tx.exec(`UPDATE scores SET hidden = 1 WHERE id = $1`, id)
		default:
			tx.exec(`DELETE FROM scores WHERE id = $1`, id)
			tx.exec(`INSERT INTO deleted_runs VALUES ($1, $2) ON CONFLICT DO NOTHING`, by.Number, score.RunID)
		}
		return reseat(ctx, tx, by.Number)
	})
}

// SetHidden takes a score off the boards, or puts it back. A hidden score cannot
// be deleted and sent again.
func (b *Boards) SetHidden(ctx context.Context, id int64, hidden bool) error {
	return b.write(ctx, func(tx *transaction) error {
		owner, err := value[int64](ctx, tx,
			`UPDATE scores SET hidden = $2, updated_at = $3 WHERE id = $1 RETURNING player`, id, flag(hidden), b.now())
		if err != nil {
			return err
		}
		return reseat(ctx, tx, owner)
	})
}
