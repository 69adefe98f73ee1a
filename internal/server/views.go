package server

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"time"

	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/msg/languages"
	"pocketarcade/internal/online"
	"pocketarcade/internal/run"
	"pocketarcade/internal/server/boards"
	"pocketarcade/internal/server/pages"
)

// root is the path that the server has behind a proxy, or "".
func (s *server) root() string {
	public, _ := url.Parse(s.PublicURL) // It was checked when the server started.
	return public.Path
}

func (s *server) frame(title msg.Message, shown *game.Listing) pages.Frame {
	return pages.Frame{Title: title, Root: s.root(), Games: s.Games, Game: shown}
}

// namedFrame is a frame that shows the server's name.
func (s *server) namedFrame(r *http.Request, title msg.Message, shown *game.Listing) (pages.Frame, error) {
	settings, err := s.Boards.Settings(r.Context())
	frame := s.frame(title, shown)
	frame.Server = languages.OfRequest(r).Format(online.ServerName(settings.Name))
	return frame, err
}

func (s *server) row(score boards.Score) pages.Row {
	id, _, _ := score.Board.Parts()
	g, _ := game.Find(s.Games, id) // This is nil for a game that only a newer instance has.
	watch := ""
	if !s.isSecret(score) {
		watch = fmt.Sprintf("%s/#/%s%d", s.root(), online.WatchPrefix, score.ID)
	}
	return pages.Row{
		Link:    fmt.Sprintf("%s/high_scores/%d", s.root(), score.ID),
		Watch:   watch,
		Game:    g,
		Rank:    score.Rank,
		Name:    score.Player.Name,
		Number:  score.Player.Number,
		Score:   score.Points,
		Summary: s.summary(score),
	}
}

func (s *server) boardLink(board run.Board, period url.Values) string {
	return s.root() + "/high_scores?" + online.BoardQuery(board) + "&" + period.Encode()
}

func (s *server) sendBoardPage(
	w http.ResponseWriter, r *http.Request, q query, scores []boards.Score, next string,
) error {
	frame, err := s.namedFrame(r, msg.New("boards-page.latest", "Latest scores"), q.game)
	if err != nil {
		return err
	}
	page := pages.Board{Frame: frame}
	if next != "" {
		page.Next = s.root() + next
	}
	page.Rows, err = s.rowsWithIcons(r.Context(), scores)
	if err != nil {
		return err
	}
	for i, score := range scores {
		page.Rows[i].Marked = score.Player.ID == q.around
	}
	page.Invitation, err = s.invitation(r, q)
	if err != nil {
		return err
	}
	if q.game != nil {
		page.Title = q.game.Title()
		if err := s.addChoices(&page, r, q); err != nil {
			return err
		}
	}
	return pages.Send(w, r, http.StatusOK, page)
}

// addChoices links to the game's other periods and boards.
func (s *server) addChoices(page *pages.Board, r *http.Request, q query) error {
	terms, err := s.Boards.Terms(r.Context())
	if err != nil {
		return err
	}
	played, err := s.Boards.PlayedBoards(r.Context(), q.game.ID(), q.period)
	if err != nil {
		return err
	}
	periods, shownPeriod := s.periodChoices(q, terms)
	if !isDaily(q.board) {
		page.Periods = periods
	}
	page.Boards = s.boardChoices(q, played, shownPeriod)
	return nil
}

// periodChoices links to the board in each period. shown is the query that selects the period on show.
func (s *server) periodChoices(q query, terms []string) (choices []pages.Choice, shown url.Values) {
	add := func(name msg.Message, values url.Values) {
		period, _ := parsePeriod(values, s.Boards.Now())
		if period == q.period {
			shown = values
		}
		choices = append(choices, pages.Choice{
			Name: name,
			Link: s.boardLink(q.board, values),
			On:   period == q.period,
		})
	}
	for _, period := range online.Periods {
		add(period.Label, url.Values{"period": {period.Key}})
	}
	for _, term := range terms {
		add(msg.Verbatim(term), url.Values{"term": {term}})
	}
	return choices, shown
}

// boardChoices links to the boards that have scores, the usual one, the one on show, and today's challenge.
func (s *server) boardChoices(q query, played []run.Board, period url.Values) []pages.Choice {
	usual, _ := parseBoard(q.game, nil, 0) // With no values, there is nothing to refuse.
	_, _, shown := q.board.Parts()
	today := run.DailyBoard(q.game.Rules.Current(), run.DayOf(s.Boards.Now()), shown)

	listed := slices.DeleteFunc(played, isDaily)
	listed = append(listed, usual)
	if q.board != today {
		listed = append(listed, q.board)
	}
	slices.SortFunc(listed, run.Board.Compare)
	listed = slices.Compact(listed)

	var choices []pages.Choice
	for _, board := range listed {
		name := q.game.Split(board)
		if name.IsZero() {
			name = msg.New("boards-page.usual", "Usual")
		}
		choices = append(choices, pages.Choice{
			Name: name,
			Link: s.boardLink(board, period),
			On:   board == q.board,
		})
	}
	choices = append(choices, s.modeChoices(q.game)...)
	if q.game.IsMode() { // The daily challenges are of the games themselves.
		return choices
	}
	// This link says "today" in place of the date, so a page that is left open moves on at midnight.
	return append(choices, pages.Choice{
		Name: msg.New("boards-page.daily", "Daily"),
		Link: s.root() + "/high_scores?daily=today&game=" + q.game.ID(),
		On:   q.board == today,
	})
}

// modeChoices links a game and its modes to each other.
func (s *server) modeChoices(shown *game.Listing) []pages.Choice {
	family, _ := game.SplitID(shown.ID())
	var choices []pages.Choice
	for _, g := range s.Games {
		id, _ := game.SplitID(g.ID())
		if id == family && g != shown {
			choices = append(choices, pages.Choice{Name: g.Title(), Link: s.root() + "/high_scores?game=" + g.ID()})
		}
	}
	return choices
}

func (s *server) sendScorePage(w http.ResponseWriter, r *http.Request, score boards.Score) error {
	row := s.row(score)
	frame, err := s.namedFrame(r, msg.New("boards-page.score", "Score {id}", score.ID), row.Game)
	if err != nil {
		return err
	}
	period := url.Values{"around": {score.Player.ID}}
	if score.Term != "" {
		period.Set("term", score.Term)
	}
	page := pages.Score{
		Frame:    frame,
		Row:      row,
		Board:    s.boardLink(score.Board, period),
		Received: time.UnixMilli(score.CreatedAt).UTC(),
	}
	if row.Game != nil {
		page.Title = row.Game.Title()
		page.Split = row.Game.Split(score.Board)
	}
	return pages.Send(w, r, http.StatusOK, page)
}
