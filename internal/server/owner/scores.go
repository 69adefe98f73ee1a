package owner

import (
	"encoding/json"
	"fmt"
	"net/http"

	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/online"
	"pocketarcade/internal/server/boards"
)

type scoresPage struct {
	frame
	Games  []*game.Listing
	Filter boards.ScoreFilter
	Rows   []scoreRow
	Next   string
}

type scoreRow struct {
	boards.Score
	// Game is nil if only a newer instance has it.
	Game                   *game.Listing
	BoardName, Description msg.Message
	// Watch is the link to the replay, and Toggle is where to post to hide or restore the score.
	Watch, Toggle string
}

func (s *site) listScores(w http.ResponseWriter, r *http.Request) error {
	f, err := s.frame(r, msg.New("owner.scores", "Scores"), "/scores")
	if err != nil {
		return err
	}
	query := r.URL.Query()
	page := scoresPage{frame: f, Games: s.Games}
	page.Filter = boards.ScoreFilter{
		Player:     number(query.Get("player")),
		OnlyHidden: query.Get("hidden") != "",
		Before:     number(query.Get("before")),
	}
	g, err := game.Find(s.Games, query.Get("game"))
	if err == nil {
		page.Filter.Game = g.ID()
	}
	scores, err := s.Boards.FindScores(r.Context(), page.Filter, pageSize+1)
	if err != nil {
		return err
	}
	for _, score := range scores[:min(len(scores), pageSize)] {
		page.Rows = append(page.Rows, s.scoreRow(f, score, query.Encode()))
	}
	if len(scores) > pageSize {
		page.Next = f.Base + "/scores?" + nextQuery(query, scores[pageSize-1].ID)
	}
	return templates.Send(w, r, http.StatusOK, "scores", page)
}

// scoreRow describes a score in the list that has a query.
func (s *site) scoreRow(f frame, score boards.Score, query string) scoreRow {
	toggle := "hide"
	if score.Hidden {
		toggle = "restore"
	}
	id, _, _ := score.Board.Parts()
	g, _ := game.Find(s.Games, id)
	return scoreRow{
		Score:       score,
		Game:        g,
		BoardName:   s.boardName(score.Board),
		Description: s.Summary(score),
		Watch:       watchLink(f, score.ID),
		Toggle:      fmt.Sprintf("%s/scores/%d/%s?%s", f.Base, score.ID, toggle, query),
	}
}

func watchLink(f frame, score int64) string {
	return fmt.Sprintf("%s/#/%s%s%d", f.Root, online.WatchPrefix, online.OwnerPrefix, score)
}

// setHidden returns to the same row of the same list, where the button undoes it.
func (s *site) setHidden(hidden bool) action {
	return func(w http.ResponseWriter, r *http.Request) error {
		if err := s.Boards.SetHidden(r.Context(), pathNumber(r), hidden); err != nil {
			return err
		}
		return s.goTo(w, r, fmt.Sprintf("/scores?%s#score-%d", r.URL.Query().Encode(), pathNumber(r)))
	}
}

// describeScore gives the arcade what it needs to show a replay, as the public route of the same name does.
func (s *site) describeScore(w http.ResponseWriter, r *http.Request) error {
	score, err := s.Boards.AnyScore(r.Context(), pathNumber(r))
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/json; charset=utf-8")
	return json.NewEncoder(w).Encode(map[string]string{"name": score.Player.Name})
}

// sendRun gives any run, even a hidden one or an attempt at a daily challenge that is open.
func (s *site) sendRun(w http.ResponseWriter, r *http.Request) error {
	file, err := s.Boards.File(r.Context(), pathNumber(r))
	if err != nil {
		return err
	}
	attach(w, "application/octet-stream", fmt.Sprintf("score-%d.run", pathNumber(r)))
	_, _ = w.Write(file) // This fails only if the client has gone.
	return nil
}
