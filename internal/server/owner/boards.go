package owner

import (
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/server/boards"
	"pocketarcade/internal/server/pages"
)

// period is a stretch of time that has boards.
type period struct {
	// Key names it in an address.
	Key    string
	Name   msg.Message
	stored boards.Period
}

// periods lists all time, this week, today and the archived terms. chosen is the one that a request asks for.
func (s *site) periods(r *http.Request) (all []period, chosen period, err error) {
	terms, err := s.Boards.Terms(r.Context())
	if err != nil {
		return nil, period{}, err
	}
	all = []period{
		{Key: "", Name: msg.New("owner.period.all", "All time"), stored: boards.AllTime},
		{Key: "week", Name: msg.New("owner.period.week", "This week"), stored: boards.Week(s.Boards.Now())},
		{Key: "day", Name: msg.New("owner.period.today", "Today"), stored: boards.Day(s.Boards.Now())},
	}
	for _, term := range terms {
		all = append(all, period{Key: "term:" + term, Name: msg.Verbatim(term), stored: boards.Term(term)})
	}
	key := r.URL.Query().Get("period")
	found := slices.IndexFunc(all, func(p period) bool { return p.Key == key })
	if found < 0 {
		return nil, period{}, boards.ErrNotFound
	}
	return all, all[found], nil
}

// boardName is a board's game, and what sets it apart from the game's other boards.
func (s *site) boardName(board run.Board) msg.Message {
	id, _, _ := board.Parts()
	g, err := game.Find(s.Games, id)
	if err != nil {
		return msg.Verbatim(string(board))
	}
	day, isDaily := board.Day()
	if isDaily {
		return msg.New("owner.board.daily", "{game}, daily {day}", g.Title(), day.String())
	}
	split := g.Split(board)
	if split.IsZero() {
		return g.Title()
	}
	return msg.New("owner.board.split", "{game}, {board}", g.Title(), split)
}

type boardsPage struct {
	frame
	Periods []pages.Choice
	Period  period
	Games   []gameBoards
}

type gameBoards struct {
	Game   *game.Listing
	Boards []namedBoard
}

type namedBoard struct {
	Board run.Board
	Name  msg.Message
}

func (s *site) listBoards(w http.ResponseWriter, r *http.Request) error {
	f, err := s.frame(r, msg.New("owner.boards", "Boards"), "/boards")
	if err != nil {
		return err
	}
	periods, chosen, err := s.periods(r)
	if err != nil {
		return err
	}
	page := boardsPage{frame: f, Period: chosen}
	for _, p := range periods {
		link := f.Base + "/boards?period=" + url.QueryEscape(p.Key)
		page.Periods = append(page.Periods, pages.Choice{Name: p.Name, Link: link, On: p.Key == chosen.Key})
	}
	for _, g := range s.Games {
		played, err := s.Boards.PlayedBoards(r.Context(), g.ID(), chosen.stored)
		if err != nil {
			return err
		}
		if len(played) > 0 {
			page.Games = append(page.Games, gameBoards{Game: g, Boards: s.nameBoards(played)})
		}
	}
	return templates.Send(w, r, http.StatusOK, "boards", page)
}

// nameBoards puts the ordinary boards first, and then the daily ones from the latest back.
func (s *site) nameBoards(played []run.Board) []namedBoard {
	slices.SortFunc(played, run.Board.Compare)
	var ordinary, daily []namedBoard
	for _, board := range played {
		named := namedBoard{Board: board, Name: s.boardName(board)}
		_, isDaily := board.Day()
		if isDaily {
			daily = append(daily, named)
		} else {
			ordinary = append(ordinary, named)
		}
	}
	slices.Reverse(daily)
	return append(ordinary, daily...)
}

// termName returns the name that the owner typed, with dashes for its spaces.
func termName(r *http.Request) (string, error) {
	term := strings.Join(strings.Fields(r.URL.Query().Get("term")), "-")
	if err := boards.CheckTerm(term); err != nil {
		return "", mistake{err}
	}
	return term, nil
}

func (s *site) askToArchive(w http.ResponseWriter, r *http.Request) error {
	term, err := termName(r)
	if err != nil {
		return err
	}
	return s.ask(w, r, question{
		Title:   msg.New("owner.term.question", "End this term?"),
		Subject: term,
		Text: msg.New(
			"owner.term.warning",
			"The all-time boards are kept under this name, and new boards start empty. This cannot be undone.",
		),
		Button: msg.New("owner.term.end", "End the term"),
		Tab:    "/boards",
		Back:   "/boards",
	})
}

func (s *site) archive(w http.ResponseWriter, r *http.Request) error {
	term, err := termName(r)
	if err != nil {
		return err
	}
	err = s.Boards.Archive(r.Context(), term)
	if errors.Is(err, boards.ErrTermTaken) {
		return mistake{err}
	}
	if err != nil {
		return err
	}
	return s.goTo(w, r, "/boards?done=archived")
}
