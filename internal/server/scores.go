package server

import (
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"

	"pocketarcade/internal/server/boards"
	"pocketarcade/internal/sim"
)

type scoreJSON struct {
	ID           int64             `json:"id"`
	Game         string            `json:"game"`
	Rules        int               `json:"rules"`
	Daily        string            `json:"daily,omitempty"`
	Player       string            `json:"player"`
	PlayerNumber int64             `json:"player_number"`
	Name         string            `json:"name"`
	Score        int64             `json:"score"`
	Rank         int64             `json:"rank"`
	Summary      string            `json:"summary"`
	Options      map[string]string `json:"options"`
	CreatedAt    string            `json:"created_at"`
	UpdatedAt    string            `json:"updated_at"`
}

func (s *server) toJSON(score boards.Score) scoreJSON {
	game, rules, _ := score.Board.Parts()
	options := map[string]string{}
	for _, setting := range sim.ParseSettings(score.Options) {
		options[setting.Key] = setting.Value
	}
	daily := ""
	day, isDaily := score.Board.Day()
	if isDaily {
		daily = day.String()
	}
	return scoreJSON{
		ID:           score.ID,
		Game:         game,
		Rules:        rules,
		Daily:        daily,
		Player:       score.Player.ID,
		PlayerNumber: score.Player.Number,
		Name:         score.Player.Name,
		Score:        score.Points,
		Rank:         score.Rank,
		Summary:      s.summary(score).English(),
		Options:      options,
		CreatedAt:    timestamp(score.CreatedAt),
		UpdatedAt:    timestamp(score.UpdatedAt),
	}
}

func timestamp(milliseconds int64) string {
	return time.UnixMilli(milliseconds).UTC().Format("2006-01-02T15:04:05.000Z")
}

func pathID(r *http.Request) string { return strings.TrimSuffix(r.PathValue("id"), jsonSuffix) }

func scoreID(r *http.Request) (int64, error) {
	id, err := strconv.ParseInt(pathID(r), 10, 64)
	if err != nil {
		return 0, errNoScore
	}
	return id, nil
}

func (s *server) findScore(r *http.Request) (boards.Score, error) {
	id, err := scoreID(r)
	if err != nil {
		return boards.Score{}, err
	}
	return s.Boards.Score(r.Context(), id)
}

func (s *server) showScore(w http.ResponseWriter, r *http.Request) error {
	score, err := s.findScore(r)
	switch {
	case err != nil:
		return err
	case wantsPage(r):
		return s.sendScorePage(w, r, score)
	}
	return sendJSON(w, http.StatusOK, s.toJSON(score))
}

func (s *server) sendRun(w http.ResponseWriter, r *http.Request) error {
	score, err := s.findScore(r)
	if err != nil {
		return err
	}
	if err := s.checkMayWatch(r, score); err != nil {
		return err
	}
	file, err := s.Boards.File(r.Context(), score.ID)
	if err != nil {
		return err
	}
	game, _, _ := score.Board.Parts()
	w.Header().Set("Content-Type", "application/octet-stream")
	w.Header().Set("Content-Disposition", fmt.Sprintf(`attachment; filename="%s-%d.run"`, game, score.ID))
	w.Header().Set("Content-Length", strconv.Itoa(len(file)))
	_, _ = w.Write(file)
	return nil
}

// checkMayWatch keeps a secret run from everyone but its own player.
func (s *server) checkMayWatch(r *http.Request, score boards.Score) error {
	if !s.isSecret(score) {
		return nil
	}
	player, err := s.authenticate(r)
	_, badToken := errors.AsType[refusal](err)
	if err != nil && !badToken {
		return err
	}
	if badToken || player.Number != score.Player.Number {
		return refusal{
			status:  http.StatusForbidden,
			message: "other players' daily runs can be watched once the day's board has closed",
		}
	}
	return nil
}

func (s *server) deleteScore(w http.ResponseWriter, r *http.Request) error {
	player, err := s.authenticate(r)
	if err != nil {
		return err
	}
	id, err := scoreID(r)
	if err != nil {
		return err
	}
	if err := s.Boards.Delete(r.Context(), id, player); err != nil {
		return err
	}
	w.WriteHeader(http.StatusNoContent)
	return nil
}
