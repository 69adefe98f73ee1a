package owner

import (
	"context"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/msg/languages"
	"pocketarcade/internal/run"
	"pocketarcade/internal/server/boards"
	"pocketarcade/internal/server/sheet"
)

// sendSheet gives a whole board as CSV.
func (s *site) sendSheet(w http.ResponseWriter, r *http.Request) error {
	_, period, err := s.periods(r)
	if err != nil {
		return err
	}
	board := run.Board(r.URL.Query().Get("board"))
	if err := s.checkPlayed(r.Context(), board, period.stored); err != nil {
		return err
	}
	language := languages.OfRequest(r)
	rows, err := s.sheetRows(r.Context(), language, boards.LadderOf(board, period.stored))
	if err != nil {
		return err
	}
	attach(w, sheet.ContentType, language.Format(s.boardName(board))+" - "+language.Format(period.Name)+".csv")
	_, _ = w.Write(sheet.Encode(rows)) // This fails only if the client has gone.
	return nil
}

// checkPlayed returns [boards.ErrNotFound] unless a board has a score in a period.
func (s *site) checkPlayed(ctx context.Context, board run.Board, period boards.Period) error {
	id, _, _ := strings.Cut(string(board), "/")
	g, err := game.Find(s.Games, id)
	if err != nil {
		return boards.ErrNotFound
	}
	played, err := s.Boards.PlayedBoards(ctx, g.ID(), period)
	if err == nil && !slices.Contains(played, board) {
		return boards.ErrNotFound
	}
	return err
}

func (s *site) sheetRows(ctx context.Context, language *msg.Language, ladder boards.Ladder) ([][]string, error) {
	const scoresAtOnce = 5000
	rows := [][]string{sheet.Heading(language,
		sheet.Rank, sheet.Name, msg.New("csv.player", "Player"), sheet.Score,
		msg.New("csv.summary", "Summary"), msg.New("csv.received", "Received (UTC)"),
	)}
	after := boards.Top
	for {
		scores, err := s.Boards.Page(ctx, ladder, after, scoresAtOnce)
		if err != nil {
			return nil, err
		}
		for _, score := range scores {
			rows = append(rows, []string{
				strconv.FormatInt(score.Rank, 10),
				sheet.Text(score.Player.Name),
				strconv.FormatInt(score.Player.Number, 10),
				strconv.FormatInt(score.Points, 10),
				sheet.Text(language.Format(s.Summary(score))),
				time.UnixMilli(score.CreatedAt).UTC().Format(time.DateTime),
			})
			after = score.Cursor()
		}
		if len(scores) < scoresAtOnce {
			return rows, nil
		}
	}
}
