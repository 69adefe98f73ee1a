package owner

import (
	"bytes"
	"context"
	"encoding/csv"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"pocketarcade/internal/game"
	"pocketarcade/internal/run"
	"pocketarcade/internal/server/boards"
)

// byteOrderMark tells Excel that a file is in UTF-8.
const byteOrderMark = "\ufeff"

// formulaStart matches where a spreadsheet would begin a formula: at the start of a cell, and after a semicolon,
// at which Excel splits cells in many countries. Some editions take full-width signs for formulas too.
var formulaStart = regexp.MustCompile(`(^|;)([\s"]*[-=+@－＝＋＠])`)

// asText puts an apostrophe before anything that could be read as a formula.
func asText(cell string) string { return formulaStart.ReplaceAllString(cell, "$1'$2") }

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
	rows, err := s.sheetRows(r.Context(), boards.LadderOf(board, period.stored))
	if err != nil {
		return err
	}
	body := bytes.NewBufferString(byteOrderMark)
	sheet := csv.NewWriter(body)
	sheet.UseCRLF = true
	if err := sheet.WriteAll(rows); err != nil {
		return err
	}
	attach(w, "text/csv; charset=utf-8", s.boardName(board)+" - "+period.Name+".csv")
	_, _ = body.WriteTo(w) // This fails only if the client has gone.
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

func (s *site) sheetRows(ctx context.Context, ladder boards.Ladder) ([][]string, error) {
	const scoresAtOnce = 5000
	rows := [][]string{{"Rank", "Name", "Player", "Score", "Summary", "Received (UTC)"}}
	after := boards.Top
	for {
		scores, err := s.Boards.Page(ctx, ladder, after, scoresAtOnce)
		if err != nil {
			return nil, err
		}
		for _, score := range scores {
			rows = append(rows, []string{
				strconv.FormatInt(score.Rank, 10),
				asText(score.Player.Name),
				strconv.FormatInt(score.Player.Number, 10),
				strconv.FormatInt(score.Points, 10),
				asText(s.Summary(score)),
				time.UnixMilli(score.CreatedAt).UTC().Format(time.DateTime),
			})
			after = score.Cursor()
		}
		if len(scores) < scoresAtOnce {
			return rows, nil
		}
	}
}
