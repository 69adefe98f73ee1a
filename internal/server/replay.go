package server

import (
	"context"
	"errors"
	"fmt"

	"pocketarcade/internal/game"
	"pocketarcade/internal/run"
	"pocketarcade/internal/server/boards"
)

// Replay plays an untrusted run, and returns the score that it earns with no
// player filled in.
func Replay(g game.Rules, played run.File) (boards.Score, error) {
	rules, err := g.Version(played.Rules)
	if err != nil {
		return boards.Score{}, err
	}
	ending, err := played.Verify(rules)
	switch {
	case err != nil:
		return boards.Score{}, err
	case !ending.Status.Over:
		return boards.Score{}, errors.New("is not finished")
	case !g.IsRanked(ending.Status):
		return boards.Score{}, fmt.Errorf("was lost, and only wins are on the boards of %s", g.ID())
	}
	return boards.Score{
		RunID:   played.ID(),
		Board:   played.Board(rules),
		Options: played.Options.String(),
		Points:  int64(ending.Status.Score),
		Summary: g.Summary(ending.State).Encode(),
	}, nil
}

// Recheck replays every stored run, hidden or not, and reports each that does not give the score that it has.
// It returns how many it replayed.
func Recheck(
	ctx context.Context, db *boards.Boards, games game.Rulebook, report func(boards.Score, error),
) (count int, err error) {
	const scoresAtOnce = 500
	var before int64
	for {
		scores, err := db.Latest(ctx, before, scoresAtOnce, true)
		if err != nil || len(scores) == 0 {
			return count, err
		}
		for _, score := range scores {
			before = score.ID
			file, err := db.File(ctx, score.ID)
			if errors.Is(err, boards.ErrNotFound) {
				continue // It has been deleted meanwhile.
			}
			if err != nil {
				return count, err
			}
			if err := recheck(games, score, file); err != nil {
				report(score, err)
			}
			count++
		}
	}
}

func recheck(games game.Rulebook, stored boards.Score, file []byte) error {
	played, err := run.Parse(file)
	if err != nil {
		return err
	}
	g, err := game.Find(games, played.Game)
	if err != nil {
		return err
	}
	earned, err := Replay(g, played)
	switch {
	case err != nil:
		return err
	case played.Player.String() != stored.Player.ID:
		return errors.New("its run is another player's")
	case earned.Points != stored.Points || earned.Board != stored.Board:
		return fmt.Errorf("it has %d on %s, and its run gives %d on %s",
			stored.Points, stored.Board, earned.Points, earned.Board)
	}
	return nil
}
