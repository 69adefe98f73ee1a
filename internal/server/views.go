package server

import (
	"cmp"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"time"

	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/online"
	"pocketarcade/internal/run"
	"pocketarcade/internal/server/boards"
	"pocketarcade/internal/server/pages"
)

// root is the path that the server has behind a proxy, or "".
func (s *server) root() string {
	public, _ := url.Parse(s.PublicURL) // checked at the start
	return public.Path
}

func (s *server) frame(title string, shown *game.Game) pages.Frame {
	return pages.Frame{Title: title, Root: s.root(), Games: s.Games, Game: shown}
}

func (s *server) row(score boards.Score) pages.Row {
	id, _, _ := score.Board.Parts()
	g, _ := s.Games.Find(id) // nil for a game that only a newer instance has
	watch := ""
	if !s.isSealed(score) {
		watch = fmt.Sprintf("%s/#/%s%d", s.root(), online.WatchPrefix, score.ID)
	}
	return pages.Row{
		Watch: watch,
		Link:  fmt.Sprintf("%s/high_scores/%d", s.root(), score.ID), Game: g, Rank: score.Rank,
		Name: score.Player.Name, Number: score.Player.Number, Score: msg.Number(int(score.Points)), Summary: s.summary(score),
	}
}

func (s *server) boardLink(board run.Board, period url.Values) string {
	return s.root() + "/high_scores?" + online.BoardQuery(board) + "&" + period.Encode()
}

func (s *server) sendBoardPage(w http.ResponseWriter, r *http.Request, q query, scores []boards.Score, next string) error {
	page := pages.Board{Frame: s.frame("Latest scores", q.game)}
	if next != "" {
		page.Next = s.root() + next
	}
	for _, score := range scores {
		row := s.row(score)
		row.Marked = score.Player.ID == q.around
		page.Rows = append(page.Rows, row)
	}
	if q.game != nil {
		page.Title = q.game.Title
		if err := s.addChoices(&page, r, q); err != nil {
			return err
		}
	}
	return pages.Send(w, http.StatusOK, page)
}

// addChoices links to the game's other periods and boards.
func (s *server) addChoices(page *pages.Board, r *http.Request, q query) error {
	terms, err := s.Boards.Terms(r.Context())
	if err != nil {
		return err
	}
	var shown url.Values
	addPeriod := func(name, key, value string) {
		values := url.Values{key: {value}}
		period, _ := parsePeriod(values, s.Boards.Now())
		if period == q.period {
			shown = values
		}
		page.Periods = append(page.Periods, pages.Choice{Name: name, Link: s.boardLink(q.board, values), On: period == q.period})
	}
	for _, period := range online.Periods {
		addPeriod(period.Name, "period", period.Key)
	}
	for _, term := range terms {
		addPeriod(term, "term", term)
	}
	played, err := s.Boards.Played(r.Context(), q.game.ID(), q.period)
	usual, _ := parseBoard(q.game, nil, 0) // nothing given, so nothing to refuse
	today := run.DailyBoard(q.game.Rules(), run.DayOf(s.Boards.Now()))
	played = append(slices.DeleteFunc(played, isDaily), usual, q.board)
	slices.SortFunc(played, run.Board.Compare)
	for _, board := range append(slices.DeleteFunc(slices.Compact(played), func(b run.Board) bool { return b == today }), today) {
		choice := pages.Choice{Name: cmp.Or(q.game.Split(board), "Usual"), Link: s.boardLink(board, shown), On: board == q.board}
		if board == today { // by a link that follows the calendar
			choice.Name, choice.Link = "Daily", s.root()+"/high_scores?daily=today&game="+q.game.ID()
		}
		page.Boards = append(page.Boards, choice)
	}
	if isDaily(q.board) {
		page.Periods = nil
	}
	return err
}

func (s *server) sendScorePage(w http.ResponseWriter, score boards.Score) error {
	row := s.row(score)
	period := url.Values{"around": {score.Player.ID}}
	if score.Term != "" {
		period.Set("term", score.Term)
	}
	page := pages.Score{
		Frame: s.frame("Score "+strconv.FormatInt(score.ID, 10), row.Game), Row: row,
		Board: s.boardLink(score.Board, period), Received: time.UnixMilli(score.CreatedAt).UTC(),
	}
	if row.Game != nil {
		page.Title, page.Split = row.Game.Title, row.Game.Split(score.Board)
	}
	return pages.Send(w, http.StatusOK, page)
}
